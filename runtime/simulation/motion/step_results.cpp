#include "runtime/simulation/motion/step_results.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/simulation/collision/path_finder.hpp"

namespace mote::simulation {
namespace {

using graph::Sink;

// Keeps their count within a whole number. All but a few of so many are dropped, and counted.
constexpr double most_occasions_a_second = 1e12;

// For one Life event. `column` holds how far each particle is from its next occasion.
std::uint64_t schedule_occasions(const SteppedBlock& block, const BlockMask& active,
                                 std::span<const CollisionPath> paths, std::uint32_t event,
                                 std::uint32_t column, std::size_t most, Array<Occurrence>& out) {
    const machine::Lanes rates = block.step.read(Sink::EventRate, event);
    const bool is_new = block.births != nullptr;
    std::uint64_t dropped = 0;
    active.for_each([&](std::size_t i) {
        const std::uint32_t lane = block.lane(i);
        const Flicks begin = block.begin(i);
        const double rate = std::min<double>(rates.as_finite(i), most_occasions_a_second);
        const double gain = rate > 0 ? rate * graph::to_seconds(block.end(i) - begin) : 0;
        double next = is_new ? 0 : std::max(0.0F, block.particles.number(column, lane));
        if (next < gain || (is_new && rate > 0)) {
            while (!paths.empty() && paths.front().lane() < lane) paths = paths.subspan(1);
            Flicks last = block.death(i) - 1;
            if (!paths.empty() && paths.front().lane() == lane)
                last = std::min(last, paths.front().killed_at().value_or(graph::forever) - 1);
            do {
                const Flicks time = std::min(
                    begin + std::max<Flicks>(graph::to_flicks(next / rate), is_new ? 0 : 1),
                    block.end(i));
                if (time > last) break;
                if (out.size() >= most) {
                    const double lived = rate * graph::to_seconds(last + 1 - begin);
                    const double rest = std::max(std::ceil(std::min(gain, lived) - next), 1.0);
                    dropped += static_cast<std::uint64_t>(rest);
                    next += rest;
                    break;
                }
                out.push_back(
                    {time, lane, Occurrence::Kind::Life, static_cast<std::uint8_t>(event)});
                // A little more after the first, so that rounding never brings one forward.
                next += is_new && next == 0 ? 1.0001 : 1;
            } while (next < gain);
        }
        block.particles.set_number(column, lane, static_cast<float>(next - gain));
    });
    return dropped;
}

// In order of lane; or none, if they are left for later.
Array<CollisionPath> find_paths(const SteppedBlock& block, const BlockMask& near,
                                StepSchedule& out) {
    if (near.words == BlockMask().words) return {};
    if (block.shared_paths != nullptr) {
        block.shared_paths->add(block, near, out);
        return {};
    }
    PathFinder finder(block.context.effect, block.context.plan, block.context.workspace);
    finder.add(block, near, out);
    return finder.finish();
}

}  // namespace

BlockMask marked(const Execution& step, Sink sink, const BlockMask& active, std::size_t count) {
    BlockMask mask;
    if (step.routine().find(sink) == nullptr) return mask;
    step.kernels().nonzero(step.read(sink), mask.bytes(), count);
    mask.keep(active);
    return mask;
}

std::uint64_t schedule_step(const SteppedBlock& block, BlockMask active, std::size_t most,
                            StepSchedule& out) {
    if (block.step.routine().outputs.empty()) return 0;
    marked(block.step, Sink::Kill, active, block.count).for_each([&](std::size_t i) {
        // The settled were alive as the step began, which has been seen already.
        out.occurrences.push_back({block.begin(i) + (block.births != nullptr ? 0 : 1),
                                   block.lane(i), Occurrence::Kind::Kill});
        active.words[i / 64] ^= std::uint64_t{1} << i % 64;
    });
    const graph::Emitter& emitter = block.context.plan.graph;
    const Array<CollisionPath> paths =
        emitter.colliders.empty()
            ? Array<CollisionPath>()
            : find_paths(block, marked(block.step, Sink::Near, active, block.count), out);
    std::uint64_t dropped = 0;
    std::uint32_t column = block.context.plan.layout.shortfalls;
    for (std::uint32_t event = 0; event < emitter.events.size(); ++event) {
        if (emitter.events[event].occasion == graph::Occasion::Life)
            dropped +=
                schedule_occasions(block, active, paths, event, column++, most, out.occurrences);
    }
    return dropped;
}

}  // namespace mote::simulation
