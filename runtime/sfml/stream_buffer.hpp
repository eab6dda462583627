// Memory that OpenGL reads the batches' streams from.
#pragma once

#include <SFML/Graphics/VertexBuffer.hpp>
#include <SFML/Window/GlResource.hpp>
#include <array>

#include "runtime/sfml/opengl.hpp"

namespace mote::sfml {

// It fills a few buffers in turn, and never waits: a buffer's storage is reused if OpenGL has
// finished with it, and replaced if not. Replacing it every time would cost more in fresh pages
// than the copy does.
class StreamBuffer : sf::GlResource {
public:
    struct Room {
        std::byte* memory;   // null if OpenGL gives none
        std::size_t offset;  // in the buffer
    };

    explicit StreamBuffer(const OpenGl& gl) : gl_(gl) {}
    ~StreamBuffer();
    StreamBuffer(const StreamBuffer&) = delete;
    StreamBuffer& operator=(const StreamBuffer&) = delete;

    // Binds a buffer as GL_ARRAY_BUFFER. Write the bytes, and close it before drawing.
    Room open(std::size_t bytes);
    void close() const { gl_.unmap_buffer(GL_ARRAY_BUFFER); }

private:
    struct Part {
        sf::VertexBuffer buffer;
        std::size_t size = 0;
        GLsync last_read = nullptr;  // null where that is not known
    };

    void turn_to_next(std::size_t bytes);

    const OpenGl& gl_;
    std::array<Part, 3> parts_;  // a driver may be two frames behind
    std::size_t current_ = 0;
    std::size_t used_ = 0;      // of that one
    std::uint64_t reader_ = 0;  // the one context that has drawn from it; 0 after several
};

}  // namespace mote::sfml
