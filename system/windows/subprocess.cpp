#include <fcntl.h>
#include <io.h>

#include <algorithm>

#include "system/paths.hpp"
#include "system/process.hpp"
#include "system/windows/api.hpp"

namespace mote::system {
namespace {

// As the C library takes a command line apart: backslashes count double only before a quote.
std::string command_line(std::span<const std::string> words) {
    std::string line;
    for (const std::string& word : words) {
        line += '"';
        std::size_t backslashes = 0;
        for (const char c : word) {
            if (c == '"') line.append(backslashes + 1, '\\');
            backslashes = c == '\\' ? backslashes + 1 : 0;
            line += c;
        }
        line.append(backslashes, '\\').append("\" ");
    }
    return line;
}

// Not in the current folder, where Windows would look first: that may hold anyone's files.
std::filesystem::path find_program(const std::string& name) {
    const std::filesystem::path folders = path_from([](wchar_t* characters, DWORD room) {
        return GetEnvironmentVariableW(L"PATH", characters, room);
    });
    if (folders.empty()) return {};
    return path_from([&](wchar_t* characters, DWORD room) {
        return SearchPathW(folders.c_str(), to_path(name).c_str(), L".exe", room, characters,
                           nullptr);
    });
}

// In place of tmpfile, which wants to write to the top of the drive.
std::FILE* open_scratch_file() {
    const std::filesystem::path file = std::filesystem::temp_directory_path() /
                                       ("mote-" + std::to_string(GetCurrentProcessId()) + ".log");
    return _wfopen(file.c_str(), L"w+bD");
}

HANDLE inherited(HANDLE handle) {
    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return handle;
}

HANDLE inherited(std::FILE* file) {
    return inherited(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))));
}

}  // namespace

struct Subprocess::State {
    std::string name;
    Object process, input;
    std::unique_ptr<std::FILE, CloseFile> complaints{open_scratch_file()};

    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    ~State() {
        if (process && TerminateProcess(process.get(), 1) != 0)
            WaitForSingleObject(process.get(), INFINITE);
    }
};

Subprocess::Subprocess(std::unique_ptr<State> state) : state_(std::move(state)) {}
Subprocess::Subprocess(Subprocess&&) noexcept = default;
Subprocess& Subprocess::operator=(Subprocess&&) noexcept = default;
Subprocess::~Subprocess() = default;

Result<Subprocess> Subprocess::start(std::vector<std::string> command, std::FILE* standard_output) {
    auto state = std::make_unique<State>();
    state->name = command.front();
    const auto cannot_start = [&state](const std::string& cause) {
        return Error{ErrorCode::Unreadable, "cannot run " + state->name + ": " + cause};
    };
    const auto last_error = [] {
        return std::system_category().message(static_cast<int>(GetLastError()));
    };
    const std::filesystem::path program = find_program(state->name);
    if (program.empty()) return cannot_start("it is not on the PATH");
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    if (!state->complaints || CreatePipe(&reading, &writing, nullptr, 1 << 20) == 0)
        return cannot_start(last_error());
    const Object far_end(reading);
    state->input.reset(writing);

    STARTUPINFOW streams{};
    streams.cb = sizeof streams;
    streams.dwFlags = STARTF_USESTDHANDLES;
    streams.hStdInput = inherited(reading);
    streams.hStdOutput = inherited(standard_output);
    streams.hStdError = inherited(state->complaints.get());
    std::wstring line = to_path(command_line(command)).native();
    PROCESS_INFORMATION started{};
    if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                       &streams, &started) == 0)
        return cannot_start(last_error());
    CloseHandle(started.hThread);
    state->process.reset(started.hProcess);
    return Subprocess(std::move(state));
}

Status Subprocess::feed(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 20));
        DWORD written = 0;
        if (WriteFile(state_->input.get(), bytes.data(), size, &written, nullptr) == 0) {
            finish();
            return failure(state_->name, state_->complaints.get());
        }
        bytes = bytes.subspan(written);
    }
    return {};
}

Status Subprocess::finish() {
    state_->input.reset();
    const Object process = std::move(state_->process);
    DWORD status = 1;
    if (process && WaitForSingleObject(process.get(), INFINITE) == WAIT_OBJECT_0)
        GetExitCodeProcess(process.get(), &status);
    return status == 0 ? Status() : failure(state_->name, state_->complaints.get());
}

}  // namespace mote::system
