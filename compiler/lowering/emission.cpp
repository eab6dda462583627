#include "compiler/lowering/stages.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "compiler/ir/peak_count.hpp"

namespace mote::compiler {
namespace {

using graph::Input;
using graph::Sink;
using lang::Code;

// In the effect's own units, so that a larger copy of an effect has the same number of particles.
Scalar emitter_speed(const EmitterLowering& lowering) {
    Arena& arena = lowering.arena();
    const double step = graph::to_seconds(lowering.effect.step);
    const auto place_at = [&](double shift) {
        Frame frame = lowering.context(shift).frame();
        return frame.apply_to_point(lowering.place(shift)) - input_vector(arena, Input::Place);
    };
    Vector velocity = input_vector(arena, Input::Travel);
    const bool is_centred = lowering.scope.outer == nullptr && lowering.place().is_zero();
    if (!is_centred) {
        Vector round = perpendicular(place_at(0));
        if (round.size() == 3) round.y = constant(arena, 0);
        const Vector swing = round * (input(arena, Input::TurnRate) * (2 * std::numbers::pi));
        velocity = velocity + swing + (place_at(step / 2) - place_at(-step / 2)) / step;
    }
    return length(velocity) / lowering.context().frame().size();
}

// The runtime counts spring groups, and a MeatballEmitter's author particles.
std::uint32_t particles_to_a_count(const EmitterLowering& lowering) {
    return lowering.emitter.kind() == lang::Kind::MeatballEmitter ? 3 : 1;
}

Scalar in_groups(const EmitterLowering& lowering, Scalar count) {
    return particles_to_a_count(lowering) > 1 ? count / particles_to_a_count(lowering) : count;
}

void lower_rate(EmitterLowering& lowering) {
    const Element& emitter = lowering.emitter;
    if (!emitter.given(Property::Rate) && !emitter.given(Property::RatePerDistance)) return;
    const TermContext context = lowering.context();
    Scalar rate = emitter.given(Property::Rate) ? lower_number(emitter, Property::Rate, context)
                                                : context.number(0);
    if (emitter.given(Property::RatePerDistance)) {
        rate = rate + as_double(emitter_speed(lowering)) *
                          lower_number(emitter, Property::RatePerDistance, context);
    }
    add_output(lowering.draft.emitter.emission, Sink::Rate, in_groups(lowering, rate));
}

TermContext for_each_round(TermContext context) {
    context.key = hash(hash(context.key, input(context.arena, Input::Round)), context.key);
    return context;
}

void add_burst(EmitterLowering& lowering, graph::Burst burst, Scalar count, Scalar time,
               Scalar interval) {
    Program& program = lowering.draft.emitter.bursts.emplace_back(std::move(burst)).program;
    add_output(program, Sink::BurstCount, in_groups(lowering, count));
    add_output(program, Sink::BurstTime, time);
    add_output(program, Sink::BurstInterval, interval);
}

void add_single_burst(EmitterLowering& lowering, Scalar count) {
    add_burst(lowering, {}, count, constant(lowering.arena(), 0), constant(lowering.arena(), 1));
}

// Of a Burst or a Cue.
void lower_rounds(EmitterLowering& lowering, const Element& element, const TermContext& context,
                  Scalar count) {
    graph::Burst burst;
    const double rounds = element.number(Property::Repeat);
    burst.rounds =
        rounds == lang::unlimited ? graph::repeat_forever : static_cast<std::uint32_t>(rounds);
    if (element.given(Property::Trigger)) {
        burst.trigger =
            lowering.signals.triggers.place_of(element.get<lang::Text>(Property::Trigger).chars);
    }
    const Scalar time = lower_number(element, Property::Time, context);
    if (!burst.trigger && time.bounds().low > 0 && &element != &lowering.emitter &&
        time.bounds().low >= lowering.emitter.number(Property::Duration)) {
        lowering.diagnostics.report(
            Code::NeverEmits, element.find(Property::Time)->value,
            "this burst never fires: its Time is not within the emitter's Duration");
    }
    if (burst.rounds == 1 && element.given(Property::Interval)) {
        lowering.diagnostics.report(Code::NoEffect, element.find(Property::Interval)->name,
                                    "Interval does nothing without Repeat",
                                    "add Repeat=\"Forever\", or a number of rounds");
    }
    add_burst(lowering, std::move(burst), count, time,
              lower_number(element, Property::Interval, context));
}

void lower_population(EmitterLowering& lowering, std::uint32_t slots) {
    const TermContext context = lowering.context();
    const Scalar in_use =
        lowering.emitter.given(Property::Population)
            ? min(lower_number(lowering.emitter, Property::Population, context), slots)
            : context.number(slots);
    lowering.draft.emitter.spared =
        (static_cast<std::uint32_t>(lowering.emitter.number(Property::MinParticles)) +
         particles_to_a_count(lowering) - 1) /
        particles_to_a_count(lowering);
    if (!lowering.emitter.flag(Property::Regenerate)) return add_single_burst(lowering, in_use);
    lowering.draft.emitter.population = slots / particles_to_a_count(lowering);
    if (lowering.draft.emitter.population > 0)
        add_output(lowering.draft.emitter.emission, Sink::Population, in_groups(lowering, in_use));
}

void warn_of_emission(const EmitterLowering& lowering) {
    const Draft& draft = lowering.draft;
    const auto can_give = [&draft](const Program& program, Sink sink, double least) {
        return draft.facts(program, sink).bounds.high >= least;
    };
    const bool has_source = !draft.emitter.emission.empty() || !draft.emitter.bursts.empty();
    const bool emits = can_give(draft.emitter.emission, Sink::Rate, 1e-30) ||
                       can_give(draft.emitter.emission, Sink::Population, 1) ||
                       std::ranges::any_of(draft.emitter.bursts, [&](const graph::Burst& burst) {
                           return can_give(burst.program, Sink::BurstCount, 1);
                       });
    if (!emits || draft.emitter.duration == 0) {
        return lowering.diagnostics.report(
            Code::NeverEmits, lowering.emitter.span, "this emitter never emits",
            !has_source
                ? "give it a Rate, a Burst or a MaxParticles above 0, or name it in an event's Emit"
            : emits ? "its Duration is 0"
                    : "its rate or count is 0");
    }
    const double needed = std::floor(estimate_peak_count(draft).needed + 1e-3);
    const bool die_early = draft.emitter.step.find(Sink::Kill) != nullptr ||
                           std::ranges::count(draft.emitter.colliders, graph::Response::Kill,
                                              &graph::Collider::response) > 0;
    if (draft.emitter.cap > 0 && needed > draft.emitter.cap && !die_early &&
        !draft.emitter.throttle) {
        lowering.diagnostics.report(
            Code::Capped, lowering.emitter.find(Property::MaxParticles)->value,
            fmt::format(
                "about {:.0f} particles would be alive at once, so MaxParticles will drop births",
                needed * particles_to_a_count(lowering)),
            "raise it, or remove it: room is reserved without it");
    }
}

}  // namespace

void lower_cue(EmitterLowering& lowering) {
    const Element& cue = lowering.emitter;
    const std::string& event = cue.get<lang::Text>(Property::Event).chars;
    graph::Emitter& emitter = lowering.draft.emitter;
    const TermContext context =
        for_each_round(TermContext::of_instance(lowering.arena(), lowering.scope, lowering.path));
    emitter.name = cue.given(Property::Name) ? cue.name() : "cue " + event;
    emitter.cue = lowering.signals.events.place_of(event);
    emitter.delay = lowering.scope.delay;
    emitter.drawings.front().looks.emplace_back();
    lowering.draft.progress = context.number(0).id();
    lower_rounds(lowering, cue, context, context.number(1));
    if (!cue.given(Property::Trigger) && cue.number(Property::Repeat) == 1 &&
        lowering.scope.nest == 0 && lowering.effect.prewarm > 0 &&
        graph::to_flicks(lower_number(cue, Property::Time, context).bounds().high) +
                emitter.delay <=
            lowering.effect.prewarm)
        lowering.diagnostics.report(Code::NeverEmits, cue.span,
                                    "this cue falls within the Prewarm, which sends no events",
                                    "add the Prewarm to its Time");
    Program& program = emitter.bursts.back().program;
    add_output(program, Sink::Value, lower_number(cue, Property::Value, context));
    const bool is_in_system = lowering.system.family() == lang::Family::System;
    const TermContext of_system =
        TermContext::of_instance(lowering.arena(), lowering.scope, lowering.system_path);
    add_output(program, Sink::Position,
               is_in_system ? context.frame().apply_to_point(
                                  lower_vector(lowering.system, Property::Position, of_system))
                            : context.frame().origin);
}

void lower_emission(EmitterLowering& lowering, const ShapePoint& shape) {
    const Element& element = lowering.emitter;
    graph::Emitter& emitter = lowering.draft.emitter;
    emitter.delay = std::min(
        lowering.scope.delay + graph::to_flicks(element.number(Property::Delay)), graph::forever);
    emitter.duration = graph::to_flicks(element.number(Property::Duration));
    emitter.loop = element.flag(Property::Loop);

    const bool has_most = element.given(Property::MaxParticles);
    const auto most =
        static_cast<std::uint32_t>(has_most ? element.number(Property::MaxParticles) : 0);
    const std::uint32_t most_groups = most / particles_to_a_count(lowering);
    if (element.is_child) {
        emitter.is_child = true;
        emitter.cap = most_groups;
        if (!has_most || most_groups > 0) return;
        // A cap of 0 would be none, so it is given no life instead.
        emitter.shortest_life = emitter.longest_life = 0;
    } else if (!has_most || most_groups > 0) {
        lower_rate(lowering);
        const auto count_of = [&shape](const Element& burst, Property count,
                                       const TermContext& context) {
            const Scalar wanted = lower_number(burst, count, context);
            return shape.even_places ? min(wanted, *shape.even_places) : wanted;
        };
        if (element.given(Property::Burst))
            add_single_burst(
                lowering, count_of(element, Property::Burst, for_each_round(lowering.context())));
        for_each_child(
            element, lang::Family::Burst, lowering.path,
            [&](const Element& burst, ElementPath path) {
                const TermContext context = for_each_round(lowering.context().within(path));
                lower_rounds(lowering, burst, context, count_of(burst, Property::Count, context));
            });
        if (shape.even_places && !has_most && emitter.emission.empty() && emitter.bursts.empty())
            add_single_burst(lowering, constant(lowering.arena(), *shape.even_places));
        if (!lowering.draft.emitter.emission.empty() || !lowering.draft.emitter.bursts.empty()) {
            emitter.cap = most_groups;
            emitter.throttle = element.flag(Property::Throttle);
        } else if (has_most) {
            lower_population(lowering, most);
        }
    }
    warn_of_emission(lowering);
}

}  // namespace mote::compiler
