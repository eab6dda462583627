// Plays the timeline's stretch ahead of the window, to plot it.
#pragma once

#include "viewer/workbench/color_curves.hpp"
#include "viewer/workbench/lanes.hpp"
#include "viewer/workbench/time_control.hpp"

namespace mote::viewer {

struct TimeRange {
    double begin = 0, end = 0;  // seconds
};

// The timeline holds all of an effect that ends within a page, or else the page with the playhead.
class Timeline {
public:
    static constexpr double page_seconds = 10;
    static constexpr double samples_a_second = 60;

    // Follows the transport's changes, and works for about so many real seconds.
    void work(const TimeControl& time_control, double patience);
    bool is_busy() const { return next_ <= samples_a_page; }

    TimeRange range() const;
    // Live particles from the stretch's beginning on, as far as they are known.
    std::span<const std::size_t> counts() const { return counts_; }
    const Lanes& lanes() const { return *lanes_; }
    const ColorCurves& colors() const { return colors_; }

private:
    static constexpr auto samples_a_page =
        static_cast<std::size_t>(page_seconds * samples_a_second);

    void follow(const TimeControl& time_control);
    bool take_sample(double patience);

    std::unique_ptr<Lanes> lanes_ = std::make_unique<Lanes>();  // which the runner points to
    std::optional<Runner> runner_;
    std::uint64_t revision_ = 0;
    double page_begin_ = 0;
    std::optional<double> end_;  // of an effect that ends within the first page
    std::vector<std::size_t> counts_;
    std::size_t next_ = 0;
    ColorCurves colors_;
    bool wants_colors_ = true;
};

}  // namespace mote::viewer
