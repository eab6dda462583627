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

    std::size_t point_count() const {
        std::size_t count = 0;
        for (const Figure& figure : figures) count += figure.points.size();
        return count;
    }
};

}  // namespace mote::lang
