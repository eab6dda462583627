#include "runtime/world/update.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace mote::world {
namespace {

using graph::Flicks;
using simulation::Workspace;

class Update {
public:
    Update(State& state, Flicks time)
        : state_(state),
          time_(time),
          overdraft_(static_cast<std::int64_t>(state.max_particles +
                                               std::max<std::size_t>(state.max_particles, 1 << 20) -
                                               state.priorities.total().all)) {}

    void run() {
        Workspace& own = state_.workspace();
        members_.reserve(state_.content.instances.order().size());
        state_.content.instances.for_each([this](Playing& playing) { add(playing); });
        // The host is asked only on this thread.
        std::erase_if(teams_, [&](const Team& team) {
            if (team.asks_host) advance(team, own);
            return team.asks_host;
        });
        std::atomic<std::size_t> next = 0;
        own.share(own.parts_for(work_), [&](std::size_t /*part*/, Workspace& workspace) {
            for (std::size_t i = 0;
                 (i = next.fetch_add(1, std::memory_order_relaxed)) < teams_.size();)
                advance(teams_[i], workspace);
        });
    }

private:
    // Enough to fill blocks, and few enough to stay in the cache and to keep all threads busy.
    static constexpr std::size_t most_members = 64;
    static constexpr std::size_t most_particles = Workspace::lanes_worth_a_thread;

    struct Member {
        Playing* playing;
        Flicks time;
        std::uint32_t next = 0;  // of its team
    };
    struct Team {
        std::uint32_t first, last;
        bool asks_host;
        std::size_t size = 0, particles = 0;
    };

    Flicks own_time(Playing& playing) const {
        double factor = playing.tempo.factor();
        const auto& groups = state_.content.groups;
        if (const auto group = groups.find(playing.group); group != groups.end())
            factor *= group->second.factor();
        if (factor == 1) return time_;
        if (!(factor > 0)) return 0;
        const double scaled =
            std::fmin(std::fmax(static_cast<double>(time_) * factor + playing.spare_time, 0),
                      static_cast<double>(graph::forever));
        const auto time = static_cast<Flicks>(std::round(scaled));
        playing.spare_time = scaled - static_cast<double>(time);
        return time;
    }

    void add(Playing& playing) {
        Member member{&playing, own_time(playing)};
        if (playing.sight.may_sleep()) {
            if (playing.sight.sleeps_through(member.time, playing.instance, state_.max_catch_up))
                return;
            member.time += playing.sight.take_owed();
        }
        const simulation::EffectPlan* effect = playing.instance.plan().get();
        const std::size_t living =
            playing.instance.living() * (effect->has_crowds ? 2 * Workspace::cost_in_a_crowd : 1);
        if ((living >= 4 * Workspace::lanes_worth_a_thread && !effect->asks_host) ||
            state_.uses_gpu(playing))
            return advance(member, state_.workspace());

        const auto number = static_cast<std::uint32_t>(members_.size());
        members_.push_back(member);
        if (!effect->asks_host) work_ += living + 128;
        if (effect != last_effect_)
            open_ = &open_teams_.try_emplace(last_effect_ = effect, SIZE_MAX).first->second;
        if (*open_ == SIZE_MAX ||
            (!effect->asks_host &&
             (teams_[*open_].size == most_members || teams_[*open_].particles > most_particles))) {
            *open_ = teams_.size();
            teams_.push_back({number, number, effect->asks_host});
        }
        Team& team = teams_[*open_];
        members_[std::exchange(team.last, number)].next = number;
        ++team.size;
        team.particles += living;
    }

    simulation::ParticleBudget budget_for(const Playing& playing) {
        simulation::ParticleBudget budget = state_.budget_for(playing);
        budget.overdraft = &overdraft_;
        return budget;
    }

    void advance(const Member& member, Workspace& workspace) {
        simulation::UpdateContext update{workspace, budget_for(*member.playing)};
        member.playing->instance.advance(member.time, update);
        member.playing->sight.note_played(member.playing->instance, workspace);
    }

    void advance(const Team& team, Workspace& workspace) {
        Array<simulation::Advancing> together(&workspace.scratch);
        together.reserve(std::max(team.size, most_members));
        Array<Playing*> played(&workspace.scratch);
        played.reserve(together.capacity());
        for (std::size_t i = 0, number = team.first; i < team.size;
             ++i, number = members_[number].next) {
            const Member& member = members_[number];
            simulation::Instance& instance = member.playing->instance;
            if (instance.plan()->nests.size() > 1 || instance.plan()->has_crowds ||
                member.time >
                    std::min(4 * instance.plan()->graph.step, graph::flicks_per_second / 4)) {
                advance(member, workspace);
                continue;
            }
            played.push_back(member.playing);
            if (const auto end = instance.begin_update(member.time, state_.max_catch_up))
                together.push_back({&instance, budget_for(*member.playing), *end});
        }
        simulation::Instance::advance_together(together, workspace);
        for (Playing* playing : played) playing->sight.note_played(playing->instance, workspace);
    }

    State& state_;
    Flicks time_;
    std::atomic<std::int64_t> overdraft_;
    std::size_t work_ = 0;
    Array<Member> members_{&state_.pool};
    Array<Team> teams_{&state_.pool};
    // For each effect, the team that is being filled.
    std::pmr::unordered_map<const simulation::EffectPlan*, std::size_t> open_teams_{&state_.pool};
    const simulation::EffectPlan* last_effect_ = nullptr;
    std::size_t* open_ = nullptr;
};

}  // namespace

void advance_instances(State& state, Flicks time) {
    state.check_simulator();
    Update(state, time).run();
}

}  // namespace mote::world
