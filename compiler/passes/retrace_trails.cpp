#include <algorithm>

#include "compiler/passes/passes.hpp"

namespace mote::compiler {
namespace {

using graph::Input;
using graph::Op;
using graph::Output;
using graph::Sink;

bool is_position(const Output& output) { return output.sink == Sink::Position; }

bool is_age(const Node& node) { return node.reads(Input::Elapsed) || node.reads(Input::Progress); }

// Where no step changes the columns.
bool is_age_or_fixed_for_life(const Node& node) {
    constexpr std::array fixed{Input::Seed, Input::NestSeed, Input::Scale,
                               Input::Id,   Input::Lifetime, Input::Column};
    return node.op != Op::Input || is_age(node) ||
           std::ranges::count(fixed, node.input().input) > 0;
}

void retrace(graph::Program& look) {
    std::vector<Output> places;
    std::ranges::copy_if(look.outputs, std::back_inserter(places), is_position);
    const std::vector<bool> needed = graph::needed_nodes(look.nodes, places);
    for (NodeId id = 0; id < needed.size(); ++id) {
        if (needed[id] && !is_age_or_fixed_for_life(look.nodes[id])) return;
    }

    const auto add = [&look](const Node& node) {
        look.nodes.push_back(node);
        return static_cast<NodeId>(look.nodes.size() - 1);
    };
    const auto read = [&](Input input) { return add(Node::of_input({input}, graph::Type::Float)); };
    const auto apply = [&](Op op, NodeId a, NodeId b) {
        return add({op, graph::Type::Float, {a, b}});
    };
    const NodeId now = read(Input::Elapsed);
    const NodeId then = apply(Op::Subtract, now, read(Input::Ago));
    const NodeId age = apply(Op::Max, then, add(Node::of_float(0)));

    std::vector<NodeId> earlier(needed.size());  // each node, as it was at that age
    for (NodeId id = 0; id < needed.size(); ++id) {
        if (!needed[id]) continue;
        Node node = look.nodes[id];
        for (NodeId& operand : node.operands()) operand = earlier[operand];
        earlier[id] = node.reads(Input::Elapsed)    ? age
                      : node.reads(Input::Progress) ? apply(Op::Divide, age, read(Input::Lifetime))
                      : node == look.nodes[id]      ? id
                                                    : add(node);
    }
    for (Output& output : look.outputs) {
        if (is_position(output)) output.node = earlier[output.node];
    }
    look = graph::without_unneeded_nodes(std::move(look));
}

}  // namespace

graph::Emitter retrace_trails(graph::Emitter emitter) {
    if (emitter.follower ||
        std::ranges::count(emitter.step.outputs, Sink::Column, &Output::sink) > 0)
        return emitter;
    for (graph::Strip& strip : emitter.strips) {
        if (strip.kind == graph::StripKind::Trail) retrace(strip.look);
    }
    return emitter;
}

}  // namespace mote::compiler
