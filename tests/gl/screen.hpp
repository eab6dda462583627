// A context to draw in with mote::gl, and what it then shows.
#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"
#include "tests/support/opengl.hpp"
#include "viewer/platform/offscreen.hpp"

namespace mote::test {

using viewer::Storage;

class Screen {
public:
    explicit Screen(int pixels = 256, const viewer::OffscreenOptions& options = {})
        : side(pixels), target(open(pixels, options)) {
        target.clear({0, 0, 0, 255});
    }

    // 2D effects have their origin in the middle.
    CollectOptions options_for(const Camera& camera, DrawForm form = DrawForm::Native) const {
        const glm::vec2 half(static_cast<float>(side) / 2);
        CollectOptions options{camera, Rectangle{-half, half}, form};
        options.camera.viewport = 2.0F * half;
        return options;
    }

    Bitmap add(const World& world, const Camera& camera = {}) {
        DrawList list;
        world.collect(list, options_for(camera));
        const Status drawn = renderer.draw(list.batches());
        if (!drawn) FAIL(drawn.error().message);
        return picture();
    }

    Bitmap draw(const World& world, const Camera& camera = {}) {
        target.clear({0, 0, 0, 255});
        return add(world, camera);
    }

    // Of the effect at that time.
    Bitmap show(const Effect& effect, double seconds = 0, Color background = {0, 0, 0, 255},
                const Camera& camera = {}) {
        target.clear(background);
        return add(Player(effect).play_to(seconds).world, camera);
    }

    Bitmap picture() const { return {side, side, target.read()}; }

    int side;
    viewer::Offscreen target;
    gl::Renderer renderer{viewer::Offscreen::find_function};

private:
    static viewer::Offscreen open(int pixels, const viewer::OffscreenOptions& options) {
        Result<viewer::Offscreen> opened =
            viewer::Offscreen::open(glm::uvec2(static_cast<unsigned>(pixels)), options);
        if (!opened) FAIL(opened.error().message);
        return *std::move(opened);
    }
};

inline Effect deep(const std::string& emitters) {
    return compile(in_system(emitters, "Dimensions='3'"));
}

// For emitters that name the folder's files.
inline Effect compile_in(const Folder& folder, const std::string& emitters,
                         const std::string& attributes = {}) {
    return load(folder.write("a.xml", in_system(emitters, attributes)));
}

inline Camera with_matrices(Camera camera) {
    camera.viewport = glm::vec2(1);
    camera.matrices = matrices_of(camera);
    return camera;
}

// One particle at rest, for a second.
inline std::string still_square(const std::string& attributes, const std::string& children = {}) {
    return "<PointEmitter Burst='1' Sprite='Square' " + attributes + ">" + children +
           "</PointEmitter>";
}

// In whole pixels.
inline double sum_of(const Bitmap& picture, std::uint8_t Color::*channel) {
    double sum = 0;
    for (const Color pixel : picture.pixels) sum += pixel.*channel;
    return sum / 255;
}

}  // namespace mote::test
