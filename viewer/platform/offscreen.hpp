// OpenGL with no window and no display, through EGL.
#pragma once

#include <memory>
#include <mote/gl/renderer.hpp>

namespace mote::viewer {

struct OffscreenOptions {
    // Sixteen bits keep faint layers, and like a game's own target they stop at white.
    enum class Storage : std::uint8_t { Shorts, Bytes, EncodedBytes, Floats };

    Storage storage = Storage::Shorts;
    bool embedded = false;  // OpenGL ES 3.0, and not 3.3 core
};

// A context that is current while this lives, and a framebuffer with depth that is bound in it.
class Offscreen {
public:
    static Result<Offscreen> open(glm::uvec2 size, const OffscreenOptions& options = {});
    static gl::Function find_function(const char* name);

    Offscreen(Offscreen&&) noexcept;
    Offscreen& operator=(Offscreen&&) noexcept;
    ~Offscreen();

    void clear(Color premultiplied) const;
    std::vector<Color> read() const;  // rows from the top

private:
    struct State;
    explicit Offscreen(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace mote::viewer
