// Values of JavaScript's, for the length of one call. src/values.ts is the other side.
#pragma once

#include <cstddef>
#include <glm/ext/quaternion_float.hpp>
#include <glm/mat4x4.hpp>
#include <limits>
#include <mote/result.hpp>
#include <mote/value.hpp>
#include <span>
#include <string_view>
#include <vector>

namespace mote::web {

// Chooses an overload of `read`.
template <class T>
struct As {};

// Reading a value as what it is not gives a harmless one, and refuses the call.
class Js {
public:
    enum class Type : std::uint8_t { Nothing, Number, Boolean, Text, Object };

    Js() = default;  // undefined
    template <class Number, std::enable_if_t<std::is_arithmetic_v<Number>, int> = 0>
    Js(Number number) : Js(Value(number)) {}
    Js(glm::vec3 vector) : Js(Value(vector)) {}
    Js(Color color) : Js(Value(color)) {}
    Js(const Value& value);
    Js(std::string_view text);
    Js(const std::string& text) : Js(std::string_view(text)) {}
    Js(const char* text) : Js(std::string_view(text)) {}
    template <class T>
    Js(const std::optional<T>& value) : Js(value ? Js(*value) : Js()) {}
    // A call that returns an error throws it.
    Js(const Error& error);
    Js(const Status& status) : Js(status ? Js() : Js(status.error())) {}

    static Js at(std::uint32_t index);
    static Js bytes(std::span<const std::byte> bytes);
    static Js object(std::initializer_list<std::pair<const char*, Js>> fields);
    template <class Range, class Convert>
    static Js list(const Range& range, Convert convert) {
        const Js list = empty_list();
        for (const auto& item : range) list.append(convert(item));
        return list;
    }
    template <class Range>
    static Js list(const Range& range) {
        return list(range, [](const auto& item) { return Js(item); });
    }

    std::uint32_t index() const { return index_; }
    Type type() const;
    // The name must be a literal.
    Js operator[](const char* name) const;
    Js item(std::size_t place) const;
    std::size_t size() const;

    template <class T>
    T as() const {
        return read(*this, As<T>());
    }
    // Leaves the field as it is if nothing was given.
    template <class T>
    void fill(T& field) const {
        if (type() != Type::Nothing) field = as<T>();
    }
    double as_whole(double least, double most) const;

    // Says that it must be `wanted`.
    void refuse(std::string_view wanted) const;
    // Once all options have been read: any other field is a slip.
    void refuse_other_fields() const;
    static bool is_refused();

private:
    static Js empty_list();
    void append(Js item) const;

    std::uint32_t index_ = 0;
};

inline Js read(Js value, As<Js> /*type*/) { return value; }
bool read(Js value, As<bool> type);
double read(Js value, As<double> type);
float read(Js value, As<float> type);
std::string read(Js value, As<std::string> type);
std::vector<std::byte> read(Js value, As<std::vector<std::byte>> type);
glm::vec2 read(Js value, As<glm::vec2> type);
glm::vec3 read(Js value, As<glm::vec3> type);
glm::quat read(Js value, As<glm::quat> type);
glm::mat4 read(Js value, As<glm::mat4> type);
Color read(Js value, As<Color> type);
Value read(Js value, As<Value> type);

template <std::integral Whole>
Whole read(Js value, As<Whole> /*type*/) {
    constexpr double exact = 9'007'199'254'740'991;  // 2^53 - 1
    using Limits = std::numeric_limits<Whole>;
    return static_cast<Whole>(value.as_whole(std::max(static_cast<double>(Limits::min()), -exact),
                                             std::min(static_cast<double>(Limits::max()), exact)));
}

template <class T>
std::optional<T> read(Js value, As<std::optional<T>> /*type*/) {
    return value.type() == Js::Type::Nothing ? std::nullopt : std::optional(value.as<T>());
}

template <class T>
std::vector<T> read(Js list, As<std::vector<T>> /*type*/) {
    std::vector<T> items;
    for (std::size_t i = 0, size = list.size(); i < size && !Js::is_refused(); ++i)
        items.push_back(list.item(i).as<T>());
    return items;
}

}  // namespace mote::web
