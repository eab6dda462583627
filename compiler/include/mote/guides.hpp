// For editors: the outlines of what an effect has but does not draw.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace mote {

struct Guide {
    enum class Topic : std::uint8_t { Shape, Force, Collider };

    // What its particles' positions mean.
    enum class Form : std::uint8_t {
        Lines,  // each two are the ends of one
        Point,
        Arrow,  // from the first towards the second, at whatever length suits the picture
        Plane,  // through the first, with its normal towards the second
    };

    Topic topic = Topic::Shape;
    Form form = Form::Lines;
    std::vector<std::size_t> emitters;  // of the effect itself: those that it belongs to or acts on
};

// Outlines can follow the time, the parameters and the seed, so they are an effect too. Played with
// the same inputs as the real one, its World::particles are their corners. What differs from
// particle to particle, such as a child's place, has no outline.
struct Guides {
    std::vector<std::byte> bytes;     // a compiled effect that draws nothing; empty if it has none
    std::vector<Guide> list;          // one for each of that effect's emitters
    std::vector<std::string> places;  // the parameters that say where something stands
};

}  // namespace mote
