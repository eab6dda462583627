// Runs routines, an instruction at a time over a block of lanes.
#pragma once

#include <algorithm>

#include "runtime/machine/kernels.hpp"
#include "runtime/machine/routine.hpp"
#include "runtime/memory/array.hpp"

namespace mote::machine {

// Work on more lanes than this does not stay in cache between frames, and is worth fetching ahead.
inline constexpr std::size_t lanes_in_cache = 16384;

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

    // Gives each run of a varying input its source's value.
    void spread(const InputPort& port, Lanes values, std::span<const Run> runs);

    void run_once() const { run(routine_->once, 1); }

    // Fetches a block of lanes that will soon be read or written, during the next run_each.
    template <class Lane>
    void expect(const Lane* first) {
        static_assert(sizeof(Lane) == sizeof(Word));
        if (expected_count_ < expected_.size())
            expected_[expected_count_++] = reinterpret_cast<const std::byte*>(first);
    }

    // `columns` points at the first lane of the first column, and `pitch` words part the columns.
    void run_each(std::size_t count, Word* columns = nullptr, std::size_t pitch = 0) {
        memory_.base[static_cast<std::size_t>(Bank::Column)] = columns;
        memory_.pitch[static_cast<std::size_t>(Bank::Column)] = pitch;
        if (expected_count_ == 0) return run(routine_->each, count);
        run_and_prefetch(count);
    }

    Lanes read(Operand from) const { return memory_.read(from); }
    // A result of the routine, or zeros if it has none.
    Lanes read(graph::Sink sink, std::uint32_t index = 0) const {
        return read(routine_->result(sink, index));
    }

private:
    void run_and_prefetch(std::size_t count);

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
    std::array<const std::byte*, 32> expected_{};
    std::size_t expected_count_ = 0;
};

}  // namespace mote::machine
