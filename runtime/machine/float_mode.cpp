#include "runtime/machine/float_mode.hpp"

#if defined(__x86_64__) || defined(_M_X64)
#include <xmmintrin.h>
#endif

namespace mote::machine {
namespace {

#if defined(__x86_64__) || defined(_M_X64)

constexpr std::uint64_t needed_mode = _MM_MASK_MASK | _MM_FLUSH_ZERO_ON | 0x40;  // 0x40: DAZ

std::uint64_t get_mode() { return _mm_getcsr(); }
void set_mode(std::uint64_t mode) { _mm_setcsr(static_cast<unsigned>(mode)); }

#elif defined(__aarch64__)

constexpr std::uint64_t needed_mode = std::uint64_t{1} << 24;  // FPCR.FZ

std::uint64_t get_mode() {
    std::uint64_t mode = 0;
    asm volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
}
void set_mode(std::uint64_t mode) { asm volatile("msr fpcr, %0" : : "r"(mode)); }

#else
#error "Mote does not know how to set this processor's floating-point mode"
#endif

}  // namespace

FloatMode::FloatMode() : host_(get_mode()) { set_mode(needed_mode); }

FloatMode::~FloatMode() { set_mode(host_); }

}  // namespace mote::machine
