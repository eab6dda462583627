// What only the tests need of the differences between SFML 2 and 3.
#pragma once

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Transform.hpp>
#include <mote/sfml/versions.hpp>
#include <mote/value.hpp>
#include <span>

namespace mote::test {

inline sf::Color pixel_at(const sf::Image& image, unsigned x, unsigned y) {
    const std::uint8_t* pixel = image.getPixelsPtr() + 4 * (std::size_t{y} * image.getSize().x + x);
    return {pixel[0], pixel[1], pixel[2], pixel[3]};
}

inline sf::Image image_of(unsigned width, unsigned height, std::span<const Color> pixels) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(pixels.data());
#if SFML_VERSION_MAJOR >= 3
    return {{width, height}, bytes};
#else
    sf::Image image;
    image.create(width, height, bytes);
    return image;
#endif
}

inline auto angle_of(float degrees) {
#if SFML_VERSION_MAJOR >= 3
    return sf::degrees(degrees);
#else
    return degrees;
#endif
}

}  // namespace mote::test
