#include "runtime/machine/routine.hpp"

#include <algorithm>

namespace mote::machine {
namespace {

using graph::Input;
using graph::Node;
using graph::NodeId;
using graph::Op;
using graph::Output;
using graph::Sink;
using graph::Type;

class Linker {
public:
    Linker(const graph::Program& program, const LinkOptions& options)
        : nodes_(program.nodes), options_(options), values_(nodes_.size()) {
        for (const Output& output : program.outputs) {
            if (!options.ignored[static_cast<std::size_t>(output.sink)]) outputs_.push_back(output);
        }
    }

    Routine link() && {
        analyse();
        // Inputs are all filled before the first instruction runs, so they share no register.
        for (NodeId id = 0; id < nodes_.size(); ++id) {
            if (values_[id].uses > 0 && nodes_[id].operands().empty()) place_leaf(id);
        }
        for (NodeId id = 0; id < nodes_.size(); ++id) {
            const bool computed = !nodes_[id].operands().empty() && !values_[id].fused;
            if (values_[id].uses > 0 && computed) emit(id);
        }
        // A column that is copied to another must be read before it is overwritten.
        std::stable_partition(outputs_.begin(), outputs_.end(), [this](const Output& output) {
            return values_[output.node].place.bank == Bank::Column;
        });
        for (const Output& output : outputs_) deliver(output);
        for (std::size_t bank = 0; bank < bank_count; ++bank) {
            routine_.starts[bank] = routine_.words;
            routine_.words += routine_.registers[bank] * Memory().pitch[bank];
        }
        return std::move(routine_);
    }

private:
    struct Value {
        Operand place;
        std::uint32_t uses = 0;  // that are still to come
        bool varies = false;
        bool fused = false;  // its only user computes it
    };

    void analyse() {
        const std::vector<bool> needed = graph::needed_nodes(nodes_, outputs_);
        for (const Output& output : outputs_) ++values_[output.node].uses;
        for (NodeId id = 0; id < nodes_.size(); ++id) {
            if (!needed[id]) continue;
            const Node& node = nodes_[id];
            if (node.op == Op::Input) {
                const Input input = node.input().input;
                values_[id].varies =
                    input == Input::Column || options_.varying[static_cast<std::size_t>(input)];
            }
            for (const NodeId operand : node.operands()) {
                ++values_[operand].uses;
                values_[id].varies = values_[id].varies || values_[operand].varies;
            }
        }
        for (NodeId id = 0; id < nodes_.size(); ++id) {
            if (needed[id] && nodes_[id].type != Type::Double) fuse(id);
        }
    }

    void fuse(NodeId user) {
        const auto absorb = [&](NodeId term, Op op) {
            Value& value = values_[term];
            value.fused = value.fused || (nodes_[term].op == op && value.uses == 1 &&
                                          value.varies == values_[user].varies);
            return value.fused;
        };
        const auto [a, b, c, unused] = nodes_[user].slots;
        const Op op = nodes_[user].op;
        if (op == Op::Add && !absorb(a, Op::Multiply)) absorb(b, Op::Multiply);
        if (op == Op::Fetch || op == Op::FetchBits) absorb(a, Op::Multiply);
        if (op == Op::Mix && !values_[b].varies && !values_[nodes_[c].slots[1]].varies &&
            !values_[nodes_[c].slots[2]].varies)
            absorb(c, Op::Ramp);
    }

    Operand allocate(NodeId id) {
        const bool wide = nodes_[id].type == Type::Double || nodes_[id].type == Type::Pair;
        const Bank bank = !values_[id].varies ? Bank::Uniform : wide ? Bank::Wide : Bank::Narrow;
        std::vector<std::uint32_t>& spare = spare_[static_cast<std::size_t>(bank)];
        if (spare.empty()) return {bank, routine_.registers[static_cast<std::size_t>(bank)]++};
        const std::uint32_t index = spare.back();
        spare.pop_back();
        return {bank, index};
    }

    Operand use(NodeId id) {
        Value& value = values_[id];
        const Bank bank = value.place.bank;
        if (--value.uses == 0 && (bank == Bank::Narrow || bank == Bank::Wide)) {
            spare_[static_cast<std::size_t>(bank)].push_back(value.place.index);
        }
        return value.place;
    }

