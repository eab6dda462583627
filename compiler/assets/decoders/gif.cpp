#include "compiler/assets/decoders/decoders.hpp"
#include "compiler/assets/decoders/stb.hpp"

namespace mote::compiler {

// Viewers leave clear what the first frame does not cover. The decoder does so only if the
// background's index is 0, and otherwise fills it, with red and blue swapped.
Result<Image> decode_gif(std::string_view file) {
    constexpr std::size_t background_index = 11;
    std::string cleared(file);
    if (cleared.size() > background_index) cleared[background_index] = 0;
    return decode_with_stb(cleared, "GIF");
}

}  // namespace mote::compiler
