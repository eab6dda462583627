// What a world says of itself when asked.
#pragma once

#include <cstddef>
#include <mote/value.hpp>

namespace mote {

// One live particle as it is drawn now, in the world's frame.
struct Particle {
    std::uint32_t emitter = 0;  // its place in the effect, from 0
    std::uint32_t id = 0;       // counts the emitter's births from 0, modulo 2^32
    float age = 0, life = 0;    // seconds; a life of Forever is the largest float
    glm::vec3 position{0}, velocity{0};
    float width = 0, height = 0;
    float rotation = 0;  // degrees
    Color color;

    bool operator==(const Particle&) const = default;
};

struct Statistics {
    std::size_t instances = 0;
    std::size_t particles = 0;
    std::size_t particle_bytes = 0;    // storage held for particles, spare room included
    std::uint64_t dropped_births = 0;  // by a cap or a budget, since the world began
    double dropped_seconds = 0;        // by max_catch_up, summed over instances likewise
    std::size_t batches = 0;           // that the last collect began for it
    std::size_t gpu_particles = 0;     // those of `particles` that live on the card
    std::size_t bursts = 0;            // only of one emitter: those since the spawn or the restore
};

// In the world's frame.
struct Box {
    glm::vec3 min{0}, max{0};
};

}  // namespace mote
