#include <mote/material.hpp>

#include "runtime/graph/envelope.hpp"

namespace mote {

Texture make_texture(std::uint32_t width, std::uint32_t height, std::span<const Color> pixels) {
    Texture texture{0, width, height, {}};
    texture.pixels.reserve(pixels.size_bytes());
    for (const Color straight : pixels) {
        const Color color = premultiplied(straight);
        texture.pixels.insert(texture.pixels.end(), {color.r, color.g, color.b, color.a});
    }
    texture.id = graph::digest(std::as_bytes(std::span(texture.pixels))) ^ width;
    return texture;
}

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
