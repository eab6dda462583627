#include "viewer/formats/depfile.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "system/paths.hpp"
#include "viewer/formats/output.hpp"

namespace mote::viewer {
namespace {

namespace fs = std::filesystem;

bool has_plain_characters(const fs::path& path) {
    return std::ranges::all_of(to_text(path.relative_path()), [](unsigned char c) {
        return c >= 128 || std::isalnum(c) != 0 ||
               std::string_view(" +,-./@_").find(static_cast<char>(c)) != std::string_view::npos;
    });
}

// Make has a meaning of its own for names such as .IGNORE and define.
bool is_read_alike_by_all(const fs::path& file) {
    return has_plain_characters(file) && file.has_extension() &&
           !to_text(file.filename()).starts_with('.');
}

// With some characters a name could add a recipe, a variable or a rule. Those become '?', which
// Make matches with the file and Ninja takes for a missing one, so that it builds again.
std::string escaped(const fs::path& file) {
    const std::string drive = to_text(file.root_name());  // whose colon Make and Ninja both know
    std::string text = drive;
    for (const char c : to_text(file).substr(drive.size())) {
        if (c == ' ' || c == '#' || c == ':') text += '\\';
        if (c == '$') text += '$';
        const bool is_unsafe =
            static_cast<unsigned char>(c) < ' ' || c == ';' || c == '=' || c == '|' || c == '\\';
        text += is_unsafe ? '?' : c;
    }
    return text;
}

// Links with plain names, numbered from 1.
class InputLinks {
public:
    explicit InputLinks(const fs::path& depfile) : folder_(fs::path(depfile) += ".links") {}

    // The file itself if no link can be made. Nothing but a link is ever replaced.
    fs::path add(const fs::path& file) {
        if (!has_plain_characters(folder_)) return file;
        std::error_code failure;
        fs::create_directory(folder_, failure);
        // Relative, so that a copy of the whole project follows its own files.
        const fs::path target =
            fs::relative(fs::absolute(file, failure).parent_path(), folder_, failure) /
            file.filename();
        if (failure) return file;
        const fs::path link = folder_ / std::to_string(++count_);
        if (fs::is_symlink(link, failure)) fs::remove(link, failure);
        fs::create_symlink(target, link, failure);
        return failure ? file : link;
    }

private:
    fs::path folder_;
    std::size_t count_ = 0;
};

// Parted at the spaces that are not escaped.
std::vector<std::string> names_in_rule(std::string_view line) {
    std::vector<std::string> names(1);
    for (const char c : line) {
        if (c == ' ' && !names.back().ends_with('\\')) {
            names.emplace_back();
        } else {
            names.back() += c;
        }
    }
    return names;
}

std::string empty_rules(std::span<const std::string> names) {
    std::string rules;
    for (const std::string& name : names) rules += name + ":\n";
    return rules;
}

}  // namespace

std::string make_depfile(const fs::path& depfile, const fs::path& target,
                         std::span<const fs::path> inputs) {
    std::error_code missing;
    // A pipe or a device has no folder of its own for links.
    const bool takes_links = !fs::is_other(depfile, missing);
    InputLinks links(depfile);
    std::vector<std::string> names;
    std::string rule = escaped(target) + ':';
    for (const fs::path& file : inputs) {
        // One that was only looked for, as an embedded texture's is, would be built again forever.
        if (!fs::exists(file, missing)) continue;
        names.push_back(
            escaped(takes_links && !is_read_alike_by_all(file) ? links.add(file) : file));
        rule += ' ' + names.back();
    }
    return rule + '\n' + empty_rules(names);
}

bool is_depfile(std::string_view text) {
    const std::size_t end = text.find('\n');
    if (end == std::string_view::npos) return false;
    const std::vector<std::string> names = names_in_rule(text.substr(0, end));
    if (names.size() < 2 || !names.front().ends_with(':')) return false;
    const std::string_view rest = text.substr(end + 1);
    if (!rest.empty()) return rest == empty_rules(std::span(names).subspan(1));
    // One line could be any note, unless it starts from an effect.
    constexpr std::array<std::string_view, 4> sources{".xml", ".xaml", ".pex", ".plist"};
    return std::ranges::count(sources, extension_of(to_path(names[1]))) > 0;
}

}  // namespace mote::viewer
