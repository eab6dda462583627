#include <cstdint>

#include "tests/fuzz/targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    mote::fuzz::MOTE_FUZZ_TARGET({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
