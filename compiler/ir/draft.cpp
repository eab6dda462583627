#include "compiler/ir/draft.hpp"

namespace mote::compiler {

void Roots::set(graph::Sink sink, Scalar value, std::uint32_t index) {
    const bool wants_double = info(sink).type == graph::Type::Double;
    outputs.push_back({sink, index, (wants_double ? as_double(value) : as_float(value)).id()});
}

void Roots::set(graph::Sink sink, Vector value, std::uint32_t first) {
    for (std::uint32_t axis = 0; axis < value.size(); ++axis) set(sink, value[axis], first + axis);
}

void Roots::set_unless_zero(graph::Sink sink, Vector value, std::uint32_t first) {
    for (std::uint32_t axis = 0; axis < value.size(); ++axis) {
        if (!value[axis].bounds().is(0)) set(sink, value[axis], first + axis);
    }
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

Vector Draft::add_columns(Vector at_birth) {
    return at_birth.each([&](std::uint32_t axis) { return add_column(at_birth[axis]); });
}

Facts Draft::facts(const Roots& roots, graph::Sink sink) const {
    const auto node = roots.find(sink);
    return node ? arena->facts(*node) : Facts{{}, {0, 0}, {0, 0}};
}

std::vector<NodeId*> Draft::all_roots() {
    std::vector<NodeId*> roots = live_roots();
    roots.push_back(&progress);
    for (Roots* program : {&emission, &latch, &spawn}) program->list(roots);
    for (Roots& burst : bursts) burst.list(roots);
    return roots;
}

std::vector<NodeId*> Draft::live_roots() {
    std::vector<NodeId*> roots;
    land.list(roots);
    step.list(roots);
    for (std::vector<Roots>* programs : {&looks, &reports, &strips}) {
        for (Roots& program : *programs) program.list(roots);
    }
    return roots;
}

void Roots::list(std::vector<NodeId*>& roots) {
    for (graph::Output& output : outputs) roots.push_back(&output.node);
}

}  // namespace mote::compiler
