#include "lang/values/forms.hpp"

#include <algorithm>

#include "lang/text/characters.hpp"
#include "lang/values/decimal_comma.hpp"
#include "lang/values/literals.hpp"
#include "lang/values/static_members.hpp"

namespace mote::lang {
namespace {

Term read_extension(Slice text, Type wanted, Request& request) {
    const auto extension = as_extension(text);
    if (!extension) {
        const std::size_t close = closing_brace(text.view());
        if (close == npos)
            return request.fail(Code::Syntax, text.first(1).span(), "this '{' is never closed",
                                "add '}'");
        return request.fail(Code::Syntax, text.from(close + 1).trimmed().span(),
                            "nothing may follow the closing '}'",
                            "put the whole calculation inside {Expr ...}");
    }
    if (const auto key = as_resource_key(text)) return request.read_resource(*key, wanted);
    if (const auto member = as_static_member(text))
        return read_static_term(*member, wanted, request);
    const auto is = [&](std::string_view name) { return same_word(extension->name.view(), name); };
    if (is("Binding"))
        return read_binding(sole_argument(extension->inside, "Path"), wanted, request);
    if (is("Expr") || is("Curve") || is("Choice")) {
        if (request.property.stage == Stage::Fixed) {
            return request.fail(
                Code::Stage, text.span(),
                fmt::format("{} is fixed when the effect is compiled", request.property.name),
                "write a literal value");
        }
        if (is("Expr")) return request.convert(read_expression(extension->inside, request), wanted);
        return is("Curve") ? read_curve(extension->inside, wanted, request)
                           : read_choice(extension->inside, wanted, request);
    }
    Suggester suggester(extension->name.view());
    for (const char* known : {"Expr", "Curve", "Choice", "Binding", "StaticResource"})
        suggester.consider(known);
    const Slice place = extension->name.empty() ? text : extension->name;
    return request.fail(Code::UnknownName, place.span(),
                        "'{' must be followed by Expr, Curve, Choice, Binding or StaticResource",
                        is("Expression") ? "write 'Expr'"
                        : is("DynamicResource")
                            ? "write 'StaticResource'"
                            : suggester.fix(fmt::format("for an expression, write {{Expr {}",
                                                        text.from(1).view())));
}

Term read_name(Slice name, Type wanted, const Request& request) {
    if (auto term = request.find_name(name)) return request.convert(*std::move(term), wanted);
    if (request.names.lenient || request.diagnostics.would_drop(Code::BadValue, name.span()))
        return {};
    const auto is_this = [name](std::string_view keyword) {
        return same_word(keyword, name.view());
    };
    if (std::ranges::any_of(request.property.keywords, is_this))
        return request.fail(Code::BadValue, name.span(),
                            fmt::format("{} must be the whole value", quoted(name.view())));
    const std::string_view kind = wanted == Type::Any ? "a value" : describe(wanted);
    return request.fail(
        Code::BadValue, name.span(),
        fmt::format("{} is not {}, which {} needs", quoted(name.view()), kind,
                    request.property.name),
        request.suggest_name(name, wanted, wanted == Type::Bool ? "write True or False" : ""));
}

Term read_single(Slice text, Type wanted, Request& request) {
    if (text.empty()) {
        return request.fail(Code::BadValue, text.span(),
                            fmt::format("a value for {} is missing here", request.property.name));
    }
    if (text[0] == '{') return read_extension(text, wanted, request);
    if (is_name(text.view())) return read_name(text, wanted, request);
    if (same_word(text.first(7).view(), "parent.") && is_name(text.from(7).view()))
        return request.convert(read_inherited(text.first(6), text.from(7), request), wanted);
    return read_literal(text, wanted, request.property, request.diagnostics, request.dimensions);
}

Term read_range(Slice text, std::size_t dots, Type wanted, Request& request) {
    const Slice rest = text.from(dots + 2);
    if (rest[0] == '.') {
        return request.fail(Code::Syntax, text.part(dots, dots + 3).span(),
                            "a range is written with two dots, not three",
                            "write '..', and a 0 before any decimal point that follows");
    }
    if (const std::size_t again = find_outside(rest.view(), ".."); again != npos) {
        return request.fail(Code::Syntax, rest.part(again, again + 2).span(),
                            "a range has only two ends");
    }
    if (!request.allows(Stage::Emitter, text)) return {};

    Term range{Term::Range{request.property.unit == Unit::Whole},
               Type::Invalid,
               text.span(),
               {},
               request.next_draw()};
    for (const Slice end : {text.first(dots), rest}) {
        const Term& term = range.operands.emplace_back(read_single(end.trimmed(), wanted, request));
        if (!term.valid()) return {};
        range.type = wanted = term.type;
    }
    if (range.type == Type::Bool) {
        return request.fail(Code::TypeMismatch, text.span(), "bools have no range",
                            "write {Choice True, False}");
    }
    return range;
}

}  // namespace

Term read_term(Slice text, Type wanted, Request& request) {
    text = text.trimmed();
    if (!request.budget.charge(Cost::PartsRead, text.size() / bytes_in_a_part, text.span()))
        return {};
    const Nesting nesting(request.budget, text.span());
    if (!nesting) return {};
    if (text.view().starts_with("{}")) text = text.from(2).trimmed();
    const std::size_t dots = find_outside(text.view(), "..");
    Term term =
        dots == npos ? read_single(text, wanted, request) : read_range(text, dots, wanted, request);
    const bool takes_one_number = request.property.fills_axes || wanted == Type::Any;
    if ((term.type == Type::Vector || term.type == Type::Pair) && takes_one_number &&
        !request.is_declared_vector)
        warn_of_decimal_comma(text, request);
    return term;
}

Term read_binding(Slice name, Type wanted, const Request& request) {
    auto term = is_name(name.view()) ? request.find_name(name) : std::nullopt;
    if (term && (!term->valid() || term->as<Term::Parameter>() != nullptr)) {
        return request.convert(*std::move(term), wanted);
    }
    // A built-in's exact spelling does not hide a parameter here, since only parameters can be
    // bound.
    for (const Declaration& parameter : request.names.parameters) {
        if (same_word(parameter.name, name.view())) {
            return request.convert(
                request.find_name(Text{parameter.name, name.span()}).value_or(Term{}), wanted);
        }
    }
    if (request.names.lenient || request.diagnostics.would_drop(Code::UnknownName, name.span()))
        return {};
    Suggester suggester(name.view());
    for (const Declaration& parameter : request.names.parameters)
        suggester.consider(parameter.name);
    const std::string otherwise =
        term || !is_name(name.view())
            ? fmt::format("for an expression, write {{Expr {}}}", name.view())
            : fmt::format("declare it: <Parameter Name=\"{}\" Default=\"...\"/>", name.view());
    return request.fail(Code::UnknownName, name.span(),
                        fmt::format("there is no parameter {}", quoted(name.view())),
                        request.suggest_resource(name).value_or(suggester.fix(otherwise)));
}

std::size_t find_outside(std::string_view text, std::string_view mark) {
    std::size_t depth = 0;
    char quote = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (depth == 0 && quote == 0 && text.substr(i).starts_with(mark)) return i;
        if (c == '{' || c == '(') ++depth;
        if ((c == '}' || c == ')') && depth > 0) --depth;
        if (depth == 0 && (c == '\'' || c == '"') && (quote == 0 || quote == c))
            quote = quote == 0 ? c : '\0';
    }
    return npos;
}

