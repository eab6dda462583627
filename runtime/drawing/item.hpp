#pragma once

#include "runtime/drawing/channels.hpp"
#include "runtime/drawing/stream_arena.hpp"
#include "runtime/drawing/view.hpp"
#include "runtime/simulation/instance/instance.hpp"
#include "system/hints.hpp"

namespace mote::drawing {

// One thing to draw: the sprites or meshes of an instance's emitter, or one of its strips.
struct Item {
    int layer;
    std::uint32_t place;  // in drawing order
    graph::Sort sort;
    Material material;
    const simulation::Instance* instance;
    const simulation::Emitter* emitter;
    const simulation::DrawingPlan* drawing;  // one of these two is null
    const simulation::StripPlan* strip;
    std::uint32_t lanes, living;  // of the emitter, which is seldom in the cache
    Color tint;
    bool is_on_gpu = false;
    // Where it has been written: one part for each look, and the same range in each.
    std::uint32_t part = 0, first = 0, count = 0;

    const graph::Effect& effect() const { return instance->plan()->graph; }
    const simulation::EmitterPlan& plan() const { return emitter->plan(); }
    const Texture& texture() const {
        return effect().textures[strip != nullptr ? strip->graph.texture : *drawing->graph.texture];
    }
    std::size_t looks() const { return strip != nullptr || is_on_gpu ? 1 : drawing->looks.size(); }
    const PixelStage* pixels() const {
        return (strip != nullptr ? strip->pixels : drawing->pixels).get();
    }
    glm::dvec3 offset() const { return instance->controls().drawn_offset(); }
};

// Items that differ only in their instance, and are written to the same streams.
using Siblings = std::span<Item* const>;

// Calls `visit(item, its number)`, while what the routine will read of the next ones is fetched.
template <class Visit>
void for_each_ahead(Siblings items, const simulation::SharedRoutine& routine, Visit visit) {
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i + 4 < items.size()) {
            prefetch(&items[i + 4]->emitter->particles());
            prefetch(items[i + 4]->instance);
            prefetch(&items[i + 4]->instance->controls().offset);
        }
        if (i + 2 < items.size())
            items[i + 2]->emitter->particles().prefetch(routine.lanes.columns);
        visit(*items[i], i);
    }
}

// What all drawing needs.
struct DrawContext {
    const View& view;
    simulation::Workspace& workspace;
    Arenas& arenas;

    simulation::Context context_of(const Item& item) const {
        return item.instance->context(*item.emitter, workspace);
    }
    // From the item's places to its batch's.
    glm::dvec3 shift_of(const Item& item) const {
        return item.offset() - view.space(item.effect().is_drawn_in_3d()).origin;
    }
    // Gives the batch room for that many items, and returns the first.
    float* make_room_to_pass(Batch& batch, std::size_t items) const {
        if (batch.pixels == nullptr || batch.pixels->passed == 0) return nullptr;
        batch.passed_pitch = items + machine::group;
        return arenas.floats.take(batch.pixels->passed * batch.passed_pitch);
    }
    Batch empty_batch(const Item& item, Primitive primitive) const {
        Batch batch = blank_batch();
        batch.texture = &item.texture();
        batch.material = item.material;
        batch.layer = item.layer;
        batch.primitive = primitive;
        batch.effect = item.instance->plan()->id;
        batch.space = &view.space(item.effect().is_drawn_in_3d());
        batch.light = &batch.space->light;
        batch.pixels = item.pixels();
        batch.tint = item.tint;
        if (item.effect().grid) batch.grid = &*item.effect().grid;
        batch.y_up = batch.space->to_world.y < 0;
        return batch;
    }
};

}  // namespace mote::drawing
