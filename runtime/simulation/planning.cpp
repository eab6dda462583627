#include "runtime/simulation/planning.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/simulation/inputs.hpp"

namespace mote::simulation {
namespace {

using graph::MediumField;
using graph::Sink;

// Keeps their count within a whole number. All but a few of so many are dropped, and counted.
constexpr double most_occasions_a_second = 1e12;

// What a float leaves out of it.
glm::vec3 residue_of(glm::dvec3 place) { return place - glm::dvec3(glm::vec3(place)); }

class Planner {
public:
    Planner(const Context& context, Particles& particles, const SteppedBlock& block, Itinerary& out)
        : context_(context),
          machine_(context.machine()),
          workspace_(context.workspace),
          layout_(context.plan.layout),
          particles_(particles),
          block_(block),
          active_(block.active),
          out_(out) {}

    void plan_kills() {
        marked(Sink::Kill).for_each([this](std::size_t i) {
            // The settled were alive as the step began, which has been seen already.
            out_.agenda.push_back({block_.births != nullptr ? block_.begin(i) : block_.now + 1,
                                   lane(i), Occurrence::Kind::Doom});
            active_.words[i / 64] ^= std::uint64_t{1} << i % 64;
        });
    }

    void plan_flights() {
        Array<Flight>& flights = workspace_.flights;
        flights.clear();
        workspace_.surfaces.clear();
        const BlockMask near = marked(Sink::Near);
        if (near.words == BlockMask().words) return;
        launch(near);

        const auto colliders = std::span(context_.plan.graph.colliders);
        const auto host = std::ranges::find(colliders, graph::Shape::Host, &graph::Collider::shape);
        if (host != colliders.end() && workspace_.collisions != nullptr) {
            fly_in_rounds(static_cast<std::uint32_t>(host - colliders.begin()));
        } else {
            for (Flight& flight : flights) fly(flight);
        }
        if (!layout_.body.residue) return;
        for (const Flight& flight : flights) {
            particles_.set_vector(*layout_.body.residue, context_.effect.axes, flight.lane(),
                                  residue_of(flight.position()));
        }
    }

    std::uint64_t plan_occasions(std::uint32_t event, std::uint32_t column, std::size_t most) {
        const machine::Lanes rates = machine_.read(Sink::EventRate, event);
        std::uint64_t dropped = 0;
        std::span<const Flight> flights =
            context_.plan.graph.colliders.empty() ? std::span<const Flight>() : workspace_.flights;
        active_.for_each([&](std::size_t i) {
            const bool is_new = block_.births != nullptr;
            const Flicks begin = block_.begin(i);
            const double rate = std::min<double>(rates.as_finite(i), most_occasions_a_second);
            const double gain = rate > 0 ? rate * graph::to_seconds(end(i) - begin) : 0;
            double next = is_new ? 0 : std::max(0.0F, particles_.number(column, lane(i)));
            if (next < gain || (is_new && rate > 0)) {
                while (!flights.empty() && flights.front().lane() < lane(i))
                    flights = flights.subspan(1);
                const bool has_flight = !flights.empty() && flights.front().lane() == lane(i);
                const Flicks last =
                    std::min(death(i), has_flight ? flights.front().doom().value_or(graph::forever)
                                                  : graph::forever) -
                    1;
                do {
                    const Flicks time = std::min(
                        begin + std::max<Flicks>(graph::to_flicks(next / rate), is_new ? 0 : 1),
                        end(i));
                    if (time > last) break;
                    if (out_.agenda.size() >= most) {
                        const double lived = rate * graph::to_seconds(last + 1 - begin);
                        const double rest = std::max(std::ceil(std::min(gain, lived) - next), 1.0);
                        dropped += static_cast<std::uint64_t>(rest);
                        next += rest;
                        break;
                    }
                    out_.agenda.push_back(
                        {time, lane(i), Occurrence::Kind::Life, static_cast<std::uint8_t>(event)});
                    // A little more after the first, so that rounding never brings one forward.
                    next += is_new && next == 0 ? 1.0001 : 1;
                } while (next < gain);
            }
            particles_.set_number(column, lane(i), static_cast<float>(next - gain));
        });
        return dropped;
    }

private:
    std::uint32_t lane(std::size_t i) const { return static_cast<std::uint32_t>(block_.first + i); }
    Flicks end(std::size_t i) const {
        const Flicks step = context_.effect.step;
        return block_.births != nullptr ? (block_.begin(i) + step - 1) / step * step
                                        : block_.now + step;
    }
    Flicks death(std::size_t i) const {
        return block_.begin(i) - particles_.age(lane(i), block_.begin(i)) +
               particles_.span(lane(i));
    }

