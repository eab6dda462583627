// The ways in which XAML may write key frames. Each must mean what its short form does.
#include "tests/support/effects.hpp"

namespace mote::test {
namespace {

std::string with_key_frames(const std::string& property, const std::string& keys,
                            const std::string& root = {}) {
    return in_system(
        "<ParticleSystem.Resources>"
        "<KeySpline x:Key='swift' ControlPoint1='0.1,0.8'/><KeyTime x:Key='half'>50%</KeyTime>"
        "<x:Static x:Key='hot' Member='Colors.Gold'/></ParticleSystem.Resources>"
        "<PointEmitter Burst='1'><PointEmitter." +
            property + "KeyFrames>" + keys + "</PointEmitter." + property +
            "KeyFrames></PointEmitter>",
        root);
}

}  // namespace

TEST_CASE("A key frame without a Value has WPF's: 0, or transparent black") {
    const std::string numbers =
        "<LinearDoubleKeyFrame KeyTime='0%' Value='40'/><LinearDoubleKeyFrame/>";
    CHECK(play(with_key_frames("Rotation", numbers), 0.25).at(0).rotation == about(30));
    const std::string colors = "<DiscreteColorKeyFrame KeyTime='0%'/>";
    CHECK(play(with_key_frames("Color", colors), 0.25).at(0).color == Color{0, 0, 0, 0});
}

TEST_CASE("The long forms of key frames compile as their short forms do") {
    struct Form {
        std::string property, written, plain;
    };
    const auto spline = [](const std::string& inside) {
        return "<SplineDoubleKeyFrame Value='9'><SplineDoubleKeyFrame.KeySpline>" + inside +
               "</SplineDoubleKeyFrame.KeySpline></SplineDoubleKeyFrame>";
    };
    const std::string splined = "<SplineDoubleKeyFrame Value='9' KeySpline='0.1,0.8 1,1'/>";
    const std::string gold = "<LinearColorKeyFrame Value='#FFD700'/>";
    const std::string halfway = "<LinearDoubleKeyFrame Value='9' KeyTime='50%'/>";
    const std::vector<Form> forms{
        {"Size", spline("<KeySpline ControlPoint1='0.1,0.8' ControlPoint2='1,1' x:Name='s'/>"),
         splined},
        {"Size", spline("<KeySpline>0.1,0.8,1,1</KeySpline>"), splined},
        {"Size",
         spline("<KeySpline><KeySpline.ControlPoint1><Point X='0.1' "
                "Y='0.8'/></KeySpline.ControlPoint1></KeySpline>"),
         splined},
        {"Size", spline("<StaticResource ResourceKey='swift'/>"), splined},
        {"Size", "<LinearDoubleKeyFrame Value='9' KeyTime='{StaticResource half}'/>", halfway},
        {"Size",
         "<DoubleKeyFrameCollection x:Name='all' po:Freeze='True'><LinearDoubleKeyFrame x:Name='a' "
         "x:Uid='a'>"
         "<DoubleKeyFrame.Value><sys:Double>9</sys:Double></DoubleKeyFrame.Value>"
         "<LinearDoubleKeyFrame.KeyTime><KeyTime>50%</KeyTime></LinearDoubleKeyFrame.KeyTime>"
         "</LinearDoubleKeyFrame></DoubleKeyFrameCollection>",
         halfway},
        {"Size", "<LinearDoubleKeyFrame Value='2' KeyTime='{x:Static KeyTime.Paced}'/>" + halfway,
         "<LinearDoubleKeyFrame Value='2' KeyTime='0%'/>" + halfway},
        {"Size", "<EasingDoubleKeyFrame Value='9' KeyTime='50%' EasingFunction='{x:Null}'/>",
         halfway},
        {"Size",
         "<EasingDoubleKeyFrame Value='9'><EasingDoubleKeyFrame.EasingFunction>"
         "<CubicEase x:Name='e' EasingMode='{x:Static EasingMode.EaseIn}'/>"
         "</EasingDoubleKeyFrame.EasingFunction></EasingDoubleKeyFrame>",
         "<EasingDoubleKeyFrame Value='9' EasingFunction='CubicIn'/>"},
        {"Color", "<LinearColorKeyFrame Value='{x:Static Colors.Gold}'/>", gold},
        {"Color", "<LinearColorKeyFrame Value='{x:StaticExtension Member=media:Colors.Gold}'/>",
         gold},
        {"Color", "<LinearColorKeyFrame Value='{StaticResource hot}'/>", gold},
    };
    for (const auto& [property, written, plain] : forms) {
        CAPTURE(written);
        for (const char* root : {"", "Dimensions='3'"})
            CHECK((compile_bytes(with_key_frames(property, written, root)) ==
                   compile_bytes(with_key_frames(property, plain, root))));
    }
}

TEST_CASE("A null Style turns off the style without a key") {
    const Particles particles =
        play(in_system(
                 "<ParticleSystem.Resources><Style><Setter Property='Rotation' Value='30'/></Style>"
                 "</ParticleSystem.Resources><PointEmitter Burst='1'/><PointEmitter Burst='1' "
                 "Style='{x:Null}'/>"),
             0);
    CHECK(of_emitter(particles, 0).at(0).rotation == about(30));
    CHECK(of_emitter(particles, 1).at(0).rotation == 0);
}

TEST_CASE("A resource of 0 serves as a vector that is fixed when compiling") {
    const Effect effect = compile(in_system(
        "<ParticleSystem.Resources><Double x:Key='none'>0</Double></ParticleSystem.Resources>"
        "<PointEmitter Burst='1'/>",
        "CameraTarget='{StaticResource none}'"));
    CHECK((effect.preview().camera_target == glm::vec3(0)));
}

}  // namespace mote::test
