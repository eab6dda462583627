// Where an instance is at each moment of the present update.
#pragma once

#include <glm/vec3.hpp>
#include <optional>

#include "runtime/graph/flicks.hpp"

namespace mote::simulation {

struct Pose {
    glm::dvec3 place{0};
    double turn = 0;  // whole turns
};

class Motion {
public:
    Motion(Pose pose, glm::vec3 first_velocity)
        : from_(pose), to_(pose), goal_(pose), velocity_(first_velocity) {}

    // Where to be at the end of the next update.
    void aim(glm::vec3 place, std::optional<float> degrees, std::optional<glm::vec3> velocity);
    void jump(glm::vec3 place);
    // `length` is the update's in the game, which is longer if time was dropped.
    void begin_update(graph::Flicks begin, graph::Flicks end, graph::Flicks length);

    Pose at(graph::Flicks time) const;
    glm::vec3 velocity() const { return velocity_; }
    glm::vec3 travel() const { return travel_; }
    float turn_rate() const { return turn_rate_; }

private:
    Pose from_, to_, goal_;
    graph::Flicks begin_ = 0, end_ = 0;
    std::optional<glm::vec3> stated_velocity_;
    glm::vec3 velocity_;
    glm::vec3 travel_{0};
    float turn_rate_ = 0;
};

}  // namespace mote::simulation
