#include "runtime/drawing/collector.hpp"

#include <utility>

#include "runtime/drawing/sprites.hpp"

namespace mote::drawing {

using graph::Sort;

void Collector::begin() {
    items_.clear();
    batches_.clear();
    texture_owners_.clear();
    arenas_.floats.reset();
    arenas_.words.reset();
}

void Collector::add(const simulation::Instance& instance) {
    if (texture_owners_.empty() || texture_owners_.back() != instance.plan()) {
        texture_owners_.push_back(instance.plan());
    }
    for (const simulation::Emitter& emitter : instance.emitters()) {
        const graph::Emitter& graph = emitter.plan().graph;
        if (graph.texture && emitter.particles().living() > 0) {
            items_.push_back({graph.layer, items_.size(), &instance, &emitter});
        }
    }
}

void Collector::finish(simulation::Workspace& workspace) {
    const auto order = [](const Item& item) { return std::pair(item.layer, item.place); };
    if (!std::ranges::is_sorted(items_, {}, order)) std::ranges::sort(items_, {}, order);
    for (auto first = items_.begin(); first != items_.end();) {
        const auto end = std::ranges::upper_bound(items_, first->layer, {}, &Item::layer);
        draw_layer({first, end}, workspace);
        first = end;
    }
}

void Collector::draw_layer(std::span<const Item> items, simulation::Workspace& workspace) {
    bool sorted_drawn = false;
    for (const Item& item : items) {
        if (item.sort() == Sort::Y) {
            if (std::exchange(sorted_drawn, true)) continue;
            for (const Item& other : items) {
                if (other.sort() == Sort::Y) ordering_.add(draw_looks(other, workspace), false);
            }
            ordering_.sort_by_y();
        } else {
            const auto looks = draw_looks(item, workspace);
            if (item.sort() == Sort::Oldest && looks.size() == 1) {
                batches_.push_back(looks.front());
                continue;
            }
            ordering_.add(looks, item.sort() == Sort::Newest);
        }
        ordering_.flush(arenas_, batches_);
    }
}

std::span<const Batch> Collector::draw_looks(const Item& item, simulation::Workspace& workspace) {
    looks_.clear();
    for (const simulation::Variants& look : item.emitter->plan().looks) {
        looks_.push_back(draw_sprites(*item.instance, *item.emitter, look, workspace, arenas_));
    }
    return looks_;
}

}  // namespace mote::drawing
