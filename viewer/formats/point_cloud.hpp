// Particles as 3D packages want them.
#pragma once

#include <algorithm>
#include <mote/world.hpp>

namespace mote::viewer {

struct Point {
    glm::vec3 position, velocity;  // y is up
    Color color;
    float radius;
    std::int32_t id;  // unique in the effect, where a particle's is only so in its emitter
    std::int32_t emitter;
    float age, life;
};

// Converts each particle as it is read, so it holds no copy.
class PointCloud {
public:
    PointCloud(std::span<const Particle> particles, std::size_t emitter_count, int dimensions)
        : particles_(particles),
          emitter_count_(static_cast<std::uint32_t>(emitter_count)),
          y_is_down_(dimensions == 2) {}
    PointCloud(std::span<const Particle> particles, const Effect& effect)
        : PointCloud(particles, effect.emitter_count(),
                     effect.is_top_down() ? 3 : effect.dimensions()) {}

    std::size_t size() const { return particles_.size(); }

    Point operator[](std::size_t i) const {
        const Particle& particle = particles_[i];
        const std::uint32_t id = particle.id * emitter_count_ + particle.emitter;
        return {upright(particle.position),
                upright(particle.velocity),
                particle.color,
                std::max(particle.width, particle.height) / 2,
                static_cast<std::int32_t>(id & 0x7FFF'FFFFU),
                static_cast<std::int32_t>(particle.emitter),
                particle.age,
                particle.life};
    }

private:
    // Subtracting from 0 makes no -0.
    glm::vec3 upright(glm::vec3 v) const { return {v.x, y_is_down_ ? 0.0F - v.y : v.y, v.z}; }

    std::span<const Particle> particles_;
    std::uint32_t emitter_count_;
    bool y_is_down_;
};

}  // namespace mote::viewer
