#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace mote::lang {

struct NamedColor {
    std::string_view name;
    std::uint32_t argb;
};

// WPF's names.
std::span<const NamedColor> named_colors();

// Between an sRGB channel and its light, for reading literals. Whatever is blended goes through the
// runtime's kernels instead, which the language may not use.
double to_linear(double channel);
double to_srgb(double light);

}  // namespace mote::lang
