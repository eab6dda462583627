#include "lang/values/forms.hpp"

#include <algorithm>
#include <cmath>

#include "lang/text/characters.hpp"
#include "lang/values/literals.hpp"
#include "lang/vocabulary/synonyms.hpp"

namespace mote::lang {
namespace {

// A chain of operators is as deep as it is long, and later passes recurse through it.
constexpr std::size_t most_tokens = 1000;

struct Operator {
    std::string_view word, symbol;
    Function function;
    int precedence;
};

constexpr std::array operators{
    Operator{"or", "||", Function::Or, 1},        Operator{"and", "&&", Function::And, 2},
    Operator{"eq", "==", Function::Equal, 3},     Operator{"ne", "!=", Function::NotEqual, 3},
    Operator{"le", "<=", Function::LessEqual, 4}, Operator{"ge", ">=", Function::GreaterEqual, 4},
    Operator{"lt", "<", Function::Less, 4},       Operator{"gt", ">", Function::Greater, 4},
    Operator{"+", "+", Function::Add, 5},         Operator{"-", "-", Function::Subtract, 5},
    Operator{"*", "*", Function::Multiply, 6},    Operator{"/", "/", Function::Divide, 6},
    Operator{"%", "%", Function::Modulo, 6},
};

std::size_t token_length(Slice text) {
    const std::string_view view = text.view();
    const auto word_from = [&](std::size_t i) {
        while (continues_name(text[i])) ++i;
        return i;
    };
    if (view.empty()) return 0;
    if (view[0] == '{') return std::min(closing_brace(view), view.size() - 1) + 1;
    if (view[0] == '#' || starts_name(view[0])) return word_from(1);
    if (view.starts_with("..")) return 2;
    if (const auto number = view[0] == '+' || view[0] == '-' ? std::nullopt : scan_number(view)) {
        return view[number->length - 1] == '.' && text[number->length] == '.' ? number->length - 1
                                                                              : number->length;
    }
    for (const Operator& known : operators) {
        if (view.starts_with(known.symbol)) return known.symbol.size();
    }
    return bytes_of_characters(view, 1);
}

template <class... Terms>
std::vector<Term> list_of(Terms... terms) {
    std::vector<Term> list;
    (list.push_back(std::move(terms)), ...);
    return list;
}

// After a syntax error it sees only the end of the text, so one mistake gives one message.
class Parser {
public:
    Parser(Slice text, Request& request)
        : token_(text.first(0)), last_(token_), rest_(text), request_(request) {
        advance();
    }

    Term parse() {
        Term term = conditional();
        if (!token_.empty()) unexpected("an operator");
        return failed_ ? Term{} : std::move(term);
    }

private:
    Term conditional() {
        const Span start = token_.span();
        Term condition = binary(1);
        if (!at("?")) return condition;
        const Nesting nesting(request_.budget, start);
        if (!nesting) return give_up();
        const Slice mark = advance();
        Term yes = conditional();
        expect(":");
        Term no = conditional();
        return call(Function::Conditional, mark, start,
                    list_of(std::move(condition), std::move(yes), std::move(no)));
    }

    Term binary(int least_precedence) {
        const Span start = token_.span();
        Term left = unary();
        for (;;) {
            const auto found = std::ranges::find_if(
                operators, [this](const Operator& o) { return at(o.word) || at(o.symbol); });
            if (found == operators.end() || found->precedence < least_precedence) return left;
            const Slice mark = advance();
            Term right = binary(found->precedence + 1);
            left = call(found->function, mark, start, list_of(std::move(left), std::move(right)));
        }
    }

    Term unary() {
        if (failed_) return {};
        const Span start = token_.span();
        const Nesting nesting(request_.budget, start);
        if (!nesting) return give_up();
        if (at("+") || at("-") || at("not") || at("!")) {
            const Slice mark = advance();
            if (mark[0] == '+') return unary();
            return call(mark[0] == '-' ? Function::Negate : Function::Not, mark, start,
                        list_of(unary()));
        }
        Term term = primary();
        while (at(".")) {
            advance();
            if (!starts_name(token_[0])) return unexpected("a part, such as x");
            term = make_component(std::move(term), advance(), request_);
        }
        return term;
    }

    Term primary() {
        if (at("(")) {
            advance();
            Term inner = conditional();
            expect(")");
            return inner;
        }
        if (token_[0] == '{') return read_term(advance(), Type::Any, request_);
        if (token_[0] == '#')
            return read_literal(advance(), Type::Color, request_.property, request_.diagnostics);
        if (const auto number = parse_number(token_.view())) {
            const Span span = advance().span();
            if (std::fabs(*number) > 1e30)
                return request_.fail(Code::OutOfRange, span, "this number is too large");
            return number_literal(*number, span);
        }
        if (!starts_name(token_[0])) return unexpected("a value");
        const Slice name = advance();
        return at("(") ? function_call(name) : named(name);
    }

    Term named(Slice name) {
        if (auto term = request_.find_name(name)) return *std::move(term);
        if (same_word(name.view(), "other")) return of_other(name);
        if (same_word(name.view(), "parent")) {
            expect(".", "'.' and one of the parent's values");
            if (!starts_name(token_[0]))
                return unexpected("one of the parent's values, such as position");
            return read_inherited(name, advance(), request_);
        }
        if (request_.names.lenient ||
            request_.diagnostics.would_drop(Code::UnknownName, name.span()))
            return {};
        const std::string fix = find_function(name.view()) != nullptr
                                    ? fmt::format("call the function: {}(...)", name.view())
                                    : request_.suggest_name(name, Type::Any);
        return request_.fail(Code::UnknownName, name.span(),
                             fmt::format("unknown name {}", quoted(name.view())), fix);
    }

