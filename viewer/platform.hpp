// Every call that is particular to the operating system or the window system.
#pragma once

#include <filesystem>
#include <memory>
#include <mote/result.hpp>

namespace mote::viewer {

bool stderr_shows_colors();
int process_id();
// Makes a closed pipe or a file-size limit an error of the write, and not the process's end.
void survive_write_failures();

// Proof that OpenGL can be used. SFML aborts the process when it cannot, so no SFML window, texture
// or context may exist without one of these.
class Display {
public:
    // The user's own.
    static Result<Display> connect();
    // The user's own if it works; else a private Xvfb, which ends when this does.
    static Result<Display> connect_or_start();

    Display(Display&&) noexcept;
    Display& operator=(Display&&) noexcept;
    ~Display();

private:
    struct State;
    explicit Display(std::unique_ptr<State> state);
    static Result<Display> connect(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace mote::viewer
