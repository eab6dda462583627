// A fixed number of slots, each reborn as it dies. Slot s in generation g has the id g N + s.
#pragma once

#include "runtime/simulation/context.hpp"

namespace mote::simulation {

class Population {
public:
    explicit Population(std::uint32_t slots) : slots_(slots) {}

    // Makes every slot due at `now`.
    void open(Flicks now);
    // Only the slots below the limit are reborn. The others wait for it to rise.
    void set_limit(double limit, Flicks now);
    // A slot is reborn at most once a step.
    void note(const Death& death, Flicks step_length);

    // The births due at or before `until`, by time and then slot. Valid until the next call.
    std::span<const Birth> take(Flicks until);

private:
    std::uint32_t slots_;
    std::uint32_t limit_ = 0;
    std::vector<Birth> coming_, waiting_, due_;
};

}  // namespace mote::simulation
