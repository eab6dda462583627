#include "system/float_mode.hpp"

#ifdef MOTE_HAS_SSE
#include <xmmintrin.h>
#endif

namespace mote::system {

#ifdef MOTE_HAS_SSE

// The standard calls would also save the x87 unit's state, which takes many times as long.
FloatMode::FloatMode() : host_(_mm_getcsr()) { _mm_setcsr(_MM_MASK_MASK); }

FloatMode::~FloatMode() { _mm_setcsr(host_); }

#else

FloatMode::FloatMode() {
    std::fegetenv(&host_);
    std::fesetenv(FE_DFL_ENV);
}

FloatMode::~FloatMode() { std::fesetenv(&host_); }

#endif

}  // namespace mote::system
