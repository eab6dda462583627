#include "runtime/simulation/plan/plan.hpp"

#include <algorithm>

#include "runtime/machine/split.hpp"
#include "runtime/memory/archive.hpp"
#include "runtime/simulation/plan/kinship.hpp"

namespace mote::simulation {
namespace {

using graph::Input;
using graph::Occasion;
using graph::Pace;
using graph::Sink;
using graph::StripKind;
using machine::LinkOptions;
using machine::Routine;

// Makes one node do all the reading of that input, and returns it.
graph::NodeId read_once(graph::Program& program, Input input) {
    const auto reads = [&](graph::NodeId id) { return program.nodes[id].reads(input); };
    graph::NodeId first = 0;
    while (first < program.nodes.size() && !reads(first)) ++first;
    if (first == program.nodes.size())
        program.nodes.push_back(graph::Node::of_input({input}, graph::Type::Float));
    for (graph::Node& node : program.nodes) std::ranges::replace_if(node.operands(), reads, first);
    for (graph::Output& output : program.outputs)
        output.node = reads(output.node) ? first : output.node;
    return first;
}

// Links an emitter's programs for the situations in which they run.
class Situations {
public:
    explicit Situations(std::uint32_t first_column) : first_column_(first_column) {}

    LinkOptions settled() const {
        return plain().vary(
            {Input::Id, Input::Elapsed, Input::ExactElapsed, Input::Lifetime, Input::Progress});
    }
    LinkOptions mixed() const { return settled().vary({Input::StepElapsed}); }
    LinkOptions newborn() const {
        return plain().vary({Input::Id, Input::Index, Input::Count, Input::Lifetime,
                             Input::StepLength, Input::Time, Input::CycleTime, Input::Step,
                             Input::Parent, Input::Kin, Input::Member, Input::Generation,
                             Input::Strand, Input::HostPoint});
    }
    LinkOptions newborn_on_the_move() const {
        return newborn().vary({Input::Place, Input::Turn, Input::Orientation});
    }
    // Each lane at a moment of its own.
    LinkOptions at_events() const {
        return mixed().vary({Input::Time, Input::CycleTime, Input::Step, Input::Place, Input::Turn,
                             Input::Orientation, Input::Round, Input::Normal});
    }

    Variants variants(const graph::Program& program, const LinkOptions& results = {}) const {
        LinkOptions first = settled();
        LinkOptions second = mixed();
        first.ignored = second.ignored = results.ignored;
        return {link_for_gathering(program, first), link_for_gathering(program, second),
                shared(program, second)};
    }

    SharedRoutine shared(const graph::Program& program, LinkOptions options) const {
        const machine::Split halves = machine::split(program, options.vary({Input::Column}));
        LinkOptions for_instances;
        for_instances.varying.set();
        SharedRoutine routine{link(halves.outer, for_instances),
                              link_for_gathering(halves.inner, options.vary({Input::Held})),
                              {}};
        for (const machine::Instruction& instruction : routine.lanes.each) {
            if (instruction.result.bank == machine::Bank::Column)
                routine.stored.push_back(instruction.result.index);
        }
        return routine;
    }

    StripPlan trail(const graph::Strip& strip, bool is_retraced) const {
        LinkOptions for_points = LinkOptions().vary({Input::Along, Input::Ago});
        for_points.keep_only({Sink::Size, Sink::Color, Sink::Opacity, Sink::Passed});
        if (is_retraced) for_points.ignored.reset(static_cast<std::size_t>(Sink::Position));
        machine::Split halves = machine::split(strip.look, for_points);
        halves.inner.outputs.push_back({Sink::Held, 0, read_once(halves.inner, Input::Along)});
        read_once(halves.inner, Input::Ago);
        for (const graph::Output& output : strip.look.outputs) {
            if (for_points.ignored[static_cast<std::size_t>(output.sink)])
                halves.outer.outputs.push_back(output);
        }
        StripPlan plan{
            strip, shared(halves.outer, mixed()),
            link(halves.inner, LinkOptions().vary({Input::Along, Input::Ago, Input::Held}))};
        plan.held.resize(halves.outer.outputs.size());
        for (const machine::OutputPort& port : plan.whole.lanes.outputs) {
            if (port.sink == Sink::Held) plan.held[port.index] = port;
        }
        return plan;
    }

