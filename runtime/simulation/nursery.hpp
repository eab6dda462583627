// Turns the births of one stretch of time into particles, a block at a time, within the cap.
#pragma once

#include "runtime/simulation/context.hpp"
#include "runtime/simulation/particles.hpp"

namespace mote::simulation {

// Shared by all of a world's emitters.
struct Budget {
    std::size_t room = 0;  // for more live particles
    std::uint64_t dropped_births = 0;
    double dropped_seconds = 0;
};

// The workspace's deaths must be those of the stretch, if the emitter has a cap or a population.
// The nursery adds those of its newborns, and under a cap uses them up.
class Nursery {
public:
    Nursery(const Context& context, Particles& particles, Budget& budget, Flicks end_of_stretch);

    // Births come in order of time.
    void add(const Birth& birth);
    void deliver();

    // A time before which births from `time` on would surely be dropped.
    Flicks full_until(Flicks time);
    // Whether the births that wait for delivery could fill the cap.
    bool may_be_full() const {
        return cap_ > 0 && particles_.living() + deaths_.size() + births_.size() >= cap_;
    }
    void drop(std::uint64_t births) { budget_.dropped_births += births; }

private:
    BlockMask take_first_step(std::size_t first);
    void give_spans(std::size_t first);
    bool has_room(Flicks time);
    void note(const Death& death);

    const Context& context_;
    Particles& particles_;
    Budget& budget_;
    Flicks end_;
    std::size_t cap_;
    std::vector<Birth>& births_;
    std::vector<Death>& deaths_;  // under a cap, a heap of those that are still to come
};

}  // namespace mote::simulation
