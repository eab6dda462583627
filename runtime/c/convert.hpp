// Between the C API's plain structs and the runtime's types.
#pragma once

#include <mote/mote.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <mote/mote.hpp>

namespace mote::c {

inline glm::vec2 from_c(mote_vec2 v) { return {v.x, v.y}; }
inline glm::vec3 from_c(mote_vec3 v) { return {v.x, v.y, v.z}; }
inline glm::quat from_c(mote_quat q) { return {q.w, q.x, q.y, q.z}; }
inline Handle from_c(mote_handle handle) { return {handle.slot, handle.generation}; }
Result<Value> from_c(const mote_value& value);
Result<NamedShape> from_c(const mote_named_shape& shape);
inline std::optional<glm::vec3> from_c(const mote_vec3* v) {
    return v != nullptr ? std::optional(glm::vec3(v->x, v->y, v->z)) : std::nullopt;
}

inline mote_vec2 to_c(glm::vec2 v) { return {v.x, v.y}; }
inline mote_vec3 to_c(glm::vec3 v) { return {v.x, v.y, v.z}; }
inline mote_quat to_c(glm::quat q) { return {q.x, q.y, q.z, q.w}; }
inline mote_color to_c(Color color) { return std::bit_cast<mote_color>(color); }
inline mote_handle to_c(Handle handle) { return {handle.slot, handle.generation}; }
mote_value to_c(const Value& value);

// Of a view of a whole std::string, or of nothing.
inline const char* to_c(std::string_view text) { return text.empty() ? "" : text.data(); }

// The enumerators are in the same order in both languages.
template <class Enum>
requires std::is_enum_v<Enum>
constexpr std::int32_t to_c(Enum value) {
    return static_cast<std::int32_t>(value) + (std::is_same_v<Enum, ErrorCode> ? 1 : 0);
}
static_assert(to_c(ErrorCode::Graphics) == MOTE_GRAPHICS && to_c(ValueType::Bool) == MOTE_BOOL &&
              to_c(Profiler::Work::Collect) == MOTE_WORK_COLLECT &&
              to_c(EventKind::Finished) == MOTE_EVENT_FINISHED &&
              to_c(BlendMode::Factors) == MOTE_BLEND_FACTORS &&
              to_c(BlendFactor::OneMinusDstAlpha) == MOTE_FACTOR_ONE_MINUS_DST_ALPHA &&
              to_c(Primitive::Mixed) == MOTE_MIXED && to_c(Facing::Ground) == MOTE_FACING_GROUND);

Error is_null(std::string_view what);
// Fills `to` in, unless it is null.
mote_status report(const Status& status, mote_error* to);

// Fills in a struct of the caller's version: an older one gets the fields that it has, and a newer
// one zeros for those that this library lacks.
template <class Struct>
bool give(const Struct& from, Struct* to, std::size_t size) {
    if (to == nullptr) return false;
    std::memset(static_cast<void*>(to), 0, size);
    std::memcpy(to, &from, std::min(size, sizeof from));
    return true;
}

template <class Options>
void initialise(Options defaults, Options* to, std::size_t size) {
    defaults.struct_size = size;
    give(defaults, to, size);
}

Status check_struct_size(std::size_t given, std::size_t known);

// Options of the caller's version. Fields that it lacks keep their defaults.
template <class Options>
Result<Options> take(const Options* given, void (*set_defaults)(Options*, std::size_t)) {
    Options options{};
    set_defaults(&options, sizeof options);
    if (given == nullptr) return options;
    std::size_t size = 0;
    std::memcpy(&size, given, sizeof size);
    if (const Status status = check_struct_size(size, sizeof options); !status)
        return status.error();
    std::memcpy(&options, given, size);
    return options;
}

}  // namespace mote::c
