#include "system/files.hpp"

#include <pwd.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

namespace mote::system {

std::filesystem::path home_folder() {
    if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0') return home;
    passwd account{};
    passwd* found = nullptr;
    std::array<char, 4096> text{};
    getpwuid_r(getuid(), &account, text.data(), text.size(), &found);
    return found != nullptr ? account.pw_dir : "";
}

std::optional<std::filesystem::path> link_target(const std::filesystem::path& file) {
    std::error_code no_link;
    std::filesystem::path target = std::filesystem::read_symlink(file, no_link);
    return no_link ? std::nullopt : std::optional(std::move(target));
}

}  // namespace mote::system
