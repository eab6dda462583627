// A checked value: every form of the language, from a literal to an expression, as one typed tree.
#pragma once

#include <array>
#include <variant>

#include "lang/text/span.hpp"
#include "lang/vocabulary/functions.hpp"

namespace mote::lang {

struct Easing {
    enum class Shape : std::uint8_t {
        Linear,
        Discrete,
        Spline,
        Power,
        Sine,
        Circle,
        Exponential,
        Back,
        Elastic,
        Bounce,
    };

    Shape shape = Shape::Linear;
    EasingMode mode = EasingMode::EaseIn;
    std::array<double, 4> numbers{};  // a spline's x1 y1 x2 y2; else its element's, in order
};

// Lies at share + seconds / life. Its easing shapes the segment that arrives at it.
struct CurveKey {
    double share = 0;
    double seconds = 0;
    Easing easing{};
};

struct Term {
    // A vector's axes, or a colour's sRGB channels and alpha in 0..1. Forever is infinity.
    struct Literal {
        std::array<double, 4> numbers;
    };
    struct Keyword {};  // the property's only one: Outward, Even
    struct Range {
        bool whole;
    };
    struct Choice {
        std::vector<double> weights;
    };
    // The operands are the keys' values, and then the input if it is not the stage's own.
    struct Curve {
        std::vector<CurveKey> keys;
    };
    struct Parameter {
        std::size_t index;
    };
    struct Variable {
        std::size_t index;
    };
    struct Component {
        std::size_t index;
    };

    // Of one of Document::images, at the operand.
    struct Sample {
        std::size_t image;
    };

    // A child's parent's.
    struct Inherited {
        enum Part : std::uint8_t { Position, Velocity, Normal, Color, Size, Variable };

        Part part;
        std::size_t variable;  // in Element::inherited
    };

    // The operand, a name, as a neighbour has it.
    struct Other {};

    using Form = std::variant<Literal, Keyword, Range, Choice, Curve, Builtin, Parameter, Variable,
                              Function, Component, Sample, Inherited, Other>;

    Form form{};
    Type type = Type::Invalid;
    Span span{};
    std::vector<Term> operands{};
    std::uint32_t draw = 0;  // tells a random form's draw from the element's others

    bool valid() const { return type != Type::Invalid; }
    template <class T>
    const T* as() const {
        return std::get_if<T>(&form);
    }
};

inline Term number_literal(double value, Span span) {
    return {Term::Literal{{value}}, Type::Number, span};
}

// How many numbers a value of the type has. Terms do not say whether they are of 2D, where z is 0.
constexpr std::size_t component_count(Type type, std::size_t dimensions = 3) {
    return type == Type::Vector ? dimensions : type == Type::Color ? 4 : type == Type::Pair ? 2 : 1;
}

// FNV-1a. Random values depend on it, so it never changes.
constexpr std::uint32_t hash_name(std::string_view name, std::uint32_t state = 0x811C9DC5) {
    for (const char c : name) state = (state ^ static_cast<unsigned char>(c)) * 0x01000193;
    return state;
}

// Names a property's draw by its number within the property.
constexpr std::uint32_t draw_of(std::string_view property, std::uint32_t number) {
    return hash_name(property) + number * 0x9E3779B9;
}

}  // namespace mote::lang
