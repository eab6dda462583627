#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <string_view>

struct Button {
    static constexpr float width = 160, height = 56;

    sf::Vector2f centre;
    std::string_view label;  // of the letters E F G I O R
    sf::Color face;

    bool contains(sf::Vector2f point) const;
    void draw(sf::RenderTarget& target, bool lit) const;
};
