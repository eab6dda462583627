// The level's blocks, in metres with y up. Shots, the hero and particles all ask it.
#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <mote/mote.hpp>

class Level final : public mote::CollisionWorld {
public:
    static constexpr glm::vec2 size{16, 9.6F};
    // The bits of a HostCollider's Mask.
    static constexpr std::uint32_t stone = 1, grating = 2;

    static mote::SegmentHit first_hit(glm::vec2 from, glm::vec2 to, std::uint32_t mask);
    static void draw(sf::RenderTarget& target);

    void cast_with_sources(std::span<const mote::Segment> segments,
                           std::span<mote::SegmentHit> hits,
                           std::span<const mote::SegmentSource> sources) override;
};

// Where a segment enters a box.
mote::SegmentHit hit_on(const mote::Rectangle& box, glm::vec2 from, glm::vec2 to);
void draw_box(sf::RenderTarget& target, const mote::Rectangle& box, sf::Color color);
