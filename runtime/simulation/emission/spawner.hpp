// Turns the births of one interval of time into particles, a block at a time, within the cap.
#pragma once

#include "runtime/simulation/programs/context.hpp"

namespace mote::simulation {

// Whether a lowered quality leaves the birth or slot with that number. Multiples of sqrt(2) - 1
// leave no long gaps, and always leave the first.
inline bool survives(Word number, float quality) {
    return quality >= 1 || static_cast<float>(number * Word{0x6A09E667} >> 8) < quality * 0x1p24F;
}

// What the children of one child burst share.
struct Parentage {
    Word key;
    const float* values;
    bool thinned;  // see ChildBurst
    Word leader;   // see Track
};

class Spawner {
public:
    // `deaths` are those of the interval, if the emitter has a cap or a population. It adds those
    // of its newborns, and under a cap uses them up.
    Spawner(const Interval& interval, Array<Death>& deaths);

    // A particle, or a spring group. Births come in order of time. Those of one source make a
    // ribbon.
    void add(Flicks time, Word id, std::uint32_t index, std::uint32_t count, Word source = 0,
             const Parentage* parentage = nullptr) {
        // A population thins its slots instead.
        if (!survives(id, quality_) && plan_.graph.population == 0 && index >= plan_.graph.spared &&
            (parentage == nullptr || !parentage->thinned))
            return;
        const Word key = parentage != nullptr ? parentage->key + index * 0x9E3779B9 : id;
        const float* parent = parentage != nullptr ? parentage->values : nullptr;
        const Word strand = strand_ + source;
        if (plan_.graph.springs)
            return add_group({time, id, index, count, key, 0, Layout::no_link, strand, parent});
        add_member({time, id, index, count, key, 0,
                    parentage != nullptr ? parentage->leader : Layout::no_link, strand, parent});
    }
    // One more member of a group that is alive.
    void add_member(const Birth& birth) {
        births_.reserve(machine::block);
        births_.push_back(birth);
        if (births_.size() == machine::block) deliver();
    }
    // The last births of an interval may wait with those of other instances.
    void deliver(SharedBirths* shared = nullptr) {
        if (!births_.empty()) deliver_block(shared);
    }

    // Whether the births that wait for delivery could fill the cap.
    bool may_be_full() const {
        return cap_ > 0 && interval_.state.living() + deaths_.size() + births_.size() >= cap_;
    }
    // A time before which births from `time` on would surely be dropped.
    Flicks full_until(Flicks time) {
        return !births_.empty() && born_members_ == 1 ? time : find_room(time);
    }
    void drop(std::uint64_t births) { interval_.state.dropped += births * born_members_; }
    float quality() const { return quality_; }

private:
    std::size_t room() const { return has_a_shape_ ? interval_.budget.room_for(plan_) : 0; }
    void add_group(Birth birth);
    void deliver_block(SharedBirths* shared);
    void spawn(std::size_t first);
    void join_groups(std::size_t first);
    void take_first_step(std::size_t first);
    bool all_will_live() const;
    // The schedule's entries from `planned` on are the newborns'.
    void admit_each(std::size_t first, std::size_t planned);
    bool admit(const Birth& birth);
    bool has_room(Flicks time);
    Flicks find_room(Flicks time);
    void note(const Birth& birth, Flicks death);

    const Interval& interval_;
    const EmitterPlan& plan_;
    Particles& particles_;
    std::size_t cap_;
    std::uint32_t born_members_;  // the members that a group is born with
    float quality_;
    Word strand_;
    bool has_a_shape_;
    bool admitted_ = false;  // the group whose members are being delivered
    Array<Birth> births_;    // that wait for delivery
    Array<Death>& deaths_;   // under a cap, a heap of those that are still to come
};

}  // namespace mote::simulation
