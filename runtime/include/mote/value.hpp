// The values that a game gives to an effect's parameters.
#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <variant>

namespace mote {

// sRGB, with straight alpha unless a field's comment says otherwise.
struct Color {
    std::uint8_t r = 0, g = 0, b = 0, a = 255;

    bool operator==(const Color&) const = default;
};

constexpr Color premultiplied(Color color) {
    const auto scale = [color](std::uint8_t channel) {
        return static_cast<std::uint8_t>((channel * color.a + 127) / 255);
    };
    return {scale(color.r), scale(color.g), scale(color.b), color.a};
}

enum class ValueType : std::uint8_t { Number, Vector, Color, Bool };

// A number of any type, a bool, a vector or a colour.
class Value {
public:
    template <class Number, std::enable_if_t<std::is_arithmetic_v<Number>, int> = 0>
    Value(Number number)
        : value_(
              static_cast<std::conditional_t<std::is_same_v<Number, bool>, bool, double>>(number)) {
    }
    Value(glm::vec3 vector) : value_(vector) {}  // z is ignored in 2D
    Value(Color color) : value_(color) {}

    ValueType type() const { return static_cast<ValueType>(value_.index()); }

    // The value if it is a T (double, glm::vec3, Color or bool), else null.
    template <class T>
    const T* as() const {
        return std::get_if<T>(&value_);
    }

    bool operator==(const Value&) const = default;

private:
    std::variant<double, glm::vec3, Color, bool> value_;
};

}  // namespace mote
