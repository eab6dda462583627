#include "runtime/read_file.hpp"

#include <cerrno>
#include <fstream>

namespace mote {

Result<std::vector<std::byte>> read_file(const std::filesystem::path& file, std::size_t limit) {
    const auto refuse = [](std::string cause) {
        return Error{ErrorCode::Unreadable, std::move(cause)};
    };
    std::error_code failure;
    const auto type = std::filesystem::status(file, failure).type();
    if (type == std::filesystem::file_type::not_found) return refuse("there is no such file");
    if (failure) return refuse(failure.message());
    if (type == std::filesystem::file_type::directory) return refuse("it is a folder");
    if (type != std::filesystem::file_type::regular) return refuse("it is not a regular file");

    const std::uintmax_t size = std::filesystem::file_size(file, failure);
    if (failure) return refuse(failure.message());
    if (size > limit) return refuse("it is larger than " + std::to_string(limit >> 20) + " MiB");

    std::ifstream stream(file, std::ios::binary);
    if (!stream) return refuse(std::generic_category().message(errno));
    std::vector<std::byte> bytes(static_cast<std::size_t>(size));
    if (!stream.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size))) {
        return refuse("it could not be read to its end");
    }
    return bytes;
}

}  // namespace mote
