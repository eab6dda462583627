#include "compiler/ir/evaluate.hpp"

#include <algorithm>

#include "runtime/machine/machine.hpp"

namespace mote::compiler {

using graph::Op;
using graph::Type;
using graph::Word;
using machine::Bank;
using machine::uniform_words;

std::uint64_t evaluate(const graph::Node& node, std::span<const std::uint64_t> operands,
                       std::span<const graph::Table> tables) {
    if (node.op == Op::First) return static_cast<Word>(operands[0]);
    if (node.op == Op::Second) return operands[0] >> 32;

    std::array<Word, (graph::max_operands + 1) * uniform_words> registers{};
    machine::Memory memory;
    memory.base[static_cast<std::size_t>(Bank::Uniform)] = registers.data();
    memory.tables = tables;
    machine::Instruction instruction{
        machine::opcode_of(node), static_cast<std::uint32_t>(node.immediate), {Bank::Uniform, 0}};
    const bool of_doubles =
        node.op == Op::Narrow || (node.type == Type::Double && node.op != Op::Widen);
    for (std::uint32_t i = 0; i < operands.size(); ++i) {
        Word* lanes = memory.write(instruction.operands[i] = {Bank::Uniform, i + 1});
        std::fill_n(lanes, machine::group, static_cast<Word>(operands[i]));
        if (of_doubles) lanes[1] = static_cast<Word>(operands[i] >> 32);
    }
    const machine::Kernels& kernels = machine::best_kernels();
    kernels.instructions[static_cast<std::size_t>(instruction.opcode)](instruction, memory, 1);

    const Word high = node.type == Type::Double ? registers[1]
                      : node.type == Type::Pair ? registers[kernels.width]
                                                : 0;
    return std::uint64_t{high} << 32 | registers[0];
}

graph::Table tabulate(const graph::Program& program, std::size_t count,
                      std::span<const graph::Table> tables) {
    const machine::Routine routine =
        machine::link(program, machine::LinkOptions().vary({graph::Input::Progress}));
    machine::Machine machine;
    machine.load(routine, tables);
    machine.run_once();
    graph::Table values(count);
    for (std::size_t first = 0; first < count; first += machine::block) {
        const std::size_t lanes = std::min(machine::block, count - first);
        Word* progress = machine.lanes(routine.varying_inputs.front().to);
        for (std::size_t i = 0; i < lanes; ++i) {
            progress[i] =
                std::bit_cast<Word>(static_cast<float>(first + i) / static_cast<float>(count - 1));
        }
        machine.run_each(lanes);
        std::copy_n(machine.read(routine.outputs.front().from).words, lanes, &values[first]);
    }
    return values;
}

}  // namespace mote::compiler
