// Finds and reads the files that a source names, and remembers which.
#pragma once

#include <filesystem>
#include <mote/result.hpp>
#include <set>

#include "lang/text/diagnostics.hpp"

namespace mote::compiler {

class Files {
public:
    Files(const lang::Sources& sources, lang::Diagnostics& diagnostics)
        : sources_(sources), diagnostics_(diagnostics) {}

    // Relative to the source that names it. Backslashes part folders, as on Windows.
    std::filesystem::path resolve(std::string_view written, lang::Span named_at) const;

    Result<std::vector<std::byte>> read(const std::filesystem::path& file, std::size_t limit);
    // Likewise, but reports a failure, with the name that was probably meant.
    std::optional<std::vector<std::byte>> read(const std::filesystem::path& file, std::size_t limit,
                                               lang::Code code, lang::Span named_at);

    const std::vector<std::filesystem::path>& all() const { return all_; }

private:
    const lang::Sources& sources_;
    lang::Diagnostics& diagnostics_;
    std::vector<std::filesystem::path> all_;
    std::set<std::filesystem::path> seen_;
};

inline std::string_view as_text(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace mote::compiler
