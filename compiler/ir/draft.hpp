// An emitter between lowering and the file: its programs are still roots in one arena.
#pragma once

#include <memory>

#include "compiler/ir/scalar.hpp"
#include "runtime/graph/graph.hpp"

namespace mote::compiler {

class Roots {
public:
    // Converts the value to the sink's type.
    void set(graph::Sink sink, Scalar value, std::uint32_t index = 0);
    std::optional<NodeId> find(graph::Sink sink, std::uint32_t index = 0) const;

    void list(std::vector<NodeId*>& roots);

    std::vector<graph::Output> outputs;
};

struct Draft {
    std::unique_ptr<Arena> arena = std::make_unique<Arena>();  // Scalars point to it
    graph::Emitter emitter;                                    // with empty programs
    Roots emission, latch, spawn, step;
    std::vector<Roots> bursts, looks;
    NodeId progress = 0;  // the language's t

    // A column, and the input that reads it.
    Scalar add_column(Scalar at_birth);

    Facts facts(const Roots& roots,
                graph::Sink sink) const;  // those of 0 if there is no such output
    std::vector<NodeId*> all_roots();
};

}  // namespace mote::compiler
