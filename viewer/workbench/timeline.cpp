#include "viewer/workbench/timeline.hpp"

#include <cmath>

namespace mote::viewer {

void Timeline::work(const TimeControl& time_control, double patience) {
    follow(time_control);
    const Stopwatch spent;
    while (is_busy() && take_sample(patience) && spent.seconds() < patience) {
    }
}

TimeRange Timeline::range() const {
    return {page_begin_, end_.value_or(page_begin_ + page_seconds)};
}

// After a change the old plot stands and is written over, so that it does not flicker.
void Timeline::follow(const TimeControl& time_control) {
    const double time = time_control.time();
    const bool is_revised = !runner_ || revision_ != time_control.revision();
    const bool turns = !end_ && (time < page_begin_ || time > page_begin_ + page_seconds);
    if (!is_revised && !turns) return;
    if (turns) {
        page_begin_ = std::floor(time / page_seconds) * page_seconds;
        counts_.clear();
        lanes_->cut_to(0);
    }
    if (is_revised || runner_->playback.time() > page_begin_) {
        runner_ = Runner{Playback(time_control.scene())};
        lanes_->cut_to(counts_.size());
        runner_->playback.listen([&lanes = *lanes_](const Event& event) { lanes.note(event); });
    }
    wants_colors_ = wants_colors_ || is_revised;
    if (wants_colors_) colors_.begin(time_control.scene().effect.emitter_count());
    revision_ = time_control.revision();
    next_ = 0;
}

bool Timeline::take_sample(double patience) {
    const double moment = page_begin_ + static_cast<double>(next_) / samples_a_second;
    if (!runner_->reach(moment, patience)) return false;
    const Playback& playback = runner_->playback;
    if (wants_colors_) colors_.look(playback);
    lanes_->look(playback, next_);
    if (next_ == counts_.size()) counts_.emplace_back();
    counts_[next_++] = playback.world().particle_count();

    const bool has_ended = page_begin_ == 0 && next_ > 1 && playback.finished();

    if (has_ended || !is_busy()) {
        end_ = has_ended ? std::optional(moment) : std::nullopt;
        counts_.resize(next_);
        lanes_->cut_to(next_);
        next_ = samples_a_page + 1;
        if (wants_colors_) colors_.finish();
        wants_colors_ = false;
    }
    return true;
}

}  // namespace mote::viewer
