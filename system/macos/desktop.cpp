#include "system/desktop.hpp"

namespace mote::system {

Result<Display> Display::connect() { return Display(nullptr); }

std::array<std::filesystem::path, 3> interface_fonts() {
    const std::filesystem::path folder = "/System/Library/Fonts";
    return {folder / "Supplemental/Arial.ttf", folder / "Supplemental/Arial Bold.ttf",
            folder / "Monaco.ttf"};
}

}  // namespace mote::system
