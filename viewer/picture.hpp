// Draws a world through SFML, into a window or a picture.
#pragma once

#include <mote/sfml/renderer.hpp>

#include "viewer/framing.hpp"
#include "viewer/platform.hpp"

namespace mote::viewer {

inline constexpr Color default_background{0, 0, 0, 255};

void draw_world(sf::RenderTarget& target, sfml::Renderer& renderer, const World& world,
                Region region, Color background);

}  // namespace mote::viewer
