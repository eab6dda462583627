#include "lang/help/phrases.hpp"

#include <fmt/format.h>

#include <array>

namespace mote::lang {
namespace {

std::string describe_part(const Part& part, std::string_view whole) {
    const std::string thing = part.axis ? fmt::format("the {} of `{}`", "xyz"[*part.axis], whole)
                                        : fmt::format("`{}`", whole);
    switch (part.role) {
        case Part::Low: return fmt::format("The low end of a range for {}.", thing);
        case Part::High: return fmt::format("The high end of a range for {}.", thing);
        case Part::Start: return fmt::format("The start of a straight fade of {}.", thing);
        case Part::End: return fmt::format("The end of a straight fade of {}.", thing);
        case Part::Keys: return fmt::format("Key frames for {}.", thing);
        default: return fmt::format("Sets {}.", thing);
    }
}

std::string_view explain_stage(Stage stage) {
    constexpr std::array meanings{
        "known when compiling", "computed for each instance, continuously",
        "computed once for each particle", "computed for each particle, continuously",
        "computed for each pixel"};
    return meanings[static_cast<std::size_t>(stage)];
}

}  // namespace

std::span<const SyntaxNote> syntax_notes() {
    static constexpr std::array notes{
        SyntaxNote{
            "Expr",
            "{Expr 4 + 8 * sin(t * pi)} computes a value. It has + - * / %, lt le gt ge eq ne, "
            "and or not, c ? a : b, a vector's axes such as .x and a colour's channels such as .r, "
            "parameters, variables, and the built-in names and functions."},
        SyntaxNote{"Choice",
                   "{Choice Black, Gold *2, DarkRed} picks one item for each particle. *2 makes an "
                   "item twice as likely."},
        SyntaxNote{"Curve",
                   "{Curve 0, 1 10%, 0} runs over a particle's life. Items without a percentage "
                   "are spread "
                   "evenly. Ease=CubicOut shapes each segment, and Over='speed / 200' picks "
                   "another input."},
        SyntaxNote{"Range",
                   "1..4, -1,-9..1,0 and Red..Gold are drawn at random, once for each particle."},
        SyntaxNote{"parent",
                   "In a child emitter, as at the event: parent.position, parent.velocity, "
                   "parent.normal, parent.color, parent.size, and the parent's variables."},
        SyntaxNote{"pi", "Half a turn in radians, in expressions."},
    };
    return notes;
}

std::string_view noun(Type type) {
    const std::string_view phrase = describe(type);
    return phrase.starts_with("a ") || phrase.starts_with("an ")
               ? phrase.substr(phrase.find(' ') + 1)
               : phrase;
}

std::string values_of(const PropertyInfo& property) {
    constexpr std::array units{"", ", seconds", ", degrees", ", length", ", whole"};
    std::string text =
        property.type == Type::Keyword
            ? ""
            : std::string(noun(property.type)) + units[static_cast<std::size_t>(property.unit)];
    if (property.fills_axes) text += ", or one number";
    if (const std::string range = describe_range(property); !range.empty()) text += ", " + range;
    for (const std::string_view keyword : property.keywords)
        text += fmt::format("{}`{}`", text.empty() ? "" : ", ", keyword);
    return text;
}

std::string meaning_of(const PropertyInfo& property, const ElementInfo& element) {
    const PropertyInfo* whole = property.part ? element.find(property.part->whole) : nullptr;
    if (!property.help.empty() || whole == nullptr) return std::string(property.help);
    return describe_part(*property.part, whole->name) + ' ' + meaning_of(*whole, element);
}

std::string facts_of(const PropertyInfo& property) {
    std::string text = fmt::format("Takes: {}.", values_of(property));
    if (property.required) text += " Required.";
    if (!property.default_text.empty())
        text += fmt::format(" Default: `{}`.", property.default_text);
    if (!property.default_in_3d.empty())
        text += fmt::format(" Default in 3D: `{}`.", property.default_in_3d);
    if (property.needs_3d) text += " Only in 3D.";
    return text +
           fmt::format(" Stage: {} ({}).", describe(property.stage), explain_stage(property.stage));
}

}  // namespace mote::lang
