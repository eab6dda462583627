#include "runtime/simulation/plan.hpp"

#include <algorithm>

namespace mote::simulation {
namespace {

using graph::Input;
using graph::Pace;
using graph::Sink;
using machine::LinkOptions;

// The dead are marked at the end of each stride, which must come before their age wraps around.
constexpr Flicks longest_narrow_life = (Flicks{1} << 32) - graph::limits::longest_step - 1;

Layout lay_out(const graph::Emitter& emitter) {
    Layout layout;
    layout.wide = emitter.longest_life > longest_narrow_life;
    const std::uint32_t time_columns = layout.wide ? 2 : 1;
    std::uint32_t next = Layout::birth + time_columns;
    if (emitter.shortest_life == emitter.longest_life) {
        layout.fixed_span = emitter.longest_life;
    } else {
        layout.span = next;
        next += time_columns;
    }
    layout.first_of_programs = next;
    layout.columns = next + static_cast<std::uint32_t>(emitter.columns.size());
    return layout;
}

LinkOptions for_the_settled(const Layout& layout) {
    LinkOptions options;
    options.first_column = layout.first_of_programs;
    return options.vary({Input::Id, Input::Elapsed, Input::Lifetime, Input::Progress});
}

LinkOptions for_the_mixed(const Layout& layout) {
    return for_the_settled(layout).vary({Input::StepElapsed});
}

LinkOptions for_newborns(const Layout& layout) {
    LinkOptions options;
    options.first_column = layout.first_of_programs;
    return options.vary({Input::Id, Input::Index, Input::Count, Input::Lifetime, Input::StepLength,
                         Input::Time, Input::CycleTime, Input::Step, Input::Place, Input::Turn});
}

Variants link_variants(const graph::Program& program, const Layout& layout) {
    const auto for_inspection = {Sink::Velocity, Sink::Age, Sink::Life};
    return {link(program, for_the_settled(layout).ignore(for_inspection)),
            link(program, for_the_mixed(layout).ignore(for_inspection))};
}

bool can_skip(const graph::Emitter& emitter) {
    const auto regular = [](const graph::Burst& burst) {
        return burst.program.pace() <= Pace::Control;
    };
    return emitter.emission.pace() <= Pace::Control &&
           std::ranges::all_of(emitter.bursts, regular) && emitter.longest_life < graph::forever &&
           emitter.cap == 0 && emitter.population == 0;
}

}  // namespace

EmitterPlan::EmitterPlan(const graph::Emitter& emitter, Flicks step_length)
    : graph(emitter),
      layout(lay_out(emitter)),
      emission(machine::link(emitter.emission, {})),
      latch(machine::link(emitter.latch, {})),
      spawn(link(emitter.spawn, for_newborns(layout))),
      first_step(link(emitter.step, for_newborns(layout))),
      inspection(link(emitter.looks.front(), for_the_mixed(layout))),
      step(link_variants(emitter.step, layout)),
      emission_pace(emitter.emission.pace()),
      steps(!emitter.step.empty() || !emitter.latch.empty()),
      skippable(can_skip(emitter)),
      stride(steps || emitter.population > 0 || emission_pace >= Pace::Clock
                 ? step_length
                 : graph::flicks_per_second / 4) {
    for (const graph::Burst& burst : emitter.bursts) {
        bursts.push_back(machine::link(burst.program, {}));
    }
    for (const graph::Program& look : emitter.looks) looks.push_back(link_variants(look, layout));
}

EffectPlan::EffectPlan(graph::Effect verified) : graph(std::move(verified)) {
    emitters.reserve(graph.emitters.size());
    for (const graph::Emitter& emitter : graph.emitters) emitters.emplace_back(emitter, graph.step);
}

}  // namespace mote::simulation
