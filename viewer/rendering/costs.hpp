// What an effect costs to play and to draw.
#pragma once

#include <mote/framing/viewpoint.hpp>

#include "viewer/playback/playback.hpp"

namespace mote::viewer {

struct Cost {
    double update = 0, collect = 0;  // seconds in the mean frame
    // Each at its own peak.
    std::size_t particles = 0, bytes = 0, batches = 0;
    double overdraw = 0;               // how many times over its triangles would cover the picture
    std::size_t pixel_operations = 0;  // of its costliest pixel stage
};

struct Costs {
    std::uint32_t frames = 0;
    std::vector<Cost> emitters;  // an emitter's batches are those that it needs by itself
    Cost whole;
    double slowest_frame = 0;  // seconds
    double mean_particles = 0;
    std::uint64_t dropped_births = 0;
};

// Over that many frames, or until the effect ends. It needs no display.
Result<Costs> measure_costs(const Scene& scene, const Viewpoint& viewpoint, std::uint32_t frames);

// The area of the list's triangles within the picture, over the picture's.
double overdraw_of(const DrawList& list, const Viewpoint& viewpoint);

}  // namespace mote::viewer
