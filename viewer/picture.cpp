#include "viewer/picture.hpp"

#include <fmt/core.h>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <algorithm>

namespace mote::viewer {
namespace {

// Added light has no alpha of its own. It gets the least that can carry it, so that the picture
// over black is what was drawn.
Color with_straight_alpha(std::span<const std::uint8_t, 4> drawn) {
    const std::uint8_t alpha = std::ranges::max(drawn);
    if (alpha == 0) return {0, 0, 0, 0};
    const auto channel = [&](std::size_t i) {
        return static_cast<std::uint8_t>((drawn[i] * 255 + alpha / 2) / alpha);
    };
    return {channel(0), channel(1), channel(2), alpha};
}

}  // namespace

void draw_world(sf::RenderTarget& target, sfml::Renderer& renderer, const World& world,
                Region region, Color background) {
    const Color clear = premultiplied(background);
    target.clear(sf::Color(clear.r, clear.g, clear.b, clear.a));
    target.setView(
        sf::View({region.centre().x, region.centre().y}, {region.size.x, region.size.y}));
    renderer.draw(target, world);
}

Result<Picture> take_picture(const Display& /*display*/, const World& world, glm::uvec2 size,
                             Region region, Color background) {
    sf::RenderTexture target;
    if (std::max(size.x, size.y) > sf::Texture::getMaximumSize() ||
        !target.create(size.x, size.y)) {
        return Error{
            ErrorCode::InvalidArgument,
            fmt::format("this display cannot draw a picture of {} x {} pixels", size.x, size.y)};
    }
    sfml::Renderer renderer;
    draw_world(target, renderer, world, region, background);
    target.display();

    const sf::Image image = target.getTexture().copyToImage();
    Picture picture{size, std::vector<Color>(std::size_t{size.x} * size.y)};
    const std::span drawn(image.getPixelsPtr(), picture.pixels.size() * 4);
    for (std::size_t i = 0; i < picture.pixels.size(); ++i)
        picture.pixels[i] = with_straight_alpha(drawn.subspan(i * 4).first<4>());
    return picture;
}

}  // namespace mote::viewer
