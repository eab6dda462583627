#include "runtime/drawing/sprites.hpp"

#include "runtime/simulation/inputs.hpp"

namespace mote::drawing {
namespace {

using graph::Sink;
using graph::Word;
using machine::Mask;
using machine::OutputPort;

constexpr float no_float = 0;
constexpr Word no_color = 0;

Stream<float>& float_stream(Batch& batch, const OutputPort& port) {
    switch (port.sink) {
        case Sink::Position: return port.index == 0 ? batch.x : batch.y;
        case Sink::Size: return port.index == 0 ? batch.width : batch.height;
        case Sink::Rotation: return batch.rotation;
        default: return batch.frame;
    }
}

// Moves one of a look's results into its stream, block by block.
struct Outlet {
    std::size_t port = 0;  // both variants list their results in the same order
    bool varies = false;
    float* floats = nullptr;
    Word* words = nullptr;
    std::size_t written = 0;

    void take(const machine::Machine& machine, const Mask* alive, std::size_t count) {
        static constexpr Mask first_lane = 1;
        if (!varies && written > 0) return;
        const machine::Lanes from = machine.read(machine.routine().outputs[port].from);
        const Mask* keep = varies ? alive : &first_lane;
        const std::size_t lanes = varies ? count : 1;
        written += floats != nullptr
                       ? machine.kernels().pack_floats(from, keep, lanes, floats + written)
                       : machine.kernels().pack_bits(from, keep, lanes, words + written);
    }
};

// Points the batch's streams at fresh memory. Results that are one value, such as the width and
// height of a round sprite, share a stream.
class Outlets {
public:
    Outlets(const machine::Routine& routine, Batch& batch, Arenas& arenas) {
        const std::span ports = routine.outputs;
        for (std::size_t i = 0; i < ports.size(); ++i) {
            const auto twin = std::ranges::find(ports, ports[i].from, &OutputPort::from);
            if (&*twin != &ports[i]) {
                float_stream(batch, ports[i]) = float_stream(batch, *twin);
                continue;
            }
            Outlet& outlet = outlets_[count_++] = {i, ports[i].from.varies()};
            const std::size_t items = outlet.varies ? batch.size : 1;
            const std::size_t stride = outlet.varies ? 1 : 0;
            if (ports[i].sink == Sink::Color) {
                batch.color = {outlet.words = arenas.words.take(items), stride};
            } else {
                float_stream(batch, ports[i]) = {outlet.floats = arenas.floats.take(items), stride};
            }
        }
    }

    std::span<Outlet> all() { return {outlets_.data(), count_}; }

private:
    std::array<Outlet, 7> outlets_;
    std::size_t count_ = 0;
};

}  // namespace

Batch draw_sprites(const simulation::Instance& instance, const simulation::Emitter& emitter,
                   const simulation::Variants& look, simulation::Workspace& workspace,
                   Arenas& arenas) {
    const simulation::Context context = instance.context(emitter, workspace);
    const simulation::Particles& particles = emitter.particles();
    const graph::Emitter& graph = emitter.plan().graph;

    const Stream<float> none{&no_float};
    Batch batch{&context.effect.textures[graph.texture.value_or(0)],
                graph.material,
                graph.layer,
                particles.living(),
                none,
                none,
                none,
                none,
                none,
                none,
                {&no_color}};
    batch.material.mirror_x ^= context.controls.scale.x < 0;
    batch.material.mirror_y ^= context.controls.scale.y < 0;

    Outlets outlets(look.mixed, batch, arenas);
    run_all(look, context, instance.now(), particles, [&](std::size_t first, std::size_t count) {
        for (Outlet& outlet : outlets.all()) {
            outlet.take(workspace.machine, particles.alive_mask(first), count);
        }
    });
    return batch;
}

}  // namespace mote::drawing
