// Playing an instance's past: its prewarm, a seek, and what an edit has undone.
#include <algorithm>

#include "runtime/simulation/instance/instance.hpp"

namespace mote::simulation {
namespace {

constexpr Flicks one_second = graph::flicks_per_second;
// Before and after the steps that are played in full, births are given for this long.
constexpr Flicks rough_span = 600 * one_second;

}  // namespace

void Instance::open(UpdateContext& update) {
    const graph::Effect& effect = plan_->graph;
    add_lasting_plays(update);
    run(0, update, effect.prewarm > 0 ? silent(update) : to_game(update));
    // The compiler refuses a longer one, but a file may come from anywhere.
    replay_until(effect.prewarm, graph::limits::prewarm_steps * effect.step, update);
    warmed_ = clock_;
}

void Instance::replay(Flicks time, UpdateContext& update) {
    Array<Emitter> emitters = new_emitters();
    for (std::size_t i = 0; i < emitters.size(); ++i) emitters[i].visible = emitters_[i].visible;
    update.budget.give_back(living());
    dropped_before_ = dropped_births();
    rewind(std::move(emitters));
    controls_.placement.arrive();
    controls_.strand = 0;
    controls_.jumps = {-1, -1};
    open(update);
    outbox_.clear();
    replay_until(clock_ + time, graph::forever, update);
}

void Instance::rewind(Array<Emitter> emitters) {
    emitters_ = std::move(emitters);
    nested_.clear();
    clock_ = warmed_ = 0;
    stopped_at_.reset();
    cascade_room_ = ParticleBudget::cascade;
}

void Instance::replay_until(Flicks end, Flicks in_full, UpdateContext& update) {
    end = std::min(end, graph::forever - 1);
    if (end <= clock_) return;
    controls_.placement.begin_update(clock_, end, end - clock_);
    const Flicks step = plan_->graph.step;
    const bool is_long = (end - clock_) / 2 > in_full + step;
    const Flicks opening_end = (clock_ + in_full) / step * step;
    const Flicks landing = is_long ? (end - in_full) / step * step : clock_;
    skip_what_leaves_nothing(end, landing, in_full, update);
    run_plays(clock_, update, silent(update), in_full);
    if (is_long) {
        run_in_full(opening_end, update);
        run_roughly(landing, in_full, update);
        run_plays(clock_, update, silent(update), in_full);
    }
    run_in_full(end, update);
}

// Nothing of what is skipped would be left at `end`; or, where that is not exact, at `landing`.
void Instance::skip_what_leaves_nothing(Flicks end, Flicks landing, Flicks in_full,
                                        UpdateContext& update) {
    Flicks first_needed = end;
    EventResults results = silent(update);
    for (Emitter& emitter : emitters_) {
        if (!plays(emitter)) continue;
        act_on(emitter, clock_, skips_within(emitter.plan(), in_full) ? end : landing, update,
               results, [&](Emitter& own, const Interval& all) {
                   first_needed = std::min(first_needed, own.skip_ahead(all));
               });
    }
    clock_ = first_needed;
}

void Instance::run_in_full(Flicks end, UpdateContext& update) {
    const Flicks begin = clock_;
    const Flicks piece = std::max((end - begin) / 1000, one_second);
    while (clock_ < end) {
        run(std::min(clock_ + piece, end), update, silent(update));
        if (Profiler* profiler = update.workspace.profiler)
            profiler->replayed(graph::to_seconds(clock_ - begin), graph::to_seconds(end - begin));
    }
    count_living();
}

void Instance::run_roughly(Flicks end, Flicks in_full, UpdateContext& update) {
    const auto stride_until = [&](Flicks until) {
        while (clock_ < until)
            run_rough_stride(std::min(clock_ + one_second, until), in_full, update);
    };
    if (const Flicks gap_end = end - rough_span; gap_end - clock_ > 2 * rough_span) {
        stride_until(clock_ + rough_span);
        Array<Emitter*> paused(emitters_.get_allocator());
        for (Emitter& emitter : emitters_) {
            if (skips_within(emitter.plan(), in_full) || emitter.skipped_to() >= gap_end ||
                emitter.emission().is_stopped())
                continue;
            paused.emplace_back(&emitter)->emission().stop(emitter.plan().graph);
        }
        // Whoever is left after this has a wide age, or is a child.
        stride_until(clock_ + 8 * one_second);
        run_rough_stride(gap_end, in_full, update);
        for (Emitter* emitter : paused)
            emitter->emission().start(context(*emitter, update.workspace), clock_);
    }
    stride_until(end);
}

void Instance::run_rough_stride(Flicks end, Flicks in_full, UpdateContext& update) {
    const auto pass = [in_full](Emitter& own, const Interval& interval) {
        skips_within(own.plan(), in_full) ? own.advance(interval) : own.pass_roughly(interval);
    };
    cascade_room_ = ParticleBudget::cascade;
    EventResults results = silent(update);
    for (Emitter& emitter : emitters_) {
        if (!emitter.plan().in_family) act_on(emitter, clock_, end, update, results, pass);
    }
    for (const std::uint32_t member : nest_plan().families)
        act_on(emitters_[place_of(member)], clock_, end, update, results, pass);
    clock_ = end;
}

}  // namespace mote::simulation
