// Letting time pass, and how fast.
#include <algorithm>
#include <cmath>

#include "runtime/world/state.hpp"

namespace mote {
namespace {

using graph::Flicks;
using simulation::Workspace;
using world::Playing;

Status check_time(double value, std::string_view what) {
    if (std::isfinite(value) && value >= 0) return {};
    return Error{ErrorCode::InvalidArgument,
                 std::string(what) + " must be finite and not negative"};
}

// One update of a world's instances.
class Update {
public:
    Update(world::State& state, Flicks time)
        : state_(state),
          instances_(state.content.instances),
          time_(time),
          overdraft_(static_cast<std::int64_t>(state.max_particles +
                                               std::max<std::size_t>(state.max_particles, 1 << 20) -
                                               state.priorities.total().all)) {}

    // Large instances go one after the other, each shared among the threads; small ones side by
    // side.
    void run() {
        Workspace& own = state_.workspace();
        std::size_t work = 0;
        if (own.tasks != nullptr) {
            instances_.for_each([&](Playing& playing) {
                work += is_small(playing) ? playing.instance.living() + 128 : 0;
            });
        }
        const std::size_t parts = own.parts_for(work);
        if (parts == 1)
            return instances_.for_each_ahead([&](Playing& playing) { advance(playing, own); });

        Array<Playing*> small(&state_.pool);
        small.reserve(instances_.order().size());
        instances_.for_each([&](Playing& playing) {
            if (is_small(playing)) return small.push_back(&playing);
            advance(playing, own);
        });
        std::atomic<std::size_t> next = 0;
        const std::size_t handful = small.size() / (8 * parts) + 1;
        own.share(parts, [&](std::size_t /*part*/, Workspace& workspace) {
            for (std::size_t first = 0;
                 (first = next.fetch_add(handful, std::memory_order_relaxed)) < small.size();) {
                for (std::size_t i = first; i < std::min(first + handful, small.size()); ++i)
                    advance(*small[i], workspace);
            }
        });
    }

private:
    static bool is_small(const Playing& playing) {
        return playing.instance.living() < 4 * Workspace::lanes_worth_a_thread &&
               !playing.instance.plan()->asks_host;
    }

    void advance(Playing& playing, Workspace& workspace) {
        double factor = playing.tempo.factor();
        const auto& groups = state_.content.groups;
        if (const auto group = groups.find(playing.group); group != groups.end())
            factor *= group->second.factor();
        if (!(factor > 0)) return playing.instance.hold_still();
        Flicks time = time_;
        if (factor != 1) {
            const double scaled =
                std::fmin(std::fmax(static_cast<double>(time_) * factor + playing.spare_time, 0),
                          static_cast<double>(graph::forever));
            time = static_cast<Flicks>(std::round(scaled));
            playing.spare_time = scaled - static_cast<double>(time);
        }
        simulation::UpdateContext update{workspace, state_.budget_for(playing)};
        update.budget.overdraft = &overdraft_;
        playing.instance.advance(time, update);
    }

    world::State& state_;
    world::InstanceTable& instances_;
    Flicks time_;
    std::atomic<std::int64_t> overdraft_;
};

}  // namespace

Status World::update(double seconds) {
    const machine::FloatMode mode;
    if (Status valid = check_time(seconds, "an update's time"); !valid) return valid;
    world::State& state = *state_;
    Update(state, graph::to_flicks(seconds)).run();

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
