#include "tests/sfml/canvas.hpp"

#include "system/desktop.hpp"

namespace mote::test {
namespace {

Color pixel_of(const sf::Image& image, unsigned x, unsigned y) {
    const sf::Color pixel = pixel_at(image, x, y);
    return {pixel.r, pixel.g, pixel.b, pixel.a};
}

}  // namespace

NeedsDisplay::NeedsDisplay() {
    static const Result<system::Display> display = system::Display::connect();
    if (!display) FAIL(display.error().message);
}

Canvas::Canvas(unsigned side, Color background)
    : background_(background.r, background.g, background.b, background.a) {
    REQUIRE(sfml::resize(target, side, side));
    clear();
}

Color Canvas::at(unsigned x, unsigned y) { return pixel_of(picture(), x, y); }

sf::Image Canvas::picture() {
    target.display();
    return target.getTexture().copyToImage();
}

std::size_t count_differences(const sf::Image& a, const sf::Image& b, int levels) {
    std::size_t count = 0;
    for (unsigned y = 0; y < a.getSize().y; ++y) {
        for (unsigned x = 0; x < a.getSize().x; ++x)
            count += is_close(pixel_of(a, x, y), pixel_of(b, x, y), levels) ? 0U : 1U;
    }
    return count;
}

sf::Image blocks(unsigned across, unsigned down, const std::vector<Color>& colors) {
    std::vector<Color> pixels;
    for (unsigned y = 0; y < 8 * down; ++y) {
        for (unsigned x = 0; x < 8 * across; ++x)
            pixels.push_back(colors.at(y / 8 * across + x / 8));
    }
    return image_of(8 * across, 8 * down, pixels);
}

}  // namespace mote::test