    // Lists the runtime's own columns too among those that it reads.
    Routine link_for_gathering(const graph::Program& program, const LinkOptions& options) const {
        Routine routine = link(program, options);
        const auto reads_id = [](const machine::InputPort& port) {
            return port.from.input == Input::Id;
        };
        const bool needs_id = std::ranges::any_of(routine.varying_inputs, reads_id);
        for (std::uint32_t column = needs_id ? Layout::id : Layout::birth; column < first_column_;
             ++column)
            routine.columns.push_back(column);
        std::ranges::sort(routine.columns);
        routine.columns.erase(std::unique(routine.columns.begin(), routine.columns.end()),
                              routine.columns.end());
        return routine;
    }

private:
    LinkOptions plain() const {
        LinkOptions options;
        options.first_column = first_column_;
        return options;
    }

    std::uint32_t first_column_;
};

std::uint32_t count_inherited(const graph::Program& spawn) {
    std::uint32_t count = graph::Inherited::normal;
    for (const graph::Node& node : spawn.nodes) {
        if (node.reads(Input::Parent)) count = std::max(count, node.input().index + 1);
    }
    return count;
}

}  // namespace

EmitterPlan::EmitterPlan(const graph::Effect& effect, std::uint32_t emitter)
    : StoragePlan{Layout(Contents::of(effect.emitters[emitter], effect),
                         effect.emitters[emitter].body),
                  effect.emitters[emitter].capacity},
      graph(effect.emitters[emitter]),
      number(emitter),
      reach(graph.longest_life + (layout.trail ? graph.trail_time + 2 * effect.step : 0)),
      emission_pace(graph.emission.pace()),
      steps(!graph.step.empty() || !graph.latch.empty() || graph.springs || layout.trail ||
            !graph.crowds.empty()),
      in_family(is_in_family(graph)),
      divisible(!asks_host(graph)),
      skippable(is_skippable(graph)),
      members(graph.springs ? graph.springs->members : 1),
      inherited(count_inherited(graph.spawn)),
      emission(machine::link(graph.emission, {})),
      latch(machine::link(graph.latch, {})) {
    keeps_lanes = !graph.events.empty() || !graph.colliders.empty() || graph.springs ||
                  layout.trail || graph.follower;
    is_one_burst = graph.emission.empty() && !graph.loop && graph.bursts.size() == 1 &&
                   graph.bursts.front().rounds == 1 && !graph.bursts.front().trigger && !grows();
    ticks = steps || in_family || graph.population > 0 || emission_pace >= Pace::Clock;
    stride = ticks ? effect.step : graph::flicks_per_second / 4;

    reads_host_shape = graph.spawn.reads(Input::HostPoint);
    name_hash = ParameterId(graph.name).hash();

    const Situations in(layout.first_of_programs);
    rescale = link(graph.rescale, in.mixed());
    // A text's outline is drawn before it.
    const std::vector<graph::Program>& own_looks = graph.drawings.front().looks;
    const auto inspected = std::ranges::find_if(
        own_looks, [](const graph::Program& look) { return look.find(Sink::Age) != nullptr; });
    inspection = link(inspected != own_looks.end() ? *inspected : own_looks.front(),
                      in.mixed().ignore({Sink::Passed, Sink::Pivot}));
    still = {link(graph.spawn, in.newborn()), link(graph.step, in.newborn())};
    moving = {link(graph.spawn, in.newborn_on_the_move()),
              link(graph.step, in.newborn_on_the_move())};
    land = in.variants(graph.land);
    step = in.variants(graph.step);
    for (const graph::Crowd& crowd : graph.crowds)
        crowds.push_back({crowd, link(crowd.meet, in.mixed()),
                          link(crowd.pair, LinkOptions().vary({Input::Passed, Input::Other}))});
    if (!keeps_lanes && !in_family && !counts_deaths() && !reads_host_shape &&
        step.mixed.outputs.empty())
        shared_births = {in.shared(graph.spawn, in.newborn_on_the_move()),
                         in.shared(graph.step, in.newborn_on_the_move())};
    for (const graph::Burst& burst : graph.bursts)
        bursts.push_back(machine::link(burst.program, {}));
    for (const graph::Drawing& drawing : graph.drawings) {
        drawings.push_back({drawing, {}, shading::translate(drawing.pixels, effect.textures)});
        for (const graph::Program& look : drawing.looks)
            drawings.back().looks.push_back(
                in.variants(look, LinkOptions().ignore({Sink::Velocity, Sink::Age, Sink::Life})));
    }
    for (const graph::Event& event : graph.events) {
        reports.push_back(in.link_for_gathering(event.report, in.at_events()));
        watched[static_cast<std::size_t>(event.occasion)] = true;
    }
    divisible = divisible && !watches(Occasion::Life);
    for (const graph::Strip& strip : graph.strips) {
        if (strip.kind != StripKind::Trail) {
            strips.push_back({strip, in.shared(strip.look, in.mixed()), {}});
            continue;
        }
        const bool remembers = layout.trail->places.has_value();
        strips.push_back(in.trail(strip, !remembers));
        watched[static_cast<std::size_t>(Occasion::Death)] = true;
        if (!remembers || !trail_ends.outputs.empty()) continue;
        watched[static_cast<std::size_t>(Occasion::Birth)] = true;
        heads = in.variants(strip.look, LinkOptions().keep_only({Sink::Position}));
        trail_ends = in.link_for_gathering(strip.look, in.at_events().keep_only({Sink::Position}));
    }
    for (StripPlan& strip : strips)
        strip.pixels = shading::translate(strip.graph.pixels, effect.textures);
    extent = plan_extent(graph);
}

const GpuPlan* EmitterPlan::gpu_plan(const graph::Effect& effect) const {
    std::call_once(gpu_->made, [&] {
        if (!find_gpu_obstacle(effect, graph))
            gpu_->plan = std::make_unique<GpuPlan>(effect, graph, layout);
    });
    return gpu_->plan.get();
}

bool EmitterPlan::is_endless() const {
    return end() >= graph::forever &&
           (!graph.emission.empty() || graph.loop ||
            std::ranges::count(graph.bursts, graph::repeat_forever, &graph::Burst::rounds) > 0);
}

EffectPlan::EffectPlan(graph::Effect verified, std::uint64_t digest)
    : graph(std::move(verified)),
      id(digest),
      families(order_families(graph.emitters).value_or(std::vector<std::uint32_t>())),
      outline(outline_of(graph)) {
    memory::Writer writer(stored_outline);
    writer(outline);
    emitters.reserve(graph.emitters.size());
    for (std::uint32_t i = 0; i < graph.emitters.size(); ++i) {
        emitters.emplace_back(graph, i);
        asks_host = asks_host || graph::asks_host(graph.emitters[i]);
        asks_for_gpu = asks_for_gpu || graph.emitters[i].on_gpu;
        ticks = ticks || emitters[i].ticks;
        has_crowds = has_crowds || !emitters[i].crowds.empty();
    }
    for (const graph::Table& table : graph.tables) table_bounds.push_back(graph::bounds_of(table));
    plan_kinship(*this);
    for (const ParameterInfo& parameter : graph.parameters) {
        parameters.emplace_back(parameter.name);
        for (const double slot : graph::to_slots(parameter, parameter.default_value))
            defaults.push_back(slot);
    }
}

Routine link_for_newborns(const graph::Program& program) {
    return link(program, Situations(0).newborn());
}

}  // namespace mote::simulation
