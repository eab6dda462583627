// Holds events back until an update ends, and keeps their names alive while the game reads them.
#pragma once

#include "runtime/world/instance_table.hpp"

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

    struct Entry {
        Event event;
        SharedPlan effect{};     // null for Finished
        std::uint32_t name = 0;  // among the effect's
    };

    // Only these belong in a snapshot.
    Array<Entry>& pending() { return pending_; }

private:
    void add_messages(Playing& playing);

    Array<Entry> pending_, sent_;
    Array<Event> published_;
};

}  // namespace mote::world
