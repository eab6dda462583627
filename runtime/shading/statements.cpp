#include "runtime/shading/statements.hpp"

namespace mote::shading {

void Statements::assign_all() {
    for (graph::NodeId id = 0; id < nodes_.size(); ++id) {
        if (nodes_[id].operands().empty()) continue;
        const graph::Type type = nodes_[id].type;
        const std::string value = value_of(nodes_[id]);
        const std::string& name = names_[id] = 'v' + std::to_string(names_.size());
        text_ += type == graph::Type::Bits   ? "    uint "
                 : type == graph::Type::Pair ? "    vec2 "
                                             : "    float ";
        text_.append(name).append(" = ").append(value).append(";\n");
    }
}

std::string Statements::operand(graph::NodeId id) {
    return nodes_[id].operands().empty() ? leaf(nodes_[id]) : names_[id];
}

std::string Statements::call(const graph::Node& node, std::string first_argument) {
    std::string arguments = std::move(first_argument);
    for (const graph::NodeId id : node.operands())
        arguments += (arguments.empty() ? "" : ", ") + operand(id);
    return "op_" + std::string(info(node.op).name) + '(' + arguments + ')';
}

}  // namespace mote::shading
