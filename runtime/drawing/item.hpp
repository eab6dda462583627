#pragma once

#include "runtime/drawing/stream_arena.hpp"
#include "runtime/drawing/view.hpp"
#include "runtime/simulation/instance/instance.hpp"

namespace mote::drawing {

// One thing to draw: an emitter's sprites or meshes, or one of its strips.
struct Item {
    int layer;
    std::uint32_t rank;   // the place of the first of its neighbours that it may be drawn with
    std::uint32_t place;  // among all items
    graph::Sort sort;
    Primitive primitive;
    Material material;
    const Texture* texture;
    const simulation::Instance* instance;
    const simulation::Emitter* emitter;
    const simulation::StripPlan* strip;

    const graph::Effect& effect() const { return instance->plan()->graph; }
    const simulation::EmitterPlan& plan() const { return emitter->plan(); }
    glm::dvec3 offset() const { return instance->controls().offset; }
    void prefetch() const {
        mote::prefetch(&emitter->particles());
        mote::prefetch(&instance->plan());
        mote::prefetch(&instance->controls().offset);
    }

    // Its batch, with no items and every stream 0.
    Batch empty_batch() const {
        static constexpr float no_float = 0;
        static constexpr graph::Word no_color = 0;
        const Stream<float> none{&no_float};
        const Mesh* mesh =
            primitive == Primitive::Meshes ? &effect().meshes[*plan().graph.mesh] : nullptr;
        return {texture,
                material,
                layer,
                0,
                none,
                none,
                none,
                none,
                none,
                none,
                {&no_color},
                primitive,
                none,
                nullptr,
                mesh,
                {none, none, none, none},
                none,
                false,
                instance->plan()->id};
    }
};

// What all drawing needs.
struct DrawContext {
    const View& view;
    simulation::Workspace& workspace;
    Arenas& arenas;
};

}  // namespace mote::drawing
