#include "runtime/simulation/nursery.hpp"

#include <algorithm>
#include <functional>

#include "runtime/simulation/inputs.hpp"
#include "runtime/simulation/planning.hpp"

namespace mote::simulation {
namespace {

constexpr std::ranges::greater earliest_first;

const Cradle& cradle_for(const Context& context) {
    return context.controls.motion.is_still() ? context.plan.still : context.plan.moving;
}

void run_newborns(const machine::Routine& routine, const Stretch& stretch,
                  std::span<const Birth> births, std::size_t first) {
    Particles& particles = stretch.flock.particles;
    Block block{particles.column(0, first), particles.pitch(), births.size()};
    block.births = births.data();
    begin(routine, stretch.context, {stretch.to});
    run_block(stretch.context, block);
}

}  // namespace

Nursery::Nursery(const Stretch& stretch)
    : stretch_(stretch),
      plan_(stretch.plan()),
      particles_(stretch.flock.particles),
      cap_(plan_.graph.cap),
      founders_(plan_.grows() ? 1 : plan_.members),
      quality_(plan_.expendable ? stretch.budget.quality : 1),
      strand_(stretch.context.strand()),
      births_(stretch.context.workspace.births),
      deaths_(stretch.context.workspace.deaths) {
    if (cap_ > 0) std::ranges::make_heap(deaths_, earliest_first, &Death::time);
}

void Nursery::add_group(Birth birth) {
    const std::uint32_t branching = plan_.graph.springs->branching;
    const auto first = static_cast<Word>(particles_.size() + births_.size());
    birth.id = static_cast<Word>(birth.id % plan_.groups() * plan_.members);
    for (; birth.member < founders_; ++birth.member, ++birth.id) {
        if (branching == 0) birth.link = first + (birth.member + 1) % founders_;
        if (branching > 0 && birth.member > 0) birth.link = first + (birth.member - 1) / branching;
        add_member(birth);
    }
}

void Nursery::deliver_block() {
    const std::size_t count = births_.size();
    const std::size_t first = particles_.append(count, stretch_.context.workspace);
    spawn(first);
    const Array<Occurrence>& agenda = stretch_.flock.itinerary.agenda;
    const std::size_t planned = agenda.size();
    if (!plan_.graph.step.empty()) take_first_step(first);
    if (agenda.size() == planned && all_will_live()) {
        particles_.bring_to_life(first, count);
        stretch_.budget.take(count);
        stretch_.flock.leaders += count;
    } else {
        admit_each(first, planned);
    }
    stretch_.budget.report();
    births_.clear();
}

// Nothing can turn a birth away, watch it, or end its life within the stretch.
bool Nursery::all_will_live() const {
    return cap_ == 0 && !plan_.graph.springs && room() >= births_.size() &&
           !plan_.watches(graph::Occasion::Birth) &&
           births_.front().time + plan_.graph.shortest_life > stretch_.to;
}

void Nursery::admit_each(std::size_t first, std::size_t planned) {
    const std::size_t count = births_.size();
    Array<Occurrence>& agenda = stretch_.flock.itinerary.agenda;
    const bool has_plans = agenda.size() > planned;
    std::array<Flicks, machine::block> deaths;  // NOLINT(*-member-init): only `count` are used
    for (std::size_t i = 0; i < count; ++i)
        deaths[i] = births_[i].time + particles_.span(first + i);
    for (const Occurrence& occurrence : std::span(agenda).subspan(planned)) {
        if (occurrence.kind == Occurrence::Kind::Doom)
            deaths[occurrence.lane - first] = occurrence.time;
    }

    BlockMask absent;
    for (std::size_t i = 0; i < count; ++i) {
        const Birth& birth = births_[i];
        if (!admit(birth)) {
            absent.set(i);
            ++stretch_.flock.dropped;
            // A population's slot tries again in the next step.
            if (cap_ == 0) note(birth, birth.time);
            continue;
        }
        const bool lives = particles_.span(first + i) > 0;
        if (!lives) absent.set(i);
        if (lives) stretch_.witness(graph::Occasion::Birth, first + i, birth.time);
        if (deaths[i] > stretch_.to) {
            particles_.bring_to_life(first + i);
            stretch_.budget.take(room() > 0 ? 1 : 0);
            if (birth.member == 0) ++stretch_.flock.leaders;
        } else {
            if (lives) stretch_.witness(graph::Occasion::Death, first + i, deaths[i]);
            note(birth, deaths[i]);
        }
    }
    if (has_plans) {
        const auto is_void = [&](const Occurrence& planned_for) {
            return absent[planned_for.lane - first] ||
                   (planned_for.kind == Occurrence::Kind::Doom && planned_for.time <= stretch_.to);
        };
        const auto own = agenda.begin() + static_cast<std::ptrdiff_t>(planned);
        agenda.erase(std::remove_if(own, agenda.end(), is_void), agenda.end());
    }
}

void Nursery::spawn(std::size_t first) {
    for (std::size_t i = 0; i < births_.size(); ++i) {
        *particles_.column(Layout::id, first + i) = births_[i].id;
        particles_.set_time(Layout::birth, first + i, births_[i].time);
    }
    run_newborns(cradle_for(stretch_.context).spawn, stretch_, births_, first);
    if (const auto column = plan_.layout.span) {
        const machine::Lanes seconds = stretch_.context.machine().read(graph::Sink::Lifetime);
        for (std::size_t i = 0; i < births_.size(); ++i) {
            const Flicks span = graph::to_flicks(graph::intended(seconds.as_float(i)));
            particles_.set_time(
                *column, first + i,
                std::clamp(span, plan_.graph.shortest_life, plan_.graph.longest_life));
        }
    }
    if (plan_.graph.springs) join_groups(first);
}

void Nursery::join_groups(std::size_t first) {
    const Layout& layout = plan_.layout;
    const std::uint32_t axes = stretch_.context.effect.axes;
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

void Nursery::take_first_step(std::size_t first) {
    run_newborns(cradle_for(stretch_.context).first_step, stretch_, births_, first);
    const SteppedBlock block{first, births_.size(), BlockMask::of_first(births_.size()), 0,
                             births_.data()};
    stretch_.flock.dropped +=
        plan_step(stretch_.context, particles_, block, stretch_.purse, stretch_.flock.itinerary);
}

// A group is admitted whole or not at all.
bool Nursery::admit(const Birth& birth) {
    if (birth.member == 0) admitted_ = has_room(birth.time);
    return birth.member < founders_ ? admitted_ : room() > 0;
}

Flicks Nursery::find_room(Flicks time) {
    // Blocks seldom end between groups, so those that wait are delivered once many have been
    // dropped.
    if (founders_ > 1 && !admitted_) deliver();
    if (!births_.empty() || has_room(time)) return time;
    return room() >= founders_ && !deaths_.empty() ? deaths_.front().time : graph::forever;
}

bool Nursery::has_room(Flicks time) {
    if (room() < founders_) return false;
    if (cap_ == 0) return true;
    while (!deaths_.empty() && deaths_.front().time <= time) {
        std::ranges::pop_heap(deaths_, earliest_first, &Death::time);
        deaths_.pop_back();
    }
    return (plan_.graph.springs ? stretch_.flock.leaders : particles_.living()) + deaths_.size() <
           cap_;
}

void Nursery::note(const Birth& birth, Flicks death) {
    if (!plan_.counts_deaths() || birth.member > 0) return;
    deaths_.push_back({death, birth.time, birth.id / plan_.members});
    if (cap_ > 0) std::ranges::push_heap(deaths_, earliest_first, &Death::time);
}

}  // namespace mote::simulation
