// Turns a program's nodes into GLSL: one assignment for each, so it has no loop or branch.
#pragma once

#include <map>
#include <string>

#include "runtime/graph/program.hpp"

namespace mote::shading {

inline std::string subscript(std::size_t index) { return '[' + std::to_string(index) + ']'; }

class Statements {
public:
    explicit Statements(const graph::Program& program) : nodes_(program.nodes) {}
    virtual ~Statements() = default;

protected:
    // A constant or an input, where it is used.
    virtual std::string leaf(const graph::Node& node) = 0;
    // Any other node. This one gives the `call`.
    virtual std::string value_of(const graph::Node& node) { return call(node, {}); }

    void assign_all();
    std::string operand(graph::NodeId id);
    // Of the function that is named after the operation.
    std::string call(const graph::Node& node, std::string first_argument);

    std::string text_;

private:
    std::span<const graph::Node> nodes_;
    std::map<graph::NodeId, std::string> names_;
};

}  // namespace mote::shading
