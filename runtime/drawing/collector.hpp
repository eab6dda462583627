// Makes the native form of a draw list.
#pragma once

#include <list>
#include <unordered_map>

#include "runtime/drawing/ordering.hpp"

namespace mote::drawing {

// Layers draw from the lowest. Within one, instances draw in the order in which they are added and
// emitters in document order, except that all those sorted by y, or by depth, draw together where
// the first of them stands.
//
// An emitter's small instances are written together, as one part, whatever is drawn between them.
// The order is then a matter of picking from the parts.
class Collector {
public:
    Collector(Arenas& arenas, Allocator memory) : arenas_(arenas), memory_(memory) {}

    void clear();
    void look(const CollectOptions& options, const Light& light, glm::dvec2 to_world);
    void add(const simulation::Instance& instance, int layer, Color tint);
    std::span<const Batch> finish(simulation::Workspace& workspace);

    const View& view() const { return view_; }

private:
    // Equal for siblings.
    struct SiblingKey {
        std::uintptr_t plan_and_mirrors;
        Color tint;

        bool operator==(const SiblingKey&) const = default;
    };
    struct SiblingHash {
        std::size_t operator()(const SiblingKey& key) const {
            return key.plan_and_mirrors + std::bit_cast<std::uint32_t>(key.tint);
        }
    };

    void add_items(const simulation::Instance& instance, const simulation::Instance& play,
                   int layer, Color tint);
    std::span<const Batch> write_parts(std::span<Item> items, const DrawContext& drawing);

    Arenas& arenas_;
    Allocator memory_;
    View view_;
    DrawForm form_ = DrawForm::Flat;
    bool reads_back_ = false;
    Array<Item> items_{memory_};
    Array<Batch> batches_{memory_};
    Array<std::shared_ptr<const simulation::EffectPlan>> texture_owners_{memory_};
    Array<std::shared_ptr<const GpuRing>> rings_{memory_};
    std::pmr::list<simulation::Emitter> copies_{memory_};  // read back, until the collect ends
    // Of one layer: each group of siblings' number, where it ends, and all their members.
    std::pmr::unordered_map<SiblingKey, std::uint32_t, SiblingHash> groups_{memory_};
    Array<std::uint32_t> group_ends_{memory_};
    Array<Item*> grouped_{memory_};
    Ordering ordering_{arenas_, memory_};
};

}  // namespace mote::drawing
