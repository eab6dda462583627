#include "runtime/simulation/collision/collision_path.hpp"

#include <algorithm>
#include <cmath>

namespace mote::simulation {
namespace {

using glm::dot;
using glm::dvec3;
using graph::Contact;
using graph::Response;
using graph::to_seconds;

constexpr int most_hits = 8;  // in a step; after them the particle waits where it is

// (x - 1 + e^-x) / x^2. In plain arithmetic, since libraries' exp differ in the last bit.
double fall_factor(double x) {
    const auto series = [](double y) {
        return 1 / 2. -
               y * (1 / 6. - y * (1 / 24. - y * (1 / 120. - y * (1 / 720. - y * (1 / 5040.)))));
    };
    if (!(x > 0.125)) return series(x);
    double decayed = 0;
    if (x < 32) {
        const double part = x / 256;
        decayed = 1 - part + part * part * series(part);
        for (int i = 0; i < 8; ++i) decayed *= decayed;
    }
    return (x - 1 + decayed) / (x * x);
}

double largest(dvec3 v) { return std::max({std::fabs(v.x), std::fabs(v.y), std::fabs(v.z)}); }

dvec3 across(dvec3 v, dvec3 normal) { return v - normal * dot(v, normal); }

}  // namespace

void CollisionPath::start(const Obstacles& obstacles, StepSchedule& out) {
    const float stuck_to = launch_.contact - Contact::stuck;
    if (stuck_to >= 0 && stuck_to < static_cast<float>(obstacles.colliders.size())) {
        const auto collider = static_cast<std::uint32_t>(stuck_to);
        position_ += obstacles.surfaces[collider].jump;
        return stick_to(obstacles, collider, out);
    }
    const std::optional<Hit> buried = leave_solids(obstacles);
    if (launch_.end - time_ < 2)
        return go(launch_.end, {position_, velocity_}, Contact::guided, out);
    if (!buried || obstacles.colliders[buried->collider].response == Response::Bounce) return;
    go(time_ + 1, {position_, velocity_}, Contact::guided, out);
    if (!over_) respond(obstacles, *buried, out);
}

// For a particle that was born within a solid, or that the game has moved one onto.
std::optional<Hit> CollisionPath::leave_solids(const Obstacles& obstacles) {
    std::optional<Hit> buried;
    for (std::uint32_t i = 0; i < obstacles.colliders.size(); ++i) {
        const Surface& surface = obstacles.surfaces[i];
        if (surface.jump == dvec3(0)) continue;
        const dvec3 now = position_ - surface.centre;
        const auto swept = find_crossing(obstacles.colliders[i], surface, now + surface.jump, now);
        if (!swept) continue;
        position_ += swept->normal * (dot(surface.jump, swept->normal) * (1 - swept->share) +
                                      surface_margin(obstacles, i));
        buried = {i, *swept};
    }
    // The way out of one solid may lead into the next, as in a corner.
    bool moved = true;
    for (int pass = 0; moved && pass < 4; ++pass) {
        moved = false;
        for (std::uint32_t i = 0; i < obstacles.colliders.size(); ++i) {
            const Surface& surface = obstacles.surfaces[i];
            const Overlap overlap =
                find_overlap(obstacles.colliders[i], surface, position_ - surface.centre);
            const double margin = surface_margin(obstacles, i);
            if (!(overlap.depth > -margin / 2)) continue;
            position_ += overlap.normal * (overlap.depth + margin);
            moved = true;
            if (overlap.depth > 2 * margin) buried = {i, {0, overlap.normal}};
        }
    }
    return buried;
}

void CollisionPath::aim(const Obstacles& obstacles) {
    const double seconds = to_seconds(launch_.end - time_);
    goal_ = glide(seconds);
    if (slide_) slide(obstacles, *slide_, seconds);
}

// Keeps the goal on the surface, and brakes by Coulomb's law.
void CollisionPath::slide(const Obstacles& obstacles, const Slide& on, double seconds) {
    const Surface& surface = obstacles.surfaces[on.collider];
    const dvec3 carried = position_ + surface.velocity * seconds;
    dvec3 way = on.along(goal_.position - carried);
    dvec3 velocity = on.along(goal_.velocity - surface.velocity);
    const double speed = glm::length(velocity);
    const double loss = on.braking * seconds;
    if (speed > loss) {
        way -= velocity * (loss / speed * seconds / 2);
        velocity *= 1 - loss / speed;
    } else if (loss > 0) {
        const dvec3 first = on.along(velocity_ - surface.velocity);
        const double first_speed = glm::length(first);
        way = first_speed > 0 ? first * (seconds / 2 * first_speed / (first_speed + loss - speed))
                              : dvec3(0);
        velocity = dvec3(0);
    }
    goal_ = {carried + way, surface.velocity + velocity};

    // A bowl curves into the way, and turns it.
    const graph::Collider collider = obstacles.colliders[on.collider];
    if (collider.shape != graph::Shape::Ball || !collider.inside) return;
    const Overlap overlap =
        find_overlap(collider, surface, goal_.position - centre(surface, launch_.end));
    const double margin = surface_margin(obstacles, on.collider);
    if (!(overlap.depth > -margin / 2)) return;
    goal_.position += overlap.normal * (overlap.depth + margin);
    goal_.velocity = surface.velocity + across(velocity, overlap.normal);
}

void CollisionPath::land(const Obstacles& obstacles, std::optional<Hit> other, StepSchedule& out) {
    std::optional<Hit> hit = other;
    for (std::uint32_t i = 0; i < obstacles.colliders.size(); ++i) {
        const Surface& surface = obstacles.surfaces[i];
        const auto crossing =
            find_crossing(obstacles.colliders[i], surface, position_ - centre(surface, time_),
                          goal_.position - centre(surface, launch_.end));
        if (crossing && (!hit || crossing->share < hit->crossing.share)) hit = {i, *crossing};
    }
    const float contact = slide_ ? Contact::resting : Contact::guided;
    if (!hit) return go(launch_.end, goal_, contact, out);
    if (++hits_ > most_hits || launch_.end - time_ < 2) {
        return go(launch_.end, {position_, slide_ ? dvec3(0) : velocity_}, contact, out);
    }
    arrive(obstacles, *hit, out);
    if (!over_) respond(obstacles, *hit, out);
}

// Stops a margin short of the surface, so that rounding to floats cannot put it beyond.
void CollisionPath::arrive(const Obstacles& obstacles, const Hit& hit, StepSchedule& out) {
    const auto [share, normal] = hit.crossing;
    const dvec3 moving = obstacles.surfaces[hit.collider].velocity;
    const double margin = surface_margin(obstacles, hit.collider);
    const double whole = to_seconds(launch_.end - time_);
    const double gap = -dot(goal_.position - position_ - moving * whole, normal) * share;

    State then{position_, velocity_};
    double seconds = 0;
    if (gap > 2 * margin) {
        seconds = whole * share;
        then = {position_ + (goal_.position - position_) * share,
                velocity_ + (goal_.velocity - velocity_) * share};
        // The place is the straight way's, but the time and speed are those of the true curve.
        for (int round = 0; round < 2 && !slide_; ++round) {
            const State curve = glide(seconds);
            const double closing = -dot(curve.velocity - moving, normal);
            const double left = gap + dot(curve.position - position_ - moving * seconds, normal);
            if (closing > 0) seconds = std::clamp(seconds + left / closing, 0.0, whole);
        }
        if (!slide_) then.velocity = glide(seconds).velocity;
        then.position += normal * (margin + dot(moving, normal) * (seconds - whole * share));
    }
    const Flicks time =
        time_ + std::clamp<Flicks>(graph::to_flicks(seconds), 1, launch_.end - time_ - 1);
    go(time, then, slide_ ? Contact::resting : Contact::guided, out);
}

void CollisionPath::respond(const Obstacles& obstacles, const Hit& hit, StepSchedule& out) {
    const Surface& surface = obstacles.surfaces[hit.collider];
    const dvec3 normal = hit.crossing.normal;
    const Response response = obstacles.colliders[hit.collider].response;
    const dvec3 relative = velocity_ - surface.velocity;
    const double impact = std::max(-dot(relative, normal), 0.0);
    const double gained = std::fabs(dot(launch_.kick + launch_.pull * obstacles.step, normal));
    const bool is_gentle = impact <= (surface.min_impact < 0 ? 2 * gained : surface.min_impact) +
                                         1e-5 * largest(relative);

    const auto note = [&](Occurrence::Kind kind) {
        out.occurrences.push_back(
            {time_, launch_.lane, kind, static_cast<std::uint8_t>(hit.collider), normal});
    };
    if (obstacles.reports && (response != Response::Bounce || !is_gentle))
        note(Occurrence::Kind::Collision);
    if (response == Response::Stick) return stick_to(obstacles, hit.collider, out);
    if (response == Response::Kill) {
        note(Occurrence::Kind::Kill);
        killed_at_ = time_;
        over_ = true;
        return;
    }

    const double rebound = is_gentle ? 0 : impact * surface.restitution;
    const dvec3 along = across(relative, normal);
    const double speed = glm::length(along);
    const double kept =
        speed > 0 ? std::max(1 - surface.friction * (impact + rebound) / speed, 0.0) : 0;
    velocity_ = surface.velocity + along * kept + normal * rebound;
    if (is_gentle) return begin_slide(surface, hit);
    slide_.reset();
    pull_ = launch_.pull;
}

void CollisionPath::begin_slide(const Surface& surface, const Hit& hit) {
    const dvec3 normal = hit.crossing.normal;
    Slide on{hit.collider, normal, dvec3(0),
             surface.friction * std::max(-dot(launch_.pull, normal), 0.0)};
    const dvec3 relative = velocity_ - surface.velocity;
    const dvec3 mean = relative + on.along(launch_.pull) * (to_seconds(launch_.end - time_) / 2);
    // It is wedged if this surface would lead it back into the last.
    if (slide_ && dot(slide_->normal, normal) < 0.9999 && dot(mean, slide_->normal) <= 0)
        on.wedged = unit(across(slide_->normal, normal));
    velocity_ = surface.velocity + on.along(relative);
    pull_ = on.along(launch_.pull);
    slide_ = on;
}

void CollisionPath::stick_to(const Obstacles& obstacles, std::uint32_t collider,
                             StepSchedule& out) {
    velocity_ = obstacles.surfaces[collider].velocity;
    const dvec3 goal = position_ + velocity_ * to_seconds(launch_.end - time_);
    go(launch_.end, {goal, velocity_}, Contact::stuck + static_cast<float>(collider), out);
}

void CollisionPath::go(Flicks until, const State& to, float contact, StepSchedule& out) {
    out.pieces.push_back(
        {time_, until, launch_.lane, contact, position_, to.position, velocity_, to.velocity});
    time_ = until;
    position_ = to.position;
    velocity_ = to.velocity;
    over_ = until >= std::min(launch_.end, launch_.death);
}

CollisionPath::State CollisionPath::glide(double seconds) const {
    State to{};
    for (int axis = 0; axis < 3; ++axis) {
        const double x = launch_.rate[axis] * seconds;
        const double fall = fall_factor(x);
        const double reach = 1 - x * fall;
        to.position[axis] =
            position_[axis] + (velocity_[axis] * reach + pull_[axis] * fall * seconds) * seconds;
        to.velocity[axis] = velocity_[axis] * (1 - x * reach) + pull_[axis] * reach * seconds;
    }
    return to;
}

dvec3 CollisionPath::centre(const Surface& surface, Flicks time) const {
    return surface.centre + surface.velocity * to_seconds(time - launch_.begin);
}

// A few of a float's last bits. The host's geometry has rounding of its own, so it gets more.
double CollisionPath::surface_margin(const Obstacles& obstacles, std::uint32_t collider) const {
    const double size = largest(launch_.position) + largest(launch_.velocity) * obstacles.step +
                        largest(obstacles.surfaces[collider].centre) + 1;
    return size * (obstacles.colliders[collider].shape == graph::Shape::Host ? 4e-6 : 4e-7);
}

}  // namespace mote::simulation
