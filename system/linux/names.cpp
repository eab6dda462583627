#include "system/process.hpp"

namespace mote::system {

std::filesystem::path executable_path() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

// It is the open file itself, so nothing can appear under a name once this process has ended.
std::string name_of_standard_output(std::FILE* /*standard_output*/) { return "/dev/stdout"; }

}  // namespace mote::system
