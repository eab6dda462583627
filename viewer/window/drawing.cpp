#include "viewer/window/drawing.hpp"

namespace mote::viewer {

sf::View pixel_view(const sf::RenderTarget& target, const Viewpoint& viewpoint, glm::vec2 corner) {
    const glm::vec2 size = viewpoint.picture();
    const glm::vec2 whole(target.getSize().x, target.getSize().y);
    sf::View view({size.x / 2, size.y / 2}, {size.x, size.y});
    view.setViewport(sf::FloatRect({corner.x / whole.x, corner.y / whole.y},
                                   {size.x / whole.x, size.y / whole.y}));
    return view;
}

void draw_collected(sf::RenderTarget& target, sfml::Renderer& renderer, const DrawList& list,
                    const Viewpoint& viewpoint) {
    const sf::View pixels = target.getView();
    if (const Region* region = viewpoint.region()) {
        sf::View units({region->centre().x, region->centre().y}, {region->size.x, region->size.y});
        units.setViewport(pixels.getViewport());
        target.setView(units);
    }
    renderer.draw(target, list);
    target.setView(pixels);
}

}  // namespace mote::viewer
