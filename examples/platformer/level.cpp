#include "level.hpp"

#include <SFML/Graphics/RectangleShape.hpp>
#include <algorithm>

namespace {

struct Block {
    mote::Rectangle box;
    std::uint32_t kind;
};

const std::array<Block, 7> blocks{{
    {{{-1, -1}, {17, 1}}, Level::stone},
    {{{-1, 9}, {17, 11}}, Level::stone},
    {{{-1, 1}, {0.6, 9}}, Level::stone},
    {{{15.4, 1}, {17, 9}}, Level::stone},
    {{{0.6, 1}, {2.4, 2.2}}, Level::stone},
    {{{9, 5.4}, {13, 6}}, Level::stone},
    {{{4, 3.4}, {7.4, 3.5}}, Level::grating},
}};

}  // namespace

mote::SegmentHit hit_on(const mote::Rectangle& box, glm::vec2 from, glm::vec2 to) {
    mote::SegmentHit first;
    for (const int axis : {0, 1}) {
        const float way = to[axis] - from[axis];
        if (way == 0) continue;
        const float share = ((way > 0 ? box.min : box.max)[axis] - from[axis]) / way;
        const int other = 1 - axis;
        const float across = from[other] + (to[other] - from[other]) * share;
        if (share < 0 || share >= first.share || across < box.min[other] || across > box.max[other])
            continue;
        first = {.share = share};
        first.normal[axis] = way > 0 ? -1 : 1;
    }
    return first;
}

void draw_box(sf::RenderTarget& target, const mote::Rectangle& box, sf::Color color) {
    sf::RectangleShape shape({box.max.x - box.min.x, box.max.y - box.min.y});
    shape.setPosition({box.min.x, box.min.y});
    shape.setFillColor(color);
    target.draw(shape);
}

mote::SegmentHit Level::first_hit(glm::vec2 from, glm::vec2 to, std::uint32_t mask) {
    mote::SegmentHit first;
    for (const Block& block : blocks) {
        const mote::SegmentHit hit = hit_on(block.box, from, to);
        if ((block.kind & mask) != 0 && hit.share < first.share) first = hit;
    }
    return first;
}

void Level::draw(sf::RenderTarget& target) {
    for (const Block& block : blocks)
        draw_box(target, block.box,
                 block.kind == stone ? sf::Color(58, 62, 84) : sf::Color(120, 110, 100));
}

void Level::cast_with_sources(std::span<const mote::Segment> segments,
                              std::span<mote::SegmentHit> hits,
                              std::span<const mote::SegmentSource> sources) {
    for (std::size_t i = 0; i < segments.size(); ++i)
        hits[i] = first_hit(segments[i].from, segments[i].to, sources[i].mask);
}
