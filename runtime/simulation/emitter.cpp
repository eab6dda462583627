#include "runtime/simulation/emitter.hpp"

#include <algorithm>

#include "runtime/simulation/conversion.hpp"
#include "runtime/simulation/events.hpp"
#include "runtime/simulation/planning.hpp"
#include "runtime/simulation/stepping.hpp"
#include "runtime/simulation/trails.hpp"

namespace mote::simulation {

void Emitter::advance(const Stretch& all) {
    const Flicks stride = plan_->stride;
    Flicks from = plan_->skippable && all.to - all.from > plan_->reach ? skip_ahead(all) : all.from;
    do {
        if (finished(from)) return;
        const bool is_short = !plan_->ticks && all.to - from <= stride;
        const Flicks to = is_short ? all.to : std::min(all.to, (from / stride + 1) * stride);
        pass({all.context, all.flock, all.budget, all.purse, all.outbox, from, to});
        from = to;
    } while (from < all.to);
}

Flicks Emitter::skip_ahead(const Stretch& all) {
    const Flicks step = all.context.effect.step;
    // One more step fills in what the instance holds from step to step.
    const Flicks landing = (all.to - plan_->reach - 1) / step * step - step;
    if (landing <= all.from) return all.from;
    all.budget.give_back(flock_.particles.living());
    flock_.particles.clear();
    flock_.itinerary.clear();
    flock_.leaders = 0;
    emission_.skip(all.context, all.from, landing);
    return skipped_to_ = landing;
}

void Emitter::pass_roughly(const Stretch& stretch) {
    Workspace& workspace = stretch.context.workspace;
    workspace.deaths.clear();
    flock_.itinerary.clear();
    if (plan_->layout.trail) release_trails(stretch);
    flock_.particles.tidy(workspace);
    reap(stretch);
    emission_.emit(stretch);
    if (plan_->keeps_lanes) carry_out_agenda(stretch);
    flock_.itinerary.clear();
}

void Emitter::pass(const Stretch& stretch, std::uint32_t extra) {
    Itinerary& itinerary = flock_.itinerary;
    Workspace& workspace = stretch.context.workspace;
    workspace.deaths.clear();
    if (stretch.to > stretch.from) {
        const bool enters = plan_->steps && stretch.from % stretch.context.effect.step == 0;
        if (enters) itinerary.legs.clear();
        if (enters && plan_->layout.trail) release_trails(stretch);
        if (itinerary.legs.empty() && itinerary.agenda.empty()) flock_.particles.tidy(workspace);
        if (enters) enter_step(stretch, !emission_.is_stopped());
        reap(stretch);
    }
    emission_.emit(stretch);
    if (extra > 0) emission_.emit_extra(stretch, extra);
    if (!plan_->keeps_lanes) return;
    follow_legs(stretch);
    carry_out_agenda(stretch);
    if (plan_->layout.trail) record_trails(stretch);
}

std::size_t Emitter::evict(const Context& context, std::size_t count, Flicks now) {
    Particles& particles = flock_.particles;
    std::size_t evicted = 0;
    for (std::size_t lane = 0; lane < particles.size() && evicted < count; ++lane) {
        if (!particles.is_alive(lane)) continue;
        particles.kill(lane);
        ++evicted;
        if (particles.id(lane) % plan_->members != 0) continue;
        --flock_.leaders;
        emission_.note(context, {now + 1, now - particles.age(lane, now),
                                 particles.id(lane) / plan_->members});
    }
    std::erase_if(flock_.itinerary.agenda,
                  [&](const Occurrence& planned) { return !particles.is_alive(planned.lane); });
    flock_.dropped += evicted;
    return evicted;
}

void Emitter::take_over(const SavedEmitter& saved, const EmitterEdit& edit, const Context& context,
                        const EmitterOutline& outline, const Moment& now) {
    if (edit.was.latch == outline.latch && saved.held.size() == flock_.held.size()) {
        std::ranges::copy(saved.held, flock_.held.begin());
    } else {
        latch(context, Moment::starting(now.step, context.effect.step), flock_.held);
    }
    convert_particles(saved.particles, flock_.particles, edit, context, now);
    flock_.leaders = saved.leaders;
}

bool Emitter::has_sound_itinerary(Flicks now, Flicks step) const {
    const Itinerary& itinerary = flock_.itinerary;
    const std::size_t lanes = flock_.particles.size();
    const auto is_sound_leg = [&](const Leg& leg) {
        return !plan_->graph.colliders.empty() && leg.lane < lanes && leg.begin >= 0 &&
               leg.begin <= leg.end && leg.end <= now + step;
    };
    const auto is_to_come = [&](const Occurrence& planned) {
        return plan_->keeps_lanes && planned.lane < lanes && planned.time > now &&
               planned.time <= now + step && planned.kind >= Occurrence::Kind::Collision;
    };
    return std::ranges::all_of(itinerary.legs, is_sound_leg) &&
           std::ranges::is_sorted(itinerary.legs, {}, &Leg::lane) &&
           std::ranges::all_of(itinerary.agenda, is_to_come);
}

}  // namespace mote::simulation
