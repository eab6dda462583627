// Where the files that an effect names may lie.
#pragma once

#include <mote/compiler.hpp>
#include <set>

namespace mote::compiler {

class Root {
public:
    // Allows nothing.
    Root() = default;
    // The options' root. Without one: the checkout that holds the effect, or else its own folder.
    Root(const std::filesystem::path& effect, const CompileOptions& options);

    // The answer does not depend on whether a file outside exists.
    Status check(const std::filesystem::path& file) const;

private:
    struct Area {
        std::filesystem::path folder;  // with no link in it
        bool is_whole = true;          // or else without its subfolders and hidden files

        bool holds(const std::filesystem::path& place) const;
    };

    std::optional<std::filesystem::path> approach(const std::filesystem::path& folder);
    void allow(const std::filesystem::path& folder, std::string_view role);
    void allow_around(const std::filesystem::path& own_folder);
    bool is_inside(const std::filesystem::path& place) const;

    std::vector<Area> areas_;
    // The folders on the way to those that the caller named. A path may pass through them.
    std::set<std::filesystem::path> approaches_;
    std::optional<std::filesystem::path> exempt_;
    std::string description_;
    Status validity_;
};

}  // namespace mote::compiler
