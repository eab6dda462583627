#include "compiler/files.hpp"

#include <algorithm>

#include "lang/text/characters.hpp"
#include "lang/text/encoding.hpp"
#include "runtime/read_file.hpp"
#include "system/paths.hpp"

namespace mote::compiler {
namespace {

namespace fs = std::filesystem;

// No system opens a longer path, and following one costs the square of its length.
constexpr std::size_t longest_path = 4096;

bool is_present(const fs::path& file) {
    std::error_code failure;
    return fs::exists(file, failure);
}

}  // namespace

fs::path real_path(const fs::path& file) {
    std::error_code failure;
    fs::path real = fs::weakly_canonical(file, failure);
    return failure ? file : real;
}

void Files::confine(const fs::path& effect, const CompileOptions& options) {
    root_ = Root(effect, options);
    for (const auto& [file, text] : options.unsaved) unsaved_[real_path(file)] = text;
}

fs::path Files::resolve(std::string_view written, lang::Span named_at) {
    if (pinned_.contains(named_at)) return named_.at(named_at);
    std::string path(written.substr(0, longest_path));
    std::ranges::replace(path, '\\', '/');
    const fs::path folder = to_path(sources_[named_at.file].path).parent_path();
    const fs::path exact = folder / to_path(path);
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
    const fs::path inside = to_path(sources_[named_at.file].path) / "embedded";
    embedded_[inside] = std::move(bytes);
    pin(named_at, inside);
}

fs::path Files::in_any_case(const fs::path& file) const {
    if (!check_inside_root(file) || is_present(file)) return file;
    fs::path found;
    for (const fs::path& name : file) {
        const std::set<std::string> names =
            is_present(found / name) ? std::set{to_text(name)} : names_in(found);
        const auto match = std::ranges::find_if(names, [&name](const std::string& other) {
            return std::ranges::equal(other, to_text(name), {}, lang::to_lower, lang::to_lower);
        });
        if (match == names.end()) return file;
        found /= to_path(*match);
    }
    return check_inside_root(found) ? found : file;
}

Result<std::vector<std::byte>> Files::read(const fs::path& file, std::size_t limit) {
    if (const auto held = embedded_.find(file); held != embedded_.end()) return held->second;
    if (const Status allowed = check_inside_root(file); !allowed) return allowed.error();
    if (seen_.insert(file).second) all_.push_back(file);
    const auto unsaved = unsaved_.empty() ? unsaved_.end() : unsaved_.find(real_path(file));
    if (unsaved == unsaved_.end()) return read_file(file, limit);
    if (unsaved->second.size() > limit)
        return Error{ErrorCode::Unreadable, fmt::format("it is larger than {} MiB", limit >> 20)};
    // The mark overrules an encoding that the text declares for its saved form.
    const std::string marked = std::string(lang::byte_order_mark).append(unsaved->second);
    const std::span bytes = std::as_bytes(std::span(marked));
    return std::vector<std::byte>(bytes.begin(), bytes.end());
}

std::optional<std::vector<std::byte>> Files::read(const fs::path& file, std::size_t limit,
                                                  lang::Code code, lang::Span named_at) {
    auto bytes = read(file, limit);
    if (bytes) return *std::move(bytes);
    const bool is_inside = static_cast<bool>(check_inside_root(file));
    diagnostics_.report(is_inside ? code : lang::Code::OutsideRoot, named_at,
                        fmt::format("cannot read '{}': {}", to_text(file), bytes.error().message),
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
        names.insert(to_text(entry->path().filename()));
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
                           to_text(differing));
    }
    lang::Suggester suggester(to_text(file.filename()));
    for (const std::string& name : names_in(file.parent_path())) suggester.consider(name);
    return suggester.fix("a path is relative to the file that names it");
}

}  // namespace mote::compiler
