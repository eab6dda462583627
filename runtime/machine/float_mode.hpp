#pragma once

#include <cstdint>

namespace mote::machine {

// While it lives, the thread rounds to nearest, flushes denormals to zero and traps nothing, so
// that results do not depend on what the host has set. The host's mode and flags are restored.
class FloatMode {
public:
    FloatMode();
    ~FloatMode();
    FloatMode(const FloatMode&) = delete;
    FloatMode& operator=(const FloatMode&) = delete;

private:
    std::uint64_t host_;
};

}  // namespace mote::machine
