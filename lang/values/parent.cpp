#include "lang/values/forms.hpp"

#include <algorithm>

#include "lang/text/characters.hpp"

namespace mote::lang {
namespace {

struct InheritedValue {
    std::string_view name;
    Term::Inherited::Part part;
    Type type;
};

constexpr std::array inherited_values{
    InheritedValue{"position", Term::Inherited::Position, Type::Vector},
    InheritedValue{"velocity", Term::Inherited::Velocity, Type::Vector},
    InheritedValue{"normal", Term::Inherited::Normal, Type::Vector},
    InheritedValue{"color", Term::Inherited::Color, Type::Color},
    InheritedValue{"size", Term::Inherited::Size, Type::Number}};

// Every parent must declare it alike.
Term inherit_variable(const Declaration& first, Span span, const Request& request) {
    Lineage& lineage = *request.names.lineage;
    for (std::vector<Declaration>* parent : lineage.parents) {
        const auto own = std::ranges::find(*parent, first.name, &Declaration::name);
        if (own != parent->end() && own->type == Type::Invalid) return {};
        if (own == parent->end() || own->type != first.type) {
            return request.fail(Code::TypeMismatch, span,
                                fmt::format("not all of this emitter's parents have {} as {}",
                                            quoted(first.name), describe(first.type)),
                                "declare the Variable in each of them");
        }
        own->used = true;
    }
    const auto place = static_cast<std::size_t>(std::ranges::find(lineage.inherited, first.name) -
                                                lineage.inherited.begin());
    if (place == lineage.inherited.size()) lineage.inherited.push_back(first.name);
    return {Term::Inherited{Term::Inherited::Variable, place}, first.type, span};
}

}  // namespace

Term read_inherited(Slice word, Slice name, const Request& request) {
    const Span span = word.span().to(name.span());
    if (!request.allows(Stage::Emitter, word)) return {};
    Lineage* lineage = request.names.lineage;
    if (lineage == nullptr) {
        return request.names.lenient ? Term{}
                                     : request.fail(Code::UnknownName, word.span(),
                                                    "only a child emitter has a parent");
    }
    if (!lineage->read_at) lineage->read_at = span;

    // As everywhere, the exact spelling wins, and then a declared name.
    Suggester suggester(name.view());
    for (const bool exactly : {true, false}) {
        const auto matches = [&](std::string_view known) {
            suggester.consider(known);
            return exactly ? known == name.view() : same_word(known, name.view());
        };
        for (const std::vector<Declaration>* parent : lineage->parents) {
            for (const Declaration& variable : *parent) {
                if (matches(variable.name)) return inherit_variable(variable, span, request);
            }
        }
        for (const InheritedValue& inherited_value : inherited_values) {
            if (matches(inherited_value.name))
                return {Term::Inherited{inherited_value.part, 0}, inherited_value.type, span};
        }
    }
    if (request.names.lenient) return {};
    if (lineage->parents.empty()) lineage->read_at.reset();
    return request.fail(
        Code::UnknownName, name.span(), fmt::format("the parent has no {}", quoted(name.view())),
        suggester.fix(
            lineage->parents.empty()
                ? "name this emitter in an event's Emit; if a style or resource does, write the "
                  "parent first"
                : "a parent has position, velocity, normal, color, size and its own Variables"));
}

}  // namespace mote::lang
