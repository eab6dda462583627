// Dictionaries, styles, and values written as elements.
#include "lang/vocabulary/table.hpp"

namespace mote::lang {

using enum Stage;

// clang-format off
void add_resources(std::vector<ElementInfo>& elements) {
    const Row key(MOTE_PROPERTY(Key), Type::Text, Fixed, "", "Its name as a resource.");
    const auto value = [](Type type) {
        return Row(MOTE_PROPERTY(Value), type, Live, "", "It may also be the element's text.");
    };
    const auto number = [](Property id, std::string_view name, std::string_view help) {
        return Row(id, name, Type::Number, Live, "", help);
    };

    elements.push_back({MOTE_ELEMENT(ResourceDictionary), Family::Dictionary,
        "A library of resources: a file's root, or in `Resources` a reference to such a file.", {
        Row(MOTE_PROPERTY(Source), Type::File, Fixed, "", "A file, or `std:` and a built-in's name."),
    }});
    elements.push_back({MOTE_ELEMENT(Style), Family::Style,
        "A set of property values. Without a key it applies to every element of its `TargetType`.", {
        key,
        Row(MOTE_PROPERTY(TargetType), Type::Text, Fixed, "Emitter",
            "An element's name, or `Emitter` for all of them."),
        Row(MOTE_PROPERTY(BasedOn), Type::Style, Fixed, "", "A style whose values this one extends."),
    }, {}, {Family::Setter}});
    elements.push_back({MOTE_ELEMENT(Setter), Family::Setter, "One value of a style.", {
        Row(MOTE_PROPERTY(Property), Type::Text, Fixed, "", "Its name.").required(),
        Row(MOTE_PROPERTY(Value), Type::Any, Live, "", "Anything that the property takes.").required(),
    }});

    elements.push_back({MOTE_ELEMENT(Value), Family::Value,
        "Any value, read as if it were written where it is used.", {key, value(Type::Any)},
        {}, {}, {"KeyTime", "EasingMode"}});
    elements.push_back({MOTE_ELEMENT(Number), Family::Value, "A number.",
        {key, value(Type::Number)}, {}, {}, {"Double", "Single", "Int32"}});
    elements.push_back({MOTE_ELEMENT(Vector), Family::Value, "A vector.", {
        key, value(Type::Vector),
        number(MOTE_PROPERTY(X), "One axis; 0 unless given."),
        number(MOTE_PROPERTY(Y), "Likewise."),
        number(MOTE_PROPERTY(Z), "Likewise.").only_3d(),
    }, {}, {}, {"Point"}});
    elements.push_back({MOTE_ELEMENT(Color), Family::Value, "A colour.", {
        key, value(Type::Color),
        number(MOTE_PROPERTY(A), "Alpha; 255 unless given.").within(0, 255),
        number(MOTE_PROPERTY(R), "Red; 0 unless given.").within(0, 255),
        number(MOTE_PROPERTY(G), "Green, likewise.").within(0, 255),
        number(MOTE_PROPERTY(B), "Blue, likewise.").within(0, 255),
    }});
    elements.push_back({MOTE_ELEMENT(Bool), Family::Value, "True or False.",
        {key, value(Type::Bool)}, {}, {}, {"Boolean"}});
    elements.push_back({MOTE_ELEMENT(Curve), Family::Value,
        "A curve, written as the inside of `{Curve ...}`.", {key, value(Type::Any)}});
    elements.push_back({MOTE_ELEMENT(StaticResource), Family::Value,
        "The long form of `{StaticResource}`.", {
        key, Row(MOTE_PROPERTY(ResourceKey), Type::Text, Fixed, "", "The resource's key.").required(),
    }});
    elements.push_back({MOTE_ELEMENT(Binding), Family::Value, "The long form of `{Binding}`.", {
        key, Row(MOTE_PROPERTY(Path), Type::Text, Fixed, "", "The parameter's name.").required(),
    }});
    elements.push_back({MOTE_ELEMENT(Static), Family::Value, "The long form of `{x:Static}`.", {
        key, Row(MOTE_PROPERTY(Member), Type::Text, Fixed, "",
            "A member of `Colors`, `KeyTime` or `EasingMode`, such as `Colors.Red`; or `Math.PI`.").required(),
    }});
}
// clang-format on

}  // namespace mote::lang
