#include <algorithm>

#include "compiler/ir/crowd.hpp"
#include "compiler/passes/passes.hpp"

namespace mote::compiler {

Draft infer_capacity(Draft draft) {
    graph::Emitter& emitter = draft.emitter;
    const Crowd crowd = estimate_crowd(draft);
    if (crowd.most <= emitter.cap) emitter.cap = 0;

    // The dead keep their lanes until they are an eighth of all, and a count varies by its root.
    const double living =
        emitter.cap > 0 ? std::min<double>(crowd.usual, emitter.cap) : crowd.usual;
    const double lanes = living * 1.15 + 2 * std::sqrt(living) + 8;
    emitter.capacity =
        static_cast<std::uint32_t>(std::min<double>(lanes, graph::limits::particles));
    return draft;
}

}  // namespace mote::compiler
