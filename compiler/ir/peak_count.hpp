#pragma once

#include "compiler/ir/draft.hpp"

namespace mote::compiler {

// How many of an emitter's particles would be alive at once, if there were no cap.
struct PeakCount {
    double most = 0;    // a bound; may be infinite
    double usual = 0;   // an estimate of the peak
    double needed = 0;  // the peak, with the rate and the bursts at their lowest
};

PeakCount estimate_peak_count(const Draft& draft);

}  // namespace mote::compiler
