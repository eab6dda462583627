// The elements, properties and keywords, as the code knows them. The *_table.cpp files define them.
#pragma once

#include <cstdint>

namespace mote::lang {

// clang-format off
enum class Kind : std::uint8_t {
    Effect, ParticleSystem, Parameter, Include,
    PointEmitter, LineEmitter, CircleEmitter, BoxEmitter, PolygonEmitter, PathEmitter, ImageEmitter,
    SphereEmitter, MeatballEmitter, BranchEmitter, TextEmitter, MeshEmitter, HostEmitter,
    Burst, Variable, Cue,
    Force, Attractor, Vortex, Turbulence, SpeedLimit, Kill, Neighbors, Flock, Fluid,
    PlaneCollider, CircleCollider, SphereCollider, BoxCollider, HostCollider,
    OnBirth, OnDeath, OnCollide, WhileAlive, Trail, Ribbon, Draw, Image,
    ResourceDictionary, Style, Setter,
    Value, Number, Vector, Color, Bool, Curve, StaticResource, Binding, Static, KeySpline,
    ColorKeyFrameCollection, DoubleKeyFrameCollection,
    LinearColorKeyFrame, DiscreteColorKeyFrame, SplineColorKeyFrame, EasingColorKeyFrame,
    LinearDoubleKeyFrame, DiscreteDoubleKeyFrame, SplineDoubleKeyFrame, EasingDoubleKeyFrame,
    QuadraticEase, CubicEase, QuarticEase, QuinticEase, PowerEase, SineEase, CircleEase,
    ExponentialEase, BackEase, ElasticEase, BounceEase,
};

enum class Property : std::uint8_t {
    Name, Style, Key, Value, Type, Source,
    Dimensions, StepRate, Prewarm, Width, Height, Background, Camera, CameraTarget,
    Projection, PixelSize, Palette, TimeScale, Follow, Text, Font, FontSize, Region, SourceTexture, Mask, MayThin,
    Default, Min, Max, Scope, Space, Simulation,
    Position, X, Y, Z, Gravity, Drag, Wind,
    From, X1, Y1, Z1, To, X2, Y2, Z2, Radius, InnerRadius, Arc, ArcStart, Extent, Points, Data, Fill,
    ShapeRotation, ShapeScale, Facing, Along, Attach,
    SpringConstant, MinSpringConstant, MaxSpringConstant,
    DampeningConstant, MinDampeningConstant, MaxDampeningConstant,
    RestLength, MinRestLength, MaxRestLength, PerAxis, ShowSprings, SpringWidth,
    Anchors, Depth, Branching, GrowTime,
    Rate, RatePerDistance, Burst, Delay, Duration, Loop,
    MaxParticles, Throttle, Regenerate, Population, MinParticles,
    Time, Count, Repeat, Interval, Trigger,
    LifeSpan, MinLifeSpan, MaxLifeSpan, Age, Mass, MinMass, MaxMass, IsAnchor,
    PositionOffset, MinPositionOffset, MaxPositionOffset,
    MinPositionOffsetX, MaxPositionOffsetX, MinPositionOffsetY, MaxPositionOffsetY,
    Velocity, MinHorizontalVelocity, MaxHorizontalVelocity, MinVerticalVelocity, MaxVerticalVelocity,
    Speed, Direction, Angle, Elevation, Spread, InheritVelocity,
    Size, SizeKeyFrames, Scale, ParticleWidth, MinParticleWidth, MaxParticleWidth,
    ParticleHeight, MinParticleHeight, MaxParticleHeight,
    Color, ColorKeyFrames, ColorInterpolation, Opacity, OpacityKeyFrames, StartOpacity, EndOpacity,
    Rotation, RotationKeyFrames, Spin, Axis, Offset,
    Sprite, Texture, Mesh, Filter, Stroke, StrokeThickness, Frames, Frame, FrameRate, Align, Stretch,
    Blend, BlendFactors, Sort, Layer, ParticleDepth, Orientation, Animation, Wrap,
    Pivot, FlipX, FlipY, KeepAspect, UvScale, UvOffset, Additive, Intensity, Ramp,
    Dissolve, DissolveMask, DissolveSoftness, EdgeWidth, EdgeColor,
    FrameBlend, Distort, Soft, NearFade, Lighting, NormalMap, Rim, Pixel, Merge,
    Strength, Falloff, KillRadius, Evolution, When,
    Force, Separation, Alignment, Cohesion, Spacing, Viscosity, Elasticity,
    Normal, Inside, Response, Restitution, Friction, MinImpact,
    Emit, Probability, Event, Collider, Tile, Scroll, Across,
    TargetType, BasedOn, Property, ResourceKey, Path, Member, A, R, G, B,
    KeyTime, KeySpline, ControlPoint1, ControlPoint2, EasingFunction, EasingMode,
    Power, Exponent, Amplitude, Oscillations, Springiness, Bounces, Bounciness,
};
// clang-format on

// Each is in the order of its property's keywords.
enum class ParameterScope : std::uint8_t { Instance, World };
enum class Simulation : std::uint8_t { Cpu, Gpu };
enum class Space : std::uint8_t { World, Local };
enum class ColorInterpolation : std::uint8_t { Linear, SRgb };
// clang-format off
enum class Sprite : std::uint8_t {
    Ellipse, Square, Glow, Smoke, Spark, Star, Ring, Band, Beam,
    Flame, Puff, Shard, Drop, Slash, Hit, Bolt, Scorch, Flare, Shock, Splat, Bubble, Snowflake, Heart, Blob,
    Noise, Streaks, Hexagons, None,
};
// clang-format on
enum class Align : std::uint8_t { Screen, Velocity, Ground, Upright };
enum class Projection : std::uint8_t { Perspective, TopDown };
enum class Region : std::uint8_t { Surface, Volume, Vertices };
enum class Wrap : std::uint8_t { Clamp, Repeat };
enum class Falloff : std::uint8_t { None, Linear, InverseSquare };
enum class EasingMode : std::uint8_t { EaseIn, EaseOut, EaseInOut };

constexpr bool feels_neighbors(Kind kind) { return kind >= Kind::Neighbors && kind <= Kind::Fluid; }

constexpr bool is_flipbook(Sprite sprite) {
    return sprite == Sprite::Flame || sprite == Sprite::Puff;
}

}  // namespace mote::lang
