#include "lang/vocabulary/functions.hpp"

#include <algorithm>

namespace mote::lang {
namespace {

constexpr Type any = Type::Any;
constexpr Type number = Type::Number;
constexpr Type vector = Type::Vector;
constexpr Type pair = Type::Pair;
constexpr Type color = Type::Color;
constexpr Type truth = Type::Bool;

// clang-format off

std::vector<FunctionInfo> make_functions() {
    using enum Function;
    const Signature unary{{any}, any};
    const Signature binary{{any, any}, any};
    const Signature ternary{{any, any, any}, any};
    const Signature order{{number, number}, truth};
    const Signature logic{{truth, truth}, truth};
    const std::vector<Signature> equality{{{any, any}, truth}, logic};
    return {
        {Add, "+", {binary}}, {Subtract, "-", {binary}}, {Multiply, "*", {binary}},
        {Divide, "/", {binary}}, {Modulo, "%", {binary}}, {Negate, "-", {unary}},
        {Less, "lt", {order}}, {LessEqual, "le", {order}},
        {Greater, "gt", {order}}, {GreaterEqual, "ge", {order}},
        {Equal, "eq", equality}, {NotEqual, "ne", equality},
        {And, "and", {logic}}, {Or, "or", {logic}}, {Not, "not", {{{truth}, truth}}},
        {Conditional, "?:", {{{truth, any, any}, any}, {{truth, truth, truth}, truth}}},

        {Vec, "vec", {{{number, number}, vector, 2}, {{number, number, number}, vector, 3}, {{number}, vector},
                      {{number, number}, pair, 3}},
         "A vector, with a number for each of the effect's axes or one for all. In 3D two make a pair."},
        {Rgb, "rgb", {{{number, number, number}, color}}, "A colour from sRGB channels in 0..1."},
        {Rgba, "rgba", {{{number, number, number, number}, color}, {{color, number}, color}},
         "Likewise, with an alpha."},
        {Hsv, "hsv", {{{number, number, number}, color}, {{number, number, number, number}, color}},
         "A colour from hue, saturation, value and alpha in 0..1. The hue wraps around."},
        {Abs, "abs", {unary}, "Without its sign."},
        {Min, "min", {binary}, "The lesser."},
        {Max, "max", {binary}, "The greater."},
        {Clamp, "clamp", {ternary}, "The first, held between the other two."},
        {Saturate, "saturate", {unary}, "Held between 0 and 1."},
        {Mix, "mix", {ternary}, "From the first to the second as the third goes from 0 to 1."},
        {Step, "step", {binary}, "0 while the second is below the first, else 1."},
        {Smoothstep, "smoothstep", {ternary},
         "Eases from 0 to 1 as the third goes from the first to the second."},
        {Floor, "floor", {unary}, "Rounded down."},
        {Ceil, "ceil", {unary}, "Rounded up."},
        {Round, "round", {unary}, "The nearest whole number; a half goes up."},
        {Fract, "fract", {unary}, "What `floor` leaves over."},
        {Sign, "sign", {unary}, "-1, 0 or 1."},
        {Sqrt, "sqrt", {unary}, "The square root; 0 of a negative number."},
        {Pow, "pow", {binary}, "The first to the power of the second; 0 where that has no value."},
        {Exp, "exp", {unary}, "e to that power."},
        {Log, "log", {unary}, "The natural logarithm; 0 of what is not above 0."},
        {Sin, "sin", {unary}, "Of radians."},
        {Cos, "cos", {unary}, "Of radians."},
        {Tan, "tan", {unary}, "Of radians."},
        {Asin, "asin", {unary}, "In radians, of a number held between -1 and 1."},
        {Acos, "acos", {unary}, "Likewise."},
        {Atan2, "atan2", {binary}, "The angle of y and x, in radians."},
        {Radians, "radians", {unary}, "From degrees."},
        {Degrees, "degrees", {unary}, "From radians."},
        {Length, "length", {{{vector}, number}, {{number}, number}, {{pair}, number, 3}}, "Of a vector."},
        {Distance, "distance", {{{vector, vector}, number}, {{number, number}, number}, {{pair, pair}, number, 3}},
         "Between two points."},
        {Normalize, "normalize", {{{vector}, vector}, {{number}, number}, {{pair}, pair, 3}},
         "With length 1; 0 stays 0."},
        {Dot, "dot", {{{vector, vector}, number}, {{pair, pair}, number, 3}}, "The dot product."},
        {Cross, "cross", {{{vector, vector}, number, 2}, {{vector, vector}, vector, 3}},
         "The cross product; in 2D the number `a.x * b.y - a.y * b.x`."},
        {Perp, "perp", {{{vector}, vector}, {{pair}, pair, 3}}, "Turned a quarter, as by an `Angle` of 90."},
        {Rotate, "rotate", {{{vector, number}, vector}, {{vector, vector, number}, vector, 3}, {{pair, number}, pair, 3}},
         "Turned by that many degrees, as by an `Angle`; or in 3D about the second vector."},
        {Reflect, "reflect", {{{vector, vector}, vector}, {{pair, pair}, pair, 3}},
         "Bounced off a surface with that normal, which may be of any length."},
        {Polar, "polar", {{{number, number}, vector}},
         "The vector of that length at that `Angle`, in degrees."},
        {Noise, "noise", {{{number}, number}, {{number, number}, number},
                          {{number, number, number}, number}, {{vector}, number},
                          {{vector, number}, number}, {{pair}, number, 3}, {{pair, number}, number, 3}},
         "Smooth noise in -1..1, with about one feature a unit. It is the same for every seed."},
        {Rand, "rand", {{{}, number}, binary},
         "0..1, or between two values on each axis or channel. Each call is its own draw, fixed "
         "for a particle."},
        {Jitter, "jitter", {{{}, number}}, "0..1, drawn anew each step."},
        {InSphere, "inSphere", {{{}, vector}}, "A random point within radius 1, fixed for a particle."},
        {OnSphere, "onSphere", {{{}, vector}}, "A random point at radius 1, likewise."},
        {Birth, "birth", {unary, {{truth}, truth}}, "As it was at the particle's birth."},
        {Sample, "sample", {{{Type::Image, pair}, color}},
         "In a pixel expression, the colour of the `Image` of that name, from 0,0 at its top left to 1,1."},
    };
}

}  // namespace

std::span<const BuiltinInfo> all_builtins() {
    static const std::vector<BuiltinInfo> builtins{
        {Builtin::Age, "age", number, Stage::Live, "The particle's, in seconds."},
        {Builtin::Life, "life", number, Stage::Birth, "Its whole span, in seconds."},
        {Builtin::T, "t", number, Stage::Live, "`age / life`; 0 for a life of `Forever`."},
        {Builtin::Id, "id", number, Stage::Birth, "Counts the emitter's births. `id % n` is exact."},
        {Builtin::Index, "index", number, Stage::Birth, "Within its burst or population; else 0."},
        {Builtin::Count, "count", number, Stage::Birth, "Of its burst or population; else 1."},
        {Builtin::Position, "position", vector, Stage::Birth, "In the effect's frame, without `Offset`."},
        {Builtin::Origin, "origin", vector, Stage::Birth, "The emitter's place at the birth."},
        {Builtin::Velocity, "velocity", vector, Stage::Birth, "In the effect's frame."},
        {Builtin::Speed, "speed", number, Stage::Birth, "`length(velocity)`"},
        {Builtin::Mass, "mass", number, Stage::Birth, "The particle's."},
        {Builtin::Time, "time", number, Stage::Emitter, "Seconds on the instance's clock."},
        {Builtin::Generation, "generation", number, Stage::Birth, "In a tree, 0 for the root, 1 for its children and so on; else 0."},
        {Builtin::Neighbors, "neighbors", number, Stage::Live, "How many the last `Neighbors`, `Flock` or `Fluid` that acts on it has found."},
        {Builtin::Uv, "uv", pair, Stage::Pixel, "From 0,0 at the image's top left to 1,1, before `UvScale` and `UvOffset`."},
        {Builtin::Texel, "texel", color, Stage::Pixel, "The image's colour there, after `Ramp`."},
        {Builtin::Color, "color", color, Stage::Pixel, "The particle's, with its `Opacity`."},
        {Builtin::Normal, "normal", vector, Stage::Pixel, "Of the surface, in the world's directions, as `Lighting` has it."},
        {Builtin::Facing, "facing", number, Stage::Pixel, "0 at an outline, and 1 where the surface faces the eye."},
    };
    return builtins;
}

// clang-format on

std::span<const FunctionInfo> all_functions() {
    static const std::vector<FunctionInfo> functions = make_functions();
    return functions;
}

const FunctionInfo& info(Function function) {
    return *std::ranges::find(all_functions(), function, &FunctionInfo::function);
}

std::string describe_arguments(std::span<const Type> types) {
    std::string list;
    for (const Type type : types) {
        if (!list.empty()) list += ", ";
        const std::string_view phrase = describe(type);
        list += phrase.substr(phrase.find(' ') + 1);
    }
    return '(' + list + ')';
}

std::string describe_signatures(const FunctionInfo& function) {
    std::string text;
    for (const Signature& signature : function.signatures) {
        text += (text.empty() ? "" : " or ") + describe_arguments(signature.arguments);
        if (signature.dimensions != 0) text += signature.dimensions == 2 ? " in 2D" : " in 3D";
    }
    return text;
}

}  // namespace mote::lang
