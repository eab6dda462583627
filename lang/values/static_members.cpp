#include "lang/values/static_members.hpp"

#include <numbers>

#include "lang/text/characters.hpp"
#include "lang/values/forms.hpp"
#include "lang/values/literals.hpp"
#include "lang/vocabulary/colors.hpp"

namespace mote::lang {
namespace {

// The document chooses its own prefixes.
Slice without_prefix(Slice name) { return name.from(name.view().find(':') + 1); }

std::optional<Slice> inside_extension(Slice text, std::string_view name) {
    const auto extension = as_extension(text);
    if (!extension) return std::nullopt;
    const std::string_view written = without_prefix(extension->name).view();
    return same_word(written, name) || same_word(written, std::string(name) + "Extension")
               ? std::optional(extension->inside)
               : std::nullopt;
}

std::optional<Slice> member_of_class(Slice member, std::string_view owner) {
    member = without_prefix(member);
    const std::size_t dot = member.view().find('.');
    return dot != npos && same_word(member.first(dot).view(), owner)
               ? std::optional(member.from(dot + 1))
               : std::nullopt;
}

Term refuse_static_member(Slice member, const Request& request) {
    return request.fail(Code::UnknownName, member.span(),
                        fmt::format("{} is not a static member that {} can take",
                                    quoted(member.view()), request.property.name),
                        "Mote knows the members of Colors, KeyTime and EasingMode, and Math.PI");
}

}  // namespace

std::optional<Slice> as_static_member(Slice text) {
    const auto inside = inside_extension(text, "Static");
    return inside ? std::optional(sole_argument(*inside, "Member")) : std::nullopt;
}

bool is_null_extension(Slice text) {
    const auto inside = inside_extension(text, "Null");
    return inside && inside->empty();
}

Term read_static_term(Slice member, Type wanted, const Request& request) {
    if (same_word(without_prefix(member).view(), "Math.PI"))
        return request.convert(number_literal(std::numbers::pi, member.span()), wanted);
    const auto name = member_of_class(member, "Colors");
    if (!name) return refuse_static_member(member, request);
    Suggester suggester(name->view());
    for (const NamedColor& color : named_colors()) {
        if (same_word(color.name, name->view()))
            return request.convert(color_literal(color.argb, member.span()), wanted);
    }
    for (const NamedColor& color : named_colors()) suggester.consider(color.name);
    return request.fail(Code::UnknownName, name->span(),
                        fmt::format("there is no colour {}", quoted(name->view())),
                        suggester.fix());
}

std::optional<Slice> read_static_word(Slice member, const Request& request) {
    const auto word = member_of_class(member, request.property.name);
    if (!word) refuse_static_member(member, request);
    return word;
}

}  // namespace mote::lang
