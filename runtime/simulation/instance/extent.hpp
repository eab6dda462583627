// A box that surely holds all that an instance draws, for far less than drawing it costs.
#pragma once

#include <glm/common.hpp>
#include <mote/report.hpp>

#include "runtime/simulation/instance/instance.hpp"

namespace mote::simulation {

// It measures the range of each column and input that leads to a place or a size, and runs the
// looks on those ranges by interval arithmetic. The ranges get room to spare, and the looks run
// again only once something has left them.
class Extent {
public:
    explicit Extent(Allocator memory) : ranges_(memory), emitters_(memory) {}

    // In the instance's places. It may be infinite, or empty: with its `min` above its `max`.
    Box measure(const Instance& instance, Workspace& workspace);
    // For an instance that has become another effect.
    void forget() { emitters_.clear(); }

private:
    struct Known {
        Box places;
        float reach;  // from them
    };
    static Known bound_looks(const EmitterPlan& plan, const EffectPlan& effect,
                             std::span<const graph::Bounds> ranges, Workspace& workspace);

    Flicks begun_ = 0;             // ranges only grow, so now and then they begin again
    Array<graph::Bounds> ranges_;  // of each emitter's sources
    Array<std::optional<Known>> emitters_;
};

inline constexpr float endless = std::numeric_limits<float>::infinity();
inline constexpr Box empty_box{glm::vec3(endless), glm::vec3(-endless)};

inline Box hull(const Box& a, const Box& b) {
    return {glm::min(a.min, b.min), glm::max(a.max, b.max)};
}

}  // namespace mote::simulation
