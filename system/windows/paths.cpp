#include "system/paths.hpp"

#include <algorithm>

#include "system/windows/api.hpp"

namespace mote {

std::filesystem::path to_path(std::string_view text) {
    const auto size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    const int length = MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size);
    wide.resize(static_cast<std::size_t>(length));
    return wide;
}

std::string to_text(const std::filesystem::path& path) {
    const auto size = static_cast<int>(path.native().size());
    std::string text(3 * path.native().size(), '\0');
    const int length = WideCharToMultiByte(CP_UTF8, 0, path.c_str(), size, text.data(), 3 * size,
                                           nullptr, nullptr);
    text.resize(static_cast<std::size_t>(length));
    std::ranges::replace(text, '\\', '/');
    return text;
}

}  // namespace mote
