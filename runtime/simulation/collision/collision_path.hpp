// One particle's way through one step, among colliders.
#pragma once

#include "runtime/simulation/collision/surface.hpp"
#include "runtime/simulation/storage/records.hpp"

namespace mote::simulation {

struct Obstacles {
    std::span<const graph::Collider> colliders;
    const Surface* surfaces;  // one for each, as they are when the path begins
    double step;              // seconds
    bool reports;             // hits go on the schedule
};

struct Hit {
    std::uint32_t collider;
    Crossing crossing;
};

// Use: start; then while it is not over, aim, and land with the first hit on the way to the goal.
class CollisionPath {
public:
    struct Launch {
        std::uint32_t lane;
        Flicks begin, end;
        Flicks death;  // of old age
        glm::dvec3 position, velocity;
        glm::dvec3 pull, rate, kick;  // see graph::MediumField
        float contact;
    };

    CollisionPath(const Launch& launch, std::size_t first_surface)
        : launch_(launch),
          first_surface_(first_surface),
          time_(launch.begin),
          position_(launch.position),
          velocity_(launch.velocity),
          pull_(launch.pull) {}

    void start(const Obstacles& obstacles, StepSchedule& out);
    // In place of all that.
    void stay(StepSchedule& out) {
        go(launch_.end, {position_, glm::dvec3(0)}, graph::Contact::resting, out);
    }
    bool is_over() const { return over_; }
    void aim(const Obstacles& obstacles);
    // Among the shapes, and `other`, which the host has found.
    void land(const Obstacles& obstacles, std::optional<Hit> other, StepSchedule& out);

    std::uint32_t lane() const { return launch_.lane; }
    std::size_t first_surface() const { return first_surface_; }
    glm::dvec3 position() const { return position_; }
    glm::dvec3 goal() const { return goal_.position; }
    std::optional<Flicks> killed_at() const { return killed_at_; }
    // The normal of the host's geometry, if it has ended up sliding on that.
    glm::dvec3 host_support(std::span<const graph::Collider> colliders) const {
        return slide_ && colliders[slide_->collider].shape == graph::Shape::Host ? slide_->normal
                                                                                 : glm::dvec3(0);
    }

private:
    struct State {
        glm::dvec3 position, velocity;
    };
    struct Slide {
        std::uint32_t collider;
        glm::dvec3 normal;
        glm::dvec3 wedged;  // in a crease, the way into the other side that is barred too; else 0
        double braking;     // by friction, in speed a second

        glm::dvec3 along(glm::dvec3 v) const {
            return v - normal * glm::dot(v, normal) - wedged * glm::dot(v, wedged);
        }
    };

    State glide(double seconds) const;
    glm::dvec3 centre(const Surface& surface, Flicks time) const;
    double surface_margin(const Obstacles& obstacles, std::uint32_t collider) const;
    std::optional<Hit> leave_solids(const Obstacles& obstacles);
    void slide(const Obstacles& obstacles, const Slide& on, double seconds);
    void begin_slide(const Surface& surface, const Hit& hit);
    void arrive(const Obstacles& obstacles, const Hit& hit, StepSchedule& out);
    void respond(const Obstacles& obstacles, const Hit& hit, StepSchedule& out);
    void go(Flicks until, const State& to, float contact, StepSchedule& out);
    void stick_to(const Obstacles& obstacles, std::uint32_t collider, StepSchedule& out);

    Launch launch_;
    std::size_t first_surface_;
    Flicks time_;
    glm::dvec3 position_, velocity_;
    glm::dvec3 pull_;  // less what the surfaces that it slides on take up
    State goal_{};
    std::optional<Slide> slide_;
    std::optional<Flicks> killed_at_;
    int hits_ = 0;
    bool over_ = false;
};

}  // namespace mote::simulation
