#include "runtime/web/native/objects.hpp"

namespace mote::web {
namespace {

Js describe_parameter(const ParameterInfo& parameter) {
    return Js::object({{"name", parameter.name},
                       {"default", parameter.default_value},
                       {"min", parameter.min},
                       {"max", parameter.max},
                       {"hasWorldScope", parameter.scope == ParameterScope::World},
                       {"isWorldPoint", parameter.is_world_point}});
}

Js describe_effect(Effect* effect) {
    std::vector<std::string_view> emitters;
    for (std::size_t i = 0; i < effect->emitter_count(); ++i)
        emitters.push_back(effect->emitter_name(i));
    const glm::uvec2 size = picture_size(effect->preview());
    return Js::object({{"key", effect->key()},
                       {"dimensions", effect->dimensions()},
                       {"isTopDown", effect->is_top_down()},
                       {"parameters", Js::list(effect->parameters(), describe_parameter)},
                       {"triggers", Js::list(effect->triggers())},
                       {"events", Js::list(effect->events())},
                       {"emitters", Js::list(emitters)},
                       {"width", size.x},
                       {"height", size.y},
                       {"background", effect->preview().background},
                       {"camera", effect->preview().camera},
                       {"cameraTarget", effect->preview().camera_target}});
}

}  // namespace

std::vector<Call> effect_calls() {
    return {{"loadEffect",
             [](const std::vector<std::byte>& bytes) {
                 Result<Effect> effect = Effect::from_bytes(bytes);
                 return effect ? Js(keep(*std::move(effect))) : Js(effect.error());
             }},
            {"describeEffect", [](Effect* effect) { return describe_effect(effect); }}};
}

}  // namespace mote::web
