// The limits that show only once an emitter has been lowered.
#pragma once

#include "compiler/ir/arena.hpp"
#include "lang/text/diagnostics.hpp"
#include "runtime/graph/graph.hpp"

namespace mote::compiler {

// Of one emitter before it is optimised. A term can become hundreds.
inline constexpr std::size_t most_draft_nodes = 500'000;

// Sums the steps that an effect's emitters have taken to lower: nodes, table entries, and the work
// on their shapes.
class DraftBudget {
public:
    // Stops the diagnostics past a limit.
    void spend(const Arena& arena, std::size_t shape_steps, lang::Span emitter,
               lang::Diagnostics& diagnostics);

private:
    std::size_t spent_ = 0;
};

// Says at its place, and in an author's terms, what would keep a finished emitter from being
// stored.
void check_size(const graph::Emitter& emitter, lang::Span place, lang::Diagnostics& diagnostics);

}  // namespace mote::compiler
