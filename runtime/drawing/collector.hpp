// Fills a draw list, and owns what its batches point to.
#pragma once

#include "runtime/drawing/ordering.hpp"
#include "runtime/drawing/strips.hpp"
#include "runtime/memory/pool.hpp"

namespace mote::drawing {

// Layers draw from the lowest. Within one, instances draw in the order in which they are added and
// emitters in document order, except that all those sorted by y, or by depth, draw together where
// the first of them stands. Neighbours of one material become one batch. Light adds up the same in
// any order, so neighbours that add it are first grouped by material.
class Collector {
public:
    explicit Collector(std::pmr::memory_resource* memory = nullptr) : pool_(memory) {}

    void reserve(std::size_t items);
    void begin();
    void add(const simulation::Instance& instance, int layer);
    void finish(const CollectOptions& options, simulation::Workspace& workspace);

    std::span<const Batch> batches() const { return batches_; }

private:
    void group_lights(std::span<Item> items);
    void draw_layer(std::span<const Item> items, const DrawContext& drawing);
    void draw_sorted(std::span<const Item> items, graph::Sort sort, const DrawContext& drawing);
    // Draws the first item and those after it that can share its batches, and returns how many.
    std::size_t draw_looks(std::span<const Item> items, const DrawContext& drawing);

    memory::Pool pool_;
    Array<Item> items_{&pool_};
    Array<Batch> batches_{&pool_}, looks_{&pool_};
    Array<std::shared_ptr<const simulation::EffectPlan>> texture_owners_{&pool_};
    Arenas arenas_{&pool_};
    Ordering ordering_{&pool_};
    Strips strips_{&pool_};
};

}  // namespace mote::drawing
