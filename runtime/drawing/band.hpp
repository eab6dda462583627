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
    explicit Band(Allocator memory) : seen_(memory) {}

    void begin(Quads& quads, const Texture& texture, bool is_blade);
    // From the head on. It breaks where a knot cannot be shown.
    void draw(std::span<const Knot> line);

private:
    // A knot on the screen.
    struct Seen {
        glm::vec2 place;
        glm::vec2 across;  // a blade's half; else the unit normal of the piece that ends here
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
    void draw_blade(std::span<const Seen> line);
    void draw_with_joins(std::span<const Seen> line);
    void add_fan(const Seen& knot, glm::vec2 after);
    void add_piece(const Rib& a, const Rib& b);
    void add_repeats(Rib from, const Rib& to);
    void add_quad(const Rib& a, const Rib& b, float repeat);

    Quads* quads_ = nullptr;
    glm::vec2 texels_{0};
    bool is_blade_ = false;
    Array<Seen> seen_;
};

}  // namespace mote::drawing
