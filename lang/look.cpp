#include "lang/look.hpp"

#include <algorithm>

namespace mote::lang {
namespace {

bool is_among(Property property, std::initializer_list<Property> properties) {
    return std::ranges::find(properties, property) != properties.end();
}

bool belongs_to_the_image(Property property) {
    using enum Property;
    return is_among(property, {Sprite, Texture, Text, Frames, Animation, Frame, FrameRate,
                               FrameBlend, NormalMap, Stroke, StrokeThickness, Merge});
}

bool draw_inherits(Property property, const std::function<bool(Property)>& gives) {
    using enum Property;
    if (is_among(property, {Color, Opacity, Scale, Offset, Rotation}))
        return false;  // they combine
    if (belongs_to_the_image(property))
        return !gives(Sprite) && !gives(Texture) && !gives(Mesh) && !gives(Text);
    if (is_among(property, {ParticleWidth, ParticleHeight, ParticleDepth})) return !gives(Size);
    if (property == Mesh) return !gives(Sprite) && !gives(Text);
    if (property == Orientation) return !gives(Align);
    if (property == Align) return !gives(Orientation);
    return property != BlendFactors || !gives(Blend);
}

}  // namespace

bool inherits(Kind look, Property property, const std::function<bool(Property)>& gives) {
    if (look == Kind::Draw) return draw_inherits(property, gives);
    if (is_among(property, {Property::Filter, Property::ColorInterpolation})) return true;
    if (is_among(property, {Property::Blend, Property::BlendFactors}))
        return !gives(Property::Blend);
    // A ribbon stands in for the sprites, but a trail has a shape of its own.
    if (look == Kind::Ribbon)
        return info(look).find(property) != nullptr && !belongs_to_the_image(property) &&
               property != Property::Pivot;
    return is_among(property,
                    {Property::Additive, Property::Intensity, Property::Soft, Property::NearFade});
}

}  // namespace mote::lang
