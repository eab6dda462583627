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

void put_in_game_terms(const Controls& controls, Particle& particle) {
    const GameTerms& terms = controls.terms;
    particle.position = controls.place_in_game(terms.from_drawn(particle.position));
    particle.velocity = terms.to_game(particle.velocity);
    particle.width *= static_cast<float>(terms.unit());
    particle.height *= static_cast<float>(terms.unit());
    if (terms.direction_to_game({0, 1, 1}).y < 0) particle.rotation = 0 - particle.rotation;
}

void add_particles(const Context& context, const Moment& now, const Particles& particles,
                   std::vector<Particle>& result) {
    const machine::Routine& routine = context.plan.inspection;
    const auto read_block = [&](const Execution& look, std::size_t first, std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) {
            if (!particles.is_alive(first + i)) continue;
            Particle& particle = result.emplace_back();
            particle.emitter = context.plan.number;
            particle.id = particles.id(first + i);
            for (const machine::OutputPort& port : routine.outputs)
                read_result(port, look.read(port.from).bits(i), particle);
            particle.velocity *=
                static_cast<float>(context.effect.speed_of(context.plan.graph.nest));
            put_in_game_terms(context.controls, particle);
            // A few flicks before its death, a particle's age rounds up to its life.
            particle.age = std::min(particle.age, std::nextafter(particle.life, 0.0F));
        }
    };
    run_lanes(routine, context, now, particles, 0, particles.size(), read_block);
}

}  // namespace

std::vector<Particle> inspect(const Instance& instance, Workspace& workspace) {
    std::vector<Particle> result;
    result.reserve(instance.living());
    instance.for_each_play([&](const Instance& play) {
        for (const Emitter& emitter : play.emitters()) {
            const Context context = play.context(emitter, workspace);
            if (emitter.gpu() != nullptr) {
                add_particles(context, play.now(), emitter.read_back(play.clock()).particles(),
                              result);
            } else {
                add_particles(context, play.now(), emitter.particles(), result);
            }
        }
    });
    if (instance.has_plays()) std::ranges::stable_sort(result, {}, &Particle::emitter);
    return result;
}

}  // namespace mote::simulation
