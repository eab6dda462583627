#include "compiler/lowering/terms.hpp"

namespace mote::compiler {
namespace {

using graph::Op;

bool blends_light(const Quantity& value, const TermContext& context) {
    return value.is_color() &&
           (context.emitter == nullptr ||
            context.emitter->keyword<lang::ColorInterpolation>(Property::ColorInterpolation) ==
                lang::ColorInterpolation::Linear);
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

Scalar pack_color(const Quantity& color, Scalar opacity) {
    return apply(Op::PackAlpha, {apply(Op::PackRgb, {color[0], color[1], color[2]}),
                                 clamp(color[3], 0, 1) * opacity});
}

}  // namespace mote::compiler
