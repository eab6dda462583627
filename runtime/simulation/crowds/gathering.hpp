// The particles of a crowd's members as one list, with their traits.
#pragma once

#include "runtime/simulation/crowds/grid.hpp"
#include "runtime/simulation/programs/execution.hpp"

namespace mote::simulation {

// One emitter of a crowd, whose particles have landed.
struct CrowdMember {
    Context context;
    Particles& particles;
    const CrowdPlan& plan;
    std::size_t first = 0;  // of its lanes, in the list

    // One of the crowd's, among all columns.
    std::uint32_t column(std::uint32_t own) const {
        return context.plan.layout.first_of_programs + own;
    }
};

// The dead keep their places in it.
class Gathering {
public:
    Gathering(std::span<CrowdMember> members, Workspace& workspace);

    // Runs the members' `meet`, and after each block calls `use(member, execution, first lane,
    // count, part)` on that part's thread. The parts are in order of lane.
    template <class Use>
    void meet(const CrowdMember& member, const Moment& moment, Use use) {
        const std::size_t size = member.particles.size();
        workspace_.share(parts(), [&, all = parts()](std::size_t part, Workspace& own) {
            run_lanes(member.plan.meet, member.context.in(own), moment, member.particles,
                      first_lane_of(part, all, size), first_lane_of(part + 1, all, size),
                      [&](const Execution& met, std::size_t first, std::size_t count) {
                          keep_traits(member, met, first, count);
                          use(met, first, count, part);
                      });
        });
    }

    // Calls work(first lane, end, workspace) for whole huddles that together are the grid's.
    template <class Work>
    void share(const NeighborGrid& grid, const Work& work) const {
        workspace_.share_evenly(parts_, grid.huddles(),
                                [&](std::size_t first, std::size_t end, Workspace& own) {
                                    work(first * machine::huddle, end * machine::huddle, own);
                                });
    }

    std::size_t size() const { return size_; }
    std::size_t parts() const { return parts_; }
    std::size_t traits() const { return traits_; }
    std::span<const std::uint32_t> living() const { return living_; }
    // Finite numbers, for each place in the list.
    const float* trait(std::uint32_t which) const { return &numbers_[which * size_]; }
    // Whether it is the same for all.
    bool is_common(std::uint32_t which) const;
    float reach() const { return trait(graph::Trait::reach)[living_.front()]; }
    NeighborGrid::Points points() const;

    const CrowdMember& member_at(std::uint32_t place) const {
        return members_.size() == 1
                   ? members_.front()
                   : *(std::ranges::upper_bound(members_, place, {}, &CrowdMember::first) - 1);
    }

private:
    void keep_traits(const CrowdMember& member, const Execution& met, std::size_t first,
                     std::size_t count);

    std::span<CrowdMember> members_;
    Workspace& workspace_;
    std::size_t size_ = 0, traits_ = 0, parts_ = 1;
    Array<std::uint32_t> living_;
    Array<float> numbers_;
};

}  // namespace mote::simulation
