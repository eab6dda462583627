// Holds events back until an update ends, and keeps their names alive while the game reads them.
#pragma once

#include "runtime/world/roster.hpp"

namespace mote::world {

class EventQueue {
public:
    explicit EventQueue(Allocator memory) : pending_(memory), sent_(memory), published_(memory) {}

    void take_messages(Playing& playing) {
        if (playing.instance.has_messages()) add_messages(playing);
    }
    void add_finished(const Playing& playing);
    void shift(glm::vec3 offset);
    void publish();
    std::span<const Event> published() const { return published_; }

    // Only those that are pending. `find_plan(id)` gives an effect, or null.
    template <class Archive, class FindPlan>
    void transfer(Archive& archive, FindPlan find_plan) {
        pending_.resize(archive.count(pending_.size(), sizeof(Event) / 2));
        for (Entry& entry : pending_) {
            Event& e = entry.event;
            std::optional<std::uint64_t> effect =
                entry.effect ? std::optional(entry.effect->id) : std::nullopt;
            archive(effect, entry.name, e.instance.slot, e.instance.generation, e.user_data, e.time,
                    e.position, e.emitter, e.particle, e.velocity, e.normal);
            if (!Archive::reads || !effect) continue;
            entry.effect = find_plan(*effect);
            archive.require(entry.effect && entry.name < entry.effect->graph.events.size());
        }
    }

private:
    struct Entry {
        Event event;
        std::shared_ptr<const simulation::EffectPlan> effect{};  // null for Finished
        std::uint32_t name = 0;
    };

    void add_messages(Playing& playing);

    Array<Entry> pending_, sent_;
    Array<Event> published_;
};

}  // namespace mote::world
