// What outlives a call. JavaScript knows each by a number.
#pragma once

#include <map>
#include <mote/framing/choice.hpp>
#include <mote/gl/renderer.hpp>

#include "runtime/web/native/call.hpp"

namespace mote::web {

struct Drawer {
    gl::Renderer renderer;
    DrawList list{};
};

// Until it is moved, it is framed anew for each size of picture.
struct View {
    Effect effect;
    Viewpoint viewpoint{Region{}, {}};
    std::optional<std::vector<Spot>> spots{};
    bool is_moved = false;

    Viewpoint& to_move() {
        is_moved = true;
        return viewpoint;
    }
};

using Object = std::variant<Effect, World, View, Drawer>;

std::map<std::uint32_t, Object>& objects();
std::uint32_t keep(Object object);

template <class T>
T* read(Js value, As<T*> /*type*/) {
    const auto found = objects().find(value["id"].as<std::optional<std::uint32_t>>().value_or(0));
    T* object = found != objects().end() ? std::get_if<T>(&found->second) : nullptr;
    if (object == nullptr)
        value.refuse("an object of the right kind that has not been disposed of");
    return object;
}

std::vector<Call> effect_calls();
std::vector<Call> world_calls();
std::vector<Call> drawing_calls();

}  // namespace mote::web
