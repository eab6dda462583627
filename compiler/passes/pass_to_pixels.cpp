#include "compiler/passes/passes.hpp"

namespace mote::compiler {
namespace {

using graph::Sink;

void split_off(Arena& arena, Program& inner, std::uint32_t& passed, std::span<Program> looks) {
    if (inner.empty()) return;
    std::map<NodeId, std::uint32_t> places;  // among what is passed
    for (const graph::Output& output : looks.front().outputs) {
        if (output.sink == Sink::Passed) places.emplace(output.node, output.index);
    }
    std::vector<NodeId*> roots;
    for (graph::Output& output : inner.outputs) roots.push_back(&output.node);
    const auto is_of_particle = [&arena](NodeId id) {
        return !arena.facts(id).dependence.includes(Dependence::Pixel);
    };
    for (const NodeId id : discover(arena, roots, is_of_particle)) {
        if (!is_of_particle(id) || arena.facts(id).dependence.is_constant() ||
            !places.emplace(id, passed).second)
            continue;
        for (Program& look : looks) look.outputs.push_back({Sink::Passed, passed, id});
        ++passed;
    }
    const auto replace = [&](NodeId id, const Node& node) -> std::optional<NodeId> {
        if (!is_of_particle(id) || node.op == graph::Op::Constant) return std::nullopt;
        if (const Facts facts = arena.facts(id); facts.dependence.is_constant())
            return arena.add({graph::Op::Constant, node.type, {}, facts.bits});
        return input(arena, graph::Input::Passed, places.at(id)).id();
    };
    rewrite(arena, roots, replace, is_of_particle);
}

}  // namespace

Draft pass_to_pixels(Draft draft) {
    for (graph::Drawing& drawing : draft.emitter.drawings)
        split_off(*draft.arena, drawing.pixels.program, drawing.pixels.passed, drawing.looks);
    for (graph::Strip& strip : draft.emitter.strips)
        split_off(*draft.arena, strip.pixels.program, strip.pixels.passed, {&strip.look, 1});
    for (graph::Crowd& crowd : draft.emitter.crowds)
        split_off(*draft.arena, crowd.pair, crowd.traits, {&crowd.meet, 1});
    return draft;
}

}  // namespace mote::compiler
