#include "runtime/simulation/crowds/gathering.hpp"

#include <cmath>

namespace mote::simulation {

Gathering::Gathering(std::span<CrowdMember> members, Workspace& workspace)
    : members_(members),
      workspace_(workspace),
      living_(&workspace.scratch),
      numbers_(&workspace.scratch) {
    std::size_t living = 0;
    for (CrowdMember& member : members) {
        member.first = std::exchange(size_, size_ + member.particles.size());
        traits_ = std::max<std::size_t>(traits_, member.plan.graph.traits);
        living += member.particles.living();
    }
    parts_ = workspace.parts_for(living * Workspace::cost_in_a_crowd);
    numbers_.resize(traits_ * size_);
    living_.resize(living);
    std::uint32_t* next = living_.data();
    for (const CrowdMember& member : members)
        member.particles.for_each_living(
            [&](std::size_t lane) { *next++ = static_cast<std::uint32_t>(member.first + lane); });
}

void Gathering::keep_traits(const CrowdMember& member, const Execution& met, std::size_t first,
                            std::size_t count) {
    const auto finite = [](Word bits) {
        return std::bit_cast<float>((bits & 0x7F800000) != 0x7F800000 ? bits : 0);
    };
    for (const machine::OutputPort& port : met.routine().outputs) {
        if (port.sink != graph::Sink::Passed) continue;
        const machine::Lanes from = met.read(port.from);
        float* const to = &numbers_[port.index * size_ + member.first + first];
        if (from.stride == 0) {
            std::fill_n(to, count, finite(from.words[0]));
        } else {
            std::transform(from.words, from.words + count, to, finite);
        }
    }
}

bool Gathering::is_common(std::uint32_t which) const {
    return std::ranges::all_of(members_, [&](const CrowdMember& member) {
        const machine::OutputPort* port = member.plan.meet.find(graph::Sink::Passed, which);
        return (port == nullptr || !port->varies) && trait(which)[member.first] == trait(which)[0];
    });
}

NeighborGrid::Points Gathering::points() const {
    constexpr std::uint32_t x = graph::Trait::position;
    return {{trait(x), trait(x + 1),
             members_.front().context.effect.axes == 3 ? trait(x + 2) : nullptr},
            living_};
}

}  // namespace mote::simulation
