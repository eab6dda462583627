#include "runtime/simulation/emission/spawner.hpp"

#include <algorithm>
#include <functional>

#include "runtime/simulation/emission/newborns.hpp"
#include "runtime/simulation/motion/step_results.hpp"

namespace mote::simulation {
namespace {

constexpr std::ranges::greater earliest_first;

const BirthRoutines<machine::Routine>& birth_routines(const Context& context) {
    return context.controls.placement.is_still() ? context.plan.still : context.plan.moving;
}

Execution run_newborns(const machine::Routine& routine, const Interval& interval,
                       std::span<const Birth> births, std::size_t first) {
    Particles& particles = interval.state.particles;
    Block block{particles.column(0, first), particles.pitch(), births.size()};
    block.births = births.data();
    const Execution execution(routine, interval.context, {interval.to});
    execution.run(block);
    return execution;
}

}  // namespace

Spawner::Spawner(const Interval& interval, Array<Death>& deaths)
    : interval_(interval),
      plan_(interval.plan()),
      particles_(interval.state.particles),
      cap_(plan_.graph.cap),
      born_members_(plan_.grows() ? 1 : plan_.members),
      quality_(plan_.expendable ? interval.budget.quality : 1),
      strand_(interval.context.strand()),
      has_a_shape_(!plan_.reads_host_shape || !interval.context.host_points().empty()),
      births_(interval.context.scratch()),
      deaths_(deaths) {
    if (cap_ > 0) std::ranges::make_heap(deaths_, earliest_first, &Death::time);
}

void Spawner::add_group(Birth birth) {
    const std::uint32_t branching = plan_.graph.springs->branching;
    const auto first = static_cast<Word>(particles_.size() + births_.size());
    birth.id = static_cast<Word>(birth.id % plan_.groups() * plan_.members);
    for (; birth.member < born_members_; ++birth.member, ++birth.id) {
        if (branching == 0) birth.link = first + (birth.member + 1) % born_members_;
        if (branching > 0 && birth.member > 0) birth.link = first + (birth.member - 1) / branching;
        add_member(birth);
    }
}

void Spawner::deliver_block(SharedBirths* shared) {
    assert(births_.front().time <= births_.back().time && births_.back().time <= interval_.to);
    const std::size_t count = births_.size();
    const std::size_t first = particles_.append(count, interval_.context.workspace);
    const Array<Occurrence>& occurrences = interval_.state.schedule.occurrences;
    const std::size_t planned = occurrences.size();
    if (shared != nullptr && count <= SharedBirths::worth_sharing && all_will_live()) {
        shared->add(interval_, births_, first);
    } else {
        spawn(first);
        if (!plan_.graph.step.empty()) take_first_step(first);
    }
    if (occurrences.size() == planned && all_will_live()) {
        particles_.bring_to_life(first, count);
        interval_.budget.take(count);
        interval_.state.leaders += count;
    } else {
        admit_each(first, planned);
    }
    interval_.budget.report();
    births_.clear();
}

// Nothing can turn a birth away, watch it, or end its life within the interval.
bool Spawner::all_will_live() const {
    return cap_ == 0 && !plan_.graph.springs && room() >= births_.size() &&
           !plan_.watches(graph::Occasion::Birth) &&
           births_.front().time + plan_.graph.shortest_life > interval_.to;
}

void Spawner::admit_each(std::size_t first, std::size_t planned) {
    const std::size_t count = births_.size();
    Array<Occurrence>& occurrences = interval_.state.schedule.occurrences;
    const bool has_plans = occurrences.size() > planned;
    std::array<Flicks, machine::block> deaths;  // NOLINT(*-member-init): only `count` are used
    for (std::size_t i = 0; i < count; ++i)
        deaths[i] = births_[i].time + particles_.span(first + i);
    for (const Occurrence& occurrence : std::span(occurrences).subspan(planned)) {
        if (occurrence.kind == Occurrence::Kind::Kill)
            deaths[occurrence.lane - first] = occurrence.time;
    }

    BlockMask absent;
    for (std::size_t i = 0; i < count; ++i) {
        const Birth& birth = births_[i];
        if (!admit(birth)) {
            absent.set(i);
            ++interval_.state.dropped;
            // A population's slot tries again in the next step.
            if (cap_ == 0) note(birth, birth.time);
            continue;
        }
        const bool lives = particles_.span(first + i) > 0;
        if (!lives) absent.set(i);
        if (lives) interval_.note_occasion(graph::Occasion::Birth, first + i, birth.time);
        if (deaths[i] > interval_.to) {
            particles_.bring_to_life(first + i);
            interval_.budget.take(room() > 0 ? 1 : 0);
            if (birth.member == 0) ++interval_.state.leaders;
        } else {
            if (lives) interval_.note_occasion(graph::Occasion::Death, first + i, deaths[i]);
            note(birth, deaths[i]);
        }
    }
    if (has_plans) {
        const auto is_void = [&](const Occurrence& planned_for) {
            return absent[planned_for.lane - first] ||
                   (planned_for.kind == Occurrence::Kind::Kill && planned_for.time <= interval_.to);
        };
        const auto own = occurrences.begin() + static_cast<std::ptrdiff_t>(planned);
        occurrences.erase(std::remove_if(own, occurrences.end(), is_void), occurrences.end());
    }
}

void Spawner::spawn(std::size_t first) {
    Word* const columns = particles_.column(0, first);
    store_ids_and_times(plan_.layout, births_, columns, particles_.pitch());
    store_life_spans(
        plan_, run_newborns(birth_routines(interval_.context).spawn, interval_, births_, first),
        births_.size(), columns, particles_.pitch());
    if (plan_.graph.springs) join_groups(first);
    for (std::size_t i = 0; plan_.graph.follower && i < births_.size(); ++i)
        *particles_.column(plan_.layout.first_of_programs + plan_.graph.follower->leader,
                           first + i) = births_[i].link;
}

void Spawner::join_groups(std::size_t first) {
    const Layout& layout = plan_.layout;
    const std::uint32_t axes = interval_.context.effect.axes;
    for (std::size_t i = 0; i < births_.size(); ++i) {
        const Birth& birth = births_[i];
        const std::size_t lane = first + i;
        *particles_.column(*layout.link, lane) = birth.link;
        if (birth.member == 0 || plan_.graph.springs->branching == 0) continue;
        const std::uint32_t position = layout.body.position;
        particles_.set_vector(position, axes, lane,
                              particles_.vector(position, axes, birth.link) +
                                  particles_.vector(position, axes, lane));
        if (layout.span)
            particles_.set_time(
                *layout.span, lane,
                std::max<Flicks>(
                    particles_.span(birth.link) - particles_.age(birth.link, birth.time), 0));
    }
}

void Spawner::take_first_step(std::size_t first) {
    const Context& context = interval_.context;
    const Execution step =
        run_newborns(birth_routines(context).first_step, interval_, births_, first);
    // A hit that would make room under a cap, or come before a death in this step, cannot wait.
    const bool can_wait = !plan_.counts_deaths() && plan_.graph.shortest_life > context.effect.step;
    interval_.state.dropped += schedule_step(
        {context, step, particles_, first, births_.size(), 0, births_.data(),
         can_wait ? interval_.shared_paths : nullptr},
        BlockMask::of_first(births_.size()), interval_.cascade_room, interval_.state.schedule);
}

// A group is admitted whole or not at all.
bool Spawner::admit(const Birth& birth) {
    if (birth.member == 0) admitted_ = has_room(birth.time);
    return birth.member < born_members_ ? admitted_ : room() > 0;
}

Flicks Spawner::find_room(Flicks time) {
    // Blocks seldom end between groups, so those that wait are delivered once many have been
    // dropped.
    if (born_members_ > 1 && !admitted_) deliver();
    if (!births_.empty() || has_room(time)) return time;
    return room() >= born_members_ && !deaths_.empty() ? deaths_.front().time : graph::forever;
}

bool Spawner::has_room(Flicks time) {
    if (room() < born_members_) return false;
    if (cap_ == 0) return true;
    while (!deaths_.empty() && deaths_.front().time <= time) {
        std::ranges::pop_heap(deaths_, earliest_first, &Death::time);
        deaths_.pop_back();
    }
    return (plan_.graph.springs ? interval_.state.leaders : interval_.state.living()) +
               deaths_.size() <
           cap_;
}

void Spawner::note(const Birth& birth, Flicks death) {
    if (!plan_.counts_deaths() || birth.member > 0) return;
    deaths_.push_back({death, birth.time, birth.id / plan_.members});
    if (cap_ > 0) std::ranges::push_heap(deaths_, earliest_first, &Death::time);
}

}  // namespace mote::simulation
