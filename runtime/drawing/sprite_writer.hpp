// Runs a look on particles, and writes the living that can be seen into a batch's streams.
#pragma once

#include "runtime/drawing/item.hpp"

namespace mote::drawing {

enum Channel : std::uint8_t {
    X,
    Y,
    Depth,
    Width,
    Height,
    Rotation,
    Frame,
    TurnX,
    TurnY,
    TurnZ,
    TurnW
};
inline constexpr std::size_t channel_count = TurnW + 1;

inline Stream<float>& stream_of(Batch& batch, Channel channel) {
    static constexpr std::array members{&Batch::x,     &Batch::y,      &Batch::depth,
                                        &Batch::width, &Batch::height, &Batch::rotation,
                                        &Batch::frame};
    return channel < TurnX ? batch.*members[channel] : batch.orientation[channel - TurnX];
}

// The streams that differ from sprite to sprite; the others are null.
struct SpriteStreams {
    std::array<float*, channel_count> floats{};
    graph::Word* colors = nullptr;

    // The sprites [first, end), to an earlier place.
    void move(std::size_t first, std::size_t end, std::size_t to) const;
};

// Small emitters that see the same inputs are gathered in one block, and run as one.
class SpriteWriter {
public:
    // It writes from `first` on, and touches nothing from `limit` on.
    SpriteWriter(const SpriteStreams& streams, std::size_t look, const View& view,
                 simulation::Workspace& workspace, std::size_t first, std::size_t limit);

    static void prefetch(const Item& item);
    // `first` is a whole number of blocks.
    void draw(const Item& item, std::size_t first, std::size_t end);
    // Returns the end of what it has written.
    std::size_t finish();

private:
    using Inputs = std::array<std::uint64_t, 16>;
    // Where a routine leaves what a sprite needs.
    struct Ports {
        explicit Ports(const machine::Routine& look);

        const machine::Routine* routine;
        std::array<machine::Operand, channel_count> floats{};
        machine::Operand color;
        std::optional<std::array<machine::Operand, 3>> heading;
    };

    bool gather(const Item& item);
    void run_gathered();
    void expect_next_block() const;
    machine::SpriteLanes read_sprites(const Ports& ports) const;
    void write(const Item& item, const Ports& ports, machine::Mask* keep, std::size_t count);
    std::size_t pack(machine::Lanes colors, const machine::Mask* keep, std::size_t count) const;

    const SpriteStreams& out_;
    std::size_t look_;
    const View& view_;
    simulation::Workspace& workspace_;
    std::size_t next_, limit_;
    // The sheet's streams of floats, and what is about to be written to each.
    std::size_t streams_ = 0;
    std::array<Channel, channel_count> channels_{};
    std::array<machine::Packing<float>, channel_count> packings_{};
    const Item* gathered_ = nullptr;  // the first of those that are
    Inputs inputs_{};                 // that they all see
};

}  // namespace mote::drawing
