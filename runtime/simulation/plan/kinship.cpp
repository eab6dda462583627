#include "runtime/simulation/plan/kinship.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace mote::simulation {
namespace {

using Start = graph::Nest::Start;

void sort_into_nests(EffectPlan& effect) {
    const std::vector<graph::Nest>& nests = effect.graph.nests;
    effect.nests.resize(nests.size());
    for (std::uint32_t i = 1; i < nests.size(); ++i) {
        NestPlan& owner = effect.nests[nests[i].owner];
        owner.inner.push_back(i);
        effect.nests[i].first_cause = effect.graph.causes_of(nests[i].owner);
        effect.nests[i].is_lasting = owner.is_lasting && nests[i].start == Start::Owner;
        effect.nests[i].plays = nests[i].start == Start::Trigger ? 8 : 1;
    }
    for (EmitterPlan& emitter : effect.emitters) {
        NestPlan& nest = effect.nests[emitter.graph.nest];
        effect.nests.front().emitters.push_back(emitter.number);
        if (emitter.graph.nest != 0) {
            emitter.place = static_cast<std::uint32_t>(nest.emitters.size());
            nest.emitters.push_back(emitter.number);
        }
        nest.is_endless = nest.is_endless || emitter.is_endless();
        emitter.awaits_triggers =
            nest.is_lasting &&
            std::ranges::any_of(emitter.graph.bursts, [](const graph::Burst& burst) {
                return burst.trigger.has_value();
            });
    }
    for (const std::uint32_t member : effect.families)
        effect.nests[effect.graph.emitters[member].nest].families.push_back(member);
}

void call_rolls(EffectPlan& effect) {
    std::map<std::tuple<graph::Crowd::Kind, std::uint32_t, std::uint32_t>,
             std::vector<CrowdRoll::Entry>>
        rolls;
    for (EmitterPlan& emitter : effect.emitters) {
        for (std::uint32_t i = 0; CrowdPlan & crowd : emitter.crowds) {
            std::vector<CrowdRoll::Entry>& members =
                rolls[{crowd.graph.kind, emitter.graph.nest, crowd.graph.key}];
            crowd.ordinal = static_cast<std::uint32_t>(members.size());
            members.push_back({emitter.number, i++});
        }
    }
    for (auto& [key, members] : rolls)
        effect.nests[std::get<1>(key)].crowds.push_back({std::get<0>(key), std::move(members)});
}

// How many of the child are alive for each of the parent.
double children_each(const graph::Emitter& parent, const graph::Event& event, Flicks child_life) {
    const auto seconds = [](Flicks life) {
        return std::clamp(graph::to_seconds(life), 0.01, 10.0);
    };
    const double life = seconds(parent.longest_life);
    if (event.occasion == graph::Occasion::Life) return event.usual * seconds(child_life);
    // A steady stream's events are spread over its life; those of any other may come all at once.
    const bool is_steady = (parent.loop || parent.duration > parent.longest_life) &&
                           parent.bursts.empty() && parent.population == 0 && !parent.is_child;
    if (!is_steady) return event.usual * std::max(seconds(child_life) / life, 1.0);
    return event.usual * seconds(child_life) /
           std::midpoint(std::min(graph::to_seconds(parent.shortest_life), life), life);
}

void hand_down(EmitterPlan& parent, std::uint32_t number, EffectPlan& effect) {
    const graph::Event& event = parent.graph.events[number];
    bool is_followed = false;
    parent.widths.push_back(0);
    if (event.nest) {
        const graph::Nest& nest = effect.graph.nests[*event.nest];
        parent.widths.back() = std::max(nest.inherited, graph::Inherited::normal);
        effect.nests[*event.nest].plays +=
            static_cast<double>(parent.capacity) *
            children_each(parent.graph, event, 2 * graph::flicks_per_second);
        is_followed = nest.follows;
    } else if (event.child) {
        EmitterPlan& child = effect.emitters[*event.child];
        parent.widths.back() = child.inherited;
        const double more = static_cast<double>(parent.capacity * child.members) *
                            children_each(parent.graph, event, child.graph.longest_life);
        const double most =
            child.graph.cap > 0 ? 1.2 * child.graph.cap * child.members : graph::limits::particles;
        child.capacity =
            static_cast<std::size_t>(std::fmin(static_cast<double>(child.capacity) + more, most));
        child.reach = std::min(child.reach + event.longest_delay, graph::forever);
        is_followed = child.graph.follower.has_value();
    }
    if (!is_followed) return;
    parent.leads = number;
    parent.watched[static_cast<std::size_t>(graph::Occasion::Death)] = true;
}

// Once its children and the nests that it begins are known.
void take_up(EmitterPlan& member, const EffectPlan& effect) {
    if (member.graph.cue) member.expendable = false;
    for (const graph::Event& event : member.graph.events) {
        if ((event.name && !event.may_thin) ||
            (event.nest && !effect.nests[*event.nest].expendable))
            member.expendable = false;
        if (event.nest) member.reach = graph::forever;
        if (!event.child) continue;
        const EmitterPlan& child = effect.emitters[*event.child];
        member.expendable = member.expendable && child.expendable;
        member.reach = std::max(member.reach,
                                std::min(member.graph.longest_life + child.reach, graph::forever));
    }
}

}  // namespace

void plan_kinship(EffectPlan& effect) {
    sort_into_nests(effect);
    call_rolls(effect);
    for (const std::uint32_t parent : effect.families) {
        for (std::uint32_t i = 0; i < effect.graph.emitters[parent].events.size(); ++i)
            hand_down(effect.emitters[parent], i, effect);
    }
    for (std::size_t i = effect.nests.size(); i-- > 0;) {
        NestPlan& nest = effect.nests[i];
        for (const std::uint32_t inner : nest.inner) {
            const bool starts_with_it = effect.graph.nests[inner].start == Start::Owner;
            nest.is_endless = nest.is_endless || (starts_with_it && effect.nests[inner].is_endless);
            nest.expendable = nest.expendable && effect.nests[inner].expendable;
        }
        nest.is_endless = nest.is_endless && effect.graph.nests[i].duration == graph::forever;
        for (auto member = nest.families.rbegin(); member != nest.families.rend(); ++member) {
            take_up(effect.emitters[*member], effect);
            nest.expendable = nest.expendable && effect.emitters[*member].expendable;
        }
    }
    for (std::size_t i = 1; i < effect.nests.size(); ++i)
        effect.nests[i].plays = std::fmin(
            effect.nests[i].plays * effect.nests[effect.graph.nests[i].owner].plays, 1024);
}

}  // namespace mote::simulation
