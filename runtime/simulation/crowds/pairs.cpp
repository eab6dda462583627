#include "runtime/simulation/crowds/pairs.hpp"

#include <limits>

namespace mote::simulation {
namespace {

// So many pairs are tested for each particle, or in all, before crushes are only sampled.
constexpr std::size_t most_pair_tests_each = 512, most_pair_tests = 4'000'000;

// A gathering's traits in the grid's order.
class SortedTraits {
public:
    SortedTraits(const Gathering& gathering, const NeighborGrid& grid, Allocator memory)
        : pitch_(grid.order().size() + 2 * margin),
          numbers_(gathering.traits() * pitch_, std::numeric_limits<float>::infinity(), memory) {
        for (std::uint32_t which = 0; which < gathering.traits(); ++which)
            std::ranges::transform(
                grid.order(), &numbers_[which * pitch_ + margin],
                [from = gathering.trait(which)](std::uint32_t place) { return from[place]; });
    }

    const float* operator[](std::uint32_t which) const {
        return &numbers_[which * pitch_ + margin];
    }

private:
    static constexpr std::size_t margin = 2 * machine::huddle;

    std::size_t pitch_;
    Array<float> numbers_;
};

// Runs one member's program on its pairs, a block at a time. A particle's sums grow in the order of
// its neighbours' lanes, however the blocks and the threads cut the work.
class PairSummer {
public:
    PairSummer(const CrowdMember& member, const NeighborGrid& grid, const SortedTraits& traits,
               float radius, std::span<float> sums, machine::Machine& machine)
        : member_(member),
          grid_(grid),
          traits_(traits),
          radius_(radius),
          sums_(sums),
          machine_(machine) {
        machine.load(member.plan.pair, member.context.effect.tables);
        machine.run_once();
    }

    void sum(std::size_t first, std::size_t end) {
        for (std::size_t lane = first; lane < end; lane += machine::huddle) add_huddle(lane);
        run();
        const graph::Crowd& crowd = member_.plan.graph;
        for (std::size_t lane = first; lane < end; ++lane) {
            if (!is_own(lane)) continue;
            const machine::Offsets row = grid_.offsets()[lane / machine::huddle * grid_.rows()];
            const auto stride = static_cast<float>(row.stride);
            for (std::uint32_t i = 0; i <= crowd.sums; ++i)
                member_.particles.set_number(member_.column(crowd.neighbors() + i),
                                             grid_.order()[lane] - member_.first,
                                             sums_of(i)[lane] * stride);
        }
    }

private:
    bool is_own(std::size_t lane) const {
        return lane < grid_.order().size() &&
               grid_.order()[lane] - member_.first < member_.particles.size();
    }
    float* sums_of(std::uint32_t column) const { return &sums_[column * grid_.order().size()]; }

    void add_huddle(std::size_t first) {
        std::array<float, machine::huddle> limits{};
        for (std::size_t i = 0; i < limits.size(); ++i)
            limits[i] = is_own(first + i) ? radius_ * radius_ : 0;
        if (limits == decltype(limits){}) return;
        const float *const x = traits_[0] + first, *const y = traits_[1] + first,
                           *const z = traits_[2] + first;
        for (const machine::Offsets row :
             grid_.offsets().subspan(first / machine::huddle * grid_.rows(), grid_.rows())) {
            for (std::ptrdiff_t k = row.first; k < row.end; k += row.stride) {
                if (k == 0) continue;
                std::array<std::uint32_t, machine::huddle> is_near{};
                for (std::ptrdiff_t i = 0; i < std::ssize(is_near); ++i) {
                    const float dx = x[i] - x[i + k], dy = y[i] - y[i + k], dz = z[i] - z[i + k];
                    is_near[static_cast<std::size_t>(i)] =
                        dx * dx + dy * dy + dz * dz < limits[static_cast<std::size_t>(i)] ? 1 : 0;
                }
                if (count_ + machine::huddle > machine::block) run();
                std::size_t count = count_;
                for (std::size_t i = 0; i < is_near.size(); ++i) {
                    own_[count] = static_cast<std::uint32_t>(first + i);
                    other_[count] =
                        static_cast<std::uint32_t>(first + i + static_cast<std::size_t>(k));
                    count += is_near[i];
                }
                count_ = count;
            }
        }
    }

    void run() {
        const std::size_t count = std::exchange(count_, 0);
        if (count == 0) return;
        for (const machine::InputPort& port : member_.plan.pair.varying_inputs) {
            const auto& lanes = port.from.input == graph::Input::Other ? other_ : own_;
            std::transform(lanes.data(), lanes.data() + count, machine_.lanes(port.to),
                           [from = traits_[port.from.index]](std::uint32_t lane) {
                               return std::bit_cast<Word>(from[lane]);
                           });
        }
        machine_.run_each(count);
        float* const neighbors = sums_of(0);
        for (std::size_t i = 0; i < count; ++i) neighbors[own_[i]] += 1;
        for (const machine::OutputPort& port : member_.plan.pair.outputs) {
            const machine::Lanes values = machine_.read(port.from);
            float* const sums = sums_of(1 + port.index);
            for (std::size_t i = 0; i < count; ++i) sums[own_[i]] += values.as_finite(i);
        }
    }

    const CrowdMember& member_;
    const NeighborGrid& grid_;
    const SortedTraits& traits_;
    float radius_;
    std::span<float> sums_;  // for each of the crowd's columns, by the grid's lane
    machine::Machine& machine_;
    std::array<std::uint32_t, machine::block> own_{}, other_{};
    std::size_t count_ = 0;
};

}  // namespace

void sum_over_pairs(std::span<CrowdMember> members, const Moment& moment, Workspace& workspace) {
    Gathering gathering(members, workspace);
    std::size_t columns = 0;
    for (const CrowdMember& member : members) {
        gathering.meet(member, moment, [](const auto&...) {});
        columns = std::max<std::size_t>(columns, 1 + member.plan.graph.sums);
    }
    const float radius = std::clamp(gathering.reach(), 1e-15F, 1e15F);
    const std::size_t size = gathering.living().size();
    const NeighborGrid grid(gathering.points(), radius,
                            std::max(size * most_pair_tests_each, most_pair_tests), workspace);
    const SortedTraits traits(gathering, grid, &workspace.scratch);
    Array<float> sums(columns * size, &workspace.scratch);
    gathering.share(grid, [&](std::size_t first, std::size_t end, Workspace& own) {
        for (const CrowdMember& member : members)
            PairSummer(member, grid, traits, radius, sums, own.machine).sum(first, end);
    });
}

}  // namespace mote::simulation
