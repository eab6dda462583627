// Trails, ribbons and springs.
#pragma once

#include "runtime/drawing/band.hpp"

namespace mote::drawing {

class Strips {
public:
    explicit Strips(Allocator memory) : samples_(memory), line_(memory), points_(memory) {}

    Batch draw(const Item& item, const Canvas& canvas, Quads& quads);

private:
    // What the strip's look gives for a particle, or for a point of a trail.
    struct Sample {
        Knot knot;  // its u is where it lies from the head, 0, to the tail, 1
        float span = 0, tile = 0, scroll = 0;
        graph::Word strand = 0;
        bool begins = false;  // it is not joined to the one before
    };

    static void read_samples(const machine::Machine& machine, std::size_t count,
                             Array<Sample>& samples);
    static void draw_line(std::span<const Sample> line, bool by_length, Band& band);
    void draw_trails(const Item& item, const simulation::Context& context, Band& band);
    void draw_ribbon(const simulation::Particles& particles, Band& band);
    void draw_springs(const Item& item, Band& band);

    Array<Sample> samples_;  // for each lane
    Array<Sample> line_;
    Array<simulation::TrailPoint> points_;  // of the trails on the tray
};

}  // namespace mote::drawing
