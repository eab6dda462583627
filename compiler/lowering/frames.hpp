// Which frame of its flipbook a particle shows.
#pragma once

#include "compiler/lowering/look_values.hpp"

namespace mote::compiler {

struct ShownFrame {
    const Flipbook* book;
    Scalar frame;   // among all of the book's
    Scalar within;  // among those of its own image
    Scalar aspect;  // its width over its height
    // The frame that it fades into lies so many further on, and has that share.
    Scalar to_next, share_of_next;
};

// For other images that are cut as the look's own is.
FlipbookRequest request_flipbook(const LookValues& look, std::vector<lang::ImageName> images);

// Nothing once it has reported why not.
std::optional<ShownFrame> lower_frames(EmitterLowering& lowering, const LookValues& look,
                                       Living& particle);

}  // namespace mote::compiler
