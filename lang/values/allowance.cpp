#include "lang/values/allowance.hpp"

#include <fmt/format.h>

namespace mote::lang {

bool Allowance::spend(std::size_t parts, Span place) {
    spent_ += parts;
    if (is_spent() && !diagnostics_.has_stopped()) {
        diagnostics_.stop_at_limit(
            place, fmt::format("the effect is too large: with its styles and resources written "
                               "out, it has more than {} parts",
                               most_parts));
    }
    return !is_spent();
}

Nesting::Nesting(Allowance& allowance, Span place)
    : allowance_(allowance), granted_(allowance.spend(1, place)) {
    constexpr std::size_t most_levels = 64;
    if (++allowance_.depth_ <= most_levels) return;
    granted_ = false;
    allowance_.diagnostics_.report(
        Code::Limit, place,
        fmt::format("this value is nested too deeply: more than {} levels", most_levels));
}

}  // namespace mote::lang
