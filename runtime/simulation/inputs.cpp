#include "runtime/simulation/inputs.hpp"

namespace mote::simulation {
namespace {

using graph::Input;
using machine::InputPort;
using machine::lane_seconds;

Flicks cycle_time(const graph::Emitter& emitter, Flicks time) {
    const Flicks active = std::max<Flicks>(time - emitter.delay, 0);
    return emitter.loop ? active % emitter.duration : active;
}

void put_uniform(const InputPort& port, const Context& context, const Moment& moment) {
    const Controls& controls = context.controls;
    const Motion& motion = controls.motion;
    const auto axis = static_cast<int>(port.from.index);
    const auto put = [&](auto value) { context.machine().put(port.to, value); };
    switch (port.from.input) {
        case Input::Seed: return put(controls.seed);
        case Input::Scale: return put(controls.scale[axis]);
        case Input::Place: return put(static_cast<float>(motion.at(moment.time).place[axis]));
        case Input::Velocity: return put(motion.velocity()[axis]);
        case Input::Travel: return put(motion.travel()[axis]);
        case Input::Turn: return put(static_cast<float>(motion.at(moment.time).turn));
        case Input::TurnRate: return put(motion.turn_rate());
        case Input::Time: return put(graph::to_seconds(moment.time));
        case Input::CycleTime:
            return put(graph::to_seconds(cycle_time(context.plan.graph, moment.time)));
        case Input::Step: return put(static_cast<Word>(moment.step));
        case Input::Parameter: return put(controls.parameters[port.from.index]);
        case Input::Held: return put(context.held[port.from.index]);
        case Input::Round: return put(Word{moment.round});
        case Input::StepElapsed: return put(lane_seconds(moment.step_elapsed));
        case Input::StepLength: return put(lane_seconds(context.effect.step));
        default: return put(0.0F);  // Elapsed and Progress, which are uniform only for newborns
    }
}

void put_varying(const InputPort& port, const Context& context, const Moment& moment,
                 const Particles& particles, std::size_t first, std::size_t count) {
    const Kernels& kernels = context.kernels();
    const machine::Lives lives = particles.lives(first);
    Word* lanes = context.machine().lanes(port.to);
    switch (port.from.input) {
        case Input::Id: std::copy_n(particles.column(Layout::id, first), count, lanes); break;
        case Input::Elapsed: kernels.elapsed(lives, moment.time, lanes, count); break;
        case Input::Lifetime: kernels.lifetime(lives, moment.time, lanes, count); break;
        case Input::Progress: kernels.progress(lives, moment.time, lanes, count); break;
        case Input::StepElapsed: {
            kernels.elapsed(lives, moment.time, lanes, count);
            // Floats that are not negative are ordered as their bits are.
            const auto most = std::bit_cast<Word>(lane_seconds(moment.step_elapsed));
            for (std::size_t i = 0; i < count; ++i) lanes[i] = std::min(lanes[i], most);
            break;
        }
        default: break;
    }
}

void put_of_newborns(const InputPort& port, const Context& context, std::span<const Birth> births,
                     const Particles& particles, std::size_t first) {
    Word* lanes = context.machine().lanes(port.to);
    const auto put = [&](auto value_of) {
        for (std::size_t i = 0; i < births.size(); ++i) {
            const auto value = value_of(births[i]);
            if constexpr (sizeof value == sizeof(double)) {
                machine::put_double(lanes, i, value);
            } else {
                lanes[i] = std::bit_cast<Word>(value);
            }
        }
    };
    const Motion& motion = context.controls.motion;
    const auto axis = static_cast<int>(port.from.index);
    const Flicks step = context.effect.step;
    switch (port.from.input) {
        case Input::Id: return put([](Birth b) { return b.id; });
        case Input::Index: return put([](Birth b) { return static_cast<float>(b.index); });
        case Input::Count: return put([](Birth b) { return static_cast<float>(b.count); });
        case Input::Time: return put([](Birth b) { return graph::to_seconds(b.time); });
        case Input::CycleTime:
            return put(
                [&](Birth b) { return graph::to_seconds(cycle_time(context.plan.graph, b.time)); });
        case Input::Step:
            return put([&](Birth b) { return static_cast<Word>(Moment::at(b.time, step).step); });
        case Input::StepLength:
            return put([&](Birth b) { return lane_seconds((step - b.time % step) % step); });
        case Input::Place:
            return put([&](Birth b) { return static_cast<float>(motion.at(b.time).place[axis]); });
        case Input::Turn:
            return put([&](Birth b) { return static_cast<float>(motion.at(b.time).turn); });
        case Input::Lifetime:
            return context.kernels().lifetime(particles.lives(first), 0, lanes, births.size());
        default: break;
    }
}

}  // namespace

void begin(const machine::Routine& routine, const Context& context, const Moment& moment) {
    context.machine().load(routine, context.effect.tables);
    for (const InputPort& port : routine.uniform_inputs) put_uniform(port, context, moment);
    context.machine().run_once();
}

double uniform_result(const Context& context, graph::Sink sink) {
    const machine::OutputPort* port = context.machine().routine().find(sink);
    return port != nullptr ? context.machine().read(port->from).as_double(0) : 0;
}

void run_block(const Context& context, const Moment& moment, const Particles& particles,
               std::size_t first, std::size_t count) {
    for (const InputPort& port : context.machine().routine().varying_inputs) {
        put_varying(port, context, moment, particles, first, count);
    }
    // The verifier lets only spawn and step programs store, and their particles are not const.
    Word* columns = const_cast<Word*>(particles.column(0, first));
    const bool has_next = first + 2 * machine::block <= particles.size();
    context.machine().run_each(count, columns, particles.pitch(),
                               has_next ? context.plan.layout.columns : 0);
}

void run_newborns(const Context& context, std::span<const Birth> births, Particles& particles,
                  std::size_t first) {
    for (const InputPort& port : context.machine().routine().varying_inputs) {
        put_of_newborns(port, context, births, particles, first);
    }
    context.machine().run_each(births.size(), particles.column(0, first), particles.pitch());
}

}  // namespace mote::simulation
