#include "lang/values/decimal_comma.hpp"

#include <algorithm>

#include "lang/text/characters.hpp"

namespace mote::lang {
namespace {

// Factors, such as a drag or a scale, often have decimals. Lengths in pixels seldom do.
enum class Measure : std::uint8_t { Factor, Length };

// Whether the text is more likely one number with a decimal comma than two numbers.
bool reads_as_decimal(std::string_view text, Measure measure) {
    if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
    const std::size_t comma = text.find(',');
    if (comma == npos) return false;
    const std::string_view whole = text.substr(0, comma);
    const std::string_view fraction = text.substr(comma + 1);
    const auto is_digits = [](std::string_view part) {
        return !part.empty() && std::ranges::all_of(part, is_digit);
    };
    if (!is_digits(whole) || !is_digits(fraction) || fraction == "0" || fraction == whole)
        return false;
    if (fraction.starts_with('0')) return true;
    const bool is_quarters = fraction == "25" || fraction == "5" || fraction == "75";
    if (measure == Measure::Length)
        return whole == "0" ? !fraction.ends_with('0') : whole.size() == 1 && is_quarters;
    // "2,1" stretches one axis.
    return whole == "0" || fraction == "5" || (whole.size() == 1 && fraction != "1");
}

}  // namespace

void warn_of_decimal_comma(Slice text, const Request& request) {
    const PropertyInfo& property = request.property;
    const bool is_factor = (property.type == Type::Vector || property.type == Type::Pair) &&
                           property.unit != Unit::Length;
    const std::size_t dots = text.view().find("..");
    std::optional<Slice> doubted;
    for (const Slice end :
         {text.first(dots).trimmed(), text.from(dots == npos ? npos : dots + 2).trimmed()}) {
        if (reads_as_decimal(end.view(), is_factor ? Measure::Factor : Measure::Length)) {
            doubted = doubted.value_or(end);
        } else if (end.view().find_first_of(", .") != npos) {
            return;  // a clear vector or a decimal point at one end speaks for the other
        }
    }
    if (!doubted) return;
    const std::size_t comma = doubted->view().find(',');
    const std::string_view x = doubted->first(comma).view();
    const std::string_view y = doubted->from(comma + 1).view();
    request.diagnostics.report(
        Code::AmbiguousComma, doubted->span(),
        fmt::format("{0} is a vector with x = {1} and y = {2}, and not the number {1}.{2}",
                    quoted(doubted->view()), x, y),
        fmt::format("write {0}.{1} for the number, or '{0}, {1}' with a space for the vector", x,
                    y));
}

std::string write_vector(std::string_view x, std::string_view y) {
    std::string text = fmt::format("{},{}", x, y);
    const bool is_doubtful =
        reads_as_decimal(text, Measure::Factor) || reads_as_decimal(text, Measure::Length);
    return is_doubtful ? fmt::format("{}, {}", x, y) : text;
}

}  // namespace mote::lang
