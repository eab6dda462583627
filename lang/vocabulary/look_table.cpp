// How particles are drawn: what emitters, Draw and strips share.
#include "lang/vocabulary/table.hpp"

namespace mote::lang {
namespace {

using enum Stage;

// clang-format off

PropertyGroup appearance() {
    const auto extent = [](Property id, std::string_view name, std::string_view default_text,
                           std::string_view help) {
        return Row(id, name, Type::Number, Live, default_text, help).in(Unit::Length).at_least(0);
    };
    const Row size = extent(MOTE_PROPERTY(Size), "8", "The full width and height, and a mesh's depth.")
        .in_3d("0.1");
    const Row width = extent(MOTE_PROPERTY(ParticleWidth), "", "The width alone.")
        .side_of(Property::Size);
    const Row height = extent(MOTE_PROPERTY(ParticleHeight), "", "The height alone.")
        .side_of(Property::Size);
    const Row color(MOTE_PROPERTY(Color), Type::Color, Live, "White", "Multiplies the sprite's own.");
    const Row opacity = Row(MOTE_PROPERTY(Opacity), Type::Number, Live, "1",
        "Multiplies the colour's alpha.").within(0, 1);
    const Row rotation = Row(MOTE_PROPERTY(Rotation), Type::Number, Live, "0",
        "Of the sprite, from +x towards +y.").in(Unit::Degrees);
    return {"Appearance", {
        size,
        size.part(MOTE_PROPERTY(SizeKeyFrames), Part::Keys),
        width,
        width.part(MOTE_PROPERTY(MinParticleWidth), Part::Low),
        width.part(MOTE_PROPERTY(MaxParticleWidth), Part::High),
        height,
        height.part(MOTE_PROPERTY(MinParticleHeight), Part::Low),
        height.part(MOTE_PROPERTY(MaxParticleHeight), Part::High),
        extent(MOTE_PROPERTY(ParticleDepth), "", "A mesh's depth alone.").side_of(Property::Size),
        Row(MOTE_PROPERTY(Scale), Type::Number, Live, "1", "Multiplies the size.").at_least(0),
        color,
        color.part(MOTE_PROPERTY(ColorKeyFrames), Part::Keys),
        Row(MOTE_PROPERTY(ColorInterpolation), Type::Keyword, Fixed, "Linear",
            "Whether ranges, curves and `mix` blend linear light or the stored sRGB values.")
            .words({"Linear", "SRgb"}),
        opacity,
        opacity.part(MOTE_PROPERTY(OpacityKeyFrames), Part::Keys),
        opacity.part(MOTE_PROPERTY(StartOpacity), Part::Start),
        opacity.part(MOTE_PROPERTY(EndOpacity), Part::End),
        rotation,
        rotation.part(MOTE_PROPERTY(RotationKeyFrames), Part::Keys),
        Row(MOTE_PROPERTY(Orientation), Type::Vector, Live, "",
            "Turns a mesh, or a sprite in 3D, about x, then y, then z. The sprite then no longer faces "
            "the camera.").in(Unit::Degrees),
        Row(MOTE_PROPERTY(Offset), Type::Vector, Live, "0",
            "Added to the position that is drawn and exported, but not to `position`.")
            .in(Unit::Length),
        Row(MOTE_PROPERTY(Align), Type::Keyword, Fixed, "Screen",
            "`Velocity` turns the image's +x the way the particle moves. In 3D, `Ground` lays it flat, "
            "and `Upright` turns it to the camera about y alone.")
            .words({"Screen", "Velocity", "Ground", "Upright"}),
        Row(MOTE_PROPERTY(Stretch), Type::Number, Live, "0", "Extra width for each unit of speed.")
            .at_least(0),
    }};
}

PropertyGroup drawing() {
    return {"Drawing", {
        Row(MOTE_PROPERTY(Sprite), Type::Keyword, Fixed, "Ellipse",
            "A built-in image, or a `{Choice}` of them. `None` draws nothing.")
            .words(sprite_names()),
        Row(MOTE_PROPERTY(Texture), Type::File, Fixed, "",
            "A PNG, JPEG, BMP, GIF, TGA, TIFF or WebP image, or a `{Choice}` of them.")
            .instead_of(Property::Sprite),
        Row(MOTE_PROPERTY(Mesh), Type::File, Fixed, "",
            "An OBJ, glTF or GLB file, or `Cube`, `Sphere`, `Rock`, `Crystal`, `Leaf`, `Quad`, `Disc`, "
            "`Cylinder`, `Cone`, `Dome` or `Torus`. Its longest side is `Size`. A `Texture` or `Sprite` covers it.")
            .side_of(Property::Sprite),
        Row(MOTE_PROPERTY(Text), Type::Text, Birth, "",
            "Drawn in place of an image, with capitals `Size` high: words, a `{Choice}` of them, or an `{Expr}` "
            "or `{Binding}` that is shown as a whole number of up to seven digits."),
        Row(MOTE_PROPERTY(Font), Type::File, Fixed, "",
            "A TTF or OTF file for that text. The built-in font has ASCII, with small capitals."),
        Row(MOTE_PROPERTY(Filter), Type::Keyword, Fixed, "Smooth", "`Nearest` keeps pixel art crisp.")
            .words({"Smooth", "Nearest"}),
        Row(MOTE_PROPERTY(Stroke), Type::Color, Live, "",
            "The colour of an outline inside an ellipse's or square's edge or a merged surface's, or around a text. `Opacity` applies."),
        Row(MOTE_PROPERTY(StrokeThickness), Type::Number, Live, "1", "Of that outline.")
            .in(Unit::Length).at_least(0),
        Row(MOTE_PROPERTY(Frames), Type::Grid, Fixed, "",
            "Cuts the texture into a flipbook, played once over the life: by columns x rows, or by the "
            "`.json` atlas of TexturePacker or Aseprite."),
        Row(MOTE_PROPERTY(Animation), Type::Text, Fixed, "", "The tag of that atlas whose frames are played."),
        Row(MOTE_PROPERTY(Frame), Type::Number, Live, "",
            "The flipbook's frame, from 0 and wrapping around; with `FrameRate`, the first one.")
            .in(Unit::Whole).at_least(0),
        Row(MOTE_PROPERTY(FrameRate), Type::Number, Live, "",
            "Plays the flipbook in a loop, at this many frames a second of age."),
        Row(MOTE_PROPERTY(Blend), Type::Keyword, Fixed, "Alpha",
            "How sprites combine with what is behind them.")
            .words({"Alpha", "Add", "Multiply", "Screen", "Subtract"}),
        Row(MOTE_PROPERTY(BlendFactors), Type::Factors, Fixed, "",
            "The raw source and destination factors, such as `SrcAlpha One`.")
            .words({"Zero", "One", "SrcColor", "OneMinusSrcColor", "DstColor", "OneMinusDstColor",
                    "SrcAlpha", "OneMinusSrcAlpha", "DstAlpha", "OneMinusDstAlpha"})
            .instead_of(Property::Blend),
        Row(MOTE_PROPERTY(Sort), Type::Keyword, Fixed, "Oldest",
            "Which particles are drawn first. A layer's `Y` emitters sort together, as do its `Depth` ones. "
            "In 3D it is `Depth` unless given.")
            .words({"Oldest", "Newest", "Y", "Depth"}),
        Row(MOTE_PROPERTY(Layer), Type::Number, Fixed, "0", "Lower layers are drawn first.")
            .in(Unit::Whole).within(-1e6, 1e6),
    }};
}

PropertyGroup looks() {
    const auto share = [](Property id, std::string_view name, std::string_view default_text,
                          std::string_view help) {
        return Row(id, name, Type::Number, Live, default_text, help).within(0, 1);
    };
    const auto pair = [](Property id, std::string_view name, std::string_view default_text,
                         std::string_view help) {
        return Row(id, name, Type::Pair, Live, default_text, help).fills_axes();
    };
    return {"Looks", {
        pair(MOTE_PROPERTY(Pivot), "0",
            "The point of the image that sits on the particle, and that it turns about: in shares of "
            "its width and height from the centre, right and down."),
        Row(MOTE_PROPERTY(FlipX), Type::Bool, Birth, "False", "Mirrors the image from left to right."),
        Row(MOTE_PROPERTY(FlipY), Type::Bool, Birth, "False", "Mirrors it from top to bottom."),
        Row(MOTE_PROPERTY(KeepAspect), Type::Bool, Fixed, "False",
            "`Size` is the longer side, and the other follows the image or frame. On a strip, the "
            "image repeats in its own proportions."),
        pair(MOTE_PROPERTY(UvScale), "1", "How many times the image repeats, across and down."),
        pair(MOTE_PROPERTY(UvOffset), "0", "Where in the image its top left is. A change scrolls it."),
        Row(MOTE_PROPERTY(FrameBlend), Type::Bool, Fixed, "False", "Fades from each frame into the next."),
        Row(MOTE_PROPERTY(Ramp), Type::Color, Pixel, "",
            "A curve of colours that replaces the texel's: 0% where its grey times its alpha is 1, and "
            "100% where that is 0. The alphas multiply."),
        Row(MOTE_PROPERTY(Merge), Type::Number, Live, "",
            "The sprites fuse into one surface where their images' alpha, times `Opacity`, adds up to more than this. "
            "The sprite is then `Blob` unless given.").within(0.01, 100),
        Row(MOTE_PROPERTY(Pixel), Type::Color, Pixel, "",
            "The colour of each pixel, with straight alpha; `texel * color` unless given."),
        share(MOTE_PROPERTY(Dissolve), "0", "Texels whose mask is below this are gone."),
        Row(MOTE_PROPERTY(DissolveMask), Type::File, Fixed, "Noise",
            "An image file or a built-in image, whose grey times alpha counts; or `Alpha`, the image's "
            "own. `Noise` is even, so `Dissolve` is the share that is gone, and differs between particles.")
            .words({"Noise", "Alpha"}),
        share(MOTE_PROPERTY(DissolveSoftness), "0.05", "The range of the mask over which a texel fades."),
        share(MOTE_PROPERTY(EdgeWidth), "0.1", "The range of the mask, next to what is gone, that takes `EdgeColor`."),
        Row(MOTE_PROPERTY(EdgeColor), Type::Color, Live, "",
            "Of that edge, which is drawn if this or `EdgeWidth` is given; White unless given."),
        share(MOTE_PROPERTY(Lighting), "",
            "The share of the world's light and shade: 1 for a mesh unless given, and else 0. A sprite "
            "is lit as a ball, and a strip as a tube."),
        Row(MOTE_PROPERTY(NormalMap), Type::File, Fixed, "",
            "An image of normals, with green up, cut into the same `Frames`. `Lighting` is then 1 unless given."),
        Row(MOTE_PROPERTY(Rim), Type::Color, Live, "", "A colour added towards the outline. `Opacity` applies."),
        Row(MOTE_PROPERTY(Intensity), Type::Number, Live, "1",
            "Multiplies linear light. Past white the hue holds, and the excess blooms.").within(0, 1e4),
        Row(MOTE_PROPERTY(Soft), Type::Number, Live, "0",
            "In 3D, it fades within this length in front of anything solid.").in(Unit::Length).at_least(0),
        Row(MOTE_PROPERTY(NearFade), Type::Number, Live, "0",
            "In 3D, it fades within this length of the camera.").in(Unit::Length).at_least(0),
        share(MOTE_PROPERTY(Additive), "0",
            "With `Blend=\"Alpha\"`, the share of its alpha that does not cover: 1 is added light."),
        Row(MOTE_PROPERTY(Distort), Type::Number, Live, "0",
            "Moves what is behind by up to this length, down the slope of the image's alpha. `Color` "
            "and `Opacity` do not change that.").in(Unit::Length),
    }};
}

}  // namespace

const PropertyGroup& appearance_properties() {
    static const PropertyGroup group = appearance();
    return group;
}

const PropertyGroup& drawing_properties() {
    static const PropertyGroup group = drawing();
    return group;
}

const PropertyGroup& look_properties() {
    static const PropertyGroup group = looks();
    return group;
}

void add_looks(std::vector<ElementInfo>& elements) {
    elements.push_back({MOTE_ELEMENT(Draw), Family::Draw,
        "A further look of each particle, drawn after the emitter's own. Its `Color`, `Opacity` and `Scale` "
        "multiply the particle's, its `Offset` and `Rotation` add, and all else replaces the emitter's if given.",
        {}, {&naming_properties(), &appearance_properties(), &drawing_properties(), &look_properties()},
        {Family::Image}});
    elements.push_back({MOTE_ELEMENT(Image), Family::Image,
        "An image for `sample`, in the pixel expressions of the element that holds it and of all within that.", {
        Row(MOTE_PROPERTY(Name), Type::Text, Fixed, "", "As `sample` refers to it.").required(),
        Row(MOTE_PROPERTY(Source), Type::File, Fixed, "",
            "An image file, or a built-in image such as `Noise`.").required(),
        Row(MOTE_PROPERTY(Wrap), Type::Keyword, Fixed, "Clamp", "What lies beyond 0 and 1: its edge, or itself again.")
            .words({"Clamp", "Repeat"}),
    }});
}

// clang-format on

}  // namespace mote::lang
