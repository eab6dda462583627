// The moments at which an emitter's bursts fire.
#pragma once

#include "runtime/simulation/programs/context.hpp"

namespace mote::simulation {

struct BurstRound {
    Flicks time;
    std::uint32_t count;
    std::optional<Pose> pose{};  // that its trigger gave
    float value = 0;             // these two are a cue's
    glm::vec3 place{0};
};

class BurstSchedule {
public:
    BurstSchedule(const graph::Emitter& emitter, Allocator memory);

    void trigger(const Context& context, std::uint32_t name, Flicks now,
                 const std::optional<Pose>& pose);
    void cancel_triggered(const graph::Emitter& emitter);
    bool empty() const { return series_.empty(); }

    // The earliest round at or before `until`. Of simultaneous ones, the first declared.
    std::optional<BurstRound> take(const Context& context, Flicks until);
    // Takes all those rounds in constant time, and returns their births. It is exact for bursts
    // whose programs do not read the clock or the round.
    std::uint64_t skip(const Context& context, Flicks until);

    // Nothing may be due before `now`.
    template <class Archive>
    void transfer(Archive& archive, const graph::Emitter& emitter, Flicks now) {
        archive(series_);
        archive.numbers(std::span(draws_));
        for (const Series& series : series_) {
            archive.require(series.burst < emitter.bursts.size() && series.next >= now &&
                            series.next <= series.end && series.end <= graph::forever);
        }
    }

private:
    // The rounds of one burst in one cycle of the loop, or after one trigger.
    struct Series {
        std::uint32_t burst = 0;
        Flicks next = 0;                // its next round; or, before that is drawn, its start
        Flicks end = 0;                 // rounds fall before this
        std::uint64_t rounds_left = 0;  // 0 until it starts
        std::optional<Pose> pose{};

        template <class Archive>
        void transfer(Archive& archive) {
            archive(burst, next, end, rounds_left);
            if (archive.version() > 1) archive(pose);
        }
    };

    struct Terms {
        Flicks time, interval;
        std::uint32_t count;
        float value;
        glm::vec3 place;
    };

    Terms draw_terms(const Context& context, const Series& series);
    static void start(const graph::Emitter& emitter, Series& series, const Terms& terms);
    static void pass_rounds(const graph::Emitter& emitter, Series& series, std::uint64_t rounds,
                            Flicks interval);
    void drop_ended();

    Array<Series> series_;
    Array<std::uint32_t> draws_;  // for each burst, so that ranges are drawn anew
};

}  // namespace mote::simulation
