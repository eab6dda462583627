// Times on the integer clock.
#pragma once

#include <cmath>
#include <mote/time.hpp>

namespace mote::graph {

using Flicks = std::int64_t;

using mote::flicks_per_second;

// About a century. Small enough that a few such times can be added without overflow.
inline constexpr Flicks forever = Flicks{1} << 61;

// To the nearest flick, within 0..forever. NaN gives 0.
inline Flicks to_flicks(double seconds) {
    const double flicks = seconds * flicks_per_second;
    if (!(flicks > 0)) return 0;
    if (flicks >= static_cast<double>(forever)) return forever;
    // As std::llround, which is a slow call.
    const auto whole = static_cast<Flicks>(flicks);
    return whole + (flicks - static_cast<double>(whole) >= 0.5 ? 1 : 0);
}

inline double to_seconds(Flicks time) { return static_cast<double>(time) / flicks_per_second; }

// The short decimal that a float stands for, if there is one: 0.1f gives 0.1, not 0.100000001. It
// lets a time or rate that passed through a float still land on the flick that its author wrote.
inline double intended(double value) {
    if (!(std::fabs(value) < 1e11)) return value;
    constexpr double rounder = 0x1.8p52;  // adding it leaves no room for a fraction
    const double scaled = value * 1e4;
    const double whole = scaled + rounder - rounder;
    // Most values are more than a float's last bit from any such decimal.
    if (std::fabs(scaled - whole) > std::fabs(scaled) * 0x1p-23) return value;
    const double rounded = whole / 1e4;
    return static_cast<double>(static_cast<float>(rounded)) == value ? rounded : value;
}

// A computed count as a whole number, up to `most`. 100 * 0.29 is just short of 29, and means 29.
inline std::uint32_t whole_count(double count, std::uint32_t most) {
    const double nudged = count + 1e-6;
    return nudged >= 1 ? static_cast<std::uint32_t>(nudged < most ? nudged : most) : 0;
}

}  // namespace mote::graph
