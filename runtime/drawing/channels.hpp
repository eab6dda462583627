// A batch's streams of floats, by number.
#pragma once

#include <mote/draw_list.hpp>

#include "runtime/machine/instruction.hpp"

namespace mote::drawing {

// clang-format off
enum Channel : std::uint8_t {
    X, Y, Z, Width, Height, Thickness, Rotation, Frame, Opacity, Along, Depth, PivotX, PivotY,
    DirectionX, DirectionY, DirectionZ, TurnX, TurnY, TurnZ, TurnW,
};
// clang-format on
inline constexpr std::size_t channel_count = TurnW + 1;

inline constexpr auto all_channels = [] {
    std::array<Channel, channel_count> all{};
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<Channel>(i);
    return all;
}();

template <class MaybeConstBatch>
auto& stream_of(MaybeConstBatch& batch, Channel channel) {
    static constexpr std::array members{&Batch::x,        &Batch::y,      &Batch::z,
                                        &Batch::width,    &Batch::height, &Batch::thickness,
                                        &Batch::rotation, &Batch::frame,  &Batch::opacity,
                                        &Batch::along,    &Batch::depth};
    if (channel >= TurnX) return batch.orientation[channel - TurnX];
    if (channel == PivotX || channel == PivotY) return batch.pivot[channel - PivotX];
    return channel >= DirectionX ? batch.direction[channel - DirectionX] : batch.*members[channel];
}

// With no items, no pivot, and 0 in every other stream. Like any constant's, its lanes fill a whole
// group.
inline Batch blank_batch() {
    static constexpr std::array<float, machine::group> zeros{};
    static constexpr graph::Word no_color = 0;
    Batch batch;
    for (const Channel channel : all_channels) stream_of(batch, channel) = {zeros.data()};
    batch.pivot = {};
    batch.order = {zeros.data()};
    batch.color = {&no_color};
    return batch;
}

}  // namespace mote::drawing
