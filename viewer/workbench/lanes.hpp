// What each emitter does at each of the timeline's samples.
#pragma once

#include "viewer/playback/playback.hpp"

namespace mote::viewer {

class Lanes {
public:
    // The last two are since the sample before.
    struct Sample {
        bool is_alive = false, bursts = false, sends_event = false;
    };

    // Of the next sample.
    void note(const Event& event);
    // Call it for the samples in order. It writes over those of an earlier run.
    void look(const Playback& playback, std::size_t sample);
    void cut_to(std::size_t samples);

    std::span<const Sample> of(std::size_t emitter) const {
        return emitter < lanes_.size() ? std::span(lanes_[emitter].samples)
                                       : std::span<const Sample>();
    }

private:
    struct Lane {
        std::vector<Sample> samples;
        std::size_t bursts = 0;
        bool has_sent = false;
    };

    std::vector<Lane> lanes_;
};

}  // namespace mote::viewer
