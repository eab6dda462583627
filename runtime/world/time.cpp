// Letting time pass, and how fast.
#include <algorithm>
#include <cmath>

#include "runtime/world/update.hpp"

namespace mote {
namespace {

using graph::Flicks;
using world::Playing;

Status check_time(double value, std::string_view what) {
    if (std::isfinite(value) && value >= 0) return {};
    return Error{ErrorCode::InvalidArgument,
                 std::string(what) + " must be finite and not negative"};
}

}  // namespace

Status World::update(double seconds) {
    const system::FloatMode mode;
    if (Status valid = check_time(seconds, "an update's time"); !valid) return valid;
    world::State& state = *state_;
    world::advance_instances(state, graph::to_flicks(seconds));

    state.priorities.clear();
    state.content.instances.for_each([&state](Playing& playing) {
        state.priorities.enter(playing.handle, playing.priority, playing.instance.live_count());
        state.content.events.take_messages(playing);
        if (playing.instance.finished()) state.retire(playing);
    });
    state.content.instances.forget_stale();
    state.shed_excess();
    state.content.events.publish();
    return {};
}

Status World::set_paused(Handle instance, bool paused) {
    return state_->with(instance, [paused](Playing& playing) { playing.tempo.paused = paused; });
}

Status World::set_paused(Group group, bool paused) {
    state_->content.groups[group].paused = paused;
    return {};
}

Status World::set_time_scale(Handle instance, double scale) {
    if (Status valid = check_time(scale, "a time scale"); !valid) return valid;
    return state_->with(instance, [scale](Playing& playing) { playing.tempo.scale = scale; });
}

Status World::set_time_scale(Group group, double scale) {
    if (Status valid = check_time(scale, "a time scale"); !valid) return valid;
    state_->content.groups[group].scale = scale;
    return {};
}

Status World::seek(Handle instance, double seconds) {
    if (Status valid = check_time(seconds, "a time to seek"); !valid) return valid;
    return state_->with(instance, [&](Playing& playing) -> Status {
        const Flicks time = graph::to_flicks(seconds);
        if (!is_quick_to_play(playing.instance.plan()->graph, time, graph::limits::seek_steps)) {
            return Error{ErrorCode::InvalidArgument,
                         "the effect cannot skip time, and this seek would take over " +
                             std::to_string(graph::limits::seek_steps) + " steps"};
        }
        state_->play(playing, [time](simulation::Instance& own, simulation::UpdateContext& update) {
            own.replay(time, update);
        });
        return {};
    });
}

}  // namespace mote
