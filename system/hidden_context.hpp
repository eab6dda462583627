#pragma once

#include <memory>
#include <mote/gl/renderer.hpp>

namespace mote::system {

enum class GlVersion : std::uint8_t { Core33, Embedded30 };

// An OpenGL context with no window to show, which is made current. The system's library is loaded
// only now, so that a command that draws nothing starts without one.
class HiddenContext {
public:
    static Result<HiddenContext> open(GlVersion version);
    // For the current one.
    static gl::Function find_function(const char* name);

    HiddenContext(HiddenContext&&) noexcept;
    HiddenContext& operator=(HiddenContext&&) noexcept;
    ~HiddenContext();

private:
    struct State;
    explicit HiddenContext(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace mote::system
