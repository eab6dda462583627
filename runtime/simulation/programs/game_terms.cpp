#include "runtime/simulation/programs/game_terms.hpp"

#include <cmath>
#include <glm/gtc/quaternion.hpp>
#include <numbers>

namespace mote::simulation {
namespace {

// Of a vector that is not 0. In plain arithmetic, since libraries' atan2 differ in the last bit.
double turns_of(glm::dvec2 way) {
    if (way.x < 0) return (way.y < 0 ? -0.5 : 0.5) + turns_of(-way);
    constexpr int halvings = 4;
    for (int i = 0; i < halvings; ++i) way.x += glm::length(way);
    const double slope = way.y / way.x;
    double series = 0;
    for (int odd = 15; odd > 0; odd -= 2) series = 1.0 / odd - slope * slope * series;
    return slope * series * (1 << halvings) / (2 * std::numbers::pi);
}

}  // namespace

bool GameTerms::face(Pose& pose, glm::vec3 direction) const {
    if (is_flat_) {
        if (direction.x == 0 && direction.y == 0) return false;
        pose.turn = angle_to_own(1) * turns_of(glm::vec2(direction));
        return true;
    }
    if (direction == glm::vec3(0)) return false;
    const glm::dvec3 ahead = glm::normalize(glm::dvec3(direction));
    const glm::dvec3 side = ahead.x == 0 && ahead.z == 0
                                ? glm::dvec3(0, 0, 1)
                                : glm::normalize(glm::dvec3(-ahead.z, 0, ahead.x));
    pose.turn = 0;
    pose.orientation = glm::quat_cast(glm::dmat3(ahead, glm::cross(side, ahead), side));
    return true;
}

}  // namespace mote::simulation
