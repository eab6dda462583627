// What the game has set up in OpenGL.
#pragma once

#include "runtime/gl/api.hpp"

namespace mote::gl {

// The texture units that the renderer uses.
struct Unit {
    static constexpr unsigned words = 0, parts = 1, atlas = 2;
    static constexpr unsigned first_screen = 3,
                              second_screen = 4;  // pictures or depths of the view
    static constexpr unsigned weights = 5;        // of a merged surface
    static constexpr unsigned tables = 6;         // of a GpuEmitter
    static constexpr unsigned first_page = 7, pages = 4;
    static constexpr unsigned count = first_page + pages;
};

// Sets all that could spoil an upload or a draw, and at its end puts back what it found.
class StateGuard {
public:
    explicit StateGuard(const Api& gl);
    ~StateGuard();
    StateGuard(const StateGuard&) = delete;
    StateGuard& operator=(const StateGuard&) = delete;

private:
    Name saved(Enum which) const;

    const Api& gl_;
    std::array<int, 18> integers_{};
    std::array<bool, 6> switches_{};
    std::array<std::array<int, 2>, Unit::count> units_{};  // a texture and a sampler
    Name vertex_array_ = 0;
};

// Binds a buffer, and at its end puts back the game's.
class BoundBuffer {
public:
    BoundBuffer(const Api& gl, Enum target, Enum binding, Name buffer)
        : gl_(gl), target_(target), saved_(static_cast<Name>(gl.integer(binding))) {
        gl.bind_buffer(target, buffer);
    }
    ~BoundBuffer() { gl_.bind_buffer(target_, saved_); }
    BoundBuffer(const BoundBuffer&) = delete;
    BoundBuffer& operator=(const BoundBuffer&) = delete;

private:
    const Api& gl_;
    Enum target_;
    Name saved_;
};

struct Target {
    glm::vec2 viewport{0};
    bool has_depth = false;
    bool is_linear = false;
    bool is_coarse = false;  // it has 8 bits a channel, or fewer
    bool is_floating = false;
    glm::ivec2 corner{0};  // of the viewport
};

Result<Target> inspect_target(const Api& gl, Dialect dialect);

}  // namespace mote::gl
