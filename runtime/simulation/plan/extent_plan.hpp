// What is needed to tell how far an emitter's picture reaches, without drawing it.
#pragma once

#include "runtime/graph/bounds.hpp"
#include "runtime/graph/graph.hpp"

namespace mote::simulation {

struct ExtentPlan {
    // The places and sizes of its looks and strips. Each Input's index is its place in `sources`.
    std::vector<graph::Program> programs;
    std::size_t looks = 0;  // how many of them are not strips'
    std::vector<graph::InputRef> sources;
};

ExtentPlan plan_extent(const graph::Emitter& emitter);

}  // namespace mote::simulation
