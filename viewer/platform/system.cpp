#include "viewer/platform/system.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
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
    // Kept open, because a server resets when its last client leaves, and SFML might knock just
    // then.
    ::Display* connection = nullptr;

    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    ~State() {
        if (connection != nullptr) XCloseDisplay(connection);
    }
};

Display::Display(std::unique_ptr<State> state) : state_(std::move(state)) {}
Display::Display(Display&&) noexcept = default;
Display& Display::operator=(Display&&) noexcept = default;
Display::~Display() = default;

Result<Display> Display::connect() {
    auto state = std::make_unique<State>();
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

}  // namespace mote::viewer
