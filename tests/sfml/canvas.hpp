// Something to draw on, and to read back.
#pragma once

#include <SFML/Graphics/RenderTexture.hpp>
#include <mote/sfml/renderer.hpp>

#include "tests/support/effects.hpp"
#include "tests/support/sfml.hpp"

namespace mote::test {

inline constexpr sfml::RendererOptions always_instanced{.least_instanced = 0};
inline constexpr sfml::RendererOptions never_instanced{.instancing = false};

inline constexpr Color black{0, 0, 0}, white{255, 255, 255}, red{255, 0, 0}, lime{0, 255, 0},
    blue{0, 0, 255};

// SFML would abort without one. These tests have the tag [.display], and run under xvfb-run.
struct NeedsDisplay {
    NeedsDisplay();
};

// Make one before any other of SFML's objects.
class Canvas : NeedsDisplay {
public:
    explicit Canvas(unsigned side = 64, Color background = black);

    Color at(unsigned x, unsigned y);
    sf::Image picture();
    void clear() { target.clear(background_); }

    sf::RenderTexture target;

private:
    sf::Color background_;
};

// Pixels with a channel that is more than `levels` apart.
std::size_t count_differences(const sf::Image& a, const sf::Image& b, int levels);

// `across` by `down` blocks of 8 by 8 pixels, along rows.
sf::Image blocks(unsigned across, unsigned down, const std::vector<Color>& colors);

}  // namespace mote::test
