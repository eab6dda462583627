// An instance's tint, where no shader applies it.
#pragma once

#include <mote/value.hpp>

namespace mote::drawing {

inline Color tinted(Color color, Color tint) {
    const auto times = [](int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); };
    return {times(color.r, tint.r), times(color.g, tint.g), times(color.b, tint.b),
            times(color.a, tint.a)};
}

}  // namespace mote::drawing
