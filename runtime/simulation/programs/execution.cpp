#include "runtime/simulation/programs/execution.hpp"

namespace mote::simulation {
namespace {

using graph::Input;
using machine::InputPort;
using machine::lane_seconds;

Flicks cycle_time(const graph::Emitter& emitter, Flicks time) {
    const Flicks active = std::max<Flicks>(time - emitter.delay, 0);
    return emitter.loop ? active % emitter.duration : active;
}

float part_of(glm::dquat q, int index) {
    return static_cast<float>(index == 0 ? q.x : index == 1 ? q.y : index == 2 ? q.z : q.w);
}

float generation_of(std::uint32_t member, const EmitterPlan& plan) {
    const std::uint32_t branching = plan.graph.springs ? plan.graph.springs->branching : 0;
    if (branching <= 1) return static_cast<float>(member * branching);
    float generation = 0;
    for (; member > 0; member = (member - 1) / branching) ++generation;
    return generation;
}

void put_of_moments(const InputPort& port, const Context& context, const Block& block,
                    Word* lanes) {
    const auto put = [&](auto value_of) {
        for (std::size_t i = 0; i < block.count; ++i) {
            const auto value = value_of(block.births[i]);
            if constexpr (sizeof value == sizeof(double)) {
                machine::put_double(lanes, i, value);
            } else {
                lanes[i] = std::bit_cast<Word>(value);
            }
        }
    };
    using Own = const Birth&;
    const Placement& placement = context.controls.placement;
    const auto index = static_cast<int>(port.from.index);
    const Flicks step = context.effect.step;
    switch (port.from.input) {
        case Input::Index: return put([](Own b) { return static_cast<float>(b.index); });
        case Input::Count: return put([](Own b) { return static_cast<float>(b.count); });
        case Input::Round:
        case Input::Kin: return put([](Own b) { return b.key; });
        case Input::Strand: return put([](Own b) { return b.strand; });
        case Input::Member: return put([](Own b) { return b.member; });
        case Input::Generation:
            return put([&](Own b) { return generation_of(b.member, context.plan); });
        case Input::Parent:
            return put([&](Own b) { return b.parent != nullptr ? b.parent[index] : 0; });
        case Input::Time: return put([](Own b) { return graph::to_seconds(b.time); });
        case Input::CycleTime:
            return put(
                [&](Own b) { return graph::to_seconds(cycle_time(context.plan.graph, b.time)); });
        case Input::Step:
            return put([&](Own b) { return static_cast<Word>(Moment::at(b.time, step).step); });
        case Input::StepLength:
            return put([&](Own b) { return lane_seconds((step - b.time % step) % step); });
        case Input::Place:
            return put([&](Own b) { return static_cast<float>(placement.place(b.time, index)); });
        case Input::Turn:
            return put([&](Own b) { return static_cast<float>(placement.turn(b.time)); });
        case Input::Orientation:
            return put([&](Own b) { return part_of(placement.orientation(b.time), index); });
        default: break;
    }
}

void put_exact_elapsed(const machine::FlickLanes& births, const Block& block, Word* lanes) {
    for (std::size_t i = 0; i < block.count; ++i) {
        const std::uint64_t high = births.wide() ? births.high.bits(i) : 0;
        const auto age = static_cast<std::uint64_t>(block.now) - (high << 32 | births.low.bits(i));
        machine::put_double(
            lanes, i,
            graph::to_seconds(static_cast<Flicks>(births.wide() ? age : static_cast<Word>(age))));
    }
}

void put_varying(const InputPort& port, const Context& context, const Block& block,
                 const machine::Lives& lives) {
    const machine::Kernels& kernels = context.kernels();
    Word* lanes = context.workspace.machine.lanes(port.to);
    const std::size_t count = block.count;
    switch (port.from.input) {
        case Input::Id:
            std::copy_n(block.columns + Layout::id * block.pitch, machine::whole_groups(count),
                        lanes);
            break;
        case Input::Elapsed: return kernels.elapsed(lives, block.now, lanes, count);
        case Input::ExactElapsed: return put_exact_elapsed(lives.birth, block, lanes);
        case Input::Lifetime: return kernels.lifetime(lives, block.now, lanes, count);
        case Input::Progress: return kernels.progress(lives, block.now, lanes, count);
        case Input::StepElapsed:
            kernels.elapsed(lives, block.now, lanes, count);
            for (std::size_t i = 0; i < count; ++i) {
                const float most = block.moved_each != nullptr ? block.moved_each[i] : block.moved;
                lanes[i] = std::bit_cast<Word>(std::min(std::bit_cast<float>(lanes[i]), most));
            }
            break;
        case Input::Normal:
        case Input::Along:
            for (std::size_t i = 0; i < count; ++i)
                lanes[i] = std::bit_cast<Word>(block.details[i][static_cast<int>(port.from.index)]);
            break;
        default: put_of_moments(port, context, block, lanes);
    }
}

std::uint64_t bits_of(Word value) { return value; }
std::uint64_t bits_of(float value) { return std::bit_cast<Word>(value); }
std::uint64_t bits_of(double value) { return std::bit_cast<std::uint64_t>(value); }

}  // namespace

std::uint64_t uniform_input(graph::InputRef from, const Context& context, const Moment& moment) {
    const Controls& controls = context.controls;
    const Placement& placement = controls.placement;
    const auto index = static_cast<int>(from.index);
    switch (from.input) {
        case Input::Seed: return controls.seed;
        case Input::Scale: return bits_of(controls.scale[index]);
        case Input::Place: return bits_of(static_cast<float>(placement.place(moment.time, index)));
        case Input::Velocity: return bits_of(placement.velocity()[index]);
        case Input::Travel: return bits_of(placement.travel()[index]);
        case Input::Turn: return bits_of(static_cast<float>(placement.turn(moment.time)));
        case Input::TurnRate: return bits_of(placement.turn_rate());
        case Input::Orientation: return bits_of(part_of(placement.orientation(moment.time), index));
        case Input::Time: return bits_of(graph::to_seconds(moment.time));
        case Input::CycleTime:
            return bits_of(graph::to_seconds(cycle_time(context.plan.graph, moment.time)));
        case Input::Step: return bits_of(static_cast<Word>(moment.step));
        case Input::Parameter: return bits_of(controls.parameters[from.index]);
        case Input::Held: return bits_of(context.held[from.index]);
        case Input::Round: return moment.round;
        case Input::StepElapsed: return bits_of(lane_seconds(moment.step_elapsed));
        case Input::StepLength: return bits_of(lane_seconds(context.effect.step));
        default: return 0;  // a newborn's age, and a trail's head
    }
}

Execution::Execution(const machine::Routine& routine, const Context& context, const Moment& moment)
    : routine_(routine), context_(context) {
    machine::Machine& machine = context.workspace.machine;
    machine.load(routine, context.effect.tables);
    for (const InputPort& port : routine.uniform_inputs) {
        const std::uint64_t bits = uniform_input(port.from, context, moment);
        if (port.is_double) {
            machine.put(port.to, std::bit_cast<double>(bits));
        } else {
            machine.put(port.to, static_cast<Word>(bits));
        }
    }
    machine.run_once();
}

void Execution::run(const Block& block) const {
    assert(block.count <= machine::block);
    const machine::Lives lives = context_.plan.layout.lives(block.columns, block.pitch);
    for (const InputPort& port : routine_.varying_inputs) put_varying(port, context_, block, lives);
    machine().run_each(block.count, block.columns, block.pitch);
}

}  // namespace mote::simulation
