#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <utility>

#include "system/process.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS's headers lack it

namespace mote::system {
namespace {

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

}  // namespace

struct Subprocess::State {
    std::string name;
    pid_t id = -1;
    Descriptor input;
    std::unique_ptr<std::FILE, CloseFile> complaints{std::tmpfile()};

    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    ~State() {
        if (id > 0 && kill(id, SIGKILL) == 0) waitpid(id, nullptr, 0);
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
    if (!state->complaints || pipe(ends.data()) != 0) return cannot_start(errno);
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    const Descriptor reading(ends[0]);
    state->input.reset(ends[1]);

    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, reading.get(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&streams, fileno(standard_output), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&streams, fileno(state->complaints.get()), STDERR_FILENO);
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
            return failure(state_->name, state_->complaints.get());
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
    return failure(state_->name, state_->complaints.get());
}

}  // namespace mote::system
