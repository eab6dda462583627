#include "runtime/machine/machine.hpp"

namespace mote::machine {

void Machine::load(const Routine& routine, std::span<const graph::Table> tables) {
    routine_ = &routine;
    memory_.constants = routine.constants.data();
    memory_.tables = tables;

    std::array<std::size_t, bank_count> start{};
    std::size_t words = 0;
    for (std::size_t bank = 0; bank < bank_count; ++bank) {
        start[bank] = words;
        words += routine.registers[bank] * memory_.pitch[bank];
    }
    if (registers_.size() < words) registers_.resize(words);
    for (std::size_t bank = 0; bank < bank_count; ++bank) {
        memory_.base[bank] = registers_.data() + start[bank];
    }
}

}  // namespace mote::machine
