// A program: typed nodes in which every operand comes before its use, and where their values go.
#pragma once

#include <bit>
#include <span>
#include <vector>

#include "runtime/graph/operations.hpp"

namespace mote::graph {

using NodeId = std::uint32_t;
using Word = std::uint32_t;  // a Float's or a Bits' storage
using Table = std::vector<Word>;

struct InputRef {
    Input input = Input::Seed;
    std::uint32_t index = 0;

    bool operator==(const InputRef&) const = default;
};

struct Node {
    Op op = Op::Constant;
    Type type = Type::Float;
    std::array<NodeId, max_operands> slots{};  // those beyond the op's arity are 0
    std::uint64_t immediate = 0;

    static Node of_float(float value) {
        return {Op::Constant, Type::Float, {}, std::bit_cast<Word>(value)};
    }
    static Node of_double(double value) {
        return {Op::Constant, Type::Double, {}, std::bit_cast<std::uint64_t>(value)};
    }
    static Node of_bits(Word value) { return {Op::Constant, Type::Bits, {}, value}; }
    static Node of_input(InputRef from, Type type) {
        const auto code = static_cast<std::uint64_t>(from.input);
        return {Op::Input, type, {}, std::uint64_t{from.index} << 32 | code};
    }

    std::span<const NodeId> operands() const { return {slots.data(), info(op).arity}; }
    std::span<NodeId> operands() { return {slots.data(), info(op).arity}; }

    // Of an Input node.
    InputRef input() const {
        return {static_cast<Input>(immediate & 0xFF), static_cast<std::uint32_t>(immediate >> 32)};
    }
    bool reads(Input from) const { return op == Op::Input && input().input == from; }

    // Of a node that reads a table or an image.
    std::size_t source() const { return static_cast<std::size_t>(immediate); }

    // Of a Float or Double constant.
    double number() const {
        if (type == Type::Double) return std::bit_cast<double>(immediate);
        return std::bit_cast<float>(static_cast<Word>(immediate));
    }

    bool operator==(const Node&) const = default;
};

struct Output {
    Sink sink = Sink::Rate;
    std::uint32_t index = 0;
    NodeId node = 0;
};

struct Program {
    std::vector<Node> nodes;
    std::vector<Output> outputs;

    bool empty() const { return outputs.empty(); }
    const Output* find(Sink sink, std::uint32_t index = 0) const;
    bool reads(Input input) const;
    Pace pace() const;  // of its fastest input
};

// For each node, whether any of the outputs needs it.
std::vector<bool> needed_nodes(std::span<const Node> nodes, std::span<const Output> outputs);
Program without_unneeded_nodes(Program program);

}  // namespace mote::graph
