#include "compiler/files.hpp"

#include <algorithm>

#include "lang/text/characters.hpp"
#include "runtime/read_file.hpp"

namespace mote::compiler {
namespace {

namespace fs = std::filesystem;

// No system opens a longer path, and following one costs the square of its length.
constexpr std::size_t longest_path = 4096;

bool is_present(const fs::path& file) {
    std::error_code failure;
    return fs::exists(file, failure);
}

bool begins_with(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

// Follows a path a name at a time, as the system does, and gives up at the first look outside the
// root and the folders that lead to it. Unlike fs::weakly_canonical, it follows a link to nothing.
class Walk {
public:
    Walk(fs::path root, fs::path root_as_given)
        : root_(std::move(root)), root_as_given_(std::move(root_as_given)) {}

    bool ends_inside(const fs::path& absolute) {
        return follow(absolute) && begins_with(at_, root_);
    }

private:
    bool follow(const fs::path& path) {
        return std::ranges::all_of(path, [this](const fs::path& name) { return enter(name); });
    }

    bool enter(const fs::path& name) {
        if (name.empty() || name == ".") return true;
        at_ = name == ".." ? at_.parent_path() : at_ / name;
        std::error_code no_link;
        const fs::path target = fs::read_symlink(at_, no_link);
        if (no_link)
            return begins_with(at_, root_) || begins_with(root_, at_) ||
                   begins_with(root_as_given_, at_);
        at_ = at_.parent_path();
        return links_left_-- > 0 && follow(target);
    }

    fs::path root_, root_as_given_, at_;
    int links_left_ = 40;
};

}  // namespace

fs::path Files::resolve(std::string_view written, lang::Span named_at) {
    if (pinned_.contains(named_at)) return named_.at(named_at);
    std::string path(written.substr(0, longest_path));
    std::ranges::replace(path, '\\', '/');
    const fs::path folder = fs::path(sources_[named_at.file].path).parent_path();
    const fs::path exact = folder / path;
    // After a symbolic link, '..' does not undo the folder before it.
    std::error_code failure;
    const bool same = path.size() < longest_path && check_inside_root(exact) &&
                      fs::weakly_canonical(exact, failure) ==
                          fs::weakly_canonical(exact.lexically_normal(), failure);
    return named_[named_at] = same ? exact.lexically_normal() : exact;
}

void Files::pin(lang::Span named_at, fs::path file) {
    pinned_.insert(named_at);
    named_[named_at] = std::move(file);
}

void Files::embed(lang::Span named_at, std::vector<std::byte> bytes) {
    // A file holds no other, so nothing real has this path.
    const fs::path inside = fs::path(sources_[named_at.file].path) / "embedded";
    embedded_[inside] = std::move(bytes);
    pin(named_at, inside);
}

Status Files::check_inside_root(const fs::path& file) const {
    if (root_.empty()) return {};
    std::error_code failure;
    const fs::path root = fs::canonical(root_, failure);
    if (failure || !fs::is_directory(root, failure))
        return Error{ErrorCode::Unreadable,
                     fmt::format("the root '{}' is not a folder", root_.string())};
    const fs::path absolute = fs::absolute(file, failure);
    if (!failure &&
        Walk(root, fs::absolute(root_, failure).lexically_normal()).ends_inside(absolute))
        return {};
    return Error{ErrorCode::Unreadable,
                 fmt::format("it is outside the root folder '{}'", root_.string())};
}

fs::path Files::in_any_case(const fs::path& file) const {
    if (!check_inside_root(file) || is_present(file)) return file;
    fs::path found;
    for (const fs::path& name : file) {
        const std::set<std::string> names =
            is_present(found / name) ? std::set{name.string()} : names_in(found);
        const auto match = std::ranges::find_if(names, [&name](const std::string& other) {
            return std::ranges::equal(other, name.string(), {}, lang::to_lower, lang::to_lower);
        });
        if (match == names.end()) return file;
        found /= *match;
    }
    return check_inside_root(found) ? found : file;
}

Result<std::vector<std::byte>> Files::read(const fs::path& file, std::size_t limit) {
    if (const auto held = embedded_.find(file); held != embedded_.end()) return held->second;
    if (const Status allowed = check_inside_root(file); !allowed) return allowed.error();
    if (seen_.insert(file).second) all_.push_back(file);
    return read_file(file, limit);
}

std::optional<std::vector<std::byte>> Files::read(const fs::path& file, std::size_t limit,
                                                  lang::Code code, lang::Span named_at) {
    auto bytes = read(file, limit);
    if (bytes) return *std::move(bytes);
    const bool is_inside = static_cast<bool>(check_inside_root(file));
    diagnostics_.report(is_inside ? code : lang::Code::OutsideRoot, named_at,
                        fmt::format("cannot read '{}': {}", file.string(), bytes.error().message),
                        is_inside && !diagnostics_.has_stopped() ? suggest_neighbour(file) : "");
    return std::nullopt;
}

std::set<std::string> Files::names_in(const fs::path& folder) const {
    const fs::path listed = folder.empty() ? "." : folder;
    std::set<std::string> names;
    if (!check_inside_root(listed)) return names;
    std::error_code failure;
    for (fs::directory_iterator entry(listed, failure);
         !failure && entry != fs::directory_iterator() && names.size() < 10'000;
         entry.increment(failure)) {
        names.insert(entry->path().filename().string());
    }
    return names;
}

std::string Files::suggest_neighbour(const fs::path& file) const {
    if (is_present(file)) return {};
    if (const fs::path other = in_any_case(file); other != file) {
        fs::path differing;
        for (auto name = std::ranges::mismatch(other, file).in1; name != other.end(); ++name)
            differing /= *name;
        return fmt::format("did you mean '{}'? Letter case matters in a file's name",
                           differing.string());
    }
    lang::Suggester suggester(file.filename().string());
    for (const std::string& name : names_in(file.parent_path())) suggester.consider(name);
    return suggester.fix("a path is relative to the file that names it");
}

}  // namespace mote::compiler
