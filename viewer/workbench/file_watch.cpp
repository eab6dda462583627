#include "viewer/workbench/file_watch.hpp"

#include <utility>

namespace mote::viewer {

void FileWatch::follow(std::span<const std::filesystem::path> files) {
    const auto old = std::exchange(stamps_, {});
    for (const std::filesystem::path& file : files) {
        const auto known = old.find(file);
        stamps_[file] = known != old.end() ? known->second : stamp_of(file);
    }
}

FileWatch::Change FileWatch::look() {
    bool differs = false;
    for (auto& [file, stamp] : stamps_) {
        const Stamp earlier = std::exchange(stamp, stamp_of(file));
        differs = differs || stamp != earlier;
    }
    const bool differed = std::exchange(under_way_, differs);
    return differs ? Change::UnderWay : differed ? Change::Settled : Change::None;
}

// A missing file has values of its own, so its going and coming are changes too.
FileWatch::Stamp FileWatch::stamp_of(const std::filesystem::path& file) {
    std::error_code missing;
    return {std::filesystem::last_write_time(file, missing),
            std::filesystem::file_size(file, missing)};
}

}  // namespace mote::viewer
