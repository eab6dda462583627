#include "viewer/platform/system.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <random>
#include <utility>

// Last, because Xlib defines everyday words as macros.
#include <GL/glx.h>
#include <X11/Xlib.h>
#undef Status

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

// What the signal handler removes. A command has only a few files open at once.
std::array<std::atomic<const char*>, 64> temporary_paths;
constexpr std::array interruptions{SIGINT, SIGTERM, SIGHUP};

void on_interruption(int signal) {
    // Only on the main thread is it sure that no file is being made meanwhile.
    if (gettid() != getpid()) {
        tgkill(getpid(), getpid(), signal);
        return;
    }
    for (const std::atomic<const char*>& entry : temporary_paths) {
        if (const char* path = entry) unlink(path);
    }
    constexpr std::string_view message =
        "\nmote: error: interrupted; no file is left half written\n";
    const std::string_view shown = message.substr(isatty(STDERR_FILENO) == 1 ? 0 : 1);
    [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, shown.data(), shown.size());
    // Dying of the signal tells a shell's loop to stop too.
    static_cast<void>(std::signal(signal, SIG_DFL));
    static_cast<void>(std::raise(signal));
}

void replace_temporary_path(const char* from, const char* to) {
    const auto entry = std::find(temporary_paths.begin(), temporary_paths.end(), from);
    if (entry != temporary_paths.end()) *entry = to;
}

}  // namespace

bool stderr_is_terminal() { return isatty(STDERR_FILENO) == 1; }

bool stderr_shows_colors() { return stderr_is_terminal() && std::getenv("NO_COLOR") == nullptr; }

std::filesystem::path executable_path() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

void survive_write_failures() {
    for (const int signal : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(signal, SIG_IGN));
}

void tidy_up_when_interrupted() {
    struct sigaction action {};
    action.sa_handler = on_interruption;
    action.sa_flags = SA_RESTART;
    sigfillset(&action.sa_mask);
    for (const int signal : interruptions) {
        // One that is ignored, as under nohup, stays so.
        struct sigaction before {};
        if (sigaction(signal, nullptr, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(signal, &action, nullptr);
    }
}

TemporaryPath::TemporaryPath(std::filesystem::path path) : path_(std::move(path)) {
    replace_temporary_path(nullptr, path_.c_str());
}

TemporaryPath::~TemporaryPath() {
    unlink(path_.c_str());
    replace_temporary_path(path_.c_str(), nullptr);
}

struct Subprocess::State {
    std::string name;
    pid_t id = -1;
    Descriptor input;
    Descriptor complaints{memfd_create("complaints", MFD_CLOEXEC)};

    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    ~State() {
        if (id > 0 && kill(id, SIGKILL) == 0) waitpid(id, nullptr, 0);
    }

    Error failure() const {
        std::string text(300, ' ');
        const ssize_t length = pread(complaints.get(), text.data(), text.size(), 0);
        text.resize(static_cast<std::size_t>(std::max<ssize_t>(length, 0)));
        text = text.substr(0, text.find('\n'));
        return {ErrorCode::Unreadable, name + " failed" + (text.empty() ? "" : ": " + text)};
    }
};

Subprocess::Subprocess(std::unique_ptr<State> state) : state_(std::move(state)) {}
Subprocess::Subprocess(Subprocess&&) noexcept = default;
Subprocess& Subprocess::operator=(Subprocess&&) noexcept = default;
Subprocess::~Subprocess() = default;

Result<Subprocess> Subprocess::start(std::vector<std::string> command, std::FILE* standard_output) {
    auto state = std::make_unique<State>();
    state->name = command.front();
    const auto cannot_start = [&state](int cause) {
        return Error{ErrorCode::Unreadable,
                     "cannot run " + state->name + ": " + std::generic_category().message(cause)};
    };
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return cannot_start(errno);
    const Descriptor reading(ends[0]);
    state->input.reset(ends[1]);

    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, reading.get(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&streams, fileno(standard_output), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&streams, state->complaints.get(), STDERR_FILENO);
    pid_t id = -1;
    const int cause = posix_spawnp(&id, words.front(), &streams, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    if (cause != 0) return cannot_start(cause);
    state->id = id;
    return Subprocess(std::move(state));
}

Status Subprocess::feed(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(state_->input.get(), bytes.data(), bytes.size());
        if (written < 0) {
            finish();
            return state_->failure();
        }
        bytes = bytes.subspan(static_cast<std::size_t>(written));
    }
    return {};
}

Status Subprocess::finish() {
    state_->input.reset();
    int status = 0;
    const pid_t id = std::exchange(state_->id, -1);
    if (id > 0 && waitpid(id, &status, 0) == id && status == 0) return {};
    return state_->failure();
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
