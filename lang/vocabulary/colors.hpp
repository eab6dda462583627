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

}  // namespace mote::lang
