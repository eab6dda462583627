// Runs a look on particles, and writes the living that can be seen into a batch's streams.
#pragma once

#include "runtime/drawing/item.hpp"
#include "runtime/simulation/programs/shared_block.hpp"

namespace mote::drawing {

// The channels, and then what is passed to the pixel stage.
inline constexpr std::size_t stream_count = channel_count + PixelStage::most_passed;

// The streams that differ from sprite to sprite; the others are null.
struct SpriteStreams {
    std::array<float*, stream_count> floats{};
    graph::Word* colors = nullptr;

    // The sprites [first, end), to an earlier place.
    void move(std::size_t first, std::size_t end, std::size_t to) const;
};

// Where a routine leaves what a sprite needs.
struct SpritePorts {
    SpritePorts(const machine::Routine& look, bool is_mesh);

    const machine::Routine* routine;
    std::array<machine::Operand, stream_count> floats{};
    machine::Operand color;
    bool has_pivot = false;
};

class SpriteWriter {
public:
    // It writes from `first` on, and touches nothing from `limit` on.
    SpriteWriter(const SpriteStreams& out, std::size_t look, const DrawContext& drawing,
                 std::size_t first, std::size_t limit);

    // `first` is a whole number of blocks.
    void write_lanes(const Item& item, std::size_t first, std::size_t end);
    // Small items share a block. It sets each one's count.
    void write_whole(Siblings items);
    std::size_t end() const { return next_; }

private:
    void expect_next_block() const;
    // Leaves the bits of those that it has written in `keep`.
    void write(const Item& item, const simulation::Execution& look, const SpritePorts& ports,
               simulation::BlockMask& keep, std::size_t count);
    std::size_t pack(machine::Lanes colors, const machine::Mask* keep, std::size_t count) const;

    const SpriteStreams& out_;
    std::size_t look_;
    DrawContext drawing_;
    std::size_t next_, limit_;
    // Its streams of floats, and what is about to be written to each.
    std::size_t streams_ = 0;
    std::array<std::uint8_t, stream_count> channels_{};
    std::array<machine::Packing<float>, stream_count> packings_{};
};

}  // namespace mote::drawing
