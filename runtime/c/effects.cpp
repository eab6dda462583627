// Loading effects, and asking about them.
#include <cmath>

#include "runtime/c/objects.hpp"
#include "system/paths.hpp"

using namespace mote::c;

namespace {

mote_effect* hand_over(mote::Result<mote::Effect> effect, mote_error* error) {
    report(effect ? mote::Status() : effect.error(), error);
    return effect ? new mote_effect{*std::move(effect)} : nullptr;
}

const char* name_at(std::span<const std::string> names, std::size_t index) {
    return index < names.size() ? names[index].c_str() : "";
}

}  // namespace

mote_effect* mote_effect_load(const char* path, mote_error* error) {
    return hand_over(
        path != nullptr ? mote::Effect::load(mote::to_path(path)) : is_null("the path"), error);
}

mote_effect* mote_effect_from_bytes(const void* bytes, size_t size, mote_error* error) {
    if (bytes == nullptr) return hand_over(is_null("the pointer to the bytes"), error);
    return hand_over(mote::Effect::from_bytes({static_cast<const std::byte*>(bytes), size}), error);
}

void mote_effect_destroy(mote_effect* effect) { delete effect; }

bool mote_effect_describe(const mote_effect* effect, mote_effect_info* info, size_t info_size) {
    if (effect == nullptr) return false;
    const mote::Effect& own = effect->effect;
    const mote::Preview& preview = own.preview();
    return give({.id = own.id(),
                 .name = to_c(own.name()),
                 .dimensions = own.dimensions(),
                 .parameter_count = own.parameters().size(),
                 .trigger_count = own.triggers().size(),
                 .event_count = own.events().size(),
                 .emitter_count = own.emitter_count(),
                 .width = preview.width,
                 .height = preview.height,
                 .has_background = preview.background.has_value(),
                 .has_camera = preview.camera.has_value(),
                 .has_camera_target = preview.camera_target.has_value(),
                 .background = to_c(preview.background.value_or(mote::Color())),
                 .camera = to_c(preview.camera.value_or(glm::vec3(0))),
                 .camera_target = to_c(preview.camera_target.value_or(glm::vec3(0))),
                 .key = to_c(own.key())},
                info, info_size);
}

bool mote_effect_parameter(const mote_effect* effect, size_t index, mote_parameter_info* info,
                           size_t info_size) {
    if (effect == nullptr || index >= effect->effect.parameters().size()) return false;
    const mote::ParameterInfo& parameter = effect->effect.parameters()[index];
    return give({.name = parameter.name.c_str(),
                 .default_value = to_c(parameter.default_value),
                 .min = parameter.min.value_or(-HUGE_VAL),
                 .max = parameter.max.value_or(HUGE_VAL),
                 .has_world_scope = parameter.scope == mote::ParameterScope::World,
                 .is_world_point = parameter.is_world_point},
                info, info_size);
}

const char* mote_effect_trigger(const mote_effect* effect, size_t index) {
    return effect != nullptr ? name_at(effect->effect.triggers(), index) : "";
}

const char* mote_effect_left_out_when_flat(const mote_effect* effect, size_t look) {
    if (effect == nullptr) return nullptr;
    const std::vector<mote::Effect::Look> looks = effect->effect.looks();
    if (look >= looks.size()) return nullptr;
    return looks[look].pixels != nullptr ? looks[look].pixels->summary.c_str() : "";
}

const char* mote_effect_event(const mote_effect* effect, size_t index) {
    return effect != nullptr ? name_at(effect->effect.events(), index) : "";
}

const char* mote_effect_emitter(const mote_effect* effect, size_t index) {
    return effect != nullptr ? to_c(effect->effect.emitter_name(index)) : "";
}
