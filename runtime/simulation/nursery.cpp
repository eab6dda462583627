#include "runtime/simulation/nursery.hpp"

#include <functional>

#include "runtime/simulation/inputs.hpp"

namespace mote::simulation {
namespace {

using graph::Sink;

constexpr std::ranges::greater earliest_first;

}  // namespace

Nursery::Nursery(const Context& context, Particles& particles, Budget& budget,
                 Flicks end_of_stretch)
    : context_(context),
      particles_(particles),
      budget_(budget),
      end_(end_of_stretch),
      cap_(context.plan.graph.cap),
      births_(context.workspace.births),
      deaths_(context.workspace.deaths) {
    if (cap_ > 0) std::ranges::make_heap(deaths_, earliest_first, &Death::time);
}

void Nursery::add(const Birth& birth) {
    births_.push_back(birth);
    if (births_.size() == machine::block) deliver();
}

void Nursery::deliver() {
    if (births_.empty()) return;
    const std::size_t first = particles_.append(births_.size(), context_.kernels());
    for (std::size_t i = 0; i < births_.size(); ++i) {
        particles_.set_birth(first + i, births_[i].id, births_[i].time);
    }
    begin(context_.plan.spawn, context_, {});
    run_newborns(context_, births_, particles_, first);
    give_spans(first);
    const BlockMask killed = take_first_step(first);

    for (std::size_t i = 0; i < births_.size(); ++i) {
        const Birth& birth = births_[i];
        const Flicks death = birth.time + (killed[i] ? 0 : particles_.span(first + i));
        if (!has_room(birth.time)) {
            drop(1);
            // A population's slot tries again in the next step.
            if (cap_ == 0) note({birth.time, birth.time, birth.id});
        } else if (death > end_) {
            particles_.bring_to_life(first + i);
            --budget_.room;
        } else {
            note({death, birth.time, birth.id});
        }
    }
    births_.clear();
}

Flicks Nursery::full_until(Flicks time) {
    if (!births_.empty() || has_room(time)) return time;
    return budget_.room > 0 && !deaths_.empty() ? deaths_.front().time : graph::forever;
}

void Nursery::give_spans(std::size_t first) {
    if (!context_.plan.layout.span) return;
    const graph::Emitter& emitter = context_.plan.graph;
    const auto seconds = context_.machine().read(context_.plan.spawn.find(Sink::Lifetime)->from);
    for (std::size_t i = 0; i < births_.size(); ++i) {
        const Flicks span = graph::to_flicks(graph::intended(seconds.as_float(i)));
        particles_.set_span(first + i,
                            std::clamp(span, emitter.shortest_life, emitter.longest_life));
    }
}

BlockMask Nursery::take_first_step(std::size_t first) {
    BlockMask killed;
    if (context_.plan.graph.step.empty()) return killed;
    begin(context_.plan.first_step, context_, {});
    run_newborns(context_, births_, particles_, first);
    if (const auto* kill = context_.plan.first_step.find(Sink::Kill)) {
        context_.kernels().nonzero(context_.machine().read(kill->from), killed.bytes(),
                                   births_.size());
    }
    return killed;
}

bool Nursery::has_room(Flicks time) {
    if (budget_.room == 0) return false;
    if (cap_ == 0) return true;
    while (!deaths_.empty() && deaths_.front().time <= time) {
        std::ranges::pop_heap(deaths_, earliest_first, &Death::time);
        deaths_.pop_back();
    }
    return particles_.living() + deaths_.size() < cap_;
}

void Nursery::note(const Death& death) {
    if (cap_ == 0 && context_.plan.graph.population == 0) return;
    deaths_.push_back(death);
    if (cap_ > 0) std::ranges::push_heap(deaths_, earliest_first, &Death::time);
}

}  // namespace mote::simulation
