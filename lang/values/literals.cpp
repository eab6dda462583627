#include "lang/values/literals.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "lang/text/characters.hpp"
#include "lang/vocabulary/colors.hpp"

namespace mote::lang {
namespace {

constexpr double largest = 1e30;

bool has(std::string_view text, std::string_view part) { return text.find(part) != npos; }

void skip_spaces(std::string_view& text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
}

// [d.]hh:mm[:ss[.fff]]
std::optional<double> parse_time_span(std::string_view text) {
    const std::size_t first = text.find(':');
    const std::size_t second = text.find(':', first + 1);
    const std::size_t dot = text.substr(0, first).find('.');
    const std::array<std::pair<std::string_view, double>, 4> fields{{
        {dot == npos ? "0" : text.substr(0, dot), 86400},
        {text.substr(dot + 1, first - (dot + 1)), 3600},
        {text.substr(first + 1, second - (first + 1)), 60},
        {second == npos ? "0" : text.substr(second + 1), 1},
    }};
    double seconds = 0;
    for (const auto& [field, unit] : fields) {
        const auto value = parse_number(field);
        if (!value || !is_digit(field.front())) return std::nullopt;
        seconds += *value * unit;
    }
    return seconds;
}

class LiteralReader {
public:
    LiteralReader(Slice text, const PropertyInfo& property, Diagnostics& diagnostics,
                  std::size_t dimensions)
        : text_(text),
          view_(text.view()),
          property_(property),
          diagnostics_(diagnostics),
          dimensions_(dimensions) {}

    Term read(Type wanted) {
        if (const auto fix = fix_for_lookalike(view_)) return refuse(wanted, *fix);
        if (wanted == Type::Any) {
            const auto numbers = parse_numbers(view_);
            wanted = has(view_, "#")                  ? Type::Color
                     : numbers && numbers->size() > 1 ? Type::Vector
                                                      : Type::Number;
        }
        switch (wanted) {
            case Type::Number: return read_number();
            case Type::Vector:
            case Type::Pair: return read_vector(wanted);
            case Type::Color: return read_color();
            default:
                return refuse(wanted, looks_computed() ? expression_fix() : "write True or False");
        }
    }

private:
    Term read_number() {
        const auto value =
            property_.unit == Unit::Seconds ? parse_seconds(view_) : parse_number(view_);
        if (value) return is_in_range(*value) ? number_literal(*value, text_.span()) : Term{};

        std::string dotted(view_);
        std::ranges::replace(dotted, ',', '.');
        const std::string as_pair = fix_for_pair();
        const bool is_likely_pair =
            property_.id == Property::Size && view_.find(',') > 1 && !view_.ends_with(",5");
        if (parse_seconds(dotted) && (as_pair.empty() || !is_likely_pair)) {
            return fail(Code::DecimalComma, fmt::format("{} has a decimal comma", quoted(view_)),
                        fmt::format("write a decimal point: {}{}{}", dotted,
                                    as_pair.empty() ? "" : "; or ", as_pair));
        }
        if (!as_pair.empty()) return refuse(Type::Number, as_pair);
        const auto number = scan_number(view_);
        const std::string_view suffix = view_.substr(number ? number->length : 0);
        if (number && suffix == "%")
            return refuse(Type::Number, fmt::format("write {}", number->value / 100));
        if (number && is_name(suffix)) {
            return refuse(Type::Number, property_.unit == Unit::Seconds
                                            ? "write a time as 1.5, 1.5s, 250ms or 0:0:1.5"
                                            : fmt::format("write {}, with no unit", number->value));
        }
        if (number && suffix.starts_with('-') && parse_number(suffix)) {
            return refuse(Type::Number, fmt::format("for a range, write {}..{}", number->value,
                                                    suffix.substr(1)));
        }
        return refuse(Type::Number, looks_computed() ? expression_fix() : "");
    }

