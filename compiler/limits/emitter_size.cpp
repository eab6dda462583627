#include "compiler/limits/emitter_size.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mote::compiler {
namespace {

std::size_t longest_program(const graph::Emitter& emitter) {
    std::size_t longest = 0;
    const auto consider = [&longest](const graph::Program& program) {
        longest = std::max(longest, program.nodes.size());
    };
    for (const graph::Program* program :
         {&emitter.emission, &emitter.latch, &emitter.spawn, &emitter.land, &emitter.step})
        consider(*program);
    for (const graph::Program& look : emitter.looks) consider(look);
    for (const graph::Burst& burst : emitter.bursts) consider(burst.program);
    for (const graph::Event& event : emitter.events) consider(event.report);
    for (const graph::Strip& strip : emitter.strips) consider(strip.look);
    return longest;
}

}  // namespace

void DraftBudget::spend(const Arena& arena, const ShapeWork& shapes, lang::Span emitter,
                        lang::Diagnostics& diagnostics) {
    nodes_ += arena.nodes().size();
    entries_ += arena.entries_made() + shapes.pixels;
    fill_steps_ += shapes.fill_steps;
    const auto check = [&](std::size_t count, std::size_t most, std::string_view whose,
                           std::string_view what) {
        if (count > most && !diagnostics.has_stopped())
            diagnostics.stop_at_limit(emitter,
                                      fmt::format("{} take more than {} {}", whose, most, what));
    };
    check(arena.nodes().size(), most_draft_nodes, "this emitter's values", "nodes to compute");
    // Each total is about half a second's work.
    check(nodes_, 1'500'000, "the effect's values", "nodes to compute");
    check(entries_, 40'000'000, "the effect's tables and images to emit from", "entries");
    check(fill_steps_, 10'000'000, "the effect's paths", "steps to fill");
}

void check_size(const graph::Emitter& emitter, lang::Span place, lang::Diagnostics& diagnostics) {
    const auto check = [&](std::size_t count, std::size_t most, std::string_view what) {
        if (count <= most) return;
        diagnostics.report(
            lang::Code::Limit, place,
            fmt::format("an emitter may have at most {} {}, and this has {}", most, what, count));
    };
    check(emitter.bursts.size(), graph::limits::bursts, "bursts");
    check(emitter.columns.size(), graph::limits::columns, "numbers stored for each particle");
    check(longest_program(emitter), graph::limits::nodes, "nodes in one program");
}

}  // namespace mote::compiler
