// Finds and reads the files that a source names, and remembers which.
#pragma once

#include <filesystem>
#include <mote/result.hpp>
#include <set>

#include "compiler/root.hpp"
#include "lang/text/diagnostics.hpp"

namespace mote::compiler {

class Files {
public:
    Files(const lang::Sources& sources, lang::Diagnostics& diagnostics)
        : sources_(sources), diagnostics_(diagnostics) {}

    // Nothing is read before this, and then nothing outside the root. The options must outlive it.
    void confine(const std::filesystem::path& effect, const CompileOptions& options);

    // Relative to the source that names it. Backslashes part folders, as on Windows.
    std::filesystem::path resolve(std::string_view written, lang::Span named_at);

    // For a front end that has looked for a file by its own format's rules: whatever is written at
    // that place means this file, or these bytes from within the source.
    void pin(lang::Span named_at, std::filesystem::path file);
    void embed(lang::Span named_at, std::vector<std::byte> bytes);

    Status check_inside_root(const std::filesystem::path& file) const { return root_.check(file); }
    // The file itself, or else one beside it whose name differs only in letter case.
    std::filesystem::path in_any_case(const std::filesystem::path& file) const;

    Result<std::vector<std::byte>> read(const std::filesystem::path& file, std::size_t limit);
    // Likewise, but reports a failure, with the name that was probably meant.
    std::optional<std::vector<std::byte>> read(const std::filesystem::path& file, std::size_t limit,
                                               lang::Code code, lang::Span named_at);

    const std::vector<std::filesystem::path>& all() const { return all_; }
    // Each place that names a file, and the file that it means.
    const std::map<lang::Span, std::filesystem::path>& named() const { return named_; }

    // Up to ten thousand; none outside the root.
    std::set<std::string> names_in(const std::filesystem::path& folder) const;

private:
    std::string suggest_neighbour(const std::filesystem::path& file) const;

    const lang::Sources& sources_;
    lang::Diagnostics& diagnostics_;
    Root root_;
    std::map<std::filesystem::path, std::string_view> unsaved_;  // by real_path
    std::vector<std::filesystem::path> all_;
    std::set<std::filesystem::path> seen_;
    std::map<lang::Span, std::filesystem::path> named_;
    std::set<lang::Span> pinned_;
    std::map<std::filesystem::path, std::vector<std::byte>> embedded_;
};

// The same for every way to one file.
std::filesystem::path real_path(const std::filesystem::path& file);

inline std::string_view as_text(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace mote::compiler
