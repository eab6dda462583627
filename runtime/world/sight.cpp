#include "runtime/world/sight.hpp"

namespace mote::world {
namespace {

using graph::Flicks;
using simulation::EmitterPlan;
using simulation::Instance;

// One that ends, or that tells the game of events, must do so on time.
bool can_sleep(const Instance& instance) {
    const std::vector<EmitterPlan>& emitters = instance.plan()->emitters;
    return !instance.is_stopped() && instance.plan()->nests.size() == 1 &&
           std::ranges::any_of(emitters, &EmitterPlan::is_endless) &&
           std::ranges::all_of(emitters, &EmitterPlan::expendable);
}

// After this long it has shown how much room it takes.
Flicks time_to_settle(const Instance& instance) {
    constexpr Flicks most = 30 * graph::flicks_per_second;
    Flicks time = graph::flicks_per_second;
    for (const EmitterPlan& plan : instance.plan()->emitters) {
        const Flicks life = plan.reach < graph::forever ? plan.reach : 0;  // or it is scenery
        time =
            std::max(time, plan.graph.delay + (plan.graph.loop ? plan.graph.duration : 0) + life);
    }
    return std::min(time, most);
}

bool meets(const drawing::View& view, const Box& box, const Instance& instance) {
    return view.meets(box, instance.controls().drawn_offset(),
                      instance.plan()->graph.is_drawn_in_3d());
}

Box own_place(const Instance& instance) {
    const glm::vec3 place =
        instance.controls().terms.to_drawn(instance.controls().placement.now().place);
    return {place, place};
}

}  // namespace

bool Sight::sleeps_through(Flicks time, const Instance& instance, Flicks max_catch_up) {
    const bool is_unseen = was_missed_ && !was_near_;
    was_missed_ = was_near_ = false;
    if (is_unseen && !is_asleep_ && awake_for_ >= time_to_settle(instance) && can_sleep(instance)) {
        is_asleep_ = true;
        keeps_time_ = instance.can_skip(max_catch_up);
    }
    if (!is_asleep_) {
        if (awake_for_ == 0) filled_ = own_place(instance);
        awake_for_ = std::min(awake_for_ + time, graph::forever);
        is_wanted_ = true;
    } else if (keeps_time_) {
        owed_ = std::min(owed_ + time, graph::forever);
    }
    return is_asleep_;
}

void Sight::measure(const Instance& instance, simulation::Workspace& workspace) {
    box_ = extent_.measure(instance, workspace);
    filled_ = simulation::hull(filled_, box_);
    is_measured_ = true;
}

bool Sight::stays_asleep(const drawing::View& view, const Instance& instance) {
    const bool is_near = meets(view, filled_, instance);
    (is_near ? was_near_ : was_missed_) = true;
    is_asleep_ = is_asleep_ && !is_near;
    return is_asleep_;
}

bool Sight::may_be_seen(const drawing::View& view, const Instance& instance,
                        simulation::Workspace& workspace) {
    // Measuring pays only for one that is probably out of sight, and not just a few young sparks.
    constexpr std::size_t fewest = 32;
    constexpr std::uint8_t pause = 7;
    if (instance.living() < fewest || instance.clock() < graph::flicks_per_second / 2 ||
        meets(view, own_place(instance), instance))
        return true;
    if (!is_measured_ && unasked_ > 0) return unasked_-- > 0;
    if (!is_measured_) measure(instance, workspace);
    is_wanted_ = !meets(view, box_, instance);
    unasked_ = is_wanted_ ? 0 : pause;
    return !is_wanted_;
}

}  // namespace mote::world
