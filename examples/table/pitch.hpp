// Draws a match. Effects go between the two parts.
#pragma once

#include <SFML/Graphics/RenderTarget.hpp>

#include "match.hpp"

void draw_table(sf::RenderTarget& target, const Match& match);
void draw_ball_and_men(sf::RenderTarget& target, const Match& match);
