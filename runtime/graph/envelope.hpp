// What tells a whole .mfx file from a cut or changed one: after the FlatBuffer come its length and
// its digest, as two little-endian 64-bit words.
#pragma once

#include <cstddef>
#include <cstdint>
#include <mote/result.hpp>
#include <span>
#include <vector>

namespace mote::graph {

inline constexpr std::uint32_t format_version = 3;

// Catches accidents; it is no defence against a forger, which is why loading also verifies.
// Stored files and every random value depend on it, so it never changes.
std::uint64_t digest(std::span<const std::byte> bytes);
// Likewise, but several times as fast on large inputs. Snapshots end with it.
std::uint64_t wide_digest(std::span<const std::byte> bytes);

// Whether the bytes begin as a compiled effect does.
bool has_identifier(std::span<const std::byte> file);

std::vector<std::byte> seal(std::span<const std::byte> buffer);
Result<std::span<const std::byte>> unseal(std::span<const std::byte> file);

}  // namespace mote::graph
