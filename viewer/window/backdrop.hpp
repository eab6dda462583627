// What lies behind the effect in the window.
#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <filesystem>
#include <mote/result.hpp>
#include <mote/value.hpp>

#include "viewer/camera/viewpoint.hpp"

namespace mote::viewer {

class Backdrop {
public:
    enum class Kind : std::uint8_t { Own, Dark, Light, Chequered, Image };

    Kind kind = Kind::Own;

    // Shows that image from now on. A failure changes nothing.
    Status load(const std::filesystem::path& file);
    bool has_image() const { return image_.getSize().x > 0; }
    // The next kind that there is something to show of.
    void cycle();

    // `own` is the effect's background; a chequer shows through it. In 2D an image is centred on
    // the origin, a pixel to a unit, and in 3D it covers the stage.
    void draw(sf::RenderTarget& target, const Viewpoint& viewpoint, Color own) const;

private:
    void draw_image(sf::RenderTarget& target, const Viewpoint& viewpoint) const;

    sf::Texture image_;
};

}  // namespace mote::viewer
