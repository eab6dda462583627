#include "runtime/simulation/links/trails.hpp"

#include <algorithm>

namespace mote::simulation {
namespace {

// Writes where each particle is now into `places` places, from that column on.
void store_heads(const Context& context, Particles& particles, const Moment& now,
                 std::uint32_t column, std::uint32_t places) {
    const auto is_trail = [](const StripPlan& strip) {
        return strip.graph.kind == graph::StripKind::Trail;
    };
    const std::uint32_t axes = context.effect.axes;
    run_lanes(std::ranges::find_if(context.plan.strips, is_trail)->whole, context, now, particles,
              0, particles.size(),
              [&](const Execution& look, std::size_t first, std::size_t count) {
                  const VectorLanes heads = look.vector(graph::Sink::Position);
                  for (std::uint32_t place = 0; place < places; ++place) {
                      for (std::size_t i = 0; i < count; ++i)
                          particles.set_vector(column + place * axes, axes, first + i, heads[i]);
                  }
              });
}

}  // namespace

void record_trails(const Interval& interval) {
    const Context& context = interval.context;
    const TrailLayout& trail = *context.plan.layout.trail;
    if (interval.to == interval.from || interval.to % trail.interval != 0) return;
    store_heads(context, interval.state.particles, Moment::at(interval.to, context.effect.step),
                trail.column_of(interval.to / trail.interval, context.effect.axes), 1);
}

void begin_trails(const Context& context, Particles& particles, const Moment& now) {
    const TrailLayout& trail = *context.plan.layout.trail;
    store_heads(context, particles, now, trail.birthplace, 1);
    store_heads(context, particles, now, trail.ring, trail.samples);
}

void release_trails(const Interval& interval) {
    Particles& particles = interval.state.particles;
    particles.for_each_lingering([&](std::size_t lane) {
        if (particles.since(interval.plan().layout.trail->death, lane, interval.from) >=
            interval.plan().graph.trail_time)
            particles.set_lingering(lane, false);
    });
}

// NOLINTNEXTLINE(*-member-init): the points are written as they are traced
Tracer::Tracer(const Context& context, const machine::Routine& profile, const Particles& particles,
               const Moment& now)
    : context_(context),
      profile_(profile, context, now),
      gathered_(context.workspace.gather_block),
      particles_(particles),
      layout_(*context.plan.layout.trail),
      now_(now) {
    gathered_.begin(context.plan.layout, profile);
}

void Tracer::add(std::size_t lane, glm::vec3 head, float seconds) {
    Flicks time = now_.time;
    if (!particles_.is_alive(lane)) {
        if (!particles_.lingers(lane)) return;
        // The dead keep the place and the age that they had.
        time -= particles_.since(layout_.death, lane, time);
        head = particles_.vector(layout_.deathplace, context_.effect.axes, lane);
    }
    const Flicks span =
        std::min(graph::to_flicks(graph::intended(seconds)), context_.plan.graph.trail_time);
    const std::span room = std::span(points_).subspan(gathered_.size(), layout_.samples + 1);
    const std::size_t count = trace(lane, time, head, span, room);
    if (count > 1)
        gathered_.add_trail(particles_, lane, time, machine::lane_seconds(now_.step_elapsed),
                            room.first(count));
}

std::span<const TrailPoint> Tracer::run() {
    const std::size_t count = gathered_.size();
    if (count > 0) profile_.run(gathered_.block());
    gathered_.begin(context_.plan.layout, profile_.routine());
    return std::span(points_).first(count);
}

// `time` is the head's.
std::size_t Tracer::trace(std::size_t lane, Flicks time, glm::vec3 head, Flicks span,
                          std::span<TrailPoint> points) const {
    const std::uint32_t axes = context_.effect.axes;
    const auto [last_jump, earlier_jump] =
        context_.plan.graph.carried ? context_.controls.jumps : std::array<Flicks, 2>{-1, -1};
    const Flicks now = now_.time;
    const Flicks birth = now - particles_.age(lane, now);
    const Flicks tail = now - span;
    const Flicks oldest = std::max({tail, birth, Flicks{0}});
    if (time <= oldest) return 0;

    const auto along = [&](Flicks then) {
        return static_cast<float>(now - then) / static_cast<float>(span);
    };
    points[0] = {head, along(time), true};
    std::size_t count = 1;
    Flicks sample = (time - 1) / layout_.interval;
    for (std::uint32_t column = layout_.column_of(sample, axes);
         time > oldest && count < points.size(); --sample) {
        const Flicks then = std::max(sample * layout_.interval, birth);
        glm::vec3 place =
            particles_.vector(then == birth ? layout_.birthplace : column, axes, lane);
        // A living head has jumped already, though no time may have passed since.
        const bool jumped =
            then <= last_jump && (last_jump < time || (count == 1 && particles_.is_alive(lane)));
        if (then <= earlier_jump || (jumped && then < tail)) break;
        if (then < tail) {
            const glm::vec3 before = points[count - 1].place;
            place = before + (place - before) * (static_cast<float>(time - tail) /
                                                 static_cast<float>(time - then));
        }
        points[count++] = {place, along(std::max(then, tail)), jumped};
        time = then;
        column = (column > layout_.ring ? column : layout_.ring + layout_.samples * axes) - axes;
    }
    return count;
}

}  // namespace mote::simulation
