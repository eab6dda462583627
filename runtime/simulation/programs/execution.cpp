#include "runtime/simulation/programs/execution.hpp"

#include "runtime/simulation/programs/instance_inputs.hpp"

namespace mote::simulation {
namespace {

using graph::Input;
using machine::InputPort;
using machine::lane_seconds;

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
        for (std::size_t i = 0; i < block.count; ++i) put_lane(lanes, i, value_of(block.births[i]));
    };
    using Own = const Birth&;
    const auto placement = [&](Own b) -> const Placement& {
        return block.placements != nullptr ? *block.placements[&b - block.births]
                                           : context.controls.placement;
    };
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
        case Input::HostPoint:
            // Steps of the golden ratio go round all the points, and leave no long gap.
            return put([&, points = context.host_points()](Own b) {
                const Word share = b.id * 0x9E3779B9 + context.controls.seed;
                const auto point =
                    static_cast<std::size_t>(std::uint64_t{share} * points.size() >> 32);
                return points.empty() ? 0 : points[point][port.from.index];
            });
        case Input::Time: return put([](Own b) { return graph::to_seconds(b.time); });
        case Input::CycleTime:
            return put(
                [&](Own b) { return graph::to_seconds(cycle_time(context.plan.graph, b.time)); });
        case Input::Step:
            return put([&](Own b) { return static_cast<Word>(Moment::at(b.time, step).step); });
        case Input::StepLength:
            return put([&](Own b) { return lane_seconds((step - b.time % step) % step); });
        case Input::Place:
            return put(
                [&](Own b) { return static_cast<float>(placement(b).place(b.time, index)); });
        case Input::Turn:
            return put([&](Own b) { return static_cast<float>(placement(b).turn(b.time)); });
        case Input::Orientation:
            return put([&](Own b) { return part_of(placement(b).orientation(b.time), index); });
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
        case Input::StepElapsed: {
            std::array<Word, machine::group> moved;  // NOLINT(*-member-init): on the next line
            moved.fill(std::bit_cast<Word>(block.moved));
            kernels.elapsed(lives, block.now, lanes, count);
            return kernels.limit(lanes,
                                 block.moved_each != nullptr ? machine::Lanes{block.moved_each, 1}
                                                             : machine::Lanes{moved.data()},
                                 count);
        }
        case Input::Held: break;  // it varies only in a SharedBlock, which fills it
        case Input::Normal:
            for (std::size_t i = 0; i < count; ++i)
                lanes[i] = std::bit_cast<Word>(block.details[i][static_cast<int>(port.from.index)]);
            break;
        default: put_of_moments(port, context, block, lanes);
    }
}

}  // namespace

Execution::Execution(const machine::Routine& routine, const Context& context, const Moment& moment)
    : routine_(routine), context_(context) {
    machine::Machine& machine = context.workspace.machine;
    machine.load(routine, context.effect.tables);
    for (const InputPort& port : routine.uniform_inputs) {
        with_instance_input(port.from, [&](auto value_of) {
            const auto value = value_of(context, moment);
            if constexpr (std::is_same_v<decltype(value), const double>) {
                machine.put(port.to, value);
            } else {
                machine.put(port.to, std::bit_cast<Word>(value));
            }
        });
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
