#pragma once

#include <cstdint>

namespace mote {

// The clock counts flicks. Every common frame rate and every millisecond is a whole number of them.
inline constexpr std::int64_t flicks_per_second = 705'600'000;

}  // namespace mote
