// The limits that show only once an emitter has been lowered.
#pragma once

#include "compiler/ir/arena.hpp"
#include "lang/text/diagnostics.hpp"
#include "runtime/graph/graph.hpp"

namespace mote::compiler {

// Of one emitter before it is optimised. A term can become hundreds.
inline constexpr std::size_t most_draft_nodes = 500'000;

// What an emitter's shape has taken to lower.
struct ShapeWork {
    std::size_t pixels = 0;      // examined
    std::size_t fill_steps = 0;  // edges sorted to fill a path
};

// Sums the work that an effect's emitters have taken to lower.
class DraftBudget {
public:
    // Stops the diagnostics past a limit.
    void spend(const Arena& arena, const ShapeWork& shapes, lang::Span emitter,
               lang::Diagnostics& diagnostics);

private:
    std::size_t nodes_ = 0, entries_ = 0, fill_steps_ = 0;
};

// Says at its place, and in an author's terms, what would keep a finished emitter from being
// stored.
void check_size(const graph::Emitter& emitter, lang::Span place, lang::Diagnostics& diagnostics);

}  // namespace mote::compiler
