// Results are written whole or not at all.
#pragma once

#include <cstdio>
#include <filesystem>
#include <mote/result.hpp>
#include <span>
#include <string_view>

namespace mote::viewer {

// Writes beside the file and renames on commit, so a failure leaves what was there. An empty path
// is standard output, which like a pipe or a device is written as it comes.
class Output {
public:
    explicit Output(const std::filesystem::path& file = {});
    ~Output();
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;

    void write(std::string_view text) { write(std::as_bytes(std::span(text))); }
    void write(std::span<const std::byte> bytes);
    // Whether all has been written so far. The first failure is the one that is reported.
    Status flush();
    Status commit();

private:
    void note_failure(std::string cause);

    std::string name_;
    std::filesystem::path target_, temporary_;
    std::FILE* stream_ = nullptr;
    std::string failure_;
};

// Refuses an output that is one of the files that the command has read.
Status check_not_an_input(const std::filesystem::path& output,
                          std::span<const std::filesystem::path> inputs);

// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& file);

}  // namespace mote::viewer
