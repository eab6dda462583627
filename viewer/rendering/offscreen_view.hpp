// All that `render` knows of where the camera stands and of how a world is drawn.
#pragma once

#include <memory>

#include "viewer/camera/framing.hpp"
#include "viewer/platform/system.hpp"

namespace mote::viewer {

// What the options and the effect say of the picture, before anything is played.
struct Canvas {
    glm::uvec2 size;
    Color background;
};

Canvas choose_canvas(const Scene& scene, const PictureOptions& options);

// A fixed view of a scene, drawn off screen.
class OffscreenView {
public:
    // Unless the options choose the view, it takes in what happens from `start` to `end`.
    static Result<OffscreenView> set_up(const Display& display, const Scene& scene,
                                        const PictureOptions& options, double start, double end);

    OffscreenView(OffscreenView&&) noexcept;
    OffscreenView& operator=(OffscreenView&&) noexcept;
    ~OffscreenView();

    // Rows from the top, as blending left them: premultiplied, and added light has no alpha.
    std::vector<Color> draw(const World& world);
    // Whether the last picture had nothing of the effect in it.
    bool was_empty() const;
    const Viewpoint& viewpoint() const;

private:
    struct State;
    explicit OffscreenView(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace mote::viewer
