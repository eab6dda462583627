#include "system/files.hpp"

#include "system/windows/api.hpp"

namespace mote::system {

std::filesystem::path home_folder() {
    return path_from([](wchar_t* characters, DWORD room) {
        return GetEnvironmentVariableW(L"USERPROFILE", characters, room);
    });
}

std::optional<std::filesystem::path> link_target(const std::filesystem::path& file) {
    const auto open = [&file](DWORD flags) {
        return Object(CreateFileW(file.c_str(), FILE_READ_ATTRIBUTES, share_all, nullptr,
                                  OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags, nullptr));
    };
    // A file that is kept in the cloud is a reparse point too, but stands for no other.
    FILE_ATTRIBUTE_TAG_INFO kind{};
    if (GetFileInformationByHandleEx(open(FILE_FLAG_OPEN_REPARSE_POINT).get(), FileAttributeTagInfo,
                                     &kind, sizeof kind) == 0 ||
        (kind.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0 ||
        IsReparseTagNameSurrogate(kind.ReparseTag) == 0)
        return std::nullopt;
    // One that cannot be followed leads to itself, and so nowhere.
    const std::filesystem::path target = path_of_open(open(0).get());
    return target.empty() ? file : target;
}

}  // namespace mote::system
