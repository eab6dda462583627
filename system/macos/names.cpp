#include <fcntl.h>
#include <mach-o/dyld.h>
#include <sys/param.h>

#include <array>

#include "system/process.hpp"

namespace mote::system {

std::filesystem::path executable_path() {
    std::array<char, MAXPATHLEN> name{};
    std::uint32_t size = MAXPATHLEN;
    if (_NSGetExecutablePath(name.data(), &size) != 0) return {};
    std::error_code ignored;
    return std::filesystem::canonical(name.data(), ignored);
}

// Here /dev/stdout is a copy of the descriptor, which cannot be read.
std::string name_of_standard_output(std::FILE* standard_output) {
    std::array<char, MAXPATHLEN> name{};
    return fcntl(fileno(standard_output), F_GETPATH, name.data()) != -1 ? name.data()
                                                                        : "/dev/stdout";
}

}  // namespace mote::system
