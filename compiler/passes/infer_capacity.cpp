#include <algorithm>
#include <cmath>

#include "compiler/ir/peak_count.hpp"
#include "compiler/passes/passes.hpp"

namespace mote::compiler {

Draft infer_capacity(Draft draft) {
    graph::Emitter& emitter = draft.emitter;
    const PeakCount peak = estimate_peak_count(draft);
    if (peak.most <= emitter.cap && !emitter.is_child) emitter.cap = 0;

    // The dead keep their lanes while their trails drain, and then until they are a twelfth of all.
    // A count varies by its root. A child's is left to the runtime, which knows its parents.
    const double groups = emitter.cap > 0 ? std::min<double>(peak.usual, emitter.cap) : peak.usual;
    const double draining =
        static_cast<double>(emitter.trail_time) / static_cast<double>(emitter.longest_life + 1);
    const double kept =
        groups * (emitter.springs ? emitter.springs->members : 1) * (1 + std::min(draining, 4.0));
    const double lanes = kept * 1.105 + 2 * std::sqrt(kept) + 8;
    emitter.capacity =
        static_cast<std::uint32_t>(std::min<double>(lanes, graph::limits::particles));
    return draft;
}

}  // namespace mote::compiler
