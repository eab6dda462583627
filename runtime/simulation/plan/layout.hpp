// Which of an emitter's columns holds what.
#pragma once

#include "runtime/graph/graph.hpp"
#include "runtime/machine/kernels.hpp"

namespace mote::simulation {

using graph::Flicks;
using graph::Word;

// What a particle stores. A snapshot holds this beside the columns, so that they can be read
// without their effect.
struct Contents {
    std::uint32_t axes = 2;
    bool wide = false;                 // a time takes two columns: its low word, then its high
    std::optional<Flicks> fixed_span;  // from birth to death, if all have the same
    std::uint32_t of_programs = 0;     // columns
    bool linked = false;               // by springs
    std::uint32_t life_events = 0;
    std::uint32_t trail_samples = 0;  // 0 without a trail
    Flicks trail_interval = 0;        // whole steps
    bool retraced = false;            // so that the samples are not stored

    static Contents of(const graph::Emitter& emitter, const graph::Effect& effect);

    bool is_sound() const;
    template <class Archive>
    void transfer(Archive& archive) {
        archive(axes, wide, fixed_span, of_programs, linked, life_events, trail_samples,
                trail_interval, retraced);
        archive.require(is_sound());
    }
};

// Where a particle has been. Each place takes a column for each axis.
struct PastPlaces {
    std::uint32_t birth = 0, death = 0;
    std::uint32_t ring = 0;  // `samples` places; that of time n * interval is number n % samples
};

struct TrailLayout {
    std::optional<PastPlaces> places;  // unless it is retraced
    std::uint32_t death = 0;           // a time, like Layout::birth
    std::uint32_t samples = 0;
    Flicks interval = 0;

    std::uint32_t place_in_ring(Flicks sample) const {
        return static_cast<std::uint32_t>(sample % samples);
    }
};

// Snapshots hold the columns in this order, so it is part of their format.
struct Layout {
    static constexpr std::uint32_t id = 0;
    static constexpr std::uint32_t birth = 1;
    static constexpr Word no_link = 0xFFFFFFFF;

    explicit Layout(const Contents& contents, const graph::Body& of_programs = {});

    bool wide;
    std::optional<std::uint32_t> span;  // from birth to death, unless all have fixed_span
    Flicks fixed_span;
    machine::UniformFlicks fixed_spans;
    std::uint32_t first_of_programs = 0;
    graph::Body body;                   // the graph's, counted among all columns
    std::optional<std::uint32_t> link;  // the lane at the other end of its spring
    std::uint32_t shortfalls = 0;  // for each Life event: how far its next occasion is, in births
    std::optional<TrailLayout> trail;
    std::uint32_t columns = 0;

    machine::Lives lives(const Word* first, std::size_t pitch) const {
        const auto lanes_from = [&](std::uint32_t low) {
            return machine::FlickLanes{{first + low * pitch, 1},
                                       {wide ? first + (low + 1) * pitch : nullptr, 1}};
        };
        return {lanes_from(birth), span ? lanes_from(*span) : fixed_spans.lanes(wide)};
    }
};

// All that an emitter's storage knows of it.
struct StoragePlan {
    Layout layout;
    std::size_t capacity = 0;   // how many there may be at a time
    bool is_one_burst = false;  // so that it needs no room for more than the first
    bool keeps_lanes =
        false;  // something refers to particles by lane, so a birth may not move them
};

}  // namespace mote::simulation
