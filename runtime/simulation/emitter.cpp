#include "runtime/simulation/emitter.hpp"

#include "runtime/simulation/inputs.hpp"

namespace mote::simulation {

void Emitter::advance(const Context& context, Flicks from, Flicks to, Budget& budget) {
    if (plan_->skippable && to - from > plan_->graph.longest_life) {
        from = skip_ahead(context, from, to, budget);
    }
    do {
        if (finished(from)) return;
        const Flicks next = std::min(to, (from / plan_->stride + 1) * plan_->stride);
        pass_stretch(context, from, next, budget);
        from = next;
    } while (from < to);
}

// Whoever is born before the returned time is dead by `to`.
Flicks Emitter::skip_ahead(const Context& context, Flicks from, Flicks to, Budget& budget) {
    const Flicks step = context.effect.step;
    const Flicks landing = (to - plan_->graph.longest_life - 1) / step * step;
    if (landing <= from) return from;
    budget.room += particles_.living();
    particles_.clear();
    emission_.skip(context, from, landing);
    return landing;
}

void Emitter::pass_stretch(const Context& context, Flicks from, Flicks to, Budget& budget) {
    context.workspace.deaths.clear();
    if (to > from) {
        const std::size_t living = particles_.living();
        if (plan_->steps && from % context.effect.step == 0) enter_step(context, from);
        reap(context, to);
        budget.room += living - particles_.living();
        particles_.tidy(context.kernels());
    }
    Nursery nursery(context, particles_, budget, to);
    emission_.emit(context, from, to, nursery);
}

void Emitter::enter_step(const Context& context, Flicks now) {
    const Flicks length = context.effect.step;
    const Moment moment{now, now / length, length};
    machine::Machine& machine = context.machine();

    run_all(plan_->step, context, moment, particles_, [&](std::size_t first, std::size_t count) {
        const auto* kill = machine.routine().find(graph::Sink::Kill);
        if (kill == nullptr) return;
        BlockMask killed;
        context.kernels().nonzero(machine.read(kill->from), killed.bytes(), count);
        particles_.kill(first, count, killed);
        if (!notes_deaths()) return;
        // They were alive at `now`, which has been seen already.
        killed.for_each([&](std::size_t i) {
            context.workspace.deaths.push_back(
                {now + 1, now - particles_.age(first + i, now), particles_.id(first + i)});
        });
    });

    begin(plan_->latch, context, moment);
    for (const machine::OutputPort& port : plan_->latch.outputs) {
        held_[port.index] = machine.read(port.from).as_float(0);
    }
}

void Emitter::reap(const Context& context, Flicks now) {
    BlockMask expired;
    for (std::size_t first = 0; first < particles_.size(); first += machine::block) {
        // They are in birth order, so once one is too young to die, the rest are too.
        if (particles_.is_alive(first) && particles_.age(first, now) < plan_->graph.shortest_life)
            break;
        const std::size_t count = std::min(machine::block, particles_.size() - first);
        context.kernels().expired(particles_.lives(first), now, expired.bytes(), count);
        particles_.kill(first, count, expired);
        if (!notes_deaths()) continue;
        expired.for_each([&](std::size_t i) {
            const std::size_t lane = first + i;
            const Flicks birth = now - particles_.age(lane, now);
            context.workspace.deaths.push_back(
                {birth + particles_.span(lane), birth, particles_.id(lane)});
        });
    }
}

}  // namespace mote::simulation