    // What two numbers may have meant, where one belongs. Empty if the text is not two numbers.
    std::string fix_for_pair() const {
        std::string parted(view_);
        if (property_.id == Property::Size) std::ranges::replace(parted, 'x', ',');
        const auto pair = parse_numbers(parted);
        if (!pair || pair->size() != 2) return {};
        const double first = pair->front(), second = pair->back();
        if (property_.id == Property::Size) {
            return fmt::format(
                "for a width and a height, write ParticleWidth=\"{0}\" ParticleHeight=\"{1}\"; for "
                "a range, {0}..{1}",
                first, second);
        }
        if (view_.ends_with(",000")) return fmt::format("for thousands, write {}", first * 1000);
        const bool may_be_range = first > 0 && first < second && property_.stage != Stage::Fixed &&
                                  second <= property_.max;
        return may_be_range ? fmt::format("for a range, write {}..{}", first, second) : "";
    }

    Term read_vector(Type type) {
        auto numbers = parse_numbers(view_);
        const std::size_t dimensions = type == Type::Pair               ? 2
                                       : dimensions_ != 0               ? dimensions_
                                       : numbers && numbers->size() > 2 ? 3
                                                                        : 2;
        const std::string form = dimensions == 2 ? "write it as x,y" : "write it as x,y,z";
        if (!numbers) return refuse(type, looks_computed() ? expression_fix() : form);
        if (numbers->size() == 1) {
            if (!property_.fills_axes && numbers->front() != 0) {
                return fail(Code::BadValue,
                            fmt::format("{} needs a number for each axis", property_.name),
                            fmt::format("write 0,{0}{1} for y, or {0},0{1} for x", view_,
                                        dimensions == 3 ? ",0" : ""));
            }
            numbers->assign(dimensions, double{numbers->front()});
        }
        if (numbers->size() != dimensions) {
            return fail(
                Code::BadValue,
                fmt::format(
                    "{} has {} numbers, and {} has {}", quoted(view_), numbers->size(),
                    type == Type::Pair ? "a pair" : fmt::format("a vector in {}D", dimensions),
                    dimensions),
                form + ", with a point and not a comma for decimals");
        }
        if (!std::ranges::all_of(*numbers, [this](double axis) { return is_in_range(axis); }))
            return {};
        Term::Literal literal{};
        std::ranges::copy(*numbers, literal.numbers.begin());
        return {literal, type, text_.span()};
    }

    Term read_color() {
        if (auto color = parse_color(text_)) return *std::move(color);
        if (has(view_, "("))
            return refuse(Type::Color, expression_fix() + ", with channels in 0..1");
        return refuse(Type::Color, "write a name, #RGB, #ARGB, #RRGGBB or #AARRGGBB");
    }

    bool is_in_range(double value) {
        const bool low =
            value < property_.min || (property_.min_excluded && value == property_.min);
        if (low || value > property_.max) {
            fail(Code::OutOfRange, fmt::format("{} must be {}, not {}", property_.name,
                                               describe_range(property_), view_));
        } else if (std::fabs(value) > largest) {
            fail(Code::OutOfRange, fmt::format("{} is too large", quoted(view_)));
        } else if (property_.unit == Unit::Whole && value != std::floor(value)) {
            fail(Code::BadValue,
                 fmt::format("{} must be a whole number, not {}", property_.name, view_));
        } else {
            return true;
        }
        return false;
    }

    bool looks_computed() const {
        return property_.stage != Stage::Fixed && (view_.find_first_of("+-*/%(?>", 1) != npos ||
                                                   std::ranges::any_of(view_, starts_name));
    }

    std::string expression_fix() const {
        for (const std::string_view extension :
             {"Expr ", "Curve ", "Choice ", "Binding ", "StaticResource "}) {
            if (view_.starts_with(extension)) return fmt::format("write {{{}}}", view_);
        }
        return fmt::format("for an expression, write {{Expr {}}}", view_);
    }

    Term refuse(Type wanted, std::string fix) {
        const std::string_view kind = wanted == Type::Any ? "a value" : describe(wanted);
        return fail(
            Code::BadValue,
            fmt::format("{} is not {}, which {} needs", quoted(view_), kind, property_.name),
            std::move(fix));
    }

    Term fail(Code code, std::string message, std::string fix = {}) {
        diagnostics_.report(code, text_.span(), std::move(message), std::move(fix));
        return {};
    }

