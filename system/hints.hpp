// Advice for the compiler and the processor, which changes no result.
#pragma once

#include <atomic>
#include <cstddef>

#if defined(__GNUC__) || defined(__clang__)
#define MOTE_ALWAYS_INLINE [[gnu::always_inline]] inline
#define MOTE_PRAGMA(text) _Pragma(#text)
#define MOTE_UNROLL(times) MOTE_PRAGMA(GCC unroll times)
#else
#include <intrin.h>
#define MOTE_ALWAYS_INLINE __forceinline
#define MOTE_UNROLL(times)
#endif

namespace mote {

enum class Need : unsigned char { Read, ReadLater, Write };

// Starts fetching the cache line at that address.
template <Need Use, class T>
MOTE_ALWAYS_INLINE void prefetch_line(const T* place) {
#if defined(__GNUC__) || defined(__clang__)
    __builtin_prefetch(place, Use == Need::Write ? 1 : 0, Use == Need::ReadLater ? 2 : 3);
#elif defined(_M_ARM64)
    __prefetch(place);
#else
    _mm_prefetch(reinterpret_cast<const char*>(place),
                 Use == Need::ReadLater ? _MM_HINT_T1 : _MM_HINT_T0);
#endif
}

// Likewise for all of these, which will be read soon.
template <class T>
void prefetch(const T* first, std::size_t count = 1) {
    const auto* bytes = reinterpret_cast<const std::byte*>(first);
    for (std::size_t offset = 0; offset < count * sizeof(T); offset += 64)
        prefetch_line<Need::Read>(bytes + offset);
    // Or GCC would find that a function of prefetches does nothing, and drop its calls.
    std::atomic_signal_fence(std::memory_order_acquire);
}

}  // namespace mote
