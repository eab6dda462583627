#include "compiler/ir/draft.hpp"

namespace mote::compiler {

void add_output(Program& program, graph::Sink sink, Scalar value, std::uint32_t index) {
    const bool wants_double = info(sink).type == graph::Type::Double;
    program.outputs.push_back(
        {sink, index, (wants_double ? as_double(value) : as_float(value)).id()});
}

void add_output(Program& program, graph::Sink sink, Vector value, std::uint32_t first) {
    for (std::uint32_t axis = 0; axis < value.size(); ++axis)
        add_output(program, sink, value[axis], first + axis);
}

void add_unless_zero(Program& program, graph::Sink sink, Vector value, std::uint32_t first) {
    for (std::uint32_t axis = 0; axis < value.size(); ++axis) {
        if (!value[axis].bounds().is(0)) add_output(program, sink, value[axis], first + axis);
    }
}

Scalar Draft::add_column(Scalar at_birth) {
    const auto index = static_cast<std::uint32_t>(emitter.columns.size());
    const graph::Type type = as_float(at_birth).node().type;
    emitter.columns.push_back(type);
    add_output(emitter.spawn, graph::Sink::Column, at_birth, index);
    return {*arena, arena->add(Node::of_input({graph::Input::Column, index}, type))};
}

Vector Draft::add_columns(Vector at_birth) {
    return at_birth.each([&](std::uint32_t axis) { return add_column(at_birth[axis]); });
}

Facts Draft::facts(const Program& program, graph::Sink sink) const {
    const graph::Output* output = program.find(sink);
    return output != nullptr ? arena->facts(output->node) : Facts{{}, {0, 0}, {0, 0}};
}

std::vector<NodeId*> Draft::roots(std::initializer_list<graph::Role> roles) {
    std::vector<NodeId*> found;
    const auto add_if = [&](std::optional<graph::Role> wanted) {
        for_each_program(emitter, [&](Program& program, graph::Role role, std::size_t /*index*/) {
            if (role != wanted.value_or(role)) return;
            for (graph::Output& output : program.outputs) found.push_back(&output.node);
        });
    };
    if (roles.size() == 0) add_if(std::nullopt);
    for (const graph::Role role : roles) add_if(role);
    return found;
}

}  // namespace mote::compiler