std::size_t closing_brace(std::string_view text) {
    std::size_t depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '{') ++depth;
        if (text[i] == '}' && --depth == 0) return i;
    }
    return npos;
}

std::optional<Extension> as_extension(Slice text) {
    text = text.trimmed();
    if (text[0] != '{' || closing_brace(text.view()) != text.size() - 1) return std::nullopt;
    const Slice content = text.part(1, text.size() - 1).trimmed();
    std::size_t length = 0;
    while (continues_name(content[length]) || content[length] == ':') ++length;
    return Extension{content.first(length), content.from(length).trimmed()};
}

std::optional<Slice> as_resource_key(Slice text) {
    const auto extension = as_extension(text);
    if (!extension || !same_word(extension->name.view(), "StaticResource")) return std::nullopt;
    return sole_argument(extension->inside, "ResourceKey");
}

Slice sole_argument(Slice inside, std::string_view name) {
    const std::size_t equals = inside.view().find('=');
    const bool named = equals != npos && same_word(inside.first(equals).trimmed().view(), name);
    return unquoted(named ? inside.from(equals + 1).trimmed() : inside);
}

Slice unquoted(Slice text) {
    const bool quoted =
        text.size() >= 2 && (text[0] == '\'' || text[0] == '"') && text[text.size() - 1] == text[0];
    return quoted ? text.part(1, text.size() - 1).trimmed() : text;
}

}  // namespace mote::lang
