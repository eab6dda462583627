// Windows' header, and what every use of it needs.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <windows.h>

#include <filesystem>
#include <memory>
#include <string>

namespace mote::system {

struct CloseObject {
    void operator()(HANDLE handle) const {
        if (handle != INVALID_HANDLE_VALUE) CloseHandle(handle);
    }
};
using Object = std::unique_ptr<std::remove_pointer_t<HANDLE>, CloseObject>;

// Lets the file be opened again, renamed and removed meanwhile, as other systems do.
inline constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

// What `fill(characters, room)` writes, given the length that it returns; empty if it fails.
template <class Fill>
std::filesystem::path path_from(Fill fill) {
    constexpr DWORD longest = 32768;
    std::wstring name(longest, L'\0');
    const DWORD length = fill(name.data(), longest);
    name.resize(length < longest ? length : 0);
    return name;
}

// With no link in it, and spelt as a user would.
inline std::filesystem::path path_of_open(HANDLE file) {
    const std::wstring name = path_from([file](wchar_t* characters, DWORD room) {
                                  return GetFinalPathNameByHandleW(file, characters, room, 0);
                              }).native();
    if (name.starts_with(LR"(\\?\UNC\)")) return L'\\' + name.substr(7);
    return name.starts_with(LR"(\\?\)") ? name.substr(4) : name;
}

}  // namespace mote::system
