// Where an instance is at each moment of the present update.
#pragma once

#include <glm/ext/quaternion_double.hpp>
#include <mote/options.hpp>

#include "runtime/graph/flicks.hpp"

namespace mote::simulation {

struct Pose {
    glm::dvec3 place{0};
    double turn = 0;  // whole turns
    glm::dquat orientation{1, 0, 0, 0};

    bool operator==(const Pose&) const = default;
    template <class Archive>
    void transfer(Archive& archive) {
        archive(place, turn, orientation);
    }
};

// The time by a clock that began at `start`, and runs that many times as fast.
graph::Flicks time_on_clock(graph::Flicks time, graph::Flicks start, double speed);

class Placement {
public:
    // It has always stood there.
    explicit Placement(const Pose& pose = {}, glm::vec3 velocity = glm::vec3(0))
        : to_(pose), from_(pose), goal_(pose), velocity_(velocity) {}
    // Likewise, and its particles go on inheriting that velocity.
    static Placement fixed(const Pose& pose, glm::vec3 velocity);

    // Where to be at the end of the next update.
    void aim(glm::dvec3 place, const MoveOptions& options);
    void jump(glm::dvec3 place);
    void turn_at_once(const Pose& as);
    // Stands at its goal, as if it always had. Returns whether that was a jump.
    bool arrive();
    // By a clock that began at `start`, and runs that many times as fast.
    Placement on_clock(graph::Flicks start, double speed) const;
    // `length` is the update's in the game, which is longer if time was dropped.
    void begin_update(graph::Flicks begin, graph::Flicks end, graph::Flicks length) {
        if (aimed_ || !still_) begin_move(begin, end, length);
    }

    bool is_still() const { return still_; }
    bool rests_at(glm::dvec3 place) const {
        return still_ && !aimed_ && !stated_velocity_ && to_.place == place;
    }
    const Pose& now() const { return to_; }
    double place(graph::Flicks time, int axis) const {
        return blend(from_.place[axis], to_.place[axis], time);
    }
    double turn(graph::Flicks time) const { return blend(from_.turn, to_.turn, time); }
    glm::dquat orientation(graph::Flicks time) const;
    Pose at(graph::Flicks time) const {
        return {{place(time, 0), place(time, 1), place(time, 2)}, turn(time), orientation(time)};
    }
    glm::vec3 velocity() const { return velocity_; }
    glm::vec3 travel() const { return travel_; }
    float turn_rate() const { return turn_rate_; }

    template <class Archive>
    void transfer(Archive& archive) {
        archive(aimed_, still_, begin_, end_, from_, to_, goal_, stated_velocity_, velocity_,
                travel_, turn_rate_);
        archive.require(begin_ >= -graph::forever && begin_ <= end_ && end_ <= graph::forever);
    }

private:
    void begin_move(graph::Flicks begin, graph::Flicks end, graph::Flicks length);
    double blend(double from, double to, graph::Flicks time) const {
        if (time >= end_) return to;
        if (time <= begin_) return from;
        return from + (to - from) *
                          (static_cast<double>(time - begin_) / static_cast<double>(end_ - begin_));
    }

    bool aimed_ = true;  // the next update may differ from the last
    bool still_ = true;  // throughout the present update
    graph::Flicks begin_ = 0, end_ = 0;
    Pose to_, from_, goal_;
    std::optional<glm::vec3> stated_velocity_;
    glm::vec3 velocity_;
    glm::vec3 travel_{0};
    float turn_rate_ = 0;
};

}  // namespace mote::simulation