    BlockMask marked(Sink sink) const {
        BlockMask mask;
        const machine::OutputPort* port = machine_.routine().find(sink);
        if (port == nullptr) return mask;
        context_.kernels().nonzero(machine_.read(port->from), mask.bytes(), block_.count);
        mask.keep(active_);
        return mask;
    }

    // Adds the lane's surfaces. Whether they are its own, or the same for all.
    bool read_surfaces(std::size_t i) {
        Array<Surface>& surfaces = workspace_.surfaces;
        const std::size_t first = surfaces.size();
        surfaces.resize(first + context_.plan.graph.colliders.size());
        bool vary = false;
        for (const machine::OutputPort& port : machine_.routine().outputs) {
            if (port.sink != Sink::Surface) continue;
            surfaces[first + port.index / graph::SurfaceField::count].set(
                port.index % graph::SurfaceField::count, machine_.read(port.from).as_finite(i));
            vary = vary || port.from.varies();
        }
        return vary;
    }

    void launch(const BlockMask& near) {
        const VectorLanes pull(machine_, Sink::Medium, MediumField::pull);
        const VectorLanes rate(machine_, Sink::Medium, MediumField::rate);
        const VectorLanes kick(machine_, Sink::Medium, MediumField::kick);
        const graph::Body& body = layout_.body;
        const std::uint32_t axes = context_.effect.axes;
        bool surfaces_vary = true;
        near.for_each([&](std::size_t i) {
            if (surfaces_vary) surfaces_vary = read_surfaces(i);
            glm::dvec3 position = particles_.vector(body.position, axes, lane(i));
            if (body.residue) position += particles_.vector(*body.residue, axes, lane(i));
            const Flight::Launch launch{lane(i),  block_.begin(i),
                                        end(i),   death(i),
                                        position, particles_.vector(body.velocity, axes, lane(i)),
                                        pull[i],  rate[i],
                                        kick[i],  particles_.number(body.contact, lane(i))};
            workspace_.flights.emplace_back(
                launch, workspace_.surfaces.size() - context_.plan.graph.colliders.size());
        });
    }

    Obstacles around(const Flight& flight) const {
        return {context_.plan.graph.colliders, &workspace_.surfaces[flight.first_surface()],
                graph::to_seconds(context_.effect.step),
                context_.plan.watches(graph::Occasion::Collision)};
    }

    void fly(Flight& flight) {
        const Obstacles obstacles = around(flight);
        flight.start(obstacles, out_);
        while (!flight.is_over()) {
            flight.aim(obstacles);
            flight.land(obstacles, std::nullopt, out_);
        }
    }

    // All flights take their next piece together, so that the host is asked once for each round.
    void fly_in_rounds(std::uint32_t host) {
        const auto first_leg = static_cast<std::ptrdiff_t>(out_.legs.size());
        for (Flight& flight : workspace_.flights) flight.start(around(flight), out_);
        while (ask_host(host)) {
            const SegmentHit* answer = workspace_.hits.data();
            for (Flight& flight : workspace_.flights) {
                if (flight.is_over()) continue;
                const Obstacles obstacles = around(flight);
                const auto [share, given] = *answer++;
                const glm::dvec3 normal = unit(obstacles.surfaces[host].normal_of(given));
                const double facing = glm::dot(normal, flight.goal() - flight.position());
                const bool is_hit = share >= 0 && share < 1 && std::fabs(facing) > 0;
                flight.land(obstacles,
                            is_hit
                                ? std::optional(Hit{host, {share, facing < 0 ? normal : -normal}})
                                : std::nullopt,
                            out_);
            }
        }
        std::ranges::sort(out_.legs.begin() + first_leg, out_.legs.end(), {},
                          [](const Leg& leg) { return std::pair(leg.lane, leg.end); });
    }

