// What the collects have seen of an instance, by which they pass over it and it sleeps.
#pragma once

#include "runtime/drawing/view.hpp"
#include "runtime/simulation/instance/extent.hpp"

namespace mote::world {

class Sight {
public:
    explicit Sight(Allocator memory) : extent_(memory) {}

    void allow_sleep(bool allowed) { may_sleep_ = allowed; }
    bool may_sleep() const { return may_sleep_; }
    // The time that it has slept through and must still play.
    graph::Flicks owed() const { return owed_; }
    graph::Flicks take_owed() { return std::exchange(owed_, 0); }

    // The game has changed it, so all that was known of it is stale.
    void disturb() {
        is_measured_ = is_asleep_ = false;
        awake_for_ = 0;
    }
    void forget_effect() { extent_.forget(); }

    // As an update begins. If it sleeps through that time, it is not to be played.
    bool sleeps_through(graph::Flicks time, const simulation::Instance& instance,
                        graph::Flicks max_catch_up);
    // After it has played. If a collect will ask, it is measured now, while it is in the cache.
    void note_played(const simulation::Instance& instance, simulation::Workspace& workspace) {
        is_measured_ = false;
        if (std::exchange(is_wanted_, false)) measure(instance, workspace);
    }

    // A collect asks this first, and then lets it play what it owes.
    bool stays_asleep(const drawing::View& view, const simulation::Instance& instance);
    bool may_be_seen(const drawing::View& view, const simulation::Instance& instance,
                     simulation::Workspace& workspace);

    template <class Archive>
    void transfer(Archive& archive) {
        if (archive.version() == 1) return;
        archive(may_sleep_, owed_);
        archive.require(owed_ >= 0 && owed_ <= graph::forever);
    }

private:
    void measure(const simulation::Instance& instance, simulation::Workspace& workspace);

    bool is_measured_ = false, is_wanted_ = false;
    bool may_sleep_ = false, is_asleep_ = false, keeps_time_ = false;
    bool was_missed_ = false, was_near_ = false;  // by a collect since the last update
    std::uint8_t unasked_ = 0;                    // collects that will take it to be seen
    graph::Flicks owed_ = 0;
    Box box_{};
    graph::Flicks awake_for_ = 0;
    Box filled_{};  // all that it has filled in that time
    simulation::Extent extent_;
};

}  // namespace mote::world
