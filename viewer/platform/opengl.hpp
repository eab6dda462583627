// The few calls of OpenGL that the command makes itself.
#pragma once

#include <mote/gl/renderer.hpp>

#include "system/gl_entry.hpp"

namespace mote::viewer {

// Sixteen bits keep faint layers, and like a game's own target they stop at white.
enum class Storage : std::uint8_t { Shorts, Bytes, EncodedBytes, Floats };

// A texture with a depth buffer, to draw in. The window's own is the one that is all zeros.
struct Framebuffer {
    unsigned name = 0, texture = 0, depth = 0;
};

// For the context that is current, of OpenGL 3.3 or OpenGL ES 3.0.
class OpenGl {
public:
    explicit OpenGl(gl::Function (*find)(const char* name)) : find_(find) {}

    // It lasts until it is removed, or its context ends.
    Result<Framebuffer> make_framebuffer(glm::uvec2 size, Storage storage) const;
    void remove(const Framebuffer& framebuffer) const;
    // What follows is drawn in that part of it, whose corner is counted from the bottom left.
    void draw_in(const Framebuffer& framebuffer, glm::ivec2 size, glm::ivec2 corner = {}) const;
    // Has a framebuffer of EncodedBytes encode what is drawn, as OpenGL ES always does.
    void enable_encoding() const;

    // All of it, and its depth.
    void clear(Color premultiplied) const;
    std::vector<Color> read(glm::ivec2 size) const;  // rows from the top

private:
    template <class Returned = void, class... Parameters>
    Returned call(const char* name, Parameters... arguments) const {
        return system::GlEntry<Returned, Parameters...>(find_(name))(arguments...);
    }

    gl::Function (*find_)(const char* name);
};

}  // namespace mote::viewer
