// The moments at which a rate gives births: birth k falls on the first flick at which the running
// total exceeds k.
#pragma once

#include "runtime/graph/flicks.hpp"

namespace mote::simulation {

// Each moment is computed from the rate's last change, not from the update before, so it does not
// depend on how time is cut.
class RateClock {
public:
    // Begins at `now`. A positive rate gives its first birth at that very flick.
    void open(double rate, graph::Flicks now);
    void set_rate(double rate, graph::Flicks now);

    graph::Flicks next() const { return next_; }
    void take() { next_ = time_of(++taken_); }
    // Takes every birth before `time`, and returns how many.
    std::uint64_t take_before(graph::Flicks time);
    // Lets time go by without adding to the total.
    void wait(graph::Flicks time) {
        changed_ += time;
        next_ += time;
    }

    // Whether it makes sense, with no birth due before `now`.
    bool is_sound(graph::Flicks now) const;
    template <class Archive>
    void transfer(Archive& archive) {
        archive(rate_, changed_, shortfall_, taken_, next_);
    }

private:
    graph::Flicks time_of(std::uint64_t birth) const {
        if (rate_ == 0) return graph::forever;
        return changed_ + graph::to_flicks((shortfall_ + static_cast<double>(birth)) / rate_) + 1;
    }

    double rate_ = 0;
    graph::Flicks changed_ = 0;
    double shortfall_ = 0;     // by which the total then lay below the next birth's number
    std::uint64_t taken_ = 0;  // since then
    graph::Flicks next_ = graph::forever;
};

}  // namespace mote::simulation
