#include "compiler/ir/draft.hpp"

namespace mote::compiler {

void Roots::set(graph::Sink sink, Scalar value, std::uint32_t index) {
    const bool wants_double = info(sink).type == graph::Type::Double;
    outputs.push_back({sink, index, (wants_double ? as_double(value) : as_float(value)).id()});
}

std::optional<NodeId> Roots::find(graph::Sink sink, std::uint32_t index) const {
    for (const graph::Output& output : outputs) {
        if (output.sink == sink && output.index == index) return output.node;
    }
    return std::nullopt;
}

Scalar Draft::add_column(Scalar at_birth) {
    const auto index = static_cast<std::uint32_t>(emitter.columns.size());
    const graph::Type type = as_float(at_birth).node().type;
    emitter.columns.push_back(type);
    spawn.set(graph::Sink::Column, at_birth, index);
    return {*arena, arena->add(Node::of_input({graph::Input::Column, index}, type))};
}

Facts Draft::facts(const Roots& roots, graph::Sink sink) const {
    const auto node = roots.find(sink);
    return node ? arena->facts(*node) : Facts{{}, {0, 0}, {0, 0}};
}

std::vector<NodeId*> Draft::all_roots() {
    std::vector<NodeId*> roots{&progress};
    for (Roots* program : {&emission, &latch, &spawn, &step}) program->list(roots);
    for (Roots& burst : bursts) burst.list(roots);
    for (Roots& look : looks) look.list(roots);
    return roots;
}

void Roots::list(std::vector<NodeId*>& roots) {
    for (graph::Output& output : outputs) roots.push_back(&output.node);
}

}  // namespace mote::compiler
