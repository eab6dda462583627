// What expressions can name and call.
#pragma once

#include "lang/vocabulary/vocabulary.hpp"

namespace mote::lang {

// clang-format off
enum class Builtin : std::uint8_t {
    Age, Life, T, Id, Index, Count, Position, Origin, Velocity, Speed, Mass, Time, Generation, Neighbors,
    Uv, Texel, Color, Normal, Facing,  // a pixel's
};

enum class Function : std::uint8_t {
    Add, Subtract, Multiply, Divide, Modulo, Negate,
    Less, LessEqual, Greater, GreaterEqual, Equal, NotEqual, And, Or, Not, Conditional,
    Vec, Rgb, Rgba, Hsv,
    Abs, Min, Max, Clamp, Mix, Step, Smoothstep, Floor, Fract, Sign, Sqrt, Pow, Exp,
    Sin, Cos, Atan2, Radians, Degrees, Length, Normalize, Dot, Cross, Perp, Polar,
    Noise, Rand, Jitter, InSphere, OnSphere, Birth, Sample,
    Round, Ceil, Saturate, Log, Tan, Asin, Acos, Distance, Reflect, Rotate,
};
// clang-format on

struct BuiltinInfo {
    Builtin builtin;
    std::string_view name;
    Type type;
    Stage stage;  // the first at which it is known
    std::string_view help;
};

// One way to call a function. With Type::Any, numbers spread over vectors or colours, and the
// result has the widest type among the arguments.
struct Signature {
    std::vector<Type> arguments;
    Type result;
    std::size_t dimensions = 0;  // if it holds only in 2D, or only in 3D
};

struct FunctionInfo {
    Function function;
    std::string_view name;  // an operator's is its symbol
    std::vector<Signature> signatures;
    std::string_view help{};  // empty for operators
};

std::span<const BuiltinInfo> all_builtins();
std::span<const FunctionInfo> all_functions();
const FunctionInfo& info(Function function);

// "(vector, number)"
std::string describe_arguments(std::span<const Type> types);
std::string describe_signatures(const FunctionInfo& function);

}  // namespace mote::lang
