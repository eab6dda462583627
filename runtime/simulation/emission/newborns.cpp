#include "runtime/simulation/emission/newborns.hpp"

namespace mote::simulation {
namespace {

void store_time(const Layout& layout, Flicks time, Word* low, std::size_t pitch) {
    *low = static_cast<Word>(time);
    if (layout.wide) low[pitch] = static_cast<Word>(time >> 32);
}

}  // namespace

void store_ids_and_times(const Layout& layout, std::span<const Birth> births, Word* columns,
                         std::size_t pitch) {
    for (std::size_t i = 0; i < births.size(); ++i) {
        columns[Layout::id * pitch + i] = births[i].id;
        store_time(layout, births[i].time, &columns[Layout::birth * pitch + i], pitch);
    }
}

void store_life_spans(const EmitterPlan& plan, const Execution& spawned, std::size_t count,
                      Word* columns, std::size_t pitch) {
    if (!plan.layout.span) return;
    const machine::Lanes seconds = spawned.read(graph::Sink::Lifetime);
    for (std::size_t i = 0; i < count; ++i) {
        const Flicks span = graph::to_flicks(graph::intended(seconds.as_float(i)));
        store_time(plan.layout, std::clamp(span, plan.graph.shortest_life, plan.graph.longest_life),
                   &columns[*plan.layout.span * pitch + i], pitch);
    }
}

SharedBirths::SharedBirths(const EmitterPlan& plan, Workspace& workspace)
    : plan_(plan),
      block_(plan, workspace),
      births_(&workspace.scratch),
      destinations_(&workspace.scratch) {
    births_.reserve(machine::block);
    destinations_.reserve(machine::block);
}

void SharedBirths::add(const Interval& interval, std::span<const Birth> births, std::size_t first) {
    if (births.size() > block_.room()) deliver();
    block_.add_blank(interval.context, {interval.to}, interval.state.particles, first,
                     births.size(), 0);
    for (const Birth& birth : births) births_.push_back(birth);
    destinations_.push_back(interval.state.particles.column(0, first));
}

void SharedBirths::deliver() {
    if (births_.empty()) return;
    const BirthRoutines<SharedRoutine>& routines = *plan_.shared_births;
    Word* const columns = block_.column(0, 0);
    store_ids_and_times(plan_.layout, births_, columns, SharedBlock::pitch);
    store_life_spans(plan_, block_.run(routines.spawn, births_.data()), births_.size(), columns,
                     SharedBlock::pitch);
    if (!plan_.graph.step.empty()) block_.run(routines.first_step, births_.data());
    for (std::size_t i = 0; const SharedBlock::Member& member : block_.members()) {
        Word* const to = destinations_[i++];
        const std::size_t pitch = member.particles->pitch();
        for (std::uint32_t lane = 0; lane < member.count; ++lane) {
            for (std::uint32_t index = 0, end = plan_.layout.shortfalls; index < end; ++index)
                to[index * pitch + lane] =
                    columns[index * SharedBlock::pitch + member.offset + lane];
        }
    }
    block_.clear();
    births_.clear();
    destinations_.clear();
}

}  // namespace mote::simulation
