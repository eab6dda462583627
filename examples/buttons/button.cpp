#include "button.hpp"

#include <SFML/Graphics/RectangleShape.hpp>
#include <array>
#include <cmath>

namespace {

// So that the example needs no font file.
constexpr std::string_view letters = "EFGIOR";
constexpr std::array<std::string_view, 5> letter_rows{"#### ####  ### ###   ##  ###  ",  //
                                                      "#    #    #     #   #  # #  # ",  //
                                                      "###  ###  # ##  #   #  # ###  ",  //
                                                      "#    #    #  #  #   #  # # #  ",  //
                                                      "#### #     ### ###   ##  #  # "};
constexpr std::size_t letter_width = 5;
constexpr float dot_size = 4;

}  // namespace

bool Button::contains(sf::Vector2f point) const {
    return std::abs(point.x - centre.x) <= width / 2 && std::abs(point.y - centre.y) <= height / 2;
}

void Button::draw(sf::RenderTarget& target, bool lit) const {
    sf::RectangleShape plate({width, height});
    plate.setPosition(centre - plate.getSize() / 2.0F);
    plate.setFillColor(lit ? face : sf::Color(58, 62, 74));
    plate.setOutlineColor({120, 126, 142});
    plate.setOutlineThickness(-2);
    target.draw(plate);

    const sf::Vector2f dots(sf::Vector2(label.size() * letter_width - 1, letter_rows.size()));
    sf::RectangleShape dot({dot_size, dot_size});
    for (std::size_t y = 0; y < letter_rows.size(); ++y) {
        for (std::size_t x = 0; x < label.size() * letter_width; ++x) {
            const std::size_t letter = letters.find(label[x / letter_width]);
            if (letter_rows[y].at(letter * letter_width + x % letter_width) != '#') continue;
            dot.setPosition(centre + (sf::Vector2f(sf::Vector2(x, y)) - dots / 2.0F) * dot_size);
            target.draw(dot);
        }
    }
}
