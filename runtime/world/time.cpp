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

world::Tempo& tempo_of(world::Content& content, Group group) {
    const auto known = std::ranges::find(content.groups, group, &world::GroupTempo::group);
    return (known != content.groups.end()
                ? *known
                : content.groups.emplace_back(world::GroupTempo{group, {}}))
        .tempo;
}

// One update of a world's instances.
class Update {
public:
    Update(world::State& state, Flicks time)
        : state_(state),
          roster_(state.content.roster),
          time_(time),
          overdraft_(static_cast<std::int64_t>(state.max_particles +
                                               std::max<std::size_t>(state.max_particles, 1 << 20) -
                                               state.ledger.total())) {}

    // Large instances go one after the other, each shared among the threads; small ones side by
    // side.
    void run() {
        Workspace& own = state_.workspace();
        std::size_t work = 0;
        if (own.tasks != nullptr) {
            roster_.for_each([&](Playing& playing) {
                work += is_small(playing) ? playing.instance.living() + 128 : 0;
            });
        }
        const std::size_t parts = own.parts_for(work);
        if (parts == 1)
            return roster_.for_each_ahead([&](Playing& playing) { advance(playing, own); });

        Array<Playing*> small(&state_.pool);
        small.reserve(roster_.order().size());
        roster_.for_each([&](Playing& playing) {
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
        for (const world::GroupTempo& group : state_.content.groups)
            factor *= group.group == playing.group ? group.tempo.factor() : 1;
        if (!(factor > 0)) return playing.instance.hold_still();
        Flicks time = time_;
        if (factor != 1) {
            const double scaled =
                std::fmin(std::fmax(static_cast<double>(time_) * factor + playing.spare_time, 0),
                          static_cast<double>(graph::forever));
            time = static_cast<Flicks>(std::round(scaled));
            playing.spare_time = scaled - static_cast<double>(time);
        }
        simulation::Means means{workspace, state_.budget_for(playing)};
        means.budget.overdraft = &overdraft_;
        playing.instance.advance(time, means);
    }

    world::State& state_;
    world::Roster& roster_;
    Flicks time_;
    std::atomic<std::int64_t> overdraft_;
};

}  // namespace

Status World::update(double seconds) {
    const machine::FloatMode mode;
    if (Status valid = check_time(seconds, "an update's time"); !valid) return valid;
    world::State& state = *state_;
    Update(state, graph::to_flicks(seconds)).run();

    state.ledger.clear();
    state.content.roster.for_each([&state](Playing& playing) {
        state.ledger.add(playing.priority, playing.instance.living());
        state.content.events.take_messages(playing);
        if (playing.instance.finished()) state.retire(playing);
    });
    state.content.roster.forget_stale();
    state.shed_excess();
    state.content.events.publish();
    return {};
}

Status World::set_paused(Handle instance, bool paused) {
    return state_->with(instance, [paused](Playing& playing) { playing.tempo.paused = paused; });
}

Status World::set_paused(Group group, bool paused) {
    tempo_of(state_->content, group).paused = paused;
    return {};
}

Status World::set_time_scale(Handle instance, double scale) {
    if (Status valid = check_time(scale, "a time scale"); !valid) return valid;
    return state_->with(instance, [scale](Playing& playing) { playing.tempo.scale = scale; });
}

Status World::set_time_scale(Group group, double scale) {
    if (Status valid = check_time(scale, "a time scale"); !valid) return valid;
    tempo_of(state_->content, group).scale = scale;
    return {};
}

Status World::seek(Handle instance, double seconds) {
    if (Status valid = check_time(seconds, "a time to seek"); !valid) return valid;
    return state_->with(instance, [&](Playing& playing) {
        state_->play(playing, [seconds](simulation::Instance& own, simulation::Means& means) {
            own.replay(graph::to_flicks(seconds), means);
        });
    });
}

}  // namespace mote
