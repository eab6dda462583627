#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace mote::viewer {

// The name of a sequence of files, such as `smoke.####.bgeo`.
class NumberedPath {
public:
    // Nothing if the file's own name has no '#'. Of several runs of them, the last is the number.
    static std::optional<NumberedPath> from(const std::filesystem::path& pattern);

    // The number has leading zeros to fill the run, and more digits if it needs them.
    std::filesystem::path operator[](std::uint32_t number) const;
    // A lone '#' may be part of an ordinary name.
    bool is_unmistakable() const { return digits_ > 1; }

private:
    std::string before_, after_;
    std::size_t digits_ = 0;
};

}  // namespace mote::viewer
