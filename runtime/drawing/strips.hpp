// Trails, ribbons and springs.
#pragma once

#include "runtime/drawing/band.hpp"
#include "runtime/simulation/links/trails.hpp"

namespace mote::drawing {

class Strips {
public:
    explicit Strips(Allocator memory)
        : samples_(memory), by_strand_(memory), line_(memory), band_(memory) {}

    Batch draw(const Item& item, const DrawContext& drawing);

private:
    // How the texture lies along a line.
    struct Wrap {
        float tile = 0, scroll = 0;
    };
    // What the strip's look gives for a particle.
    struct Sample {
        Knot knot;
        Wrap wrap;
        float span = 0;
        graph::Word strand = 0;
    };

    void read_samples(const simulation::Execution& look, std::size_t count);
    void draw_line(Wrap wrap, bool by_length);
    void draw_trails(const Item& item, const simulation::Context& context);
    void draw_points(std::span<const simulation::TrailPoint> points,
                     const simulation::Execution& looks);
    void draw_ribbons(const simulation::Particles& particles);
    void draw_springs(const Item& item);

    Array<Sample> samples_;                                   // for each lane
    Array<std::pair<graph::Word, std::uint32_t>> by_strand_;  // strands and lanes
    Array<Knot> line_;  // until it is drawn, each u is from 0 at the head to 1 at the tail
    Band band_;
};

}  // namespace mote::drawing
