// An emitter between lowering and the file. Its programs have outputs, but their nodes are still
// those of one arena.
#pragma once

#include <memory>

#include "compiler/ir/vector.hpp"
#include "runtime/graph/graph.hpp"

namespace mote::compiler {

using graph::Program;

// Converts the value to the sink's type.
void add_output(Program& program, graph::Sink sink, Scalar value, std::uint32_t index = 0);
void add_output(Program& program, graph::Sink sink, Vector value, std::uint32_t first = 0);
// For a sink whose missing results are read as 0.
void add_unless_zero(Program& program, graph::Sink sink, Vector value, std::uint32_t first);

struct Draft {
    explicit Draft(std::uint32_t axes) : arena(std::make_unique<Arena>(axes)) {}

    std::unique_ptr<Arena> arena;  // Scalars point to it
    graph::Emitter emitter;
    NodeId progress = 0;  // the language's t

    // A column, and the input that reads it.
    Scalar add_column(Scalar at_birth);
    Vector add_columns(Vector at_birth);  // side by side
    std::uint32_t next_column() const { return static_cast<std::uint32_t>(emitter.columns.size()); }

    // Those of 0 if there is no such output.
    Facts facts(const Program& program, graph::Sink sink) const;
    // The results of the programs that have one of these roles; with none given, of all.
    std::vector<NodeId*> roots(std::initializer_list<graph::Role> roles = {});
};

}  // namespace mote::compiler
