#pragma once

#include "lang/document.hpp"

namespace mote::lang {

struct KeyFrame {
    Term value;
    KeyTime time;
    Easing easing;
};

// A curve through the frames in document order, with their times resolved by WPF's rules. The
// particle's life is the animation's duration.
Term resolve_key_frames(std::vector<KeyFrame> frames, Type type, Span span);

}  // namespace mote::lang
