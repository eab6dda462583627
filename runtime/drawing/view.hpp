#pragma once

#include <mote/draw_list.hpp>
#include <mote/options.hpp>
#include <mote/report.hpp>

#include "runtime/machine/kernels.hpp"

namespace mote::drawing {

// What a collect looks at. An `offset` leads from an instance's places to the world's.
class View {
public:
    explicit View(const CollectOptions& options = {}, const Light& light = {},
                  glm::dvec2 to_world = glm::dvec2(1));

    const BatchSpace& space(bool is_3d) const { return is_3d ? deep_ : flat_; }
    machine::Frustum frustum(glm::dvec3 offset) const;               // in 3D
    std::optional<machine::Window> window(glm::dvec3 offset) const;  // in 2D
    // Whether any of it may be seen.
    bool meets(const Box& box, glm::dvec3 offset, bool is_3d) const;

private:
    BatchSpace flat_, deep_;
    std::array<glm::dvec4, 5> planes_{};  // around the places of `deep_`
};

machine::Window window_of(const Rectangle& rectangle, glm::dvec3 offset = glm::dvec3(0));

}  // namespace mote::drawing
