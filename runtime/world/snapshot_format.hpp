// A snapshot is "MOTS", a 32-bit version, the content, and a 64-bit checksum of all that. The
// content is the effects' ids, keys and outlines, and then the world's Content.
//
// Version 1 has no list of effects and no sections, and numbers the names of its events.
#pragma once

#include "runtime/memory/archive.hpp"
#include "runtime/world/state.hpp"

namespace mote::world {

inline constexpr std::uint32_t snapshot_mark = 0x53544F4D;

struct SavedGroup {
    Group group{};
    Tempo tempo;

    template <class Archive>
    void transfer(Archive& archive) {
        archive(group, tempo);
    }
};

// What follows a pending event's effect and name.
template <class Archive>
void transfer_event(Archive& archive, Event& e) {
    archive(e.instance.slot, e.instance.generation, e.user_data, e.time, e.position, e.emitter,
            e.particle, e.velocity, e.normal);
    if (archive.version() > 1) archive(e.value);
}

// In version 1 only an instance's effect says how long it is. Without that, this finds how many
// bytes lie before the next instance.
std::optional<std::size_t> find_next_instance_of_version_1(std::span<const std::byte> bytes);

}  // namespace mote::world
