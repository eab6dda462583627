#include "runtime/world/priority_index.hpp"

#include <utility>

namespace mote::world {
namespace {

// Modulo the word size, so that a loss can be added too.
void operator+=(LiveCount& sum, LiveCount more) {
    sum.all += more.all;
    sum.expendable += more.expendable;
}

std::uint64_t heap_rank(int priority) {
    const std::uint64_t mixed = static_cast<std::uint64_t>(priority) * 0x9E3779B97F4A7C15;
    return (mixed ^ mixed >> 32) * 0x9E3779B97F4A7C15;
}

}  // namespace

void PriorityIndex::clear() {
    nodes_.resize(1);
    entries_.resize(1);
    root_ = none;
}

void PriorityIndex::enter(Handle instance, int priority, LiveCount living) {
    if (root_ == none || nodes_[root_].priority != priority) root_ = insert(root_, priority);
    const auto entry = static_cast<Index>(entries_.size());
    entries_.push_back({instance, std::exchange(nodes_[add(priority, living)].latest, entry)});
}

void PriorityIndex::change(int priority, LiveCount before, LiveCount after) {
    add(priority, {after.all - before.all, after.expendable - before.expendable});
}

std::size_t PriorityIndex::from_priority(int least) const {
    std::size_t count = 0;
    for (Index at = root_; at != none;) {
        const Node& node = nodes_[at];
        if (node.priority >= least) count += node.own.all + nodes_[node.children[1]].below.all;
        at = node.children[node.priority < least ? 1 : 0];
    }
    return count;
}

PriorityIndex::Index PriorityIndex::insert(Index top, int priority) {
    if (top == none) {
        nodes_.push_back({priority});
        return static_cast<Index>(nodes_.size() - 1);
    }
    if (nodes_[top].priority == priority) return top;
    const std::size_t side = priority > nodes_[top].priority ? 1 : 0;
    const Index child = insert(nodes_[top].children[side], priority);
    nodes_[top].children[side] = child;
    if (heap_rank(nodes_[child].priority) <= heap_rank(nodes_[top].priority)) return top;
    nodes_[top].children[side] = std::exchange(nodes_[child].children[1 - side], top);
    sum_up(top);
    sum_up(child);
    return child;
}

void PriorityIndex::sum_up(Index node) {
    nodes_[node].below = nodes_[node].own;
    for (const Index child : nodes_[node].children) nodes_[node].below += nodes_[child].below;
}

PriorityIndex::Index PriorityIndex::find_lowest(std::size_t LiveCount::*kind) const {
    for (Index at = root_; at != none;) {
        const Node& node = nodes_[at];
        const bool has_lower = nodes_[node.children[0]].below.*kind > 0;
        if (!has_lower && node.own.*kind > 0) return at;
        at = node.children[has_lower ? 0 : 1];
    }
    return none;
}

PriorityIndex::Index PriorityIndex::add(int priority, LiveCount amount) {
    Index at = root_;
    assert(at != none);
    for (; nodes_[at].priority != priority;
         at = nodes_[at].children[priority > nodes_[at].priority ? 1 : 0])
        nodes_[at].below += amount;
    nodes_[at].below += amount;
    nodes_[at].own += amount;
    return at;
}

}  // namespace mote::world
