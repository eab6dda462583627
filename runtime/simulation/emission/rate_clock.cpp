#include "runtime/simulation/emission/rate_clock.hpp"

#include <algorithm>

#include "runtime/graph/graph.hpp"

namespace mote::simulation {

using graph::Flicks;

void RateClock::open(double rate, Flicks now) {
    set_rate(rate, now);
    if (rate > 0) next_ = now;
}

void RateClock::set_rate(double rate, Flicks now) {
    if (rate == rate_) return;
    const double gained = rate_ * graph::to_seconds(now - changed_);
    shortfall_ = std::max(shortfall_ + static_cast<double>(taken_) - gained, 0.0);
    rate_ = rate;
    changed_ = now;
    taken_ = 0;
    next_ = time_of(0);
}

std::uint64_t RateClock::take_before(Flicks time) {
    if (next_ >= time) return 0;
    const std::uint64_t before = taken_;
    const double estimate = rate_ * graph::to_seconds(time - changed_) * (1 - 1e-15) - 2;
    if (estimate > static_cast<double>(taken_)) taken_ = static_cast<std::uint64_t>(estimate);
    do {
        take();
    } while (next_ < time);
    return taken_ - before;
}

bool RateClock::is_sound(Flicks now) const {
    if (!(rate_ >= 0 && rate_ <= graph::limits::rate && shortfall_ >= 0 && shortfall_ <= 4))
        return false;
    if (changed_ < 0 || changed_ > graph::forever || taken_ > std::uint64_t{1} << 62) return false;
    return next_ >= now &&
           (next_ == time_of(taken_) || (taken_ == 0 && next_ == changed_ && rate_ > 0));
}

}  // namespace mote::simulation
