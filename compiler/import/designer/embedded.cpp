#include "compiler/import/designer/embedded.hpp"

#include <fmt/format.h>

#define ZLIB_CONST
#include <zlib.h>

#include <memory>

#include "lang/text/characters.hpp"

namespace mote::compiler::designer {
namespace {

using Bytes = std::vector<std::byte>;

constexpr std::size_t largest_inflated = std::size_t{32} << 20;

Result<Bytes> from_base64(std::string_view text) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Bytes bytes;
    std::size_t pending = 0;
    int pending_bits = 0;
    for (const char c : text) {
        if (lang::is_space(c) || c == '=') continue;
        const std::size_t digit = digits.find(c);
        if (digit == std::string_view::npos) return Error{ErrorCode::Damaged, "it is not base64"};
        pending = pending << 6 | digit;
        pending_bits += 6;
        if (pending_bits < 8) continue;
        pending_bits -= 8;
        bytes.push_back(static_cast<std::byte>(pending >> pending_bits));
    }
    return bytes;
}

// gzip has a signature, and zlib's first two bytes are a method and a check.
bool is_deflated(const Bytes& bytes) {
    if (bytes.size() < 2) return false;
    const int header = std::to_integer<int>(bytes[0]) << 8 | std::to_integer<int>(bytes[1]);
    return header == 0x1F8B || ((header & 0x8F00) == Z_DEFLATED << 8 && header % 31 == 0);
}

Result<Bytes> inflated(const Bytes& packed) {
    constexpr int gzip_or_zlib = MAX_WBITS + 32;
    constexpr uInt piece = 1 << 16;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    int status = inflateInit2(&stream, gzip_or_zlib);
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> end(&stream, inflateEnd);

    Bytes bytes;
    while (status == Z_OK && stream.total_out <= largest_inflated) {
        bytes.resize(stream.total_out + piece);
        stream.next_out = reinterpret_cast<Bytef*>(&bytes[stream.total_out]);
        stream.avail_out = piece;
        status = inflate(&stream, Z_NO_FLUSH);
    }
    if (stream.total_out > largest_inflated)
        return Error{ErrorCode::Damaged,
                     fmt::format("it inflates to more than {} MiB", largest_inflated >> 20)};
    if (status != Z_STREAM_END)
        return Error{ErrorCode::Damaged, "its compressed data is damaged or truncated"};
    bytes.resize(stream.total_out);
    return bytes;
}

}  // namespace

Result<Bytes> unpack_embedded(std::string_view base64) {
    Result<Bytes> bytes = from_base64(base64);
    if (bytes && is_deflated(*bytes)) return inflated(*bytes);
    return bytes;
}

}  // namespace mote::compiler::designer
