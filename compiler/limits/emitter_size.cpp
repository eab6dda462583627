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

void DraftBudget::spend(const Arena& arena, std::size_t shape_steps, lang::Span emitter,
                        lang::Diagnostics& diagnostics) {
    constexpr std::size_t most_in_all = 40'000'000;
    spent_ += arena.nodes().size() + arena.entries_made() + shape_steps;
    if (arena.nodes().size() > most_draft_nodes) {
        diagnostics.stop_at_limit(
            emitter, fmt::format("this emitter's values take more than {} nodes to compute",
                                 most_draft_nodes));
    } else if (spent_ > most_in_all) {
        diagnostics.stop_at_limit(
            emitter, fmt::format("an effect may take at most {} steps to compile; emitting from "
                                 "images and filling paths take the most",
                                 most_in_all));
    }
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
