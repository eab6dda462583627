#include <mote/material.hpp>

namespace mote {

// With a premultiplied source, opacity 0 is a source of all zeros, which each of the five modes
// leaves the target unchanged by. Only Alpha covers the target, so only it adds to its alpha.
BlendState blend_state(Blend blend) {
    using enum BlendFactor;
    switch (blend.mode) {
        case BlendMode::Alpha: return {One, OneMinusSrcAlpha, One, OneMinusSrcAlpha, false, true};
        case BlendMode::Add: return {One, One, Zero, One, false, true};
        case BlendMode::Multiply: return {DstColor, OneMinusSrcAlpha, Zero, One, false, true};
        case BlendMode::Screen: return {One, OneMinusSrcColor, Zero, One, false, true};
        case BlendMode::Subtract: return {One, One, Zero, One, true, true};
        case BlendMode::Factors: break;
    }
    // A raw blend covers the target as far as it hides what was there.
    const bool covers = blend.destination == OneMinusSrcAlpha;
    return {blend.source,
            blend.destination,
            covers ? One : Zero,
            covers ? OneMinusSrcAlpha : One,
            false,
            false};
}

}  // namespace mote
