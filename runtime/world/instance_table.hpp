// A world's instances, in the order of their spawning, behind handles.
#pragma once

#include <cmath>
#include <mote/event.hpp>

#include "runtime/world/sight.hpp"
#include "system/hints.hpp"

namespace mote::world {

using SharedPlan = std::shared_ptr<const simulation::EffectPlan>;

// How fast a clock runs.
struct Tempo {
    double scale = 1;
    bool paused = false;

    double factor() const { return paused ? 0 : scale; }
    template <class Archive>
    void transfer(Archive& archive) {
        archive(scale, paused);
        archive.require(scale >= 0 && std::isfinite(scale));
    }
};

// An instance, and what only its world knows of it.
struct Playing {
    Playing(SharedPlan plan, const SpawnOptions& options, std::uint64_t seed,
            simulation::GameUnits units, Allocator memory)
        : layer(options.layer),
          priority(options.priority),
          group(options.group),
          user_data(options.user_data),
          tint(options.tint),
          sight(memory),
          instance(std::move(plan), options, seed, units, memory) {}

    Handle handle;
    int layer, priority;
    Group group;
    Tempo tempo;
    double spare_time = 0;  // the part of a flick that scaling has left over
    std::uint64_t user_data;
    Color tint;
    bool visible = true;
    Sight sight;
    simulation::Instance instance;

    template <class Archive>
    void transfer(Archive& archive) {
        archive(layer, priority, group, tempo, spare_time, user_data, instance, sight);
        if (archive.version() > 1) archive(tint, visible);
        instance.set_user_data(user_data);
    }
};

class InstanceTable {
public:
    InstanceTable(simulation::GameUnits units, Allocator memory)
        : units_(units), slots_(memory), free_(memory), order_(memory) {}

    Playing& add(SharedPlan plan, const SpawnOptions& options, std::uint64_t seed);
    // Null for a stale handle.
    Playing* find(Handle handle) {
        if (handle.slot >= slots_.size()) return nullptr;
        Slot& slot = slots_[handle.slot];
        return slot.generation == handle.generation && slot.playing ? &*slot.playing : nullptr;
    }
    void remove(Handle handle);
    void forget_stale();

    std::span<const Handle> order() const { return order_; }  // stale ones included
    template <class Visit>
    void for_each(Visit visit) {
        for (std::size_t i = 0; i < order_.size(); ++i) {
            if (i + 8 < order_.size()) prefetch(&slots_[order_[i + 8].slot].generation, hot_words);
            if (Playing* playing = find(order_[i])) visit(*playing);
        }
    }

    // `find_plan(id)` gives the effect to read an instance as, or null. After what is the same for
    // all effects, `transfer_content(instance, id, whether it is the last)` does the rest.
    template <class Archive, class FindPlan, class TransferContent>
    void transfer(Archive& archive, FindPlan find_plan, TransferContent transfer_content) {
        forget_stale();
        slots_.resize(archive.count(slots_.size(), sizeof(std::uint32_t)));
        for (Slot& slot : slots_) archive(slot.generation);
        archive(free_);
        order_.resize(archive.count(order_.size(), sizeof(Pose)));
        for (Handle& handle : order_) {
            std::uint64_t effect =
                Archive::reads ? 0 : slots_[handle.slot].playing->instance.plan()->id;
            archive(handle.slot, effect);
            if constexpr (Archive::reads) {
                const bool is_vacant = archive.is_sound() && handle.slot < slots_.size() &&
                                       !slots_[handle.slot].playing &&
                                       slots_[handle.slot].generation != 0;
                auto plan = is_vacant ? find_plan(effect) : nullptr;
                if (plan == nullptr) return archive.require(false);
                handle.generation = slots_[handle.slot].generation;
                slots_[handle.slot]
                    .playing
                    .emplace(std::move(plan), SpawnOptions(), 0, units_, slots_.get_allocator())
                    .handle = handle;
            }
            Playing& playing = *slots_[handle.slot].playing;
            archive(playing);
            transfer_content(playing.instance, effect, &handle == &order_.back());
        }
        if constexpr (Archive::reads) archive.require(has_sound_free_list());
    }

private:
    // Of a slot: as far as most visits read.
    static constexpr std::size_t hot_words = 80;
    using Pose = simulation::Pose;
    struct Slot {
        std::uint32_t generation = 1;  // never 0, which is a default handle's
        std::optional<Playing> playing;
    };

    bool has_sound_free_list() const;

    simulation::GameUnits units_;
    Array<Slot> slots_;
    Array<std::uint32_t> free_;
    Array<Handle> order_;
    bool has_stale_ = false;
};

}  // namespace mote::world
