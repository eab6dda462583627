#include "compiler/import/designer/sample.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace mote::compiler::designer {
namespace {

Interval before_limits(const Sample& sample) {
    return {rounded(sample.middle - sample.variance), rounded(sample.middle + sample.variance)};
}

bool is_plain(const Sample& sample, Interval allowed) {
    return allowed.holds(sample.outcomes()) &&
           (sample.is_fixed() || sample.limits.holds(before_limits(sample)));
}

}  // namespace

Interval Sample::outcomes() const {
    const Interval drawn = before_limits(*this);
    return {std::clamp(drawn.low, limits.low, limits.high),
            std::clamp(drawn.high, limits.low, limits.high)};
}

double rounded(double value) {
    double scale = 10'000;
    while (scale > 1 && std::fabs(value) * scale >= 100'000) scale /= 10;
    return std::round(value * scale) / scale + 0.0;  // the sum turns -0 into 0
}

std::string write_number(double value) { return fmt::format("{}", rounded(value)); }

std::string write_expression(const Sample& sample) {
    if (sample.is_fixed()) return write_number(sample.outcomes().low);
    const Interval drawn = before_limits(sample);
    const Interval limits = sample.limits;
    std::string draw = fmt::format("rand({}, {})", drawn.low, drawn.high);
    if (drawn.low < limits.low && drawn.high > limits.high)
        return fmt::format("clamp({}, {}, {})", draw, limits.low, limits.high);
    if (drawn.low < limits.low) return fmt::format("max({}, {})", limits.low, draw);
    if (drawn.high > limits.high) return fmt::format("min({}, {})", limits.high, draw);
    return draw;
}

std::string write_value(const Sample& sample, Interval allowed) {
    if (!is_plain(sample, allowed)) return fmt::format("{{Expr {}}}", write_expression(sample));
    const Interval outcomes = sample.outcomes();
    return sample.is_fixed() ? write_number(outcomes.low)
                             : fmt::format("{}..{}", outcomes.low, outcomes.high);
}

std::string write_value(const Change& change, Interval allowed) {
    if (change.start.is_fixed() && change.finish.is(change.start.outcomes().low))
        return write_value(change.start, allowed);
    const auto is_range = [allowed](const Sample& end) {
        return !end.is_fixed() && is_plain(end, allowed);
    };
    return fmt::format("{{Curve {}, {}{}}}", write_value(change.start, allowed),
                       write_value(change.finish, allowed),
                       is_range(change.start) && is_range(change.finish) ? ", Draw=Each" : "");
}

}  // namespace mote::compiler::designer
