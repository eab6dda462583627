// Turns a line of points into the quads of a band.
#pragma once

#include "runtime/drawing/quads.hpp"

namespace mote::drawing {

struct Knot {
    glm::vec3 place{0};
    glm::vec3 across{0};  // from edge to edge, for a blade
    float width = 0;
    Color color;
    float u = 0;  // in repeats of the texture; it falls from the head on
};

// Joins are mitred up to a turn of 120 degrees, and round beyond. A blade needs none. The head is
// drawn last.
class Band {
public:
    Band(Quads& quads, const Texture& texture, bool is_blade)
        : quads_(quads), texture_(texture), is_blade_(is_blade) {}

    void add(const Knot& knot);  // from the head on
    void end();                  // what is added next begins a new band

private:
    struct Seen {
        glm::vec2 place, half_across;
        float half_width, depth;
        Color color;
        float u;
    };
    // The band's two edges at a knot.
    struct Rib {
        glm::vec2 left, right;
        float depth;
        Color color;
        float u;
    };

    static Rib rib_at(const Seen& knot, glm::vec2 half_across);
    void turn_at(const Seen& knot, glm::vec2 normal);
    void reach(const Rib& next);
    void add_quad(const Rib& a, const Rib& b, float repeat);

    Quads& quads_;
    const Texture& texture_;
    bool is_blade_;
    std::size_t first_quad_ = 0;
    std::optional<Seen> last_;
    std::optional<Rib> rib_;  // up to which quads have been made
    glm::vec2 normal_{0};     // of the piece that ends at last_
};

}  // namespace mote::drawing
