// Every call that is particular to the operating system or the window system.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <mote/result.hpp>
#include <span>
#include <vector>

namespace mote::viewer {

bool stderr_is_terminal();
bool stderr_shows_colors();
std::filesystem::path executable_path();
// Makes a closed pipe or a file-size limit an error of the write, and not the process's end.
void survive_write_failures();
// Makes Ctrl-C, a hang-up and a request to end say so, and remove every TemporaryPath's file,
// before they end the process as they would have.
void tidy_up_when_interrupted();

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

    std::unique_ptr<State> state_;
};

// Proof that OpenGL can be used. SFML aborts the process when it cannot, so no SFML window, texture
// or context may exist without one of these.
class Display {
public:
    static Result<Display> connect();

    Display(Display&&) noexcept;
    Display& operator=(Display&&) noexcept;
    ~Display();

private:
    struct State;
    explicit Display(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace mote::viewer
