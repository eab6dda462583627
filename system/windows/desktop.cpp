#include "system/desktop.hpp"

#include "system/windows/api.hpp"

namespace mote::system {

Result<Display> Display::connect() { return Display(nullptr); }

std::array<std::filesystem::path, 3> interface_fonts() {
    const std::filesystem::path folder = path_from(GetWindowsDirectoryW) / "Fonts";
    return {folder / "segoeui.ttf", folder / "segoeuib.ttf", folder / "consola.ttf"};
}

}  // namespace mote::system