    void place_leaf(NodeId id) {
        const Node& node = nodes_[id];
        Operand& place = values_[id].place;
        if (node.op == Op::Constant) {
            const std::size_t start = routine_.constants.size();
            place = {Bank::Constant, static_cast<std::uint32_t>(start / uniform_words)};
            routine_.constants.resize(start + uniform_words, static_cast<Word>(node.immediate));
            if (node.type == Type::Double) put_double(&routine_.constants[start], 0, node.number());
        } else if (node.reads(Input::Column)) {
            place = {Bank::Column, options_.first_column + node.input().index};
            routine_.columns.push_back(place.index);
        } else {
            place = allocate(id);
            auto& ports = place.varies() ? routine_.varying_inputs : routine_.uniform_inputs;
            ports.push_back({node.input(), place, node.type == Type::Double});
        }
    }

    void emit(NodeId id) {
        const Node& node = nodes_[id];
        Instruction instruction;
        instruction.opcode = opcode_of(node);
        instruction.table = static_cast<std::uint32_t>(node.immediate);
        const auto operands = node.operands();
        const auto inner =
            std::ranges::find_if(operands, [this](NodeId term) { return values_[term].fused; });
        if (inner == operands.end()) {
            for (std::size_t i = 0; i < operands.size(); ++i)
                instruction.operands[i] = use(operands[i]);
        } else if (const auto [a, b, c, unused] = nodes_[*inner].slots; node.op == Op::Add) {
            instruction.opcode = Opcode::MultiplyAdd;
            instruction.operands = {use(a), use(b),
                                    use(operands[inner == operands.begin() ? 1 : 0])};
        } else if (node.op == Op::Mix) {
            instruction.opcode = Opcode::MixByRamp;
            instruction.operands = {use(operands[0]), use(operands[1]), use(a), use(b), use(c)};
        } else {
            instruction.opcode = Opcode::FetchScaled;
            instruction.operands = {use(a), use(b)};
        }
        instruction.result = values_[id].place = allocate(id);
        (values_[id].varies ? routine_.each : routine_.once).push_back(instruction);
    }

    void deliver(const Output& output) {
        const Operand from = values_[output.node].place;
        if (output.sink != Sink::Column) {
            routine_.outputs.push_back({output.sink, output.index, from,
                                        from.varies() && !nodes_[output.node].reads(Input::Held)});
            return;
        }
        const bool floats = nodes_[output.node].type == Type::Float;
        const Operand column{Bank::Column, options_.first_column + output.index};
        if (from == column) return;
        routine_.each.push_back(
            {floats ? Opcode::StoreFloat : Opcode::StoreBits, 0, column, {from}});
    }

    std::span<const Node> nodes_;
    const LinkOptions& options_;
    std::vector<Output> outputs_;
    std::vector<Value> values_;
    std::array<std::vector<std::uint32_t>, bank_count> spare_;
    Routine routine_;
};

}  // namespace

const OutputPort* Routine::find(Sink sink, std::uint32_t index) const {
    for (const OutputPort& port : outputs) {
        if (port.sink == sink && port.index == index) return &port;
    }
    return nullptr;
}

Operand Routine::result(Sink sink, std::uint32_t index) const {
    const OutputPort* port = find(sink, index);
    return port != nullptr ? port->from : Operand();
}

std::optional<Word> Routine::constant_result(Sink sink, std::uint32_t index) const {
    const Operand from = result(sink, index);
    if (from.bank != Bank::Constant) return std::nullopt;
    return constants[from.index * uniform_words];
}

LinkOptions& LinkOptions::vary(std::initializer_list<Input> inputs) {
    for (const Input input : inputs) varying.set(static_cast<std::size_t>(input));
    return *this;
}

LinkOptions& LinkOptions::ignore(std::initializer_list<Sink> sinks) {
    for (const Sink sink : sinks) ignored.set(static_cast<std::size_t>(sink));
    return *this;
}

LinkOptions& LinkOptions::keep_only(std::initializer_list<Sink> sinks) {
    ignored.reset();
    ignore(sinks).ignored.flip();
    return *this;
}

Routine link(const graph::Program& program, const LinkOptions& options) {
    return Linker(program, options).link();
}

}  // namespace mote::machine
