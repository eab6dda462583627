#include "system/process.hpp"

#include <fcntl.h>
#include <io.h>

#include <cerrno>
#include <mutex>
#include <set>

#include "system/paths.hpp"
#include "system/windows/api.hpp"

namespace mote::system {
namespace {

// An interruption is handled on a thread of its own. While it holds this, no file is made.
std::mutex making_files;
std::set<const std::filesystem::path*> temporary_paths;

// The console outlives the process, and is left as it was found.
const UINT first_code_page = GetConsoleOutputCP();

BOOL WINAPI on_interruption(DWORD /*event*/) {
    making_files.lock();
    for (const std::filesystem::path* path : temporary_paths) DeleteFileW(path->c_str());
    const std::string_view shown = interruption_message.substr(stderr_is_terminal() ? 0 : 1);
    _write(_fileno(stderr), shown.data(), static_cast<unsigned>(shown.size()));
    SetConsoleOutputCP(first_code_page);
    return FALSE;  // the next handler ends the process
}

}  // namespace

CommandSettings::CommandSettings() {
    for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    const HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(console, &mode) != 0)
        SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    SetConsoleCtrlHandler(on_interruption, TRUE);
}

CommandSettings::~CommandSettings() {
    static_cast<void>(std::fflush(nullptr));
    SetConsoleOutputCP(first_code_page);
}

bool stderr_is_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

std::filesystem::path executable_path() {
    return path_from([](wchar_t* characters, DWORD room) {
        return GetModuleFileNameW(nullptr, characters, room);
    });
}

// Not by fopen, whose files cannot be removed while they are open.
std::FILE* open_to_write(const std::filesystem::path& file, Opening opening) {
    const std::lock_guard lock(making_files);
    const HANDLE handle =
        CreateFileW(file.c_str(), GENERIC_WRITE, share_all, nullptr,
                    opening == Opening::New ? CREATE_NEW : OPEN_EXISTING, 0, nullptr);
    if (handle != INVALID_HANDLE_VALUE)
        return _fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_WRONLY), "wb");
    switch (GetLastError()) {
        case ERROR_FILE_NOT_FOUND:
        case ERROR_PATH_NOT_FOUND: errno = ENOENT; break;
        case ERROR_FILE_EXISTS: errno = EEXIST; break;
        case ERROR_INVALID_NAME: errno = EINVAL; break;
        case ERROR_DISK_FULL: errno = ENOSPC; break;
        default: errno = EACCES;
    }
    return nullptr;
}

std::string name_of_standard_output(std::FILE* standard_output) {
    return to_text(
        path_of_open(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(standard_output)))));
}

TemporaryPath::TemporaryPath(std::filesystem::path path) : path_(std::move(path)) {
    const std::lock_guard lock(making_files);
    temporary_paths.insert(&path_);
}

TemporaryPath::~TemporaryPath() {
    const std::lock_guard lock(making_files);
    // It may have been given the permissions of a file that cannot be written.
    SetFileAttributesW(path_.c_str(), FILE_ATTRIBUTE_NORMAL);
    DeleteFileW(path_.c_str());
    temporary_paths.erase(&path_);
}

}  // namespace mote::system
