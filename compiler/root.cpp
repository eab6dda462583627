#include "compiler/root.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>

#include "system/files.hpp"
#include "system/paths.hpp"

namespace mote::compiler {
namespace {

namespace fs = std::filesystem;

// What a version-control system keeps at the top of a checkout, as a folder or as a file.
constexpr std::array checkout_marks{".git",     ".hg",    ".svn",     ".jj",
                                    ".sl",      ".bzr",   ".pijul",   ".fslckout",
                                    "_FOSSIL_", "_darcs", ".plastic", ".p4config"};

bool begins_with(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

// Follows a path a name at a time, as the system does, and gives up at the first place that it may
// not enter. Unlike fs::weakly_canonical, it follows a link to nothing.
class Walk {
public:
    explicit Walk(std::function<bool(const fs::path&)> may_enter)
        : may_enter_(std::move(may_enter)) {}

    std::optional<fs::path> to_end_of(const fs::path& path) && {
        std::error_code failure;
        const fs::path absolute = fs::absolute(path.empty() ? "." : path, failure);
        if (failure || !follow(absolute)) return std::nullopt;
        return at_;
    }

private:
    bool follow(const fs::path& path) {
        return std::ranges::all_of(path, [this](const fs::path& name) { return enter(name); });
    }

    bool enter(const fs::path& name) {
        if (name.empty() || name == ".") return true;
        at_ = name == ".." ? at_.parent_path() : at_ / name;
        // A drive or a server is no link, and merely asking about a server would call it.
        const bool is_top = at_.has_root_name() && !at_.has_relative_path();
        const std::optional<fs::path> target = is_top ? std::nullopt : system::link_target(at_);
        if (!target) return may_enter_(at_);
        at_ = at_.parent_path();
        return links_left_-- > 0 && follow(*target);
    }

    std::function<bool(const fs::path&)> may_enter_;
    fs::path at_;
    int links_left_ = 40;
};

// Whether it is the home folder or holds that, however either is spelt.
bool holds_home(const fs::path& folder) {
    std::error_code missing;
    for (fs::path home = fs::weakly_canonical(system::home_folder(), missing);
         home.has_relative_path(); home = home.parent_path()) {
        if (home == folder || fs::equivalent(home, folder, missing)) return true;
    }
    return false;
}

bool is_checkout(const fs::path& folder) {
    return std::ranges::any_of(checkout_marks, [&folder](const char* mark) {
        std::error_code missing;
        return fs::exists(folder / mark, missing);
    });
}

}  // namespace

Root::Root(const fs::path& effect, const CompileOptions& options) {
    const std::optional<fs::path> own_folder = approach(effect.parent_path());
    if (!options.root.empty()) {
        allow(options.root, "root");
        description_ = fmt::format(" '{}'", to_text(options.root));
    } else {
        // The caller chose this file, wherever a link leads. Its paths still start beside the link.
        exempt_ = effect;
        if (own_folder) allow_around(*own_folder);
    }
    for (const fs::path& folder : options.also_allowed) allow(folder, "allowed path");
}

Status Root::check(const fs::path& file) const {
    if (!validity_ || file == exempt_) return validity_;
    const std::optional<fs::path> end = Walk([this](const fs::path& place) {
                                            return is_inside(place) || approaches_.contains(place);
                                        }).to_end_of(file);
    if (end && is_inside(*end)) return {};
    return Error{ErrorCode::Unreadable,
                 fmt::format("it is outside the root folder{}; --root widens or narrows that",
                             description_)};
}

bool Root::Area::holds(const fs::path& place) const {
    if (is_whole || place == folder) return begins_with(place, folder);
    return place.parent_path() == folder && !to_text(place.filename()).starts_with('.');
}

std::optional<fs::path> Root::approach(const fs::path& folder) {
    const auto remember = [this](const fs::path& place) {
        approaches_.insert(place);
        return true;
    };
    return Walk(remember).to_end_of(folder);
}

void Root::allow(const fs::path& folder, std::string_view role) {
    const std::optional<fs::path> real = approach(folder);
    if (std::error_code missing; real && fs::is_directory(folder, missing)) {
        areas_.push_back({*real});
    } else {
        validity_ = Error{ErrorCode::Unreadable,
                          fmt::format("the {} '{}' is not a folder", role, to_text(folder))};
    }
}

void Root::allow_around(const fs::path& own_folder) {
    // Standard input is a file in /dev, and /dev/shm holds other programs' files.
    const auto is_too_wide = [](const fs::path& folder) {
        return !folder.has_relative_path() || holds_home(folder) || folder == "/dev";
    };
    fs::path top = own_folder;
    while (!is_too_wide(top) && !is_checkout(top)) top = top.parent_path();
    const bool has_checkout = !is_too_wide(top);
    const Area area{has_checkout ? top : own_folder, !is_too_wide(own_folder)};
    description_ = fmt::format(
        " '{}' ({})", to_text(area.folder),
        has_checkout    ? "the checkout that holds the effect"
        : area.is_whole ? "the effect's own"
                        : "of which only the visible files directly beside the effect count");
    areas_.push_back(area);
}

bool Root::is_inside(const fs::path& place) const {
    return std::ranges::any_of(areas_, [&place](const Area& area) { return area.holds(place); });
}

}  // namespace mote::compiler
