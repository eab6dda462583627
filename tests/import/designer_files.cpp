#include "tests/import/designer_files.hpp"

#include <fmt/format.h>

namespace mote::test {
namespace {

Keys over_plain_keys(Keys keys) {
    keys.insert({{"maxParticles", "400"},
                 {"particleLifespan", "1"},
                 {"duration", "-1"},
                 {"startParticleSize", "10"},
                 {"finishParticleSize", "10"},
                 {"blendFuncSource", "1"},
                 {"blendFuncDestination", "771"},
                 {"textureFileName", "dot.png"}});
    for (const std::string channel : {"Red", "Green", "Blue", "Alpha"})
        keys.insert({{"startColor" + channel, "1"}, {"finishColor" + channel, "1"}});
    std::erase_if(keys, [](const auto& entry) { return entry.second.empty(); });
    return keys;
}

std::pair<std::string, std::string> element_and_attribute(const std::string& key) {
    const Keys attributes{{"x", "x"},           {"y", "y"},           {"Red", "red"},
                          {"Green", "green"},   {"Blue", "blue"},     {"Alpha", "alpha"},
                          {"FileName", "name"}, {"ImageData", "data"}};
    for (const auto& [suffix, attribute] : attributes) {
        if (key.ends_with(suffix)) return {key.substr(0, key.size() - suffix.size()), attribute};
    }
    return {key, "value"};
}

}  // namespace

std::string as_plist(const Keys& changes) {
    std::string text = "<plist version=\"1.0\"><dict>\n";
    for (const auto& [key, value] : over_plain_keys(changes))
        text += fmt::format("<key>{0}</key><{1}>{2}</{1}>\n", key,
                            key.starts_with("texture") ? "string" : "real", value);
    return text + "</dict></plist>";
}

std::string as_pex(const Keys& changes) {
    Keys elements;
    for (const auto& [key, value] : over_plain_keys(changes)) {
        const auto [element, attribute] = element_and_attribute(key);
        elements[element] += fmt::format(" {}=\"{}\"", attribute, value);
    }
    std::string text = "<particleEmitterConfig>\n";
    for (const auto& [element, attributes] : elements)
        text += fmt::format("<{}{}/>\n", element, attributes);
    return text + "</particleEmitterConfig>";
}

fs::path fixtures_folder() { return project_folder() / "tests/import/fixtures"; }

std::vector<fs::path> corpus_files() {
    const fs::path corpus = project_folder() / "../shared/corpus";
    std::vector<fs::path> files;
    if (!fs::exists(corpus)) {
        WARN("SKIPPED: the corpus is not beside the checkout");
        return files;
    }
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(corpus)) {
        if (entry.path().extension() == ".pex" || entry.path().extension() == ".plist")
            files.push_back(entry.path());
    }
    REQUIRE(!files.empty());
    std::ranges::sort(files);
    return files;
}

Compilation compile_preset(const std::string& text, const CompileOptions& options) {
    return compile_source(text, fixtures_folder() / "preset", options);
}

std::string complaints(const std::vector<Diagnostic>& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity != Severity::Note) text += to_text(diagnostic);
    }
    return text;
}

}  // namespace mote::test
