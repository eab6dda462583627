// Finds the paths of one emitter's particles, in one instance or in many. They take each piece
// together, so that the host is asked once for them all.
#pragma once

#include "runtime/simulation/collision/collisions.hpp"

namespace mote::simulation {

// Fills in one for each collider. Returns whether they are the lane's own, or the same for all.
bool read_surfaces(const Execution& from, std::size_t lane, std::span<Surface> surfaces);

class PathFinder {
public:
    PathFinder(const graph::Effect& effect, const EmitterPlan& plan, Workspace& workspace)
        : effect_(effect), plan_(plan), colliders_(plan.graph.colliders), workspace_(workspace) {}

    // The particles and the schedule must stay until it has finished.
    void add(const SteppedBlock& block, const BlockMask& near, StepSchedule& out);
    // Adds their pieces, hits and kills to the schedules, and returns the paths in the order of
    // adding.
    Array<CollisionPath> finish();

private:
    struct Owner {
        Particles* particles;
        StepSchedule* out;
        std::size_t end;  // of its paths
        GameTerms terms;
        glm::dvec3 offset;
        std::uint64_t user_data;
        bool may_be_unborn;  // they were added before it was known whether there is room for them
    };

    Obstacles around(const CollisionPath& path) const;
    template <class Visit>
    void for_each_open_path(Visit visit);
    bool ask_host();
    void land_with_answers();

    const graph::Effect& effect_;
    const EmitterPlan& plan_;
    std::span<const graph::Collider> colliders_;
    Workspace& workspace_;
    Array<Owner> owners_{&workspace_.scratch};
    Array<CollisionPath> paths_{&workspace_.scratch};
    Array<Surface> surfaces_{&workspace_.scratch};
    Array<Segment> segments_{&workspace_.scratch};
    Array<SegmentSource> sources_{&workspace_.scratch};
    Array<SegmentHit> hits_{&workspace_.scratch};
};

}  // namespace mote::simulation
