// An instance plays on as an edited effect.
#include <algorithm>
#include <utility>

#include "runtime/simulation/instance/instance.hpp"

namespace mote::simulation {
namespace {

// What an emitter that cannot keep its particles plays in full, besides the length of a trail.
constexpr Flicks recent_past = 10 * graph::flicks_per_second;

}  // namespace

void Instance::replace_plan(std::shared_ptr<const EffectPlan> plan) {
    emitters_.clear();
    nested_.clear();
    plan_ = std::move(plan);
    controls_.terms = GameTerms(controls_.terms.units(), plan_->graph);
    controls_.parameters.assign(plan_->defaults.begin(), plan_->defaults.end());
    given_.assign(plan_->parameters.size(), 0);
}

void Instance::take_over_parameters(memory::Reader& reader, const Edit& edit) {
    Array<graph::ParameterSlots> values(edit.parameters.size(), given_.get_allocator());
    Array<std::uint8_t> given(edit.parameters.size(), given_.get_allocator());
    reader.numbers(std::span(values));
    reader.numbers(std::span(given));
    for (std::size_t i = 0; i < given.size(); ++i) {
        const std::optional<std::size_t> place = edit.parameters[i];
        if (given[i] == 0 || !place) continue;
        const ParameterInfo& parameter = plan_->graph.parameters[*place];
        store(*place, graph::to_slots(
                          parameter, graph::from_slots(parameter.default_value.type(), values[i])));
    }
}

void Instance::take_over_emitters(memory::Reader& reader, const Edit& edit, UpdateContext& update,
                                  std::uint32_t earlier_nest) {
    Array<Emitter> taken = new_emitters();
    Array<std::uint8_t> is_kept(taken.size(), given_.get_allocator());
    for (const EmitterEdit& earlier : edit.emitters) {
        if (earlier_nest != 0 && earlier.was.nest != earlier_nest) continue;
        SavedEmitter saved(earlier, given_.get_allocator());
        saved.transfer(reader, clock_);
        if (!reader.is_sound()) return;
        if (!earlier.conversion) reader.read_run();
        if (!earlier.successor) {
            dropped_before_ += saved.dropped;
            continue;
        }
        Emitter& emitter = taken[place_of(*earlier.successor)];
        emitter.visible = saved.visible;
        emitter.state().dropped = saved.dropped;
        if (!earlier.conversion) continue;
        emitter.take_over(saved, earlier, context(emitter, update.workspace),
                          plan_->outline.emitters[*earlier.successor], now());
        emitter.transfer_schedule(reader, emitter.state().schedule, clock_, plan_->graph.step);
        is_kept[place_of(*earlier.successor)] = 1;
    }
    Array<Instance> kept_plays(given_.get_allocator());
    // Nothing is read of a version 1 snapshot whose effect is missing.
    if (!edit.nests.empty()) {
        kept_plays = read_plays(reader, &edit, [&](Instance& play, std::uint32_t nest) {
            play.take_over_parameters(reader, edit);
            play.take_controls(*this);
            play.take_over_emitters(reader, edit, update, nest);
        });
    }
    if (!reader.is_sound()) return;

    const auto kept = static_cast<std::size_t>(std::ranges::count(is_kept, 1));
    if (kept < taken.size() && (nesting_.nest == 0 || nesting_.has_begun)) {
        // One that is kept need not be played again, unless its children may be.
        Array<Emitter> replayed = new_emitters();
        for (std::size_t i = 0; i < taken.size(); ++i) {
            const EmitterPlan& plan = taken[i].plan();
            if (is_kept[i] != 0 && !plan.in_family) replayed[i].emission().stop(plan.graph);
        }
        replay_as_edited(
            std::move(replayed),
            kept > 0 || !kept_plays.empty() || nesting_.nest != 0 ? warmed_ : plan_->graph.prewarm,
            update);
        for (std::size_t i = 0; i < taken.size(); ++i) {
            if (is_kept[i] != 0) continue;
            emitters_[i].visible = taken[i].visible;
            emitters_[i].state().dropped = taken[i].state().dropped;
            taken[i] = std::move(emitters_[i]);
        }
    }
    emitters_ = std::move(taken);
    // A nest that the edit has left keeps its plays, and any other has those of the replay.
    for (Instance& play : nested_) {
        if (std::ranges::count(edit.nests, play.nesting_.nest) == 0)
            kept_plays.push_back(std::move(play));
    }
    nested_ = std::move(kept_plays);
    share_controls();
    count_living();
}

// Up to the time that it had reached, as if it had always stood where it is.
void Instance::replay_as_edited(Array<Emitter> emitters, Flicks warmed, UpdateContext& update) {
    Flicks in_full = recent_past;
    for (const graph::Emitter& emitter : plan_->graph.emitters)
        in_full = std::max(in_full, recent_past + emitter.trail_time);
    const Flicks reached = time();
    const std::optional<Flicks> stopped_at = stopped_at_;
    const std::size_t cascade_room = cascade_room_;
    const Placement placement =
        std::exchange(controls_.placement, Placement(controls_.placement.now()));

    rewind(std::move(emitters));
    add_lasting_plays(update);
    run(0, update, silent(update));
    replay_until(warmed + stopped_at.value_or(reached), in_full, update);
    warmed_ = std::min(warmed, clock_);
    if (stopped_at) stop();
    replay_until(warmed + reached, in_full, update);

    controls_.placement = placement;
    cascade_room_ = cascade_room;
}

}  // namespace mote::simulation
