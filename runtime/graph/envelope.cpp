#include "runtime/graph/envelope.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <string_view>

namespace mote::graph {
namespace {

static_assert(std::endian::native == std::endian::little, "Mote needs a little-endian machine");

using Trailer = std::array<std::uint64_t, 2>;

Trailer trailer_for(std::span<const std::byte> buffer) { return {buffer.size(), digest(buffer)}; }

}  // namespace

std::uint64_t digest(std::span<const std::byte> bytes) {
    std::uint64_t state = bytes.size();
    const auto absorb = [&state](std::span<const std::byte> piece) {
        std::uint64_t word = 0;
        std::memcpy(&word, piece.data(), piece.size());
        state = (state ^ word) * 0x9E3779B97F4A7C15;
        state ^= state >> 32;
    };
    for (; bytes.size() >= 8; bytes = bytes.subspan(8)) absorb(bytes.first<8>());
    if (!bytes.empty()) absorb(bytes);
    return state;
}

// digest's step in eight lanes, which a processor works on side by side.
std::uint64_t wide_digest(std::span<const std::byte> bytes) {
    std::array<std::uint64_t, 8> lanes{};
    for (; bytes.size() >= sizeof lanes; bytes = bytes.subspan(sizeof lanes)) {
        for (std::size_t i = 0; i < lanes.size(); ++i) {
            std::uint64_t word = 0;
            std::memcpy(&word, &bytes[i * sizeof word], sizeof word);
            lanes[i] = std::rotl((lanes[i] ^ word) * 0x9E3779B97F4A7C15, 29) + 1;
        }
    }
    return digest(std::as_bytes(std::span(lanes))) ^ digest(bytes);
}

bool has_identifier(std::span<const std::byte> file) {
    constexpr std::string_view identifier = "MOTE";
    constexpr std::size_t offset = 4;
    return file.size() >= offset + identifier.size() &&
           std::memcmp(&file[offset], identifier.data(), identifier.size()) == 0;
}

std::vector<std::byte> seal(std::span<const std::byte> buffer) {
    const Trailer trailer = trailer_for(buffer);
    std::vector<std::byte> file(buffer.size() + sizeof trailer);
    std::ranges::copy(buffer, file.begin());
    std::memcpy(&file[buffer.size()], trailer.data(), sizeof trailer);
    return file;
}

Result<std::span<const std::byte>> unseal(std::span<const std::byte> file) {
    const Error cut_short{ErrorCode::Damaged,
                          "the compiled effect is truncated, or has extra bytes at its end"};
    if (file.empty()) return Error{ErrorCode::NotAnEffect, "the file is empty"};
    if (file.size() < 8) return cut_short;
    if (!has_identifier(file)) {
        return Error{ErrorCode::NotAnEffect,
                     "this is not a compiled effect; `mote compile` makes one from source"};
    }
    Trailer trailer{};
    if (file.size() < sizeof trailer) return cut_short;
    const auto buffer = file.first(file.size() - sizeof trailer);
    std::memcpy(trailer.data(), &file[buffer.size()], sizeof trailer);
    if (trailer[0] != buffer.size()) return cut_short;
    if (trailer != trailer_for(buffer)) {
        return Error{ErrorCode::Damaged, "the compiled effect is damaged: its checksum is wrong"};
    }
    return buffer;
}

}  // namespace mote::graph