    Slice text_;
    std::string_view view_;
    const PropertyInfo& property_;
    Diagnostics& diagnostics_;
    std::size_t dimensions_;
};

}  // namespace

std::optional<ScannedNumber> scan_number(std::string_view text) {
    const std::size_t sign = text.starts_with('+') || text.starts_with('-') ? 1 : 0;
    const std::size_t digit = sign + (text.substr(sign).starts_with('.') ? 1 : 0);
    if (digit >= text.size() || !is_digit(text[digit])) return std::nullopt;
    double value = 0;
    // Out of range, it is 0 or infinite.
    const char* const end =
        fast_float::from_chars(text.data() + sign, text.data() + text.size(), value).ptr;
    const auto length = static_cast<std::size_t>(end - text.data());
    return ScannedNumber{text.starts_with('-') ? 0 - value : value, length};
}

std::optional<double> parse_number(std::string_view text) {
    const auto number = scan_number(text);
    return number && number->length == text.size() ? std::optional(number->value) : std::nullopt;
}

std::optional<double> parse_seconds(std::string_view text) {
    if (has(text, ":")) return parse_time_span(text);
    const auto number = scan_number(text);
    if (!number) return std::nullopt;
    text.remove_prefix(number->length);
    skip_spaces(text);
    if (text.empty() || same_word(text, "s")) return number->value;
    return same_word(text, "ms") ? std::optional(number->value / 1000) : std::nullopt;
}

std::optional<std::vector<double>> parse_numbers(std::string_view text) {
    std::vector<double> numbers;
    for (skip_spaces(text);;) {
        const auto number = scan_number(text);
        if (!number) return std::nullopt;
        numbers.push_back(number->value);
        text.remove_prefix(number->length);
        const std::size_t unparted = text.size();
        skip_spaces(text);
        if (text.empty()) return numbers;
        if (text.starts_with(',')) text.remove_prefix(1);
        skip_spaces(text);
        if (text.size() == unparted) return std::nullopt;
    }
}

Term color_literal(std::uint32_t argb, Span span) {
    const auto channel = [argb](int shift) { return (argb >> shift & 0xFF) / 255.0; };
    return {Term::Literal{{channel(16), channel(8), channel(0), channel(24)}}, Type::Color, span};
}

std::optional<Term> parse_color(Slice text) {
    if (same_word(text.first(3).view(), "sc#")) {
        auto light = parse_numbers(text.from(3).view()).value_or(std::vector<double>());
        if (light.size() == 3) light.insert(light.begin(), 1);
        if (light.size() != 4) return std::nullopt;
        const Term::Literal literal{{to_srgb(light[1]), to_srgb(light[2]), to_srgb(light[3]),
                                     std::clamp(light[0], 0.0, 1.0)}};
        return Term{literal, Type::Color, text.span()};
    }
    if (text[0] != '#') return std::nullopt;
    std::string digits;
    for (const char digit : text.from(1).view()) digits.append(text.size() <= 5 ? 2 : 1, digit);
    if (digits.size() == 6) digits.insert(0, "FF");
    std::uint32_t argb = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 8 || std::from_chars(digits.data(), end, argb, 16).ptr != end)
        return std::nullopt;
    return color_literal(argb, text.span());
}

Term read_literal(Slice text, Type wanted, const PropertyInfo& property, Diagnostics& diagnostics,
                  std::size_t dimensions) {
    return LiteralReader(text, property, diagnostics, dimensions).read(wanted);
}

std::optional<std::string> fix_for_lookalike(std::string_view text) {
    if (has(text, "−") || has(text, "–") || has(text, "—"))
        return "it has a Unicode minus or dash; write '-'";
    if (has(text, "‘") || has(text, "’") || has(text, "“") || has(text, "”"))
        return "it has curly quotes; write straight ones";
    if (has(text, "…")) return "it has an ellipsis; write '..' for a range";
    if (has(text, "\u00A0")) return "it has a no-break space; write an ordinary one";
    return std::nullopt;
}

}  // namespace mote::lang
