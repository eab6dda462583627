#include "compiler/import/formats.hpp"

#include <algorithm>

#include "compiler/import/wpf.hpp"
#include "lang/text/characters.hpp"

namespace mote::compiler {
namespace {

using namespace std::string_view_literals;
using lang::Markup;
using lang::same_word;

struct Mark {
    std::string_view text;
    OtherFormat format;
};

constexpr OtherFormat an_image{"an image, not an effect", "name it in an emitter's Texture"};
constexpr OtherFormat godot_file{"a Godot scene or resource"};
constexpr OtherFormat effekseer_file{"an Effekseer effect"};
constexpr OtherFormat sprite_sheet{
    "a sprite sheet, not a particle effect",
    "for a grid of frames, give an emitter its image as Texture, and Frames"};

constexpr std::array first_bytes{
    Mark{"bplist",
         {"a binary property list",
          "convert it to XML: plutil -convert xml1 FILE, or plistutil -i FILE -o OUT.plist"}},
    Mark{"\x89PNG", an_image},
    Mark{"\xFF\xD8\xFF", an_image},
    Mark{"GIF8", an_image},
    Mark{"II*\0"sv, an_image},
    Mark{"MM\0*"sv, an_image},
    Mark{"PK\x03\x04", {"a zip archive", "unpack it first"}},
    Mark{"\x1F\x8B", {"a gzip archive", "unpack it first"}},
    Mark{"SKFE", effekseer_file},
    Mark{"EFKE", effekseer_file},
    Mark{"%YAML", {"a YAML file, such as Unity's"}},
    Mark{"[gd_scene", godot_file},
    Mark{"[gd_resource", godot_file},
    Mark{"{",
         {"JSON, or a property list in the old text form",
          "export the effect as pex, or as an XML plist"}},
    Mark{"[", {"JSON", "export the effect as pex, or as an XML plist"}},
};

// In files that do not begin as XML does.
constexpr std::array early_words{
    Mark{"- Delay -", {"a libGDX particle effect"}},
    Mark{"particle_system ", {"an OGRE particle script"}},
};

constexpr std::array other_roots{
    Mark{"EffekseerProject", effekseer_file},
    Mark{"ParticleEffect", {"another engine's particle effect, such as Urho3D's or Mercury's"}},
    Mark{"ParticleEmitter", {"another engine's particle effect, such as Urho3D's"}},
    Mark{"system", {"another engine's particle effect, such as Slick2D's"}},
    Mark{"TextureAtlas", sprite_sheet},
    Mark{"svg",
         {"an SVG drawing, not an effect", "a path's d attribute can be a PathEmitter's Data"}},
    Mark{"html", {"a web page, not an effect", "if it was downloaded, fetch the raw file instead"}},
};

constexpr std::array plist_keys{
    Mark{"frames", sprite_sheet},
    Mark{"animations", {"a list of sprite animations, not a particle effect"}},
    Mark{"$archiver", {"an archived object, such as a SpriteKit emitter"}},
};

bool holds_a_system(const Markup& markup) {
    return same_word(markup.name.chars, "ParticleSystem") ||
           std::ranges::any_of(markup.children, holds_a_system);
}

std::optional<OtherFormat> identify_other_plist(const Markup& root) {
    constexpr OtherFormat unknown{"a property list, but not one particle effect",
                                  "an effect's plist is one dict with keys such as maxParticles"};
    if (root.children.size() != 1 || !same_word(root.children[0].name.chars, "dict"))
        return unknown;
    const auto has_key = [&root](std::string_view key) {
        return std::ranges::any_of(root.children[0].children, [key](const Markup& child) {
            return same_word(child.name.chars, "key") &&
                   same_word(lang::Slice(child.text).trimmed().view(), key);
        });
    };
    if (has_key("maxParticles") || has_key("particleLifespan")) return std::nullopt;
    const auto mark = std::ranges::find_if(plist_keys, has_key, &Mark::text);
    return mark != plist_keys.end() ? mark->format : unknown;
}

}  // namespace

Format format_of(const Markup& root) {
    if (same_word(root.name.chars, "particleEmitterConfig")) return Format::Pex;
    if (same_word(root.name.chars, "plist")) return Format::Plist;
    return is_wpf(root) ? Format::Wpf : Format::Mote;
}

bool is_from_designer(const Markup& root) {
    const Format format = format_of(root);
    return format == Format::Pex || format == Format::Plist;
}

std::optional<OtherFormat> identify_other_format(std::string_view bytes) {
    std::string_view head = bytes.substr(0, 1000);
    if (head.starts_with("\xEF\xBB\xBF")) head.remove_prefix(3);
    while (!head.empty() && lang::is_space(head.front())) head.remove_prefix(1);
    if (head.starts_with('<')) return std::nullopt;
    for (const Mark& mark : first_bytes) {
        if (head.starts_with(mark.text)) return mark.format;
    }
    for (const Mark& mark : early_words) {
        if (head.find(mark.text) != std::string_view::npos) return mark.format;
    }
    return std::nullopt;
}

std::optional<OtherFormat> identify_other_format(const Markup& root) {
    if (format_of(root) == Format::Plist) return identify_other_plist(root);
    for (const Mark& mark : other_roots) {
        if (same_word(root.name.chars, mark.text) && !holds_a_system(root)) return mark.format;
    }
    return std::nullopt;
}

void report(const OtherFormat& format, lang::Span place, lang::Diagnostics& diagnostics) {
    diagnostics.report(
        lang::Code::OtherFormat, place, fmt::format("this is {}", format.what),
        std::string(format.fix.empty()
                        ? "Mote reads its own XML, WPF documents, pex files and cocos2d plists"
                        : format.fix));
}

}  // namespace mote::compiler
