// Saving a world, and restoring it.
#include "runtime/c/objects.hpp"

using namespace mote;
using namespace mote::c;

namespace {

Status restore(mote_world& world, const void* bytes, size_t size,
               const mote_restore_options* options) {
    const Result<mote_restore_options> given = take(options, mote_restore_options_init);
    if (!given) return given.error();
    if (bytes == nullptr) return is_null("the pointer to the snapshot");
    if (given->effects == nullptr && given->effect_count > 0)
        return is_null("the array of effects");
    if (given->substitutes == nullptr && given->substitute_count > 0)
        return is_null("the array of substitutes");
    std::vector<Substitute> substitutes;
    for (const mote_substitute& each : std::span(given->substitutes, given->substitute_count)) {
        if (each.effect == nullptr) return is_null("a substitute's effect");
        substitutes.push_back({each.saved_id, each.effect->effect});
    }
    for (const mote_effect* effect : std::span(given->effects, given->effect_count)) {
        if (effect != nullptr) world.restoring.push_back(effect->effect);
    }
    Status status = world.world.restore({static_cast<const std::byte*>(bytes), size},
                                        world.restoring, {substitutes, given->skip_missing});
    world.restoring.clear();
    return status;
}

}  // namespace

const void* mote_world_snapshot(mote_world* world, size_t* size) {
    if (world != nullptr) world->world.snapshot(world->snapshot);
    if (size != nullptr) *size = world != nullptr ? world->snapshot.size() : 0;
    return world != nullptr ? world->snapshot.data() : nullptr;
}

void mote_restore_options_init(mote_restore_options* options, size_t size) {
    initialise(mote_restore_options{}, options, size);
}

mote_status mote_world_restore_with(mote_world* world, const void* bytes, size_t size,
                                    const mote_restore_options* options) {
    return on(world, [&](World&) { return restore(*world, bytes, size, options); });
}

mote_status mote_world_restore(mote_world* world, const void* bytes, size_t size,
                               const mote_effect* const* effects, size_t effect_count) {
    const mote_restore_options options{sizeof options, effects, effect_count, nullptr, 0, false};
    return mote_world_restore_with(world, bytes, size, &options);
}

mote_status mote_saved_effects(const void* bytes, size_t size,
                               void (*visit)(void* context, const mote_saved_effect* effect),
                               void* context, mote_error* error) {
    if (bytes == nullptr) return report(is_null("the pointer to the snapshot"), error);
    const auto saved = World::saved_effects({static_cast<const std::byte*>(bytes), size});
    if (!saved) return report(saved.error(), error);
    for (const SavedEffect& effect : *saved) {
        const mote_saved_effect plain{effect.id, effect.key.c_str(), effect.instances};
        if (visit != nullptr) visit(context, &plain);
    }
    return report({}, error);
}
