#include "runtime/simulation/instance/inspect.hpp"

#include "runtime/simulation/programs/execution.hpp"

namespace mote::simulation {
namespace {

using graph::Sink;

void read_result(const machine::OutputPort& port, Word bits, Particle& particle) {
    const float value = machine::Lanes{&bits}.as_finite(0);
    const auto axis = static_cast<int>(port.index);
    switch (port.sink) {
        case Sink::Position: particle.position[axis] = value; break;
        case Sink::Velocity: particle.velocity[axis] = value; break;
        case Sink::Size:
            if (axis < 2) (axis == 0 ? particle.width : particle.height) = value;
            break;
        case Sink::Rotation: particle.rotation = value; break;
        case Sink::Color: particle.color = std::bit_cast<Color>(bits); break;
        case Sink::Age: particle.age = value; break;
        case Sink::Life: particle.life = value; break;
        default: break;
    }
}

}  // namespace

std::vector<Particle> inspect(const Instance& instance, Workspace& workspace) {
    std::vector<Particle> result;
    result.reserve(instance.living());
    Particle blank;
    for (const Emitter& emitter : instance.emitters()) {
        const Particles& particles = emitter.particles();
        const machine::Routine& routine = emitter.plan().inspection;
        const auto read_block = [&](const Execution& look, std::size_t first, std::size_t count) {
            for (std::size_t i = 0; i < count; ++i) {
                if (!particles.is_alive(first + i)) continue;
                Particle& particle = result.emplace_back(blank);
                particle.id = particles.id(first + i);
                for (const machine::OutputPort& port : routine.outputs) {
                    read_result(port, look.read(port.from).bits(i), particle);
                }
                particle.position = glm::dvec3(particle.position) + instance.controls().offset;
                // A few flicks before its death, a particle's age rounds up to its life.
                particle.age = std::min(particle.age, std::nextafter(particle.life, 0.0F));
            }
        };
        run_lanes(routine, instance.context(emitter, workspace), instance.now(), particles, 0,
                  particles.size(), read_block);
        ++blank.emitter;
    }
    return result;
}

}  // namespace mote::simulation
