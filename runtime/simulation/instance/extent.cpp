#include "runtime/simulation/instance/extent.hpp"

#include "runtime/simulation/programs/instance_inputs.hpp"

namespace mote::simulation {
namespace {

using graph::Bounds;
using graph::Input;
using graph::Sink;

constexpr Flicks ranges_last = 4 * graph::flicks_per_second;
constexpr Bounds no_values{endless, -endless};

Bounds column_range(const Context& context, const Particles& particles, std::uint32_t column,
                    std::size_t lanes) {
    const machine::Range range = context.kernels().range(particles.column(column, 0), lanes);
    return {range.low, range.high};
}

// What that source is now, for any of the particles; or what it will be until `until`.
Bounds source_range(graph::InputRef source, const Context& context, const Particles& particles,
                    const Moment& now, Flicks until) {
    const graph::Emitter& emitter = context.plan.graph;
    const auto up_to = [](Flicks time) { return Bounds{0, graph::to_seconds(time)}; };
    switch (source.input) {
        case Input::Column:
            return column_range(context, particles,
                                context.plan.layout.first_of_programs + source.index,
                                particles.size());
        case Input::Elapsed:
        case Input::ExactElapsed: return up_to(std::min(emitter.longest_life, until));
        case Input::Lifetime:
            return {graph::to_seconds(emitter.shortest_life),
                    graph::to_seconds(emitter.longest_life)};
        case Input::Progress:
        case Input::Along: return {0, 1};
        case Input::Ago: return up_to(emitter.trail_time);
        case Input::StepElapsed: return up_to(context.effect.step);
        case Input::Time:
        case Input::CycleTime: return up_to(until);
        default: break;
    }
    double value = 0;
    with_instance_input(source, [&](auto value_of) { value = value_of(context, now); });
    return {value, value};
}

// Whether it had to.
bool widen(Bounds& range, Bounds wanted) {
    if (wanted.low >= range.low && wanted.high <= range.high) return false;
    const bool is_new = range.low > range.high;
    const Bounds all = hull(range, wanted);
    const double spare = is_new ? 0 : (all.high - all.low) / 4;
    range = {all.low - (wanted.low < range.low ? spare : 0),
             all.high + (wanted.high > range.high ? spare : 0)};
    return true;
}

// Of a program's places. `reach` grows to how far its sprites or strips reach from them.
Box bound_program(const graph::Program& program, bool is_strip, std::span<const Bounds> sources,
                  Bounds ages, const EffectPlan& effect, Array<Bounds>& values, float& reach) {
    values.clear();
    for (const graph::Node& node : program.nodes) {
        std::array<Bounds, graph::max_operands> operands;
        std::ranges::transform(node.operands(), operands.begin(),
                               [&](graph::NodeId id) { return values[id]; });
        values.push_back(
            node.type == graph::Type::Bits   ? Bounds()
            : node.op == graph::Op::Constant ? Bounds{node.number(), node.number()}
            : node.reads(Input::Elapsed)     ? Bounds{ages.low * sources[node.input().index].high,
                                                  ages.high * sources[node.input().index].high}
            : node.op == graph::Op::Input
                ? sources[node.input().index]
                : bounds_of(
                      node.op, operands,
                      info(node.op).reads_table ? effect.table_bounds[node.source()] : Bounds()));
    }
    Box box{glm::vec3(0), glm::vec3(0)};
    double sides = 0;
    double pivots = 0;
    for (const graph::Output& output : program.outputs) {
        const Bounds value =
            values[output.node].low <= values[output.node].high ? values[output.node] : Bounds();
        if (output.sink == Sink::Position) {
            box.min[static_cast<int>(output.index)] = static_cast<float>(value.low);
            box.max[static_cast<int>(output.index)] = static_cast<float>(value.high);
        } else {
            (output.sink == Sink::Pivot ? pivots : sides) += std::max(-value.low, value.high);
        }
    }
    // A mitre reaches a strip's whole width. A mesh of format 2 is as thick as it is wide.
    reach = std::max(reach, static_cast<float>(is_strip ? sides : sides * (0.75 + pivots)));
    return box;
}

// The places that its trails remember.
Box bound_past_places(const Context& context, const Particles& particles, Flicks now) {
    const TrailLayout& trail = *context.plan.layout.trail;
    const std::uint32_t axes = context.effect.axes;
    Box box = empty_box;
    const auto include = [&](glm::vec3 place) { box = hull(box, {place, place}); };
    particles.for_each_lingering(
        [&](std::size_t lane) { include(particles.vector(trail.places->death, axes, lane)); });
    // Lanes are in order of birth, so those that have a sample come first.
    std::size_t lanes = particles.size();
    Flicks sample = now / trail.interval;
    for (std::uint32_t left = trail.samples; left > 0 && sample >= 0; --left, --sample) {
        for (; lanes > 0 && particles.age(lanes - 1, now) <= now - sample * trail.interval; --lanes)
            include(particles.vector(trail.places->birth, axes, lanes - 1));
        for (std::uint32_t axis = 0; axis < axes; ++axis) {
            const Bounds range =
                column_range(context, particles,
                             trail.places->ring + trail.place_in_ring(sample) * axes + axis, lanes);
            const auto i = static_cast<int>(axis);
            box.min[i] = std::min(box.min[i], static_cast<float>(range.low));
            box.max[i] = std::max(box.max[i], static_cast<float>(range.high));
        }
    }
    return box;
}

}  // namespace

Box Extent::measure(const Instance& instance, Workspace& workspace) {
    const EffectPlan& effect = *instance.plan();
    if (effect.nests.size() > 1 || workspace.gives_gpu(effect.asks_for_gpu))
        return {glm::vec3(-endless), glm::vec3(endless)};
    const Moment now = instance.now();
    if (emitters_.empty() || now.time < begun_ || now.time > begun_ + ranges_last) {
        std::size_t sources = 0;
        for (const EmitterPlan& plan : effect.emitters) sources += plan.extent.sources.size();
        ranges_.assign(sources, no_values);
        emitters_.assign(effect.emitters.size(), {});
        begun_ = now.time;
    }
    Box all = empty_box;
    std::span<Bounds> rest = ranges_;
    for (const Emitter& emitter : instance.emitters()) {
        const EmitterPlan& plan = emitter.plan();
        const std::span ranges = rest.first(plan.extent.sources.size());
        rest = rest.subspan(ranges.size());
        if (emitter.particles().kept() == 0 || plan.extent.programs.empty()) continue;
        const Context context = instance.context(emitter, workspace);
        std::optional<Known>& known = emitters_[plan.number];
        for (std::size_t i = 0; i < ranges.size(); ++i) {
            if (widen(ranges[i], source_range(plan.extent.sources[i], context, emitter.particles(),
                                              now, begun_ + ranges_last)))
                known.reset();
        }
        if (!known) known = bound_looks(plan, effect, ranges, workspace);
        Box places = known->places;
        if (plan.layout.trail && plan.layout.trail->places)
            places = hull(places, bound_past_places(context, emitter.particles(), now.time));
        const glm::vec3 rounding = glm::max(glm::abs(places.min), glm::abs(places.max)) * 1e-5F;
        all =
            hull(all, {places.min - rounding - known->reach, places.max + rounding + known->reach});
    }
    return all;
}

// Terms of the age that cancel each other would leave wide bounds, so it takes the ages in slices.
Extent::Known Extent::bound_looks(const EmitterPlan& plan, const EffectPlan& effect,
                                  std::span<const Bounds> ranges, Workspace& workspace) {
    Known known{empty_box, 0};
    Array<Bounds> values(&workspace.scratch);
    for (std::size_t i = 0; i < plan.extent.programs.size(); ++i) {
        const graph::Program& program = plan.extent.programs[i];
        values.reserve(program.nodes.size());
        const int slices = program.reads(Input::Elapsed) ? 6 : 1;
        for (int slice = 0; slice < slices; ++slice) {
            const Bounds ages{1.0 * slice / slices, (slice + 1.0) / slices};
            known.places = hull(known.places, bound_program(program, i >= plan.extent.looks, ranges,
                                                            ages, effect, values, known.reach));
        }
    }
    return known;
}

}  // namespace mote::simulation
