// Notices saves, by looking at the files: that works alike for every way of saving and on every
// file system.
#pragma once

#include <filesystem>
#include <map>
#include <span>

namespace mote::viewer {

class FileWatch {
public:
    enum class Change : std::uint8_t {
        None,
        UnderWay,  // a file differs from the last look, so its save may be half done
        Settled,   // reported once
    };

    // Files that were followed already keep what was last seen of them, so that a save during a
    // load is not missed.
    void follow(std::span<const std::filesystem::path> files);
    Change look();

private:
    struct Stamp {
        std::filesystem::file_time_type modified;
        std::uintmax_t size;

        bool operator==(const Stamp&) const = default;
    };

    static Stamp stamp_of(const std::filesystem::path& file);

    std::map<std::filesystem::path, Stamp> stamps_;
    bool under_way_ = false;
};

}  // namespace mote::viewer
