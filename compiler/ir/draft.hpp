// An emitter between lowering and the file: its programs are still roots in one arena.
#pragma once

#include <memory>

#include "compiler/ir/vector.hpp"
#include "runtime/graph/graph.hpp"

namespace mote::compiler {

class Roots {
public:
    // Converts the value to the sink's type.
    void set(graph::Sink sink, Scalar value, std::uint32_t index = 0);
    void set(graph::Sink sink, Vector value, std::uint32_t first = 0);
    // For a sink whose missing results are read as 0.
    void set_unless_zero(graph::Sink sink, Vector value, std::uint32_t first);
    std::optional<NodeId> find(graph::Sink sink, std::uint32_t index = 0) const;

    void list(std::vector<NodeId*>& roots);

    std::vector<graph::Output> outputs;
};

struct Draft {
    explicit Draft(std::uint32_t axes) : arena(std::make_unique<Arena>(axes)) {}

    std::unique_ptr<Arena> arena;  // Scalars point to it
    graph::Emitter emitter;        // with empty programs
    Roots emission, latch, spawn, land, step;
    std::vector<Roots> bursts, looks, reports, strips;
    NodeId progress = 0;  // the language's t

    // A column, and the input that reads it.
    Scalar add_column(Scalar at_birth);
    Vector add_columns(Vector at_birth);  // side by side
    std::uint32_t next_column() const { return static_cast<std::uint32_t>(emitter.columns.size()); }

    // Those of 0 if there is no such output.
    Facts facts(const Roots& roots, graph::Sink sink) const;
    std::vector<NodeId*> all_roots();
    std::vector<NodeId*> live_roots();  // of the programs that run during a particle's life
};

}  // namespace mote::compiler
