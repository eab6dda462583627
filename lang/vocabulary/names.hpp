// The elements, properties and keywords, as the code knows them. The *_table.cpp files define them.
#pragma once

#include <cstdint>

namespace mote::lang {

// clang-format off
enum class Kind : std::uint8_t {
    Effect, ParticleSystem, Parameter, Include,
    PointEmitter, LineEmitter, CircleEmitter, BoxEmitter, PolygonEmitter, PathEmitter, ImageEmitter,
    Burst, Variable,
    Force, Attractor, Vortex, Turbulence, SpeedLimit, Kill,
    ResourceDictionary, Style, Setter,
    Value, Number, Vector, Color, Bool, Curve, StaticResource, Binding,
    ColorKeyFrameCollection, DoubleKeyFrameCollection,
    LinearColorKeyFrame, DiscreteColorKeyFrame, SplineColorKeyFrame, EasingColorKeyFrame,
    LinearDoubleKeyFrame, DiscreteDoubleKeyFrame, SplineDoubleKeyFrame, EasingDoubleKeyFrame,
    QuadraticEase, CubicEase, QuarticEase, QuinticEase, PowerEase, SineEase, CircleEase,
    ExponentialEase, BackEase, ElasticEase, BounceEase,
};

enum class Property : std::uint8_t {
    Name, Style, Key, Value, Type, Source,
    Dimensions, StepRate, Prewarm, Width, Height, Background,
    Default, Min, Max, Scope, Space,
    Position, X, Y, Gravity, Drag, Wind,
    From, X1, Y1, To, X2, Y2, Radius, InnerRadius, Arc, ArcStart, Extent, Points, Data, Fill,
    ShapeRotation, ShapeScale, Along, Attach,
    Rate, RatePerDistance, Burst, Delay, Duration, Loop,
    MaxParticles, Throttle, Regenerate, Population, MinParticles,
    Time, Count, Repeat, Interval, Trigger,
    LifeSpan, MinLifeSpan, MaxLifeSpan, Age, Mass, MinMass, MaxMass, IsAnchor,
    PositionOffset, MinPositionOffset, MaxPositionOffset,
    MinPositionOffsetX, MaxPositionOffsetX, MinPositionOffsetY, MaxPositionOffsetY,
    Velocity, MinHorizontalVelocity, MaxHorizontalVelocity, MinVerticalVelocity, MaxVerticalVelocity,
    Speed, Direction, Angle, Spread, InheritVelocity,
    Size, SizeKeyFrames, Scale, ParticleWidth, MinParticleWidth, MaxParticleWidth,
    ParticleHeight, MinParticleHeight, MaxParticleHeight,
    Color, ColorKeyFrames, ColorInterpolation, Opacity, OpacityKeyFrames, StartOpacity, EndOpacity,
    Rotation, RotationKeyFrames, Spin, Offset,
    Sprite, Texture, Filter, Stroke, StrokeThickness, Frames, Frame, FrameRate, Align, Stretch,
    Blend, BlendFactors, Sort, Layer,
    Strength, Falloff, KillRadius, Evolution, When,
    TargetType, BasedOn, Property, ResourceKey, Path, A, R, G, B,
    KeyTime, KeySpline, EasingFunction, EasingMode,
    Power, Exponent, Amplitude, Oscillations, Springiness, Bounces, Bounciness,
};
// clang-format on

// Each is in the order of its property's keywords.
enum class ParameterScope : std::uint8_t { Instance, World };
enum class Space : std::uint8_t { World, Local };
enum class ColorInterpolation : std::uint8_t { Linear, SRgb };
enum class Sprite : std::uint8_t { Ellipse, Square, Glow, Smoke, Spark, Star, Ring, None };
enum class Align : std::uint8_t { Screen, Velocity };
enum class Falloff : std::uint8_t { None, Linear, InverseSquare };
enum class EasingMode : std::uint8_t { EaseIn, EaseOut, EaseInOut };

}  // namespace mote::lang
