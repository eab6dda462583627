#include "runtime/machine/machine.hpp"

#include <utility>

#include "system/hints.hpp"

namespace mote::machine {

void Machine::load(const Routine& routine, std::span<const graph::Table> tables) {
    routine_ = &routine;
    expected_count_ = 0;
    memory_.constants = routine.constants.data();
    memory_.tables = tables;

    if (registers_.size() < routine.words) registers_.resize(routine.words);
    for (std::size_t bank = 0; bank < bank_count; ++bank)
        memory_.base[bank] = registers_.data() + routine.starts[bank];
}

void Machine::spread(const InputPort& port, Lanes values, std::span<const Run> runs) {
    Word* out = lanes(port.to);
    if (!port.is_double) return kernels_->spread(values, runs, out);
    std::size_t lane = 0;
    for (const Run run : runs) {
        for (; lane < run.end; ++lane) put_double(out, lane, values.as_double(run.source));
    }
}

// An instruction goes through its lanes in one short burst, which the processor's own prefetcher
// cannot get ahead of. So what comes next is fetched a little at a time while this is computed.
void Machine::run_and_prefetch(std::size_t count) {
    constexpr std::size_t line = 64;
    const auto expected = std::span(expected_).first(std::exchange(expected_count_, 0));
    const std::vector<Instruction>& instructions = routine_->each;
    std::size_t offset = 0;
    for (std::size_t i = 0; i < instructions.size(); ++i) {
        for (; offset * instructions.size() < (i + 1) * block * sizeof(Word); offset += line) {
            for (const std::byte* first : expected) prefetch_line<Need::ReadLater>(first + offset);
        }
        execute(instructions[i], count);
    }
}

}  // namespace mote::machine
