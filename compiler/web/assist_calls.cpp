#include <algorithm>
#include <mote/effect_files.hpp>

#include "compiler/web/calls.hpp"
#include "system/paths.hpp"

namespace mote::web {

Places::Places(std::string_view text) {
    std::size_t place = 0;
    for (const char c : text) {
        places_.push_back(place);
        place += assist::utf16_units_of(c);
    }
    places_.push_back(place);
}

std::size_t Places::byte_of(std::size_t place) const {
    const auto after = std::ranges::upper_bound(places_, place);
    return static_cast<std::size_t>(after - places_.begin()) - 1;
}

std::size_t Places::place_of(std::size_t byte) const {
    return places_[std::min(byte, places_.size() - 1)];
}

Js Places::describe(assist::Range range) const {
    return Js::object({{"from", place_of(range.begin)}, {"to", place_of(range.end)}});
}

namespace {

using Text = const std::string&;

// A source that is being edited.
struct Draft {
    Draft(Text source, Text name)
        : options{.root = folder, .unsaved{{to_path(name), source}}},
          files(to_path(name), options),
          project(files, EffectFiles::name_of(to_path(name))),
          places(project.text()) {}

    CompileOptions options;
    EffectFiles files;
    assist::Project project;
    Places places;
};

Js describe_kind(assist::Kind kind) {
    constexpr std::array names{"element",  "property", "keyword",   "form",     "function",
                               "builtin",  "resource", "parameter", "variable", "emitter",
                               "collider", "image",    "color",     "number",   "operator",
                               "file",     "folder"};
    static_assert(names.size() == static_cast<std::size_t>(assist::Kind::Folder) + 1);
    return names.at(static_cast<std::size_t>(kind));
}

Js completions_at(const Draft& draft, std::size_t place) {
    const auto describe = [&draft](const assist::Completion& found) {
        const std::string& text = found.edit.text;
        return Js::object({{"label", found.label},
                           {"kind", describe_kind(found.kind)},
                           {"detail", found.detail},
                           {"help", found.help},
                           {"range", draft.places.describe(found.edit.range)},
                           {"text", text},
                           {"caret", Places(text).place_of(found.caret.value_or(text.size()))}});
    };
    return Js::list(assist::complete(draft.project, draft.places.byte_of(place)), describe);
}

Js hover_at(const Draft& draft, std::size_t place) {
    const std::optional<assist::Hover> found =
        assist::hover(draft.project, draft.places.byte_of(place));
    if (!found) return {};
    return Js::object({{"range", draft.places.describe(found->range)},
                       {"code", found->code},
                       {"help", found->help}});
}

Js marks_of(const Draft& draft) {
    const auto describe_highlight = [&draft](const assist::Highlight& highlight) {
        return Js::object({{"range", draft.places.describe(highlight.range)},
                           {"kind", describe_kind(highlight.kind)}});
    };
    const auto describe_swatch = [&draft](const assist::Swatch& swatch) {
        const auto level = [&swatch](std::size_t channel) {
            return static_cast<std::uint8_t>(
                std::lround(std::clamp(swatch.color[channel], 0.0, 1.0) * 255));
        };
        return Js::object({{"range", draft.places.describe(swatch.range)},
                           {"color", Color{level(0), level(1), level(2), level(3)}}});
    };
    return Js::object(
        {{"highlights", Js::list(assist::highlights(draft.project), describe_highlight)},
         {"swatches", Js::list(assist::swatches(draft.project), describe_swatch)}});
}

std::string spelling_of(Color color) {
    return assist::spellings_of(
               {color.r / 255.0, color.g / 255.0, color.b / 255.0, color.a / 255.0})
        .front();
}

}  // namespace

std::vector<Call> assist_calls() {
    return {
        {"complete",
         [](Text source, Text name, std::size_t place) {
             return completions_at({source, name}, place);
         }},
        {"hover",
         [](Text source, Text name, std::size_t place) {
             return hover_at({source, name}, place);
         }},
        {"marks",
         [](Text source, Text name) {
             return marks_of({source, name});
         }},
        {"spell", [](Color color) { return spelling_of(color); }},
        {"format", [](Text source) { return assist::format(source); }},
    };
}

}  // namespace mote::web
