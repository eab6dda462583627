// OpenGL with no window.
#pragma once

#include "system/hidden_context.hpp"
#include "viewer/platform/opengl.hpp"

namespace mote::viewer {

struct OffscreenOptions {
    Storage storage = Storage::Shorts;
    bool embedded = false;  // OpenGL ES 3.0, and not 3.3 core
};

// A context that is current while this lives, and a framebuffer with depth that is bound in it.
class Offscreen {
public:
    static constexpr auto find_function = system::HiddenContext::find_function;

    static Result<Offscreen> open(glm::uvec2 size, const OffscreenOptions& options = {});

    void clear(Color premultiplied) const { opengl_.clear(premultiplied); }
    std::vector<Color> read() const { return opengl_.read(size_); }  // rows from the top

private:
    Offscreen(system::HiddenContext context, glm::ivec2 size)
        : context_(std::move(context)), size_(size) {}

    system::HiddenContext context_;
    OpenGl opengl_{find_function};
    glm::ivec2 size_;
};

}  // namespace mote::viewer
