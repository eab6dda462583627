// Runs routines, an instruction at a time over a block of lanes.
#pragma once

#include <algorithm>

#include "runtime/machine/kernels.hpp"
#include "runtime/machine/routine.hpp"
#include "runtime/memory/array.hpp"

namespace mote::machine {

inline constexpr std::array<Word, uniform_words> zero_words{};
inline constexpr Lanes zero_lanes{zero_words.data(), 0};

// Use: load, put the uniform inputs, run_once; then for each block, put the varying inputs,
// run_each, and read the outputs.
class Machine {
public:
    explicit Machine(Allocator memory = {}) : kernels_(&best_kernels()), registers_(memory) {}

    const Kernels& kernels() const { return *kernels_; }
    const Routine& routine() const { return *routine_; }

    void load(const Routine& routine, std::span<const graph::Table> tables);

    void put(Operand uniform, Word bits) { std::fill_n(memory_.write(uniform), group, bits); }

    void put(Operand uniform, double value) { put_double(memory_.write(uniform), 0, value); }
    Word* lanes(Operand varying) { return memory_.write(varying); }

    void run_once() const { run(routine_->once, 1); }

    // `columns` points at the first lane of the first column, and `pitch` words part the columns.
    // If a whole block follows, it is prefetched.
    void run_each(std::size_t count, Word* columns = nullptr, std::size_t pitch = 0,
                  bool has_next = false) {
        memory_.base[static_cast<std::size_t>(Bank::Column)] = columns;
        memory_.pitch[static_cast<std::size_t>(Bank::Column)] = pitch;
        if (!has_next || pitch < prefetch_from) return run(routine_->each, count);
        run_and_prefetch(columns + block, pitch);
    }

    Lanes read(Operand from) const { return memory_.read(from); }
    // A result of the routine, or zeros if it has none.
    Lanes read(graph::Sink sink, std::uint32_t index = 0) const {
        const OutputPort* port = routine_->find(sink, index);
        return port != nullptr ? read(port->from) : zero_lanes;
    }

private:
    // Lanes from which an emitter's columns no longer stay in cache between frames.
    static constexpr std::size_t prefetch_from = 16384;

    void run_and_prefetch(const Word* next_block, std::size_t pitch) const;

    void run(const std::vector<Instruction>& instructions, std::size_t count) const {
        for (const Instruction& instruction : instructions) execute(instruction, count);
    }

    void execute(const Instruction& instruction, std::size_t count) const {
        const auto opcode = static_cast<std::size_t>(instruction.opcode);
        kernels_->instructions[opcode](instruction, memory_, count);
    }

    const Kernels* kernels_;
    const Routine* routine_ = nullptr;
    Memory memory_;
    Array<Word> registers_;
};

}  // namespace mote::machine
