// WPF's key frames and easing functions.
#include "lang/vocabulary/table.hpp"

namespace mote::lang {

using enum Stage;

// clang-format off

void add_key_frames(std::vector<ElementInfo>& elements) {
    const Row key(MOTE_PROPERTY(Key), Type::Text, Fixed, "", "Its name as a resource.");
    const Row label(MOTE_PROPERTY(Name), Type::Text, Fixed, "", "WPF's `x:Name`. Mote does not use it.");
    elements.push_back({MOTE_ELEMENT(KeySpline), Family::Value,
        "The long form of a key frame's `KeySpline`.", {
        key,
        Row(MOTE_PROPERTY(Value), Type::Points, Fixed, "", "Both points. It may also be the element's text."),
        Row(MOTE_PROPERTY(ControlPoint1), Type::Vector, Fixed, "0,0", "The first, as x,y."),
        Row(MOTE_PROPERTY(ControlPoint2), Type::Vector, Fixed, "1,1", "The second."),
        label,
    }});
    elements.push_back({MOTE_ELEMENT(ColorKeyFrameCollection), Family::KeyFrames,
        "Key frames of a colour.", {key, label}, {}, {Family::KeyFrame}});
    elements.push_back({MOTE_ELEMENT(DoubleKeyFrameCollection), Family::KeyFrames,
        "Key frames of a number.", {key, label}, {}, {Family::KeyFrame}});

    static const PropertyGroup timing{"Key time", {
        Row(MOTE_PROPERTY(KeyTime), Type::KeyTime, Fixed, "Uniform",
            "A share of the life (`30%`), an age (`0.5s`, `0:0:0.5`), `Uniform` or `Paced`."),
        label,
    }};
    const Row color(MOTE_PROPERTY(Value), Type::Color, Live, "#00000000", "At the key.");
    const Row number(MOTE_PROPERTY(Value), Type::Number, Live, "0", "At the key.");
    const Row spline(MOTE_PROPERTY(KeySpline), Type::Points, Fixed, "0,0 1,1",
        "The two control points of a Bezier curve from 0,0 to 1,1.");
    const Row easing(MOTE_PROPERTY(EasingFunction), Type::Easing, Fixed, "",
        "An easing element, or a name such as `CubicOut`.");
    const auto frame = [&elements](Kind kind, std::string_view name, std::string_view help,
                                   std::vector<PropertyInfo> own) {
        elements.push_back({kind, name, Family::KeyFrame, help, std::move(own), {&timing}});
    };
    const std::string_view linear = "Is approached at a steady pace.";
    const std::string_view discrete = "Takes over at once, at its time.";
    const std::string_view splined = "Is approached along a Bezier curve.";
    const std::string_view eased = "Is approached through an easing function.";
    frame(MOTE_ELEMENT(LinearColorKeyFrame), linear, {color});
    frame(MOTE_ELEMENT(DiscreteColorKeyFrame), discrete, {color});
    frame(MOTE_ELEMENT(SplineColorKeyFrame), splined, {color, spline});
    frame(MOTE_ELEMENT(EasingColorKeyFrame), eased, {color, easing});
    frame(MOTE_ELEMENT(LinearDoubleKeyFrame), linear, {number});
    frame(MOTE_ELEMENT(DiscreteDoubleKeyFrame), discrete, {number});
    frame(MOTE_ELEMENT(SplineDoubleKeyFrame), splined, {number, spline});
    frame(MOTE_ELEMENT(EasingDoubleKeyFrame), eased, {number, easing});

    static const PropertyGroup mode{"Easing mode", {
        key, label,
        Row(MOTE_PROPERTY(EasingMode), Type::Keyword, Fixed, "EaseOut",
            "Which end of the segment the function shapes.").words({"EaseIn", "EaseOut", "EaseInOut"}),
    }};
    const auto ease = [&elements](Kind kind, std::string_view name, std::string_view help,
                                  std::vector<PropertyInfo> own = {}) {
        elements.push_back({kind, name, Family::Easing, help, std::move(own), {&mode}});
    };
    ease(MOTE_ELEMENT(QuadraticEase), "t^2");
    ease(MOTE_ELEMENT(CubicEase), "t^3");
    ease(MOTE_ELEMENT(QuarticEase), "t^4");
    ease(MOTE_ELEMENT(QuinticEase), "t^5");
    ease(MOTE_ELEMENT(PowerEase), "t^Power", {
        Row(MOTE_PROPERTY(Power), Type::Number, Fixed, "2", "The exponent.").within(0, 100),
    });
    ease(MOTE_ELEMENT(SineEase), "A quarter of a sine wave.");
    ease(MOTE_ELEMENT(CircleEase), "A quarter of a circle.");
    ease(MOTE_ELEMENT(ExponentialEase), "Grows exponentially.", {
        Row(MOTE_PROPERTY(Exponent), Type::Number, Fixed, "2", "How sharply.").within(-80, 80),
    });
    ease(MOTE_ELEMENT(BackEase), "Draws back before it sets off.", {
        Row(MOTE_PROPERTY(Amplitude), Type::Number, Fixed, "1", "How far.").at_least(0),
    });
    ease(MOTE_ELEMENT(ElasticEase), "Swings like a spring.", {
        Row(MOTE_PROPERTY(Oscillations), Type::Number, Fixed, "3", "How many times.")
            .in(Unit::Whole).within(0, 100),
        Row(MOTE_PROPERTY(Springiness), Type::Number, Fixed, "3", "How fast the swings grow.")
            .within(0, 80),
    });
    ease(MOTE_ELEMENT(BounceEase), "Bounces like a ball.", {
        Row(MOTE_PROPERTY(Bounces), Type::Number, Fixed, "3", "How many times.")
            .in(Unit::Whole).within(0, 30),
        Row(MOTE_PROPERTY(Bounciness), Type::Number, Fixed, "2",
            "Each bounce's height over the last one's.").within(0, 100),
    });
}

// clang-format on

}  // namespace mote::lang