    Term of_other(Slice word) {
        if (request_.property.id != Property::Force && !request_.names.lenient)
            return request_.fail(Code::UnknownName, word.span(),
                                 "only the Force of a Neighbors element has an other");
        expect(".", "'.' and one of the neighbour's values");
        if (!starts_name(token_[0]))
            return unexpected("one of the neighbour's values, such as position");
        const Slice name = advance();
        const Span span = word.span().to(name.span());
        const auto is_of_pixel = [&name](const BuiltinInfo& builtin) {
            return builtin.stage == Stage::Pixel && same_word(builtin.name, name.view());
        };
        const bool is_variable =
            std::ranges::count(request_.names.variables, name.view(), &Declaration::name) > 0;
        std::optional<Term> found = !is_variable && std::ranges::any_of(all_builtins(), is_of_pixel)
                                        ? std::nullopt
                                        : request_.find_name(name);
        if (found ? !found->valid() : request_.names.lenient) return {};
        if (!found || (found->as<Builtin>() == nullptr && found->as<Term::Variable>() == nullptr))
            return request_.fail(
                Code::UnknownName, span,
                fmt::format("{} is not a particle's own value", quoted(name.view())),
                "a neighbour has position, velocity, speed, mass, age, life, t and id, and the "
                "Variables that all of these emitters declare");
        Term own = *std::move(found);
        const Type type = own.type;
        return {Term::Other{}, type, span, {std::move(own)}};
    }

    Term function_call(Slice name) {
        advance();
        if (find_function(name.view()) == &info(Function::Sample)) return sample_call(name);
        std::vector<Term> arguments;
        while (!at(")") && !failed_) {
            if (!arguments.empty()) expect(",", "',' or ')'");
            arguments.push_back(conditional());
        }
        advance();
        if (const FunctionInfo* function = find_function(name.view())) {
            return call(function->function, name, name.span(), std::move(arguments));
        }
        Suggester suggester(name.view());
        for (const FunctionInfo& function : all_functions()) suggester.consider(function.name);
        const std::string fix = translate_function(name.view()).value_or(suggester.fix());
        return request_.fail(Code::UnknownName, name.span(),
                             fmt::format("unknown function {}", quoted(name.view())), fix);
    }

    Term sample_call(Slice word) {
        if (!starts_name(token_[0])) return unexpected("the Name of an Image");
        const Slice image = advance();
        expect(",", "',' and a place in the image, such as uv");
        Term place = conditional();
        expect(")");
        return failed_ ? Term{}
                       : make_sample(word, image, std::move(place), word.span().to(last_.span()),
                                     request_);
    }

    static const FunctionInfo* find_function(std::string_view name) {
        for (const FunctionInfo& function : all_functions()) {
            if (!function.help.empty() && same_word(function.name, name)) return &function;
        }
        return nullptr;
    }

    Term call(Function function, Slice mark, Span start, std::vector<Term> arguments) {
        if (failed_) return {};
        return make_call(function, mark, start.to(last_.span()), std::move(arguments), request_);
    }

    bool at(std::string_view word) const { return same_word(token_.view(), word); }

    Slice advance() {
        last_ = token_;
        rest_ = rest_.trimmed();
        token_ = rest_.first(token_length(rest_));
        rest_ = rest_.from(token_.size());
        if (++tokens_ == most_tokens && !token_.empty()) {
            request_.fail(Code::Limit, token_.span(),
                          fmt::format("an expression may have at most {} parts", most_tokens),
                          "move some of it into a Variable");
            give_up();
        }
        return last_;
    }

    void expect(std::string_view word, std::string_view expected = {}) {
        if (at(word)) {
            advance();
        } else {
            unexpected(expected.empty() ? quoted(word) : std::string(expected));
        }
    }

    Term unexpected(std::string_view expected) {
        if (failed_) return {};
        if (at(",") && is_digit(last_[0]) && is_digit(rest_[0])) {
            request_.fail(Code::DecimalComma, token_.span(), "this looks like a decimal comma",
                          "write a decimal point, or vec(x, y) for a vector");
        } else {
            const std::string found =
                token_.empty() ? "the expression's end" : quoted(token_.view());
            request_.fail(Code::Syntax, token_.span(),
                          fmt::format("expected {}, but found {}", expected, found),
                          fix_for_token());
        }
        return give_up();
    }

    std::string fix_for_token() const {
        if (at("^")) return "write pow(a, b)";
        if (at("=")) return "write 'eq' to compare";
        if (at("..")) return "write rand(a, b) for a range";
        if (at(",")) return "write vec(x, y) for a vector";
        return fix_for_lookalike(token_.view()).value_or("");
    }

    Term give_up() {
        failed_ = true;
        token_ = rest_ = rest_.from(rest_.size());
        return {};
    }

    Slice token_, last_, rest_;
    Request& request_;
    std::size_t tokens_ = 0;
    bool failed_ = false;
};

}  // namespace

Term read_expression(Slice text, Request& request) { return Parser(text, request).parse(); }

bool is_operator(std::string_view word) {
    const auto is_this = [word](const Operator& known) { return same_word(known.word, word); };
    return same_word(word, "not") || std::ranges::any_of(operators, is_this);
}

}  // namespace mote::lang
