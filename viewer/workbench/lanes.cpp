#include "viewer/workbench/lanes.hpp"

#include <utility>

namespace mote::viewer {

void Lanes::note(const Event& event) {
    if (event.emitter >= lanes_.size()) lanes_.resize(event.emitter + 1);
    lanes_[event.emitter].has_sent = true;
}

void Lanes::look(const Playback& playback, std::size_t sample) {
    lanes_.resize(playback.scene().effect.emitter_count());
    // What came before a later page is not shown on it.
    const bool is_news = sample > 0 || playback.time() == 0;
    for (std::size_t i = 0; i < lanes_.size(); ++i) {
        Lane& lane = lanes_[i];
        const Statistics now = playback.statistics(i);
        const std::size_t before = std::exchange(lane.bursts, now.bursts);
        const bool has_sent = std::exchange(lane.has_sent, false);
        if (sample >= lane.samples.size()) lane.samples.resize(sample + 1);
        lane.samples[sample] = {now.particles > 0,
                                is_news && now.bursts > (sample > 0 ? before : 0),
                                is_news && has_sent};
    }
}

void Lanes::cut_to(std::size_t samples) {
    for (Lane& lane : lanes_) {
        lane.samples.resize(std::min(samples, lane.samples.size()));
        lane.has_sent = false;
    }
}

}  // namespace mote::viewer
