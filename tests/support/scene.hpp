// Helpers that need only the runtime, and no test framework.
#pragma once

#include <mote/mote.hpp>

namespace mote::test {

// The compiled effects in tests/fixtures, in the order of their paths.
std::vector<Effect> fixture_effects();

// A world with something in every part of a snapshot. Effect n plays in slot n with seed 1 and user
// data n, at 1000,0 after a shift of the origin, and is 0.49 s old. One more instance has been
// killed since the last update.
void set_scene(World& world, std::span<const Effect> effects);

// The game's geometry: all from y = 25 down is solid.
class Floor final : public CollisionWorld {
public:
    void cast(std::span<const Segment> segments, std::span<SegmentHit> hits) override;
};

// Bytes to compare: every item of every batch, and the last update's events.
std::string drawn_bytes(const World& world, const CollectOptions& options = {});
std::string event_bytes(const World& world);
std::vector<std::byte> snapshot_of(const World& world);

// Gives a snapshot, without its last eight bytes, the checksum that makes it pass for whole.
std::vector<std::byte> seal_snapshot(std::span<const std::byte> content);

}  // namespace mote::test
