#pragma once

#include <cfenv>
#include <cfloat>

#if defined(__SSE2__) || defined(_M_X64) || defined(_M_IX86)
#define MOTE_HAS_SSE
#endif

static_assert(FLT_EVAL_METHOD == 0, "each operation must round to its type; on x86, use SSE2");

namespace mote::system {

// While it lives, the thread computes as IEEE 754 does by default, so that results do not depend on
// what the host has set: it rounds to nearest, traps nothing and keeps denormals, which WebAssembly
// cannot flush. The host's mode and flags are restored.
class FloatMode {
public:
    FloatMode();
    ~FloatMode();
    FloatMode(const FloatMode&) = delete;
    FloatMode& operator=(const FloatMode&) = delete;

private:
#ifdef MOTE_HAS_SSE
    unsigned host_;
#else
    std::fenv_t host_{};
#endif
};

}  // namespace mote::system
