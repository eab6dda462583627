#pragma once

#include <glm/vec2.hpp>
#include <vector>

namespace mote::lang {

struct Figure {
    std::vector<glm::dvec2> points;
    bool closed = false;
};

// With its curves and arcs cut into straight pieces.
struct Path {
    std::vector<Figure> figures;
    bool non_zero = false;  // the fill rule; else even-odd
};

}  // namespace mote::lang
