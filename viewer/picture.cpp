#include "viewer/picture.hpp"

namespace mote::viewer {

void draw_world(sf::RenderTarget& target, sfml::Renderer& renderer, const World& world,
                Region region, Color background) {
    const Color clear = premultiplied(background);
    target.clear(sf::Color(clear.r, clear.g, clear.b, clear.a));
    target.setView(
        sf::View({region.centre().x, region.centre().y}, {region.size.x, region.size.y}));
    renderer.draw(target, world);
}

}  // namespace mote::viewer
