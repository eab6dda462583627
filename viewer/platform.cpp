#include "viewer/platform.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <random>

// Last, because Xlib defines everyday words as macros.
#include <GL/glx.h>
#include <X11/Xlib.h>

namespace mote::viewer {
namespace {

Error no_display(std::string cause) { return {ErrorCode::Unreadable, std::move(cause)}; }

class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    ~Descriptor() { reset(); }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    int get() const { return number_; }
    void reset(int number = -1) {
        if (number_ >= 0) close(number_);
        number_ = number;
    }

private:
    int number_;
};

// An Xauthority entry for any host and display, with a random cookie, so that no other user can
// connect to the private server.
std::string make_authority() {
    using namespace std::string_literals;
    std::string entry = "\xFF\xFF\0\0\0\0\0\x12MIT-MAGIC-COOKIE-1\0\x10"s;
    std::random_device random;
    for (int i = 0; i < 16; ++i) entry += static_cast<char>(random());
    return entry;
}

[[noreturn]] void become_server(int announcement, const std::string& authority) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    const int nowhere = open("/dev/null", O_RDWR);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere, stream);
    const std::string number = std::to_string(announcement);
    execlp("Xvfb", "Xvfb", "-displayfd", number.c_str(), "-auth", authority.c_str(), "-screen", "0",
           "64x64x24", "-nolisten", "tcp", "-noreset", nullptr);
    _exit(127);
}

// The server writes its display's number and a newline once it is ready. Empty if it never does.
std::string await_number(int announcement) {
    constexpr int patience_ms = 30'000;
    std::string number;
    pollfd readable{announcement, POLLIN, 0};
    for (char c = 0; poll(&readable, 1, patience_ms) > 0 && read(announcement, &c, 1) == 1;
         number += c) {
        if (c == '\n') return number;
    }
    return {};
}

bool has_opengl(::Display* connection) {
    std::array attributes{GLX_RGBA, 0};
    if (glXQueryExtension(connection, nullptr, nullptr) == 0) return false;
    XVisualInfo* visual =
        glXChooseVisual(connection, XDefaultScreen(connection), attributes.data());
    if (visual != nullptr) XFree(visual);
    return visual != nullptr;
}

}  // namespace

bool stderr_shows_colors() {
    return isatty(STDERR_FILENO) == 1 && std::getenv("NO_COLOR") == nullptr;
}

int process_id() { return getpid(); }

void survive_write_failures() {
    for (const int signal : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(signal, SIG_IGN));
}

struct Display::State {
    pid_t server = -1;
    Descriptor authority;
    // Kept open, because a server resets when its last client leaves, and SFML might knock just
    // then.
    ::Display* connection = nullptr;

    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    ~State() {
        if (connection != nullptr) XCloseDisplay(connection);
        if (server > 0 && kill(server, SIGTERM) == 0) waitpid(server, nullptr, 0);
    }
};

Display::Display(std::unique_ptr<State> state) : state_(std::move(state)) {}
Display::Display(Display&&) noexcept = default;
Display& Display::operator=(Display&&) noexcept = default;
Display::~Display() = default;

Result<Display> Display::connect() { return connect(std::make_unique<State>()); }

Result<Display> Display::connect(std::unique_ptr<State> state) {
    const char* variable = std::getenv("DISPLAY");
    const std::string name = variable != nullptr ? variable : "";
    if (name.empty()) return no_display("there is no display: DISPLAY is not set");
    state->connection = XOpenDisplay(name.c_str());
    if (state->connection == nullptr)
        return no_display("the display '" + name + "' that DISPLAY names cannot be opened");
    if (!has_opengl(state->connection)) {
        return no_display("the display '" + name +
                          "' has no OpenGL; on Debian, install libgl1-mesa-dri and libglx-mesa0");
    }
    return Display(std::move(state));
}

Result<Display> Display::connect_or_start() {
    if (Result<Display> own = connect()) return own;

    auto state = std::make_unique<State>();
    const std::string entry = make_authority();
    state->authority.reset(memfd_create("xauthority", 0));
    const std::string authority = "/proc/self/fd/" + std::to_string(state->authority.get());
    std::array<int, 2> ends{};
    if (write(state->authority.get(), entry.data(), entry.size()) < 0 || pipe(ends.data()) != 0) {
        return no_display("there is no display, and a private one cannot be prepared: " +
                          std::generic_category().message(errno));
    }
    const Descriptor listening(ends[0]);
    Descriptor announcing(ends[1]);
    state->server = fork();
    if (state->server == 0) become_server(announcing.get(), authority);
    announcing.reset();

    const std::string number = await_number(listening.get());
    if (number.empty())
        return no_display(
            "there is no display, and Xvfb is missing or did not start; on Debian, install xvfb");
    setenv("DISPLAY", (':' + number).c_str(), 1);
    setenv("XAUTHORITY", authority.c_str(), 1);
    return connect(std::move(state));
}

}  // namespace mote::viewer
