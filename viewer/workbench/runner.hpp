// Gets a playback to a late moment a little at a time, so that a window never freezes.
#pragma once

#include "viewer/platform/stopwatch.hpp"
#include "viewer/playback/playback.hpp"

namespace mote::viewer {

struct Runner {
    Playback playback;
    double stride = 0.5;  // seconds of the effect's time

    // Takes at least one stride, and more for so many real seconds. Returns whether it is there.
    bool reach(double goal, double patience) {
        const Stopwatch all;
        do {
            const Stopwatch one;
            const double next = std::min(goal, playback.time() + stride);
            playback.skip_to(next);
            if (next == goal) return true;
            // The runtime skips where it can, and then a longer stride costs no more.
            constexpr double quick = 0.02;
            if (one.seconds() < quick) stride *= 2;
        } while (all.seconds() < patience);
        return false;
    }
};

}  // namespace mote::viewer
