// Results are written whole or not at all.
#pragma once

#include <cstdio>
#include <filesystem>
#include <limits>
#include <mote/result.hpp>
#include <span>
#include <string_view>

#include "system/process.hpp"
#include "viewer/formats/overwrite.hpp"

namespace mote::viewer {

// Writes beside the file and renames on commit, so a failure or an interruption leaves what was
// there. An empty path is standard output, which like a pipe or a device is written as it comes.
class Output {
public:
    // Fails from the start if a file is there that it may not replace.
    Output(const std::filesystem::path& file, FileKind kind, const Overwrite& overwrite = {});
    ~Output();
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;

    void write(std::string_view text) { write(std::as_bytes(std::span(text))); }
    void write(std::span<const std::byte> bytes);
    // For another process to write to instead. Null if it could not be opened.
    std::FILE* stream() { return stream_; }

    // Writing more than so many bytes in all then fails, for that cause.
    void limit_to(std::uint64_t bytes, std::string cause);
    std::uint64_t size() const { return size_; }

    // Nothing more is written, and commit fails. The first cause is the one that is reported.
    void abandon(std::string cause);
    // Whether all has been written so far.
    Status flush();
    Status commit();

private:
    std::string name_;
    std::filesystem::path target_;
    std::optional<system::TemporaryPath> temporary_;
    std::FILE* stream_ = nullptr;
    std::uint64_t size_ = 0, limit_ = std::numeric_limits<std::uint64_t>::max();
    Status permission_;
    std::string failure_, cause_past_limit_;
};

Status write_text(std::string_view text, const std::filesystem::path& file, FileKind kind,
                  const Overwrite& overwrite);
// To standard output.
Status write_text(std::string_view text);

// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& file);
bool is_named_as_source(const std::filesystem::path& file);

}  // namespace mote::viewer
