#include "runtime/c/convert.hpp"

namespace mote::c {

Result<NamedShape> from_c(const mote_named_shape& shape) {
    static_assert(sizeof(ShapePoint) == sizeof(mote_shape_point) &&
                  offsetof(ShapePoint, color) == offsetof(mote_shape_point, color));
    if (shape.emitter == nullptr) return is_null("the emitter's name");
    if (shape.points == nullptr && shape.point_count > 0) return is_null("the array of points");
    return NamedShape{shape.emitter,
                      {reinterpret_cast<const ShapePoint*>(shape.points), shape.point_count}};
}

Result<Value> from_c(const mote_value& value) {
    switch (value.type) {
        case MOTE_NUMBER: return Value(value.number);
        case MOTE_VECTOR: return Value(from_c(value.vector));
        case MOTE_COLOR: return Value(std::bit_cast<Color>(value.color));
        case MOTE_BOOL: return Value(value.boolean);
        default:
            return Error{ErrorCode::InvalidArgument,
                         std::to_string(value.type) + " is not a mote_value_type"};
    }
}

mote_value to_c(const Value& value) {
    mote_value plain{};
    plain.type = to_c(value.type());
    if (const auto* number = value.as<double>()) plain.number = *number;
    if (const auto* vector = value.as<glm::vec3>()) plain.vector = to_c(*vector);
    if (const auto* color = value.as<Color>()) plain.color = to_c(*color);
    if (const auto* boolean = value.as<bool>()) plain.boolean = *boolean;
    return plain;
}

Error is_null(std::string_view what) {
    return {ErrorCode::InvalidArgument, std::string(what) + " is null"};
}

mote_status report(const Status& status, mote_error* to) {
    const mote_status code = status ? mote_status{MOTE_OK} : to_c(status.error().code);
    if (to == nullptr) return code;
    to->status = code;

    // A long message loses its middle: it is a path that is long, and the cause follows that.
    std::string message = status.error().message;
    if (constexpr std::size_t half = sizeof to->message / 2 - 6;
        message.size() >= sizeof to->message) {
        const auto character_at = [&message](std::size_t at) {
            for (int step = 0; step < 3 && (message[at] & 0xC0) == 0x80; ++step) --at;
            return at;
        };
        const std::size_t cut = character_at(half);
        message.replace(cut, character_at(message.size() - half) - cut, "...");
    }
    std::memcpy(to->message, message.c_str(), message.size() + 1);
    return code;
}

Status check_struct_size(std::size_t given, std::size_t known) {
    if (given < sizeof given)
        return Error{ErrorCode::InvalidArgument, "the options were not set up by their _init"};
    if (given > known) {
        return Error{ErrorCode::NewerFormat,
                     "the options are of a later version of mote.h than this library, or were not "
                     "set up by their _init"};
    }
    return {};
}

}  // namespace mote::c

using mote::c::to_c;

uint32_t mote_api_version() { return MOTE_API_VERSION; }

mote_value mote_number_value(double number) { return to_c(mote::Value(number)); }

mote_value mote_vector_value(float x, float y, float z) {
    return to_c(mote::Value(glm::vec3(x, y, z)));
}

mote_value mote_color_value(uint8_t r, uint8_t g, uint8_t b, uint8_t a) {
    return to_c(mote::Value(mote::Color{r, g, b, a}));
}

mote_value mote_bool_value(bool boolean) { return to_c(mote::Value(boolean)); }

uint64_t mote_parameter_id(const char* name) {
    return name != nullptr ? mote::ParameterId(name).hash() : 0;
}
