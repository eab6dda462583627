// The window's colours and spacing.
#pragma once

#include <imgui.h>

#include <mote/value.hpp>

namespace mote::viewer {

namespace ink {

inline constexpr Color panel{27, 29, 35, 255};
inline constexpr Color well{17, 18, 23, 255};
inline constexpr Color control{45, 48, 58, 255};
inline constexpr Color hovered{60, 64, 77, 255};
inline constexpr Color text{226, 228, 235, 255};
inline constexpr Color quiet{143, 149, 165, 255};
inline constexpr Color accent{255, 166, 66, 255};
inline constexpr Color grab{168, 104, 36, 255};
inline constexpr Color broken{220, 40, 40, 255};
inline constexpr Color error{255, 118, 110, 255};
inline constexpr Color warning{240, 200, 90, 255};
inline constexpr Color lane{52, 78, 120, 255};
inline constexpr Color burst{190, 215, 255, 255};
inline constexpr Color key{250, 250, 240, 255};
inline constexpr Color advice{130, 215, 150, 255};

}  // namespace ink

constexpr Color with_alpha(Color color, std::uint8_t alpha) {
    return {color.r, color.g, color.b, alpha};
}

constexpr ImU32 packed(Color color) {
    return ImU32{color.r} << IM_COL32_R_SHIFT | ImU32{color.g} << IM_COL32_G_SHIFT |
           ImU32{color.b} << IM_COL32_B_SHIFT | ImU32{color.a} << IM_COL32_A_SHIFT;
}

void apply_theme(float scale);

}  // namespace mote::viewer
