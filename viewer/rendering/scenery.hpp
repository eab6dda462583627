// What is drawn with an effect and is no part of it. Each is a batch, for any renderer.
#pragma once

#include <mote/draw_list.hpp>

#include "viewer/rendering/strokes.hpp"

namespace mote::viewer {

// A batch is valid until the next of its kind is made.
class Scenery {
public:
    // These three are in the viewpoint's pixels. In 2D an image is centred on the origin, a pixel
    // to a unit; in 3D it covers the picture.
    Batch backdrop(const Texture& image, const Viewpoint& viewpoint);
    // The first colour, with a chequer of the second if that shows at all.
    Batch sheet(Color color, Color squares, const Viewpoint& viewpoint);
    Batch lines(std::span<const Stroke> strokes, const Viewpoint& viewpoint);
    // It hides what is below y = 0, and not what lies on that.
    Batch ground(const BatchSpace& space, const Camera& camera);

private:
    Texture white_ = make_texture(1, 1, std::array{Color{255, 255, 255, 255}});
    Quad backdrop_{};
    std::vector<Quad> sheet_, lines_;
    Mesh square_{0,
                 {{-0.5, 0, -0.5},
                  {-0.5, 0, 0.5},
                  {0.5, 0, 0.5},
                  {-0.5, 0, -0.5},
                  {0.5, 0, 0.5},
                  {0.5, 0, -0.5}},
                 true};
    glm::vec4 ground_{0};  // its centre and side
};

}  // namespace mote::viewer
