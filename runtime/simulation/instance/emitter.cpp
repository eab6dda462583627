#include "runtime/simulation/instance/emitter.hpp"

#include <algorithm>

#include "runtime/simulation/collision/collisions.hpp"
#include "runtime/simulation/edits/edit.hpp"
#include "runtime/simulation/links/events.hpp"
#include "runtime/simulation/links/following.hpp"
#include "runtime/simulation/links/springs.hpp"
#include "runtime/simulation/links/trails.hpp"
#include "runtime/simulation/motion/rescale.hpp"
#include "runtime/simulation/motion/stepping.hpp"

namespace mote::simulation {

void Emitter::advance(const Interval& all) {
    const Flicks stride = plan_->stride;
    Flicks from = plan_->skippable && all.to - all.from > plan_->reach ? skip_ahead(all) : all.from;
    do {
        if (finished(from)) return;
        const bool is_short = !plan_->ticks && all.to - from <= stride;
        const Flicks to = is_short ? all.to : std::min(all.to, (from / stride + 1) * stride);
        pass(all.part(from, to));
        from = to;
    } while (from < all.to);
}

Flicks Emitter::skip_ahead(const Interval& all) {
    const Flicks step = all.context.effect.step;
    // One more step fills in what the instance holds from step to step.
    const Flicks landing = (all.to - plan_->reach - 1) / step * step - step;
    if (landing <= all.from) return all.from;
    all.budget.give_back(state_.living());
    gpu_.reset();
    state_.on_gpu = 0;
    state_.particles.clear();
    state_.schedule.clear();
    state_.leaders = 0;
    emission_.skip(all.context, all.from, landing);
    return skipped_to_ = landing;
}

void Emitter::pass_roughly(const Interval& interval) {
    Workspace& workspace = interval.context.workspace;
    state_.schedule.clear();
    if (plan_->layout.trail) release_trails(interval);
    state_.particles.compact_if_needed(workspace);
    Array<Death> deaths = end_all_lives(interval);
    emission_.emit(interval, deaths);
    if (plan_->keeps_lanes) carry_out_occurrences(interval);
    state_.schedule.clear();
    if (workspace.simulator != nullptr) hand_to_gpu(interval);
}

void Emitter::pass(const Interval& interval, std::uint32_t extra) {
    give_births(interval, extra);
    if (plan_->keeps_lanes) settle(interval);
    if (interval.context.workspace.simulator != nullptr) hand_to_gpu(interval);
}

Array<Death> Emitter::end_all_lives(const Interval& interval) {
    Array<Death> deaths = end_lives(interval);
    if (!gpu_) return deaths;
    const std::size_t before = deaths.size();
    gpu_->end_lives(interval, deaths);
    state_.leaders -= deaths.size() - before;
    state_.on_gpu = gpu_->living();
    return deaths;
}

void Emitter::hand_to_gpu(const Interval& interval) {
    const Context& context = interval.context;
    if (!context.workspace.gives_gpu(plan_->graph.on_gpu)) return;
    const std::size_t counted = state_.living();
    const bool room_is_short = interval.budget.room < static_cast<std::int64_t>(counted / 8);
    if (gpu_ && (gpu_->is_sparse() || (room_is_short && gpu_->counts_many_killed()))) {
        leave_gpu(interval.to);
        interval.budget.give_back(counted - state_.living());
    }
    if (!gpu_) {
        const GpuPlan* const gpu = state_.living() > 0 ? plan_->gpu_plan(context.effect) : nullptr;
        if (gpu == nullptr) return;
        Result<std::shared_ptr<GpuRing>> ring =
            context.workspace.simulator->make_ring(gpu->emitter);
        if (!ring) return;
        const Allocator memory = state_.held.get_allocator();
        gpu_ = std::allocate_shared<GpuParticles>(memory, context, *gpu, *std::move(ring), memory);
    }
    gpu_->take(state_, interval.to);
    state_.on_gpu = gpu_->living();
}

Emitter Emitter::read_back(Flicks now) const {
    Emitter copy(*plan_, state_.held.get_allocator());
    copy.state_.held = state_.held;
    gpu_->read(state_, now, copy.state_);
    return copy;
}

bool Emitter::leave_gpu(Flicks now) {
    if (!gpu_) return true;
    EmitterState all(*plan_, state_.held.get_allocator());
    if (!gpu_->read(state_, now, all)) return false;
    state_.particles = std::move(all.particles);
    state_.schedule = std::move(all.schedule);
    state_.on_gpu = 0;
    gpu_.reset();
    return true;
}

void Emitter::add_fall_to_launch(const Context& context, const Moment& now, float sign) {
    simulation::add_fall_to_launch(context, now, state_.particles, sign);
    if (gpu_) gpu_->add_fall_to_launch(context, now, sign);
}

void Emitter::step_early(const Interval& interval) {
    const Flicks step = interval.context.effect.step;
    if (interval.from % step != 0 || plan_->graph.step.empty()) return;
    const Moment moment = Moment::starting(interval.from / step, step);
    prepare_step(interval, moment);
    run_step(interval, moment);
    has_stepped_ = true;
}

void Emitter::give_births(const Interval& interval, std::uint32_t extra) {
    assert(interval.to - interval.from <= plan_->stride);
    Array<Death> deaths(interval.context.scratch());
    if (interval.to > interval.from) {
        const bool enters = plan_->steps && interval.from % interval.context.effect.step == 0;
        enters ? enter_step(interval) : compact(interval.context.workspace);
        deaths = end_all_lives(interval);
    }
    emission_.emit(interval, deaths);
    if (extra > 0) emission_.emit_extra(interval, deaths, extra);
}

void Emitter::settle(const Interval& interval) {
    if (interval.shared_paths != nullptr)
        end_lives(interval);  // of newborns that the host has killed
    if (!state_.schedule.pieces.empty()) follow_paths(interval);
    if (!state_.schedule.occurrences.empty()) carry_out_occurrences(interval);
    if (plan_->graph.follower) follow_leaders(interval);
    if (plan_->leads) track_the_living(interval);
    if (plan_->layout.trail) record_trails(interval);
}

void Emitter::compact(Workspace& workspace) {
    if (state_.schedule.pieces.empty() && state_.schedule.occurrences.empty())
        state_.particles.compact_if_needed(workspace);
}

void Emitter::prepare_step(const Interval& interval, const Moment& moment) {
    if (std::exchange(has_prepared_, true)) return;
    state_.schedule.pieces.clear();
    if (plan_->layout.trail) release_trails(interval);
    compact(interval.context.workspace);
    if (!plan_->graph.land.empty()) land(interval, moment);
    if (plan_->graph.springs) measure_springs(interval, !emission_.is_stopped());
}

void Emitter::share_step(const Interval& interval, const Moment& moment, SharedSteps& steps) {
    prepare_step(interval, moment);
    if (state_.particles.size() > 0) steps.add(interval.context, moment, state_);
    has_stepped_ = true;
}

void Emitter::enter_step(const Interval& interval) {
    const Flicks step = interval.context.effect.step;
    const Moment moment = Moment::starting(interval.from / step, step);
    if (!std::exchange(has_stepped_, false)) {
        prepare_step(interval, moment);
        if (!plan_->graph.step.empty()) run_step(interval, moment);
    }
    if (gpu_) gpu_->enter_step(interval, moment);
    has_prepared_ = false;
    latch(interval.context, moment, state_.held);
}

std::size_t Emitter::evict(const Context& context, std::size_t count, Flicks now) {
    Particles& particles = state_.particles;
    std::size_t evicted = std::min(count, state_.on_gpu);
    if (evicted > 0) {
        Array<Death> deaths(context.scratch());
        gpu_->evict(evicted, now, deaths);
        for (const Death& death : deaths) emission_.note(context, death);
        state_.leaders -= evicted;
        state_.on_gpu -= evicted;
    }
    for (std::size_t lane = 0; lane < particles.size() && evicted < count; ++lane) {
        if (!particles.is_alive(lane)) continue;
        particles.kill(lane);
        ++evicted;
        if (particles.id(lane) % plan_->members != 0) continue;
        --state_.leaders;
        emission_.note(context, {now + 1, now - particles.age(lane, now),
                                 particles.id(lane) / plan_->members});
    }
    std::erase_if(state_.schedule.occurrences,
                  [&](const Occurrence& planned) { return !particles.is_alive(planned.lane); });
    state_.dropped += evicted;
    return evicted;
}

void Emitter::take_over(const SavedEmitter& saved, const EmitterEdit& edit, const Context& context,
                        const EmitterOutline& outline, const Moment& now) {
    if (edit.was.latch == outline.latch && saved.held.size() == state_.held.size()) {
        std::ranges::copy(saved.held, state_.held.begin());
    } else {
        latch(context, Moment::starting(now.step, context.effect.step), state_.held);
    }
    convert_particles(saved.particles, state_.particles, edit, context, now);
    state_.leaders = saved.leaders;
}

bool Emitter::has_sound_step_schedule(Flicks now, Flicks step) const {
    const StepSchedule& schedule = state_.schedule;
    const std::size_t lanes = state_.particles.size();
    const auto is_sound_piece = [&](const PathPiece& piece) {
        return !plan_->graph.colliders.empty() && piece.lane < lanes && piece.begin >= 0 &&
               piece.begin <= piece.end && piece.end <= now + step;
    };
    const auto is_to_come = [&](const Occurrence& planned) {
        return plan_->keeps_lanes && planned.lane < lanes && planned.time > now &&
               planned.time <= now + step && planned.kind >= Occurrence::Kind::Collision;
    };
    return std::ranges::all_of(schedule.pieces, is_sound_piece) &&
           std::ranges::is_sorted(schedule.pieces, {}, &PathPiece::lane) &&
           std::ranges::all_of(schedule.occurrences, is_to_come);
}

}  // namespace mote::simulation
