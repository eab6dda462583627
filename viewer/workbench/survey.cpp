#include "viewer/workbench/survey.hpp"

#include <cmath>

namespace mote::viewer {

void Survey::work(const Transport& transport, double patience) {
    follow(transport);
    const Stopwatch spent;
    while (is_busy() && take_sample(patience) && spent.seconds() < patience) {
    }
}

Stretch Survey::stretch() const { return {page_begin_, end_.value_or(page_begin_ + page_seconds)}; }

// After a change the old plot stands and is written over, so that it does not flicker.
void Survey::follow(const Transport& transport) {
    const double time = transport.time();
    const bool is_revised = !runner_ || revision_ != transport.revision();
    const bool turns = !end_ && (time < page_begin_ || time > page_begin_ + page_seconds);
    if (!is_revised && !turns) return;
    if (turns) {
        page_begin_ = std::floor(time / page_seconds) * page_seconds;
        counts_.clear();
    }
    if (is_revised || runner_->playback.time() > page_begin_)
        runner_ = Runner{Playback(transport.scene())};
    wants_colors_ = wants_colors_ || is_revised;
    if (wants_colors_) colors_.begin(transport.scene().effect.emitter_count());
    revision_ = transport.revision();
    next_ = 0;
}

bool Survey::take_sample(double patience) {
    const double moment = page_begin_ + static_cast<double>(next_) / samples_a_second;
    if (!runner_->reach(moment, patience)) return false;
    const Playback& playback = runner_->playback;
    if (wants_colors_) colors_.look(playback);
    if (next_ == counts_.size()) counts_.emplace_back();
    counts_[next_++] = playback.world().particle_count();

    const bool has_ended = page_begin_ == 0 && next_ > 1 && playback.finished();

    if (has_ended || !is_busy()) {
        end_ = has_ended ? std::optional(moment) : std::nullopt;
        counts_.resize(next_);
        next_ = samples_a_page + 1;
        if (wants_colors_) colors_.finish();
        wants_colors_ = false;
    }
    return true;
}

}  // namespace mote::viewer
