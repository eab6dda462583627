#include "system/process.hpp"

#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>

namespace mote::system {
namespace {

// What the signal handler removes. A command has only a few files open at once.
std::array<std::atomic<const char*>, 64> temporary_paths;
pthread_t main_thread;

void on_interruption(int signal) {
    // Only on the main thread is it sure that no file is being made meanwhile.
    if (pthread_equal(pthread_self(), main_thread) == 0) {
        pthread_kill(main_thread, signal);
        return;
    }
    for (const std::atomic<const char*>& entry : temporary_paths) {
        if (const char* path = entry) unlink(path);
    }
    const std::string_view shown = interruption_message.substr(stderr_is_terminal() ? 0 : 1);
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

CommandSettings::CommandSettings() {
    for (const int signal : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(signal, SIG_IGN));
    main_thread = pthread_self();
    struct sigaction action {};
    action.sa_handler = on_interruption;
    action.sa_flags = SA_RESTART;
    sigfillset(&action.sa_mask);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // One that is ignored, as under nohup, stays so.
        struct sigaction before {};
        if (sigaction(signal, nullptr, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(signal, &action, nullptr);
    }
}

CommandSettings::~CommandSettings() = default;

bool stderr_is_terminal() { return isatty(STDERR_FILENO) == 1; }

std::FILE* open_to_write(const std::filesystem::path& file, Opening opening) {
    return std::fopen(file.c_str(), opening == Opening::New ? "wbx" : "wb");
}

TemporaryPath::TemporaryPath(std::filesystem::path path) : path_(std::move(path)) {
    replace_temporary_path(nullptr, path_.c_str());
}

TemporaryPath::~TemporaryPath() {
    unlink(path_.c_str());
    replace_temporary_path(path_.c_str(), nullptr);
}

}  // namespace mote::system
