// Numbers, times, vectors and colours as they are written.
#pragma once

#include "lang/text/diagnostics.hpp"
#include "lang/values/term.hpp"

namespace mote::lang {

struct ScannedNumber {
    double value;  // infinite if it is too large
    std::size_t length;
};

// The decimal number that the text begins with. Never inf, nan or hexadecimal.
std::optional<ScannedNumber> scan_number(std::string_view text);
std::optional<double> parse_number(std::string_view text);
// 1.5, 1.5s, 250ms or 0:0:1.5
std::optional<double> parse_seconds(std::string_view text);
// Numbers parted by white space, a comma, or both.
std::optional<std::vector<double>> parse_numbers(std::string_view text);

Term color_literal(std::uint32_t argb, Span span);
// #RGB, #ARGB, #RRGGBB, #AARRGGBB or sc#[a,]r,g,b
std::optional<Term> parse_color(Slice text);

// Any literal but a name. Reports what is wrong with it, its being out of range included.
Term read_literal(Slice text, Type wanted, const PropertyInfo& property, Diagnostics& diagnostics,
                  std::size_t dimensions = 0);

// Of characters that look like the language's but are not, what to write instead.
std::optional<std::string> fix_for_lookalike(std::string_view text);

}  // namespace mote::lang
