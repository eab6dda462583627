#include "lang/values/request.hpp"

#include <numbers>

#include "lang/text/characters.hpp"
#include "lang/values/literals.hpp"
#include "lang/vocabulary/colors.hpp"
#include "lang/vocabulary/synonyms.hpp"

namespace mote::lang {
namespace {

struct Constant {
    std::string_view name;
    Type type;
    double value;
};

constexpr std::array constants{Constant{"pi", Type::Number, std::numbers::pi},
                               Constant{"True", Type::Bool, 1}, Constant{"False", Type::Bool, 0}};

using Match = bool (*)(std::string_view, std::string_view);

bool exactly(std::string_view a, std::string_view b) { return a == b; }

template <class Reference>
std::optional<Term> find_declared(std::vector<Declaration>& declarations, Slice name, Match match) {
    for (std::size_t i = 0; i < declarations.size(); ++i) {
        if (!match(declarations[i].name, name.view())) continue;
        declarations[i].used = true;
        return Term{Reference{i}, declarations[i].type, name.span()};
    }
    return std::nullopt;
}

Term use_builtin(const BuiltinInfo& builtin, Slice name, const Request& request) {
    return request.allows(builtin.stage, name)
               ? Term{builtin.builtin, request.actual(builtin.type), name.span()}
               : Term{};
}

std::optional<Term> find_matching(const Request& request, Slice name, Match match) {
    if (auto variable = find_declared<Term::Variable>(request.names.variables, name, match)) {
        return request.allows(Stage::Birth, name) ? variable : Term{};
    }
    if (auto parameter = find_declared<Term::Parameter>(request.names.parameters, name, match)) {
        return request.allows(Stage::Emitter, name) ? parameter : Term{};
    }
    for (const BuiltinInfo& builtin : all_builtins()) {
        if (builtin.stage < Stage::Pixel && match(builtin.name, name.view()))
            return use_builtin(builtin, name, request);
    }
    for (const Constant& constant : constants) {
        if (match(constant.name, name.view()))
            return Term{Term::Literal{{constant.value}}, constant.type, name.span()};
    }
    for (const NamedColor& color : named_colors()) {
        if (match(color.name, name.view())) return color_literal(color.argb, name.span());
    }
    return std::nullopt;
}

}  // namespace

Term Request::fail(Code code, Span span, std::string message, std::string fix) const {
    diagnostics.report(code, span, std::move(message), std::move(fix));
    return {};
}

std::optional<Term> Request::find_name(Slice name) const {
    if (auto exact = find_matching(*this, name, exactly)) return exact;
    if (auto alike = find_matching(*this, name, same_word)) return alike;
    // Authors often call a parameter Color, and it wins in any letter case.
    for (const BuiltinInfo& builtin : all_builtins()) {
        if (same_word(builtin.name, name.view())) return use_builtin(builtin, name, *this);
    }
    return std::nullopt;
}

std::optional<std::string> Request::suggest_resource(Slice name) const {
    if (!has_resource || !has_resource(name)) return std::nullopt;
    return fmt::format("it is a resource: write {{StaticResource {}}}", name.view());
}

std::string Request::suggest_name(Slice name, Type wanted, std::string_view otherwise) const {
    if (auto fix = suggest_resource(name)) return *std::move(fix);
    if (auto fix = translate_keyword(name.view(), property)) return *std::move(fix);
    Suggester suggester(name.view());
    const auto consider = [&](std::string_view candidate, Type type) {
        if (wanted == Type::Any || type == wanted) suggester.consider(candidate);
    };
    for (const std::string_view keyword : property.keywords) suggester.consider(keyword);
    for (const Declaration& variable : names.variables) consider(variable.name, variable.type);
    for (const Declaration& parameter : names.parameters) consider(parameter.name, parameter.type);
    for (const BuiltinInfo& builtin : all_builtins()) {
        if (builtin.stage < Stage::Pixel || property.stage == Stage::Pixel)
            consider(builtin.name, actual(builtin.type));
    }
    for (const Constant& constant : constants) consider(constant.name, constant.type);
    for (const NamedColor& color : named_colors()) consider(color.name, Type::Color);
    return suggester.fix(otherwise);
}

bool Request::allows(Stage stage, Slice what) const {
    if (stage <= property.stage) return true;
    constexpr std::array when{
        "is fixed when the effect is compiled", "belongs to the emitter, not to a particle",
        "is worked out once, at a particle's birth", "is the same for all of a particle's pixels"};
    constexpr std::array fixes{"write a literal value", "use 'time', a parameter or a curve",
                               "use 'time' for the moment of the birth", "use it in Pixel or Ramp"};
    const auto own = static_cast<std::size_t>(property.stage);
    fail(Code::Stage, what.span(),
         fmt::format("{} is not known until the {} stage, but {} {}", quoted(what.view()),
                     describe(stage), property.name, when[own]),
         fix_for_change_over_life(property).value_or(fixes[own]));
    return false;
}

Term Request::convert(Term term, Type wanted) const {
    if (!term.valid() || wanted == Type::Any || term.type == wanted) return term;
    const Span span = term.span;
    if ((wanted == Type::Vector || wanted == Type::Pair) && term.type == Type::Number) {
        const auto* literal = term.as<Term::Literal>();
        // It stays a literal, as a property of the fixed stage needs.
        if (literal != nullptr && literal->numbers[0] == 0) return {Term::Literal{}, wanted, span};
        if (property.fills_axes) return {Function::Vec, wanted, span, {std::move(term)}};
    }
    const char* fix =
        term.type == Type::Bool && wanted == Type::Number && term.as<Term::Literal>() != nullptr
            ? "write a number, such as 1"
        : term.type == Type::Bool ? "choose between two values: {Expr condition ? a : b}"
        : wanted == Type::Bool    ? "compare it, with lt, le, gt, ge, eq or ne"
        : wanted == Type::Vector && dimensions == 3      ? "make one with {Expr vec(x, y, z)}"
        : wanted == Type::Vector || wanted == Type::Pair ? "make one with {Expr vec(x, y)}"
        : wanted == Type::Color                          ? "make one with {Expr rgb(r, g, b)}"
        : term.type != Type::Color                       ? "take its .x, .y or length()"
                                                         : "take its .r, .g, .b or .a";
    return fail(Code::TypeMismatch, span,
                fmt::format("this is {}, but {} needs {} here", describe(term.type), property.name,
                            describe(wanted)),
                fix);
}

}  // namespace mote::lang