    bool ask_host(std::uint32_t host) {
        Array<Segment>& segments = workspace_.segments;
        segments.clear();
        for (Flight& flight : workspace_.flights) {
            if (flight.is_over()) continue;
            const Obstacles obstacles = around(flight);
            const Surface& frame = obstacles.surfaces[host];
            const auto in_world = [&](glm::dvec3 point) {
                return frame.own(point - frame.centre) + context_.controls.offset;
            };
            flight.aim(obstacles);
            segments.push_back({in_world(flight.position()), in_world(flight.goal())});
        }
        workspace_.hits.assign(segments.size(), {});
        if (!segments.empty()) workspace_.collisions->cast(segments, workspace_.hits);
        return !segments.empty();
    }

    const Context& context_;
    const machine::Machine& machine_;
    Workspace& workspace_;
    const Layout& layout_;
    Particles& particles_;
    const SteppedBlock& block_;
    BlockMask active_;
    Itinerary& out_;
};

Waypoint waypoint_on(const Leg& leg, Flicks time) {
    if (time >= leg.end) return {leg.to, leg.last_velocity, leg.contact};
    if (time <= leg.begin) return {leg.from, leg.first_velocity, leg.contact};
    const float share =
        static_cast<float>(time - leg.begin) / static_cast<float>(leg.end - leg.begin);
    return {leg.from + (leg.to - leg.from) * share,
            leg.first_velocity + (leg.last_velocity - leg.first_velocity) * share, leg.contact};
}

// The leg that holds the time, from a lane's first on; else its last.
const Leg* leg_at(const Leg* leg, const Leg* end, Flicks time) {
    while (leg->end < time && leg + 1 != end && leg[1].lane == leg->lane) ++leg;
    return leg;
}

}  // namespace

std::uint64_t plan_step(const Context& context, Particles& particles, const SteppedBlock& block,
                        std::size_t most, Itinerary& out) {
    if (context.machine().routine().outputs.empty()) return 0;
    const graph::Emitter& emitter = context.plan.graph;
    Planner planner(context, particles, block, out);
    planner.plan_kills();
    if (!emitter.colliders.empty()) planner.plan_flights();
    std::uint64_t dropped = 0;
    std::uint32_t column = context.plan.layout.shortfalls;
    for (std::uint32_t event = 0; event < emitter.events.size(); ++event) {
        if (emitter.events[event].occasion == graph::Occasion::Life)
            dropped += planner.plan_occasions(event, column++, most);
    }
    return dropped;
}

std::optional<Waypoint> find_waypoint(std::span<const Leg> legs, std::size_t lane, Flicks time) {
    const auto first = std::ranges::lower_bound(legs, lane, {}, &Leg::lane);
    if (first == legs.end() || first->lane != lane) return std::nullopt;
    return waypoint_on(*leg_at(&*first, legs.data() + legs.size(), time), time);
}

void follow_legs(const Stretch& stretch) {
    const Array<Leg>& legs = stretch.flock.itinerary.legs;
    Particles& particles = stretch.flock.particles;
    const graph::Body& body = stretch.plan().layout.body;
    const std::uint32_t axes = stretch.context.effect.axes;
    const Leg* const end = legs.data() + legs.size();
    for (const Leg* leg = legs.data(); leg != end;) {
        const std::uint32_t lane = leg->lane;
        leg = leg_at(leg, end, stretch.to);
        const Waypoint now = waypoint_on(*leg, stretch.to);
        particles.set_vector(body.position, axes, lane, now.position);
        particles.set_vector(body.velocity, axes, lane, now.velocity);
        particles.set_number(body.contact, lane, now.contact);
        while (leg != end && leg->lane == lane) ++leg;
    }
}

}  // namespace mote::simulation
