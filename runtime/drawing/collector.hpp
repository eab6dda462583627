// Fills a draw list, and owns what its batches point to.
#pragma once

#include "runtime/drawing/ordering.hpp"
#include "runtime/simulation/instance.hpp"

namespace mote::drawing {

// Layers draw from the lowest. Within one, instances draw in the order in which they are added
// and emitters in document order, except that all those sorted by y draw together, where the first
// of them stands.
class Collector {
public:
    void begin();
    void add(const simulation::Instance& instance);
    void finish(simulation::Workspace& workspace);

    std::span<const Batch> batches() const { return batches_; }

private:
    struct Item {
        std::int32_t layer;
        std::size_t place;
        const simulation::Instance* instance;
        const simulation::Emitter* emitter;

        graph::Sort sort() const { return emitter->plan().graph.sort; }
    };

    void draw_layer(std::span<const Item> items, simulation::Workspace& workspace);
    std::span<const Batch> draw_looks(const Item& item, simulation::Workspace& workspace);

    std::vector<Item> items_;
    std::vector<Batch> batches_, looks_;
    std::vector<std::shared_ptr<const simulation::EffectPlan>> texture_owners_;
    Arenas arenas_;
    Ordering ordering_;
};

}  // namespace mote::drawing
