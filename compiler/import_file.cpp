#include <algorithm>
#include <mote/import.hpp>

#include "compiler/assets/decoders/image.hpp"
#include "compiler/compile.hpp"
#include "compiler/import/tidy.hpp"
#include "compiler/import/write_markup.hpp"
#include "lang/text/characters.hpp"
#include "runtime/read_file.hpp"
#include "system/paths.hpp"

namespace mote::compiler {
namespace {

namespace fs = std::filesystem;

bool is_same_file(const fs::path& a, const fs::path& b) {
    std::error_code missing;
    return fs::equivalent(a, b, missing);
}

bool is_png_of(const fs::path& file, const Image& image) {
    const auto bytes = read_file(file, largest_image_bytes);
    if (!bytes || !as_text(*bytes).starts_with("\x89PNG")) return false;
    const Result<Image> found = decode_image(*bytes);
    return found && found->width == image.width && found->pixels == image.pixels;
}

// Whether source can name it: it trims a path, and reads a backslash as a slash.
bool is_nameable(const std::string& name) {
    return !name.empty() && name == printable(name) && !name.starts_with(' ') &&
           !name.ends_with(' ') && name.find('\\') == std::string::npos;
}

// Makes the paths in markup hold from the destination's folder.
class Relocation {
public:
    Relocation(Inputs& inputs, const fs::path& destination, std::vector<ImportedImage>& images)
        : inputs_(inputs),
          destination_(destination),
          folder_(destination.has_parent_path() ? destination.parent_path() : "."),
          images_(images) {}

    void apply(lang::Markup& element) {
        for (lang::Attribute& attribute : element.attributes) relocate(attribute.value);
        relocate(element.text);
        for (lang::Markup& child : element.children) apply(child);
    }

private:
    void relocate(lang::Text& text) {
        const auto& named = inputs_.files.named();
        const auto entry = named.lower_bound({text.span.file, text.span.begin, 0});
        if (entry == named.end() || entry->first.file != text.span.file ||
            entry->first.end > text.span.end || text.span.begin == lang::Span::whole_file)
            return;
        const bool is_wpf = inputs_.loader.root_format() == Format::Wpf;
        const std::string path = is_wpf ? from_folder(entry->second) : place_texture(entry->second);
        text = {(path.starts_with('{') ? "./" : "") + path, {}};
    }

    std::string from_folder(const fs::path& file) const {
        std::error_code ignored;
        const fs::path folder =
            fs::proximate(fs::absolute(file, ignored).parent_path(), folder_, ignored);
        return to_text((folder / file.filename()).lexically_normal());
    }

    // A PNG that is beside the destination already serves as it is.
    std::string place_texture(const fs::path& file) {
        const auto bytes = inputs_.files.read(file, largest_image_bytes);
        Result<Image> image = bytes ? decode_image(*bytes) : Result<Image>(bytes.error());
        if (!image) return from_folder(file);
        std::string name = to_text(file.filename());
        if (is_nameable(name) && is_png_of(folder_ / to_path(name), *image)) return name;

        const std::string stem =
            is_nameable(to_text(destination_.stem())) ? to_text(destination_.stem()) : "effect";
        name = stem + ".png";
        if (!is_png_of(folder_ / to_path(name), *image) && is_input(folder_ / to_path(name)))
            name = stem + "-texture.png";
        if (!is_png_of(folder_ / to_path(name), *image))
            images_.push_back({destination_.parent_path() / to_path(name), image->width,
                               image->height, std::move(image->pixels)});
        return name;
    }

    bool is_input(const fs::path& file) const {
        return std::ranges::any_of(inputs_.files.all(), [&file](const fs::path& input) {
            return is_same_file(file, input);
        });
    }

    Inputs& inputs_;
    const fs::path& destination_;
    fs::path folder_;
    std::vector<ImportedImage>& images_;
};

}  // namespace
}  // namespace mote::compiler

namespace mote {

Import import_file(const std::filesystem::path& file, const std::filesystem::path& destination,
                   const CompileOptions& options) {
    using namespace compiler;
    Inputs inputs{options};
    Compilation original = compile_into(inputs, file);
    const bool compiles = static_cast<bool>(original);
    Import result{{}, {}, std::move(original.diagnostics), std::move(original.files)};
    if (!compiles) return result;
    if (inputs.loader.root_format() == Format::Mote) {
        const bool is_source = inputs.loader.root() != nullptr;
        inputs.diagnostics.report(lang::Code::OtherFormat, {inputs.sources.add(to_text(file), {})},
                                  is_source
                                      ? "this is Mote source already"
                                      : "this is a compiled effect, which does not hold its source",
                                  "import takes pex files, cocos2d plists and WPF documents");
        result.diagnostics = inputs.diagnostics.finish();
        return result;
    }

    lang::Markup markup = *inputs.loader.root();
    if (inputs.loader.root_format() == Format::Wpf) {
        markup = tidy(std::move(markup), [&](const lang::Markup& changed) {
            return compile_source(write_markup(changed), file, options).bytes == original.bytes;
        });
    }
    Relocation(inputs, destination, result.images).apply(markup);
    result.source = write_markup(markup);
    return result;
}

}  // namespace mote
