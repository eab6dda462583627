// Trails, ribbons and springs, as streams of points.
#pragma once

#include "runtime/drawing/item.hpp"
#include "runtime/simulation/links/trails.hpp"

namespace mote::drawing {

class Strips {
public:
    explicit Strips(Allocator memory)
        : samples_(memory), by_strand_(memory), line_(memory), points_(memory) {}

    // It notes in each item where that has been written.
    Batch write(Siblings items, const DrawContext& drawing);

private:
    struct Point {
        glm::vec3 place{0};
        glm::vec3 across{0};  // from edge to edge, for a blade
        float width = 0, opacity = 0;
        graph::Word color = 0;
        float along = 0;  // until its line is ended, from 0 at the head to 1 at the tail
    };
    // How the texture lies along a line.
    struct Wrap {
        float tile = 0, scroll = 0;
    };
    // What the strip's look gives for a particle.
    struct Sample {
        Point point;
        Wrap wrap;
        float span = 0;
        graph::Word strand = 0;
    };

    void add(const Item& item, const DrawContext& drawing);
    void read_samples(const simulation::Execution& look, std::size_t count);
    void end_line(Wrap wrap, bool by_length);
    void add_trails(const Item& item, const simulation::Context& context);
    void add_traced(std::span<const simulation::TrailPoint> points,
                    const simulation::Execution& looks);
    void add_ribbons(const simulation::Particles& particles);
    void add_springs(const Item& item);

    Array<Sample> samples_;                                   // for each lane
    Array<std::pair<graph::Word, std::uint32_t>> by_strand_;  // strands and lanes
    Array<Point> line_;                                       // from its head on
    Array<Point> points_;                                     // of all lines, each from its tail on
    bool is_blade_ = false;
};

}  // namespace mote::drawing
