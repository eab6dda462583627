#include "pitch.hpp"

#include <SFML/Graphics/CircleShape.hpp>
#include <SFML/Graphics/RectangleShape.hpp>

namespace {

const sf::Color grass(40, 118, 64), chalk(150, 200, 160), wood(96, 62, 36), steel(176, 182, 190);
const std::array<sf::Color, 2> teams{{{50, 120, 240}, {236, 236, 226}}};

void draw_shape(sf::RenderTarget& target, sf::Shape&& shape, glm::vec2 corner, sf::Color fill,
                sf::Color outline) {
    shape.setPosition({corner.x, corner.y});
    shape.setFillColor(fill);
    shape.setOutlineColor(outline);
    shape.setOutlineThickness(-2);
    target.draw(shape);
}

void draw_box(sf::RenderTarget& target, glm::vec2 centre, glm::vec2 half, sf::Color fill,
              sf::Color outline = sf::Color::Transparent) {
    draw_shape(target, sf::RectangleShape({2 * half.x, 2 * half.y}), centre - half, fill, outline);
}

void draw_disc(sf::RenderTarget& target, glm::vec2 centre, float radius, sf::Color fill,
               sf::Color outline = {0, 0, 0, 90}) {
    draw_shape(target, sf::CircleShape(radius, 48), centre - radius, fill, outline);
}

}  // namespace

void draw_table(sf::RenderTarget& target, const Match& match) {
    target.clear(wood);
    draw_box(target, {0, 0}, Match::half_table, grass, chalk);
    draw_disc(target, {0, 0}, 56, grass, chalk);
    draw_box(target, {0, 0}, {1, Match::half_table.y}, chalk);
    for (const std::size_t team : {0U, 1U}) {
        const float side = team == 0 ? -1 : 1;
        draw_box(target, {side * (Match::half_table.x - 40), 0}, {40, 100}, grass, chalk);
        draw_box(target, {side * (Match::half_table.x + 12), 0}, {12, Match::half_goal},
                 {24, 18, 14});
        for (int goal = 0; goal < Match::winning_score; ++goal) {
            draw_disc(target,
                      {side * static_cast<float>(110 + 20 * goal), -Match::half_table.y - 15}, 7,
                      goal < match.score[team] ? teams[team] : wood);
        }
    }
}

void draw_ball_and_men(sf::RenderTarget& target, const Match& match) {
    draw_disc(target, match.ball, Match::ball_radius, sf::Color::White);
    for (const Rod& rod : match.rods) {
        draw_box(target, {rod.x, 0}, {2, Match::half_table.y + 14}, steel);
        for (int index = 0; index < rod.men; ++index)
            draw_disc(target, rod.man(index), Match::man_radius, teams[rod.attack > 0 ? 0 : 1]);
    }
}
