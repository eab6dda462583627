#include "compiler/lowering/emission.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "compiler/ir/crowd.hpp"
#include "compiler/lowering/terms.hpp"

namespace mote::compiler {
namespace {

using graph::Input;
using graph::Sink;
using lang::Code;

// In the effect's own units, so that a larger copy of an effect has the same number of particles.
Scalar emitter_speed(const Job& job) {
    Arena& arena = job.arena();
    const double step = graph::to_seconds(job.effect.step);
    const auto place_at = [&](double shift) {
        Frame frame = job.site(shift).frame();
        return frame.apply_to_point(job.place(shift)) - input_vector(arena, Input::Place);
    };
    Vector velocity = input_vector(arena, Input::Travel);
    const bool is_centred = job.scope.outer == nullptr && job.place().is_zero();
    if (!is_centred) {
        Vector round = perpendicular(place_at(0));
        if (round.size() == 3) round.y = constant(arena, 0);
        const Vector swing = round * (input(arena, Input::TurnRate) * (2 * std::numbers::pi));
        velocity = velocity + swing + (place_at(step / 2) - place_at(-step / 2)) / step;
    }
    return length(velocity) / job.site().frame().size();
}

// The runtime counts spring groups, and a MeatballEmitter's author particles.
std::uint32_t particles_to_a_count(const Job& job) {
    return job.emitter.kind() == lang::Kind::MeatballEmitter ? 3 : 1;
}

Scalar in_groups(const Job& job, Scalar count) {
    return particles_to_a_count(job) > 1 ? count / particles_to_a_count(job) : count;
}

void lower_rate(Job& job) {
    const Element& emitter = job.emitter;
    if (!emitter.given(Property::Rate) && !emitter.given(Property::RatePerDistance)) return;
    const Site site = job.site();
    Scalar rate = emitter.given(Property::Rate) ? lower_number(emitter, Property::Rate, site)
                                                : site.number(0);
    if (emitter.given(Property::RatePerDistance)) {
        rate = rate + as_double(emitter_speed(job)) *
                          lower_number(emitter, Property::RatePerDistance, site);
    }
    job.draft.emission.set(Sink::Rate, in_groups(job, rate));
}

Site round_site(const Job& job, ElementPath path) {
    Site site = job.site().within(path);
    site.key = hash(hash(site.key, input(job.arena(), Input::Round)), site.key);
    return site;
}

void add_burst(Job& job, graph::Burst burst, Scalar count, Scalar time, Scalar interval) {
    job.draft.emitter.bursts.push_back(std::move(burst));
    Roots& roots = job.draft.bursts.emplace_back();
    roots.set(Sink::BurstCount, in_groups(job, count));
    roots.set(Sink::BurstTime, time);
    roots.set(Sink::BurstInterval, interval);
}

void add_single_burst(Job& job, Scalar count) {
    add_burst(job, {}, count, constant(job.arena(), 0), constant(job.arena(), 1));
}

void lower_burst(Job& job, const Element& element, ElementPath path) {
    graph::Burst burst;
    const double rounds = element.number(Property::Repeat);
    burst.rounds =
        rounds == lang::unlimited ? graph::repeat_forever : static_cast<std::uint32_t>(rounds);
    if (element.given(Property::Trigger)) {
        burst.trigger =
            job.signals.triggers.place_of(element.get<lang::Text>(Property::Trigger).chars);
    }
    const Site site = round_site(job, path);
    const Scalar time = lower_number(element, Property::Time, site);
    if (!burst.trigger && time.bounds().low > 0 &&
        time.bounds().low >= job.emitter.number(Property::Duration)) {
        job.diagnostics.report(
            Code::NeverEmits, element.find(Property::Time)->value,
            "this burst never fires: its Time is not within the emitter's Duration");
    }
    if (burst.rounds == 1 && element.given(Property::Interval)) {
        job.diagnostics.report(Code::NoEffect, element.find(Property::Interval)->name,
                               "Interval does nothing without Repeat",
                               "add Repeat=\"Forever\", or a number of rounds");
    }
    add_burst(job, std::move(burst), lower_number(element, Property::Count, site), time,
              lower_number(element, Property::Interval, site));
}

void lower_population(Job& job, std::uint32_t slots) {
    const Site site = job.site();
    const Scalar in_use = job.emitter.given(Property::Population)
                              ? min(lower_number(job.emitter, Property::Population, site), slots)
                              : site.number(slots);
    job.draft.emitter.spared =
        (static_cast<std::uint32_t>(job.emitter.number(Property::MinParticles)) +
         particles_to_a_count(job) - 1) /
        particles_to_a_count(job);
    if (!job.emitter.flag(Property::Regenerate)) return add_single_burst(job, in_use);
    job.draft.emitter.population = slots / particles_to_a_count(job);
    if (job.draft.emitter.population > 0)
        job.draft.emission.set(Sink::Population, in_groups(job, in_use));
}

void warn_of_emission(const Job& job) {
    const Draft& draft = job.draft;
    const auto can_give = [&draft](const Roots& roots, Sink sink, double least) {
        return draft.facts(roots, sink).bounds.high >= least;
    };
    const bool has_source = !draft.emission.outputs.empty() || !draft.bursts.empty();
    const bool emits = can_give(draft.emission, Sink::Rate, 1e-30) ||
                       can_give(draft.emission, Sink::Population, 1) ||
                       std::ranges::any_of(draft.bursts, [&](const Roots& burst) {
                           return can_give(burst, Sink::BurstCount, 1);
                       });
    if (!emits || draft.emitter.duration == 0) {
        return job.diagnostics.report(
            Code::NeverEmits, job.emitter.span, "this emitter never emits",
            !has_source
                ? "give it a Rate, a Burst or a MaxParticles above 0, or name it in an event's Emit"
            : emits ? "its Duration is 0"
                    : "its rate or count is 0");
    }
    const double needed = std::floor(estimate_crowd(draft).needed + 1e-3);
    const bool die_early = draft.step.find(Sink::Kill) ||
                           std::ranges::count(draft.emitter.colliders, graph::Response::Kill,
                                              &graph::Collider::response) > 0;
    if (draft.emitter.cap > 0 && needed > draft.emitter.cap && !die_early &&
        !draft.emitter.throttle) {
        job.diagnostics.report(
            Code::Capped, job.emitter.find(Property::MaxParticles)->value,
            fmt::format(
                "about {:.0f} particles would be alive at once, so MaxParticles will drop births",
                needed * particles_to_a_count(job)),
            "raise it, or remove it: room is reserved without it");
    }
}

}  // namespace

void lower_emission(Job& job) {
    const Element& element = job.emitter;
    graph::Emitter& emitter = job.draft.emitter;
    emitter.delay = std::min(job.scope.delay + graph::to_flicks(element.number(Property::Delay)),
                             graph::forever);
    emitter.duration = graph::to_flicks(element.number(Property::Duration));
    emitter.loop = element.flag(Property::Loop);

    const bool has_most = element.given(Property::MaxParticles);
    const auto most =
        static_cast<std::uint32_t>(has_most ? element.number(Property::MaxParticles) : 0);
    const std::uint32_t most_groups = most / particles_to_a_count(job);
    if (element.is_child) {
        emitter.is_child = true;
        emitter.cap = most_groups;
        if (!has_most || most_groups > 0) return;
        // A cap of 0 would be none, so it is given no life instead.
        emitter.shortest_life = emitter.longest_life = 0;
    } else if (!has_most || most_groups > 0) {
        lower_rate(job);
        if (element.given(Property::Burst))
            add_single_burst(job,
                             lower_number(element, Property::Burst, round_site(job, job.path)));
        for_each_child(
            element, lang::Family::Burst, job.path,
            [&job](const Element& burst, ElementPath path) { lower_burst(job, burst, path); });
        if (!job.draft.emission.outputs.empty() || !job.draft.bursts.empty()) {
            emitter.cap = most_groups;
            emitter.throttle = element.flag(Property::Throttle);
        } else if (has_most) {
            lower_population(job, most);
        }
    }
    warn_of_emission(job);
}

}  // namespace mote::compiler
