#include "runtime/web/native/js.hpp"

#include <bit>
#include <glm/gtc/type_ptr.hpp>

#include "runtime/web/native/call.hpp"

using Index = std::uint32_t;

extern "C" {
Index js_from_number(double number);
Index js_from_boolean(bool boolean);
Index js_from_text(const char* text, std::size_t size);
Index js_from_bytes(const std::byte* bytes, std::size_t size);
Index js_from_vector(float x, float y, float z);
Index js_from_color(std::uint32_t color);
Index js_from_error(int code, Index message);
Index js_new_object();
Index js_new_list();
void js_set(Index object, const char* name, Index value);
void js_append(Index list, Index value);

int js_type(Index value);
Index js_get(Index object, const char* name);
Index js_item(Index list, std::size_t place);
std::size_t js_size(Index list);
bool js_to_boolean(Index value);
double js_to_number(Index value);
double js_to_whole(Index value, double least, double most);
std::uint32_t js_to_color(Index value);
void js_to_floats(Index value, float* floats, std::size_t count);
// These two give the size of what js_take_bytes then copies.
std::size_t js_to_text(Index value);
std::size_t js_to_bytes(Index value);
void js_take_bytes(std::byte* bytes);
void js_refuse(Index value, Index wanted);
void js_refuse_other_fields(Index object);
bool js_is_refused();
}

namespace mote::web {
namespace {

Index index_of(const Value& value) {
    if (const auto* number = value.as<double>()) return js_from_number(*number);
    if (const auto* boolean = value.as<bool>()) return js_from_boolean(*boolean);
    if (const auto* v = value.as<glm::vec3>()) return js_from_vector(v->x, v->y, v->z);
    return js_from_color(std::bit_cast<std::uint32_t>(*value.as<Color>()));
}

template <class Floats>
Floats read_floats(Js value) {
    Floats floats{};
    js_to_floats(value.index(), glm::value_ptr(floats), sizeof floats / sizeof(float));
    return floats;
}

const std::vector<Call>& calls() {
    static const std::vector<Call> all = all_calls();
    return all;
}

}  // namespace

Js::Js(const Value& value) : index_(index_of(value)) {}
Js::Js(std::string_view text) : index_(js_from_text(text.data(), text.size())) {}
Js::Js(const Error& error)
    : index_(js_from_error(static_cast<int>(error.code), Js(error.message).index_)) {}

Js Js::at(std::uint32_t index) {
    Js value;
    value.index_ = index;
    return value;
}

Js Js::bytes(std::span<const std::byte> bytes) {
    return at(js_from_bytes(bytes.data(), bytes.size()));
}

Js Js::object(std::initializer_list<std::pair<const char*, Js>> fields) {
    const Index object = js_new_object();
    for (const auto& [name, value] : fields) js_set(object, name, value.index_);
    return at(object);
}

Js Js::empty_list() { return at(js_new_list()); }
void Js::append(Js item) const { js_append(index_, item.index_); }

Js::Type Js::type() const { return static_cast<Type>(js_type(index_)); }
Js Js::operator[](const char* name) const { return at(js_get(index_, name)); }
Js Js::item(std::size_t place) const { return at(js_item(index_, place)); }
std::size_t Js::size() const { return js_size(index_); }
double Js::as_whole(double least, double most) const { return js_to_whole(index_, least, most); }
void Js::refuse(std::string_view wanted) const { js_refuse(index_, Js(wanted).index_); }
void Js::refuse_other_fields() const { js_refuse_other_fields(index_); }
bool Js::is_refused() { return js_is_refused(); }

bool read(Js value, As<bool> /*type*/) { return js_to_boolean(value.index()); }
double read(Js value, As<double> /*type*/) { return js_to_number(value.index()); }
float read(Js value, As<float> /*type*/) { return static_cast<float>(value.as<double>()); }
glm::vec2 read(Js value, As<glm::vec2> /*type*/) { return value.as<glm::vec3>(); }
glm::vec3 read(Js value, As<glm::vec3> /*type*/) { return read_floats<glm::vec3>(value); }
glm::mat4 read(Js value, As<glm::mat4> /*type*/) { return read_floats<glm::mat4>(value); }

glm::quat read(Js value, As<glm::quat> /*type*/) {
    const auto parts = read_floats<glm::vec4>(value);
    return {parts.w, parts.x, parts.y, parts.z};
}

Color read(Js value, As<Color> /*type*/) {
    return std::bit_cast<Color>(js_to_color(value.index()));
}

std::string read(Js value, As<std::string> /*type*/) {
    std::string text(js_to_text(value.index()), '\0');
    js_take_bytes(reinterpret_cast<std::byte*>(text.data()));
    return text;
}

std::vector<std::byte> read(Js value, As<std::vector<std::byte>> /*type*/) {
    std::vector<std::byte> bytes(js_to_bytes(value.index()));
    js_take_bytes(bytes.data());
    return bytes;
}

Value read(Js value, As<Value> /*type*/) {
    switch (value.type()) {
        case Js::Type::Boolean: return value.as<bool>();
        case Js::Type::Text: return value.as<Color>();
        case Js::Type::Object: return value.as<glm::vec3>();
        default: return value.as<double>();
    }
}

// Emscripten exports what is marked as used.
extern "C" [[gnu::used]] Index call_names() {
    return Js::list(calls(), [](const Call& call) { return call.name; }).index();
}

extern "C" [[gnu::used]] Index call(std::size_t which) { return calls()[which].run().index(); }

}  // namespace mote::web
