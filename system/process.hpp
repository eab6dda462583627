// The command's process: its streams, its files and the programs that it starts.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <mote/result.hpp>
#include <span>
#include <vector>

namespace mote::system {

// While this lives:
// - the standard streams carry bytes as they are, and a terminal reads them as UTF-8;
// - a closed pipe or a file-size limit is an error of the write, and not the process's end;
// - Ctrl-C, a hang-up and a request to end say so, and remove every TemporaryPath's file, before
//   they end the process as they would have.
class CommandSettings {
public:
    CommandSettings();
    ~CommandSettings();  // NOLINT(*-trivially-destructible): on Windows it restores the console
    CommandSettings(const CommandSettings&) = delete;
    CommandSettings& operator=(const CommandSettings&) = delete;
};

inline constexpr std::string_view interruption_message =
    "\nmote: error: interrupted; no file is left half written\n";

bool stderr_is_terminal();
std::filesystem::path executable_path();

enum class Opening : std::uint8_t { Existing, New };

// Null on failure, whose cause is then in errno.
std::FILE* open_to_write(const std::filesystem::path& file, Opening opening);
// The name under which a Subprocess can open its standard output again, to read it and seek in it.
std::string name_of_standard_output(std::FILE* standard_output);

// Whatever has this name is removed when this ends, or when the process is interrupted. For the
// main thread only.
class TemporaryPath {
public:
    explicit TemporaryPath(std::filesystem::path path);
    ~TemporaryPath();
    TemporaryPath(const TemporaryPath&) = delete;
    TemporaryPath& operator=(const TemporaryPath&) = delete;

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

// Another program, which reads what it is fed. It is killed if it has not finished when this ends.
class Subprocess {
public:
    // The first word is looked for on the PATH. No shell is involved.
    static Result<Subprocess> start(std::vector<std::string> command, std::FILE* standard_output);

    Subprocess(Subprocess&&) noexcept;
    Subprocess& operator=(Subprocess&&) noexcept;
    ~Subprocess();

    // If the program fails, the error has the start of what it wrote to standard error.
    Status feed(std::span<const std::byte> bytes);
    Status finish();

private:
    struct State;
    explicit Subprocess(std::unique_ptr<State> state);
    static Error failure(const std::string& name, std::FILE* complaints);

    std::unique_ptr<State> state_;
};

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};

inline Error Subprocess::failure(const std::string& name, std::FILE* complaints) {
    std::string text(300, ' ');
    std::rewind(complaints);
    text.resize(std::fread(text.data(), 1, text.size(), complaints));
    text = text.substr(0, text.find_first_of("\r\n"));
    return {ErrorCode::Unreadable, name + " failed" + (text.empty() ? "" : ": " + text)};
}

}  // namespace mote::system
