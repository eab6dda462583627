#include "compiler/lowering/terms.hpp"

namespace mote::compiler {
namespace {

using graph::Op;

bool blends_light(const Quantity& value, const TermContext& context) {
    return value.is_color() && context.colors == lang::ColorInterpolation::Linear;
}

Scalar to_light(Scalar channel) {
    return channel.node().op == Op::ToSrgb ? clamp(channel.operand(0), 0, 1)
                                           : apply(Op::ToLinear, {channel});
}

Scalar from_light(Scalar light) {
    return light.node().op == Op::ToLinear ? clamp(light.operand(0), 0, 1)
                                           : apply(Op::ToSrgb, {light});
}

}  // namespace

Quantity to_blending_space(const Quantity& value, const TermContext& context) {
    if (!blends_light(value, context)) return value;
    return {to_light(value[0]), to_light(value[1]), to_light(value[2]), value[3]};
}

Quantity from_blending_space(const Quantity& value, const TermContext& context) {
    if (!blends_light(value, context)) return value;
    return {from_light(value[0]), from_light(value[1]), from_light(value[2]), value[3]};
}

Quantity blend(const Quantity& a, const Quantity& b, const Quantity& share,
               const TermContext& context) {
    const Quantity from = to_blending_space(a, context);
    const Quantity to = to_blending_space(b, context);
    return from_blending_space(
        Quantity::generate(a.size, [&](std::size_t i) { return mix(from[i], to[i], share[i]); }),
        context);
}

Quantity from_hsv(Scalar hue, Scalar saturation, Scalar value, Scalar alpha) {
    const Scalar chroma = clamp(value, 0, 1) * clamp(saturation, 0, 1);
    const auto channel = [&](double offset) {
        const Scalar sector = modulo(hue * 6 + offset, 6);
        return clamp(value, 0, 1) - chroma * clamp(min(sector, 4 - sector), 0, 1);
    };
    return {channel(5), channel(3), channel(1), alpha};
}

void add_color(Program& look, const Quantity& color, Scalar opacity) {
    const Scalar rgb = apply(Op::PackRgb, {color[0], color[1], color[2]});
    const Scalar alpha = clamp(color[3], 0, 1) * opacity;
    add_output(look, graph::Sink::Color, apply(Op::PackAlpha, {rgb, alpha}));
    // Below this, rounding to a byte would be over 1% of the most that it ever is.
    constexpr double faint = 0.2;
    if (alpha.usual().high > 0 && alpha.usual().high < faint)
        add_output(look, graph::Sink::Opacity, alpha);
}

}  // namespace mote::compiler
