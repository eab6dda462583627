#include "runtime/simulation/plan/layout.hpp"

#include <algorithm>

namespace mote::simulation {
namespace {

// The dead are marked at the end of each stride, which must come before their age wraps around.
constexpr Flicks longest_narrow_life = (Flicks{1} << 32) - graph::limits::longest_step - 1;
constexpr Flicks most_trail_samples = 64;

}  // namespace

Contents Contents::of(const graph::Emitter& emitter, const graph::Effect& effect) {
    const bool has_trail =
        std::ranges::count(emitter.strips, graph::StripKind::Trail, &graph::Strip::kind) > 0;
    const Flicks lingering = has_trail ? emitter.trail_time + effect.step : 0;
    Contents contents;
    contents.axes = effect.axes;
    contents.wide = emitter.longest_life + lingering > longest_narrow_life;
    if (emitter.shortest_life == emitter.longest_life) contents.fixed_span = emitter.longest_life;
    contents.of_programs = static_cast<std::uint32_t>(emitter.columns.size());
    contents.linked = emitter.springs.has_value();
    contents.life_events = static_cast<std::uint32_t>(
        std::ranges::count(emitter.events, graph::Occasion::Life, &graph::Event::occasion));
    if (has_trail) {
        contents.trail_interval =
            (emitter.trail_time / effect.step / (most_trail_samples + 1) + 1) * effect.step;
        contents.trail_samples =
            static_cast<std::uint32_t>(emitter.trail_time / contents.trail_interval + 2);
        contents.retraced = std::ranges::any_of(emitter.strips, [](const graph::Strip& strip) {
            return strip.look.reads(graph::Input::Ago);
        });
    }
    return contents;
}

bool Contents::is_sound() const {
    return (axes == 2 || axes == 3) && of_programs <= graph::limits::columns &&
           life_events <= graph::limits::events && trail_samples <= most_trail_samples + 2 &&
           (trail_samples == 0 || (trail_interval > 0 && trail_interval <= graph::forever));
}

Layout::Layout(const Contents& contents, const graph::Body& of_programs)
    : wide(contents.wide), fixed_span(contents.fixed_span.value_or(0)), fixed_spans(fixed_span) {
    const std::uint32_t time_columns = wide ? 2 : 1;
    columns = birth + time_columns;
    const auto take = [this](std::uint32_t count) { return (columns += count) - count; };
    if (!contents.fixed_span) span = take(time_columns);
    first_of_programs = take(contents.of_programs);
    body = of_programs;
    for (std::uint32_t* column :
         {&body.position, &body.velocity, &body.contact, &body.drift, &body.force, &body.spring})
        *column += first_of_programs;
    if (body.residue) *body.residue += first_of_programs;
    if (contents.linked) link = take(1);
    shortfalls = take(contents.life_events);
    if (contents.trail_samples == 0) return;
    trail = {{}, 0, contents.trail_samples, contents.trail_interval};
    if (!contents.retraced) trail->places = {take(contents.axes), take(contents.axes)};
    trail->death = take(time_columns);
    if (trail->places) trail->places->ring = take(contents.trail_samples * contents.axes);
}

}  // namespace mote::simulation
