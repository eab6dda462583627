// Between a game's places and directions and an instance's own.
#pragma once

#include "runtime/graph/graph.hpp"
#include "runtime/simulation/programs/placement.hpp"

namespace mote::simulation {

// Of a 2D game. See WorldOptions.
struct GameUnits {
    double of_a_pixel = 1;
    bool y_up = false;

    glm::dvec2 scale() const { return {of_a_pixel, y_up ? -of_a_pixel : of_a_pixel}; }
};

// A top-down effect's x, y and z are the game's x, z and y.
class GameTerms {
public:
    GameTerms(GameUnits units, const graph::Effect& effect)
        : units_(units), is_flat_(!effect.is_drawn_in_3d()), is_top_down_(effect.is_top_down) {}

    GameUnits units() const { return units_; }
    double unit() const { return is_flat_ ? units_.of_a_pixel : 1; }
    // For places and velocities.
    glm::dvec3 to_own(glm::dvec3 v) const { return swapped(v / factors()); }
    glm::dvec3 to_game(glm::dvec3 v) const { return swapped(v) * factors(); }
    glm::dvec3 direction_to_game(glm::dvec3 v) const { return swapped(v) * (factors() / unit()); }
    float angle_to_own(float degrees) const {
        return is_flat_ && units_.y_up != is_top_down_ ? -degrees : degrees;
    }
    glm::vec3 scale_to_own(glm::vec3 scale) const {
        return is_top_down_ ? glm::vec3(scale.x, std::fabs(scale.y), scale.y) : scale;
    }

    // From its own axes to those of its looks' places, and back.
    glm::dvec3 to_drawn(glm::dvec3 v) const {
        return is_top_down_ ? glm::dvec3(v.x, v.z - v.y, v.z) : v;
    }
    glm::dvec3 from_drawn(glm::dvec3 v) const { return to_drawn(v); }

    // Turns it so that its +x points that way. False if that is no way at all.
    bool face(Pose& pose, glm::vec3 direction) const;

private:
    glm::dvec3 factors() const {
        return is_flat_ ? glm::dvec3(units_.scale(), units_.of_a_pixel) : glm::dvec3(1);
    }
    glm::dvec3 swapped(glm::dvec3 v) const { return is_top_down_ ? glm::dvec3(v.x, v.z, v.y) : v; }

    GameUnits units_;
    bool is_flat_, is_top_down_;
};

}  // namespace mote::simulation
