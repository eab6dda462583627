// From a native list's 3D places to the camera's pixels.
#pragma once

#include <glm/matrix.hpp>
#include <mote/draw_list.hpp>

#include "runtime/machine/kernels.hpp"

namespace mote::drawing {

inline machine::Lens lens_of(const BatchSpace& space) {
    const glm::mat4 rows = glm::transpose(space.view);
    const auto plain = [](glm::vec4 row) { return std::array{row.x, row.y, row.z, row.w}; };
    const glm::mat4& projection = space.projection;
    const bool is_perspective = projection[2][3] != 0;
    // Where a point straight ahead is seen, and its w at a depth of 1.
    const glm::vec4 axis = is_perspective ? -projection[2] : projection[3];
    const glm::vec2 half = space.viewport / 2.0F;
    return {plain(rows[0]),
            plain(-rows[1]),
            plain(-rows[2]),
            projection[1][1] / axis.w * half.y,
            is_perspective ? space.nearest : -1e30F,
            {half.x, half.y, half.x, half.y},
            (1 + axis.x / axis.w) * half.x,
            (1 - axis.y / axis.w) * half.y,
            is_perspective ? 1.0F : 0.0F};
}

// A point on the screen.
struct Projected {
    glm::vec2 place;
    float depth, scale;

    // If not, it is too near the camera or behind it, and its place means nothing.
    bool is_ahead() const { return scale > 0; }
};

inline Projected project(const machine::Lens& lens, glm::vec3 point) {
    const auto along = [point](const std::array<float, 4>& row) {
        return point.x * row[0] + point.y * row[1] + point.z * row[2] + row[3];
    };
    const float depth = along(lens.ahead);
    const float scale = depth >= lens.nearest ? lens.focal / (lens.perspective > 0 ? depth : 1) : 0;
    return {{along(lens.right) * scale + lens.axis_x, along(lens.down) * scale + lens.axis_y},
            depth,
            scale};
}

}  // namespace mote::drawing
