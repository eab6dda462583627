#include "compiler/files.hpp"

#include <algorithm>

#include "lang/text/characters.hpp"
#include "runtime/read_file.hpp"

namespace mote::compiler {
namespace {

namespace fs = std::filesystem;

std::string suggest_neighbour(const fs::path& file) {
    std::error_code failure;
    if (fs::exists(file, failure)) return {};
    std::set<std::string> names;
    fs::directory_iterator entry(file.has_parent_path() ? file.parent_path() : ".", failure);
    for (; !failure && entry != fs::directory_iterator() && names.size() < 10'000;
         entry.increment(failure)) {
        names.insert(entry->path().filename().string());
    }
    const std::string wanted = file.filename().string();
    lang::Suggester suggester(wanted);
    for (const std::string& name : names) {
        if (lang::same_word(name, wanted))
            return fmt::format("did you mean '{}'? Letter case matters in a file's name", name);
        suggester.consider(name);
    }
    return suggester.fix("a path is relative to the file that names it");
}

}  // namespace

fs::path Files::resolve(std::string_view written, lang::Span named_at) const {
    std::string path(written);
    std::ranges::replace(path, '\\', '/');
    const fs::path folder = fs::path(sources_[named_at.file].path).parent_path();
    const fs::path exact = folder / path;
    // After a symbolic link, '..' does not undo the folder before it.
    std::error_code failure;
    const bool same = fs::weakly_canonical(exact, failure) ==
                      fs::weakly_canonical(exact.lexically_normal(), failure);
    return same ? exact.lexically_normal() : exact;
}

Result<std::vector<std::byte>> Files::read(const fs::path& file, std::size_t limit) {
    if (seen_.insert(file).second) all_.push_back(file);
    return read_file(file, limit);
}

std::optional<std::vector<std::byte>> Files::read(const fs::path& file, std::size_t limit,
                                                  lang::Code code, lang::Span named_at) {
    auto bytes = read(file, limit);
    if (bytes) return *std::move(bytes);
    diagnostics_.report(code, named_at,
                        fmt::format("cannot read '{}': {}", file.string(), bytes.error().message),
                        suggest_neighbour(file));
    return std::nullopt;
}

}  // namespace mote::compiler
