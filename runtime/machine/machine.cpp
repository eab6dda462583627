#include "runtime/machine/machine.hpp"

namespace mote::machine {

void Machine::load(const Routine& routine, std::span<const graph::Table> tables) {
    routine_ = &routine;
    memory_.constants = routine.constants.data();
    memory_.tables = tables;

    if (registers_.size() < routine.words) registers_.resize(routine.words);
    for (std::size_t bank = 0; bank < bank_count; ++bank)
        memory_.base[bank] = registers_.data() + routine.starts[bank];
}

// An instruction reads its columns in one short burst, which the processor's own prefetcher cannot
// get ahead of. So the next block is fetched a little at a time while this one is computed.
void Machine::run_and_prefetch(const Word* next_block, std::size_t pitch) const {
    constexpr std::size_t line = 64 / sizeof(Word);
    const std::vector<Instruction>& instructions = routine_->each;
    std::size_t lane = 0;
    for (std::size_t i = 0; i < instructions.size(); ++i) {
        for (; lane * instructions.size() < (i + 1) * block; lane += line) {
            for (const std::uint32_t column : routine_->columns) {
                __builtin_prefetch(next_block + column * pitch + lane, 0, 2);
            }
        }
        execute(instructions[i], block);
    }
}

}  // namespace mote::machine
