// A program made ready to run: its registers allocated and its hot patterns fused. This happens at
// load, so a file freezes no machine.
#pragma once

#include <bitset>
#include <optional>

#include "runtime/machine/instruction.hpp"

namespace mote::machine {

// Where the caller puts an input.
struct InputPort {
    graph::InputRef from;
    Operand to;
    bool is_double;
};

// Where the caller finds a result.
struct OutputPort {
    graph::Sink sink;
    std::uint32_t index;
    Operand from;
    bool varies;  // among the particles of one instance
};

struct Routine {
    std::vector<Word> constants = std::vector<Word>(uniform_words);  // the first is 0
    std::vector<InputPort> uniform_inputs;
    std::vector<Instruction> once;  // what is the same for all of an instance's particles
    std::vector<InputPort> varying_inputs;
    std::vector<Instruction> each;    // ends by storing the columns
    std::vector<OutputPort> outputs;  // all but the columns
    std::array<std::uint32_t, bank_count> registers{};
    std::array<std::size_t, bank_count> starts{};  // of the banks, in words
    std::size_t words = 0;                         // that they all take
    std::vector<std::uint32_t> columns;            // those that it reads

    const OutputPort* find(graph::Sink sink, std::uint32_t index = 0) const;
    // Where a result is. One that it does not give is the constant 0.
    Operand result(graph::Sink sink, std::uint32_t index = 0) const;
    // The bits of a result that is the same wherever the routine runs.
    std::optional<Word> constant_result(graph::Sink sink, std::uint32_t index = 0) const;
};

struct LinkOptions {
    std::bitset<graph::input_count> varying;  // inputs that differ from lane to lane
    std::bitset<graph::sink_count> ignored;   // results that the caller does not want
    std::uint32_t first_column = 0;           // of the program's, among the stored ones

    LinkOptions& vary(std::initializer_list<graph::Input> inputs);
    LinkOptions& ignore(std::initializer_list<graph::Sink> sinks);
    LinkOptions& keep_only(std::initializer_list<graph::Sink> sinks);
};

// An operation gives the same bits whether it runs once or for each lane, so one program may be
// linked for several situations.
Routine link(const graph::Program& program, const LinkOptions& options);

}  // namespace mote::machine
