#include "lang/help/reference.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lang/help/phrases.hpp"
#include "lang/text/characters.hpp"
#include "lang/text/codes.hpp"
#include "lang/vocabulary/functions.hpp"

namespace mote::lang {
namespace {

std::string table_of(std::span<const PropertyInfo> properties) {
    if (properties.empty()) return {};
    std::string text =
        "\n| Property | Takes | Stage | Default | Meaning |\n|---|---|---|---|---|\n";
    for (const PropertyInfo& property : properties) {
        if (property.help.empty()) continue;
        std::string parts;
        for (const PropertyInfo& other : properties) {
            if (other.help.empty() && other.part && other.part->whole == property.id) {
                parts += fmt::format("{}`{}`", parts.empty() ? " Also set by " : ", ", other.name);
            }
        }
        std::string fallback = property.required ? "required"
                               : property.default_text.empty()
                                   ? ""
                                   : fmt::format("`{}`", property.default_text);
        if (!property.default_in_3d.empty())
            fallback +=
                fmt::format("{}`{}` in 3D", fallback.empty() ? "" : "; ", property.default_in_3d);
        else if (property.needs_3d)
            fallback += "only in 3D";
        text += fmt::format("| `{}` | {} | {} | {} | {}{}{} |\n", property.name,
                            values_of(property), describe(property.stage), fallback, property.help,
                            parts, parts.empty() ? "" : ".");
    }
    return text;
}

std::string elements() {
    std::string text = "\n## Elements\n";
    std::vector<const PropertyGroup*> groups;
    for (const ElementInfo& element : all_elements()) {
        text += fmt::format("\n### {}\n\n{}\n", element.name, element.help);
        for (const std::string_view alias : element.aliases)
            text += fmt::format("Also `{}`.\n", alias);
        for (const PropertyGroup* group : element.groups) {
            std::string anchor(group->title);
            std::erase_if(anchor, [](char c) { return c == ',' || c == '\''; });
            std::ranges::transform(anchor, anchor.begin(),
                                   [](char c) { return c == ' ' ? '-' : to_lower(c); });
            text += fmt::format("{} [{}](#{})", group == element.groups.front() ? "It takes" : ";",
                                group->title, anchor);
            if (group == element.groups.back()) text += ".\n";
            if (std::ranges::find(groups, group) == groups.end()) groups.push_back(group);
        }
        text += table_of(element.own);
    }
    text += "\n## Shared properties\n";
    for (const PropertyGroup* group : groups)
        text += fmt::format("\n### {}\n{}", group->title, table_of(group->properties));
    return text;
}

std::string expressions() {
    std::string text =
        "\n## Names in expressions\n\n| Name | Type | Known from | Meaning |\n|---|---|---|---|\n";
    for (const BuiltinInfo& builtin : all_builtins()) {
        text += fmt::format("| `{}` | {} | {} | {} |\n", builtin.name, noun(builtin.type),
                            describe(builtin.stage), builtin.help);
    }
    text +=
        "\nA child emitter also has `parent.position`, `parent.velocity`, `parent.normal`, "
        "`parent.color`, `parent.size` and its parent's variables, from the emitter stage on.\n";
    text +=
        "\n## Functions\n\nA *value* is a number, a vector or a colour.\n\n| Function | Takes | "
        "Meaning |\n|---|---|---|\n";
    for (const FunctionInfo& function : all_functions()) {
        if (!function.help.empty())
            text += fmt::format("| `{}` | {} | {} |\n", function.name,
                                describe_signatures(function), function.help);
    }
    return text;
}

std::string diagnostics() {
    std::string text = "\n## Diagnostics\n\n| Code | Kind | Meaning |\n|---|---|---|\n";
    for (const CodeInfo& code : all_codes())
        text += fmt::format("| `{}` | {} | {} |\n", code.name, to_string(code.severity), code.help);
    return text;
}

}  // namespace

std::string reference_page() {
    return "# Reference\n\nMade from the tables in `lang/vocabulary/`. The [language "
           "guide](language.md) explains values and stages.\n" +
           elements() + expressions() + diagnostics();
}

}  // namespace mote::lang
