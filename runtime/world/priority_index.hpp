// The live particles of each priority, and the order in which instances give theirs up. With n
// priorities each call takes log n.
#pragma once

#include <mote/event.hpp>

#include "runtime/simulation/instance/instance.hpp"

namespace mote::world {

using simulation::LiveCount;

class PriorityIndex {
public:
    explicit PriorityIndex(Allocator memory) : nodes_(1, memory), entries_(1, memory) {}

    void clear();
    // Instances are entered in the order of their spawning.
    void enter(Handle instance, int priority, LiveCount living);
    void change(int priority, LiveCount before, LiveCount after);

    LiveCount total() const { return nodes_[root_].below; }
    std::size_t from_priority(int least) const;

    // Calls `visit(handle)` for the instances of the lowest priority that has any of that kind,
    // from the latest on, until it returns false or none of that kind is left there. Handles may
    // be stale.
    template <class Visit>
    void for_lowest(std::size_t LiveCount::*kind, Visit visit) const {
        const Index node = find_lowest(kind);
        for (Index entry = nodes_[node].latest; entry != none && nodes_[node].own.*kind > 0;
             entry = entries_[entry].earlier) {
            if (!visit(entries_[entry].instance)) return;
        }
    }

private:
    using Index = std::uint32_t;
    static constexpr Index none = 0;  // the first node and the first entry stay empty

    // Of a treap: a search tree by priority, and a heap by a hash of that.
    struct Node {
        int priority = 0;
        Index latest = none;              // entry
        std::array<Index, 2> children{};  // the lower priorities, and the higher
        LiveCount own{}, below{};         // `below` includes its own
    };
    struct Entry {
        Handle instance;
        Index earlier = none;  // of the same priority
    };

    // Returns the subtree's new top.
    Index insert(Index top, int priority);
    void sum_up(Index node);
    Index find_lowest(std::size_t LiveCount::*kind) const;
    // Returns the priority's node, which must exist.
    Index add(int priority, LiveCount amount);

    Array<Node> nodes_;
    Array<Entry> entries_;
    Index root_ = none;
};

}  // namespace mote::world
