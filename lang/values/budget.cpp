#include "lang/values/budget.hpp"

#include <algorithm>

namespace mote::lang {
namespace {

struct Limit {
    Cost cost;
    std::size_t most;
    std::string_view message;
    std::optional<Family> of_elements{};
};

// The totals of lowering are each about half a second's work.
// clang-format off
constexpr std::array limits{
    Limit{Cost::SourceBytes, 32 << 20, "its source files together are larger than 32 MiB"},
    Limit{Cost::PartsRead, 1'000'000, "with its styles and resources written out, it has more than {} parts"},
    Limit{Cost::PartsLowered, 1'000'000, "it has more than {} parts (a system's and an Include's count for each of their emitters)"},
    Limit{Cost::Systems, 4096, "it has more than {} systems", Family::System},
    Limit{Cost::Emitters, 4096, "it has more than {} emitters", Family::Emitter},
    Limit{Cost::Includes, 4096, "it has more than {} includes", Family::Include},
    Limit{Cost::Forces, 65'536, "it has more than {} forces (a system's count for each of its emitters)", Family::Force},
    Limit{Cost::Bursts, 65'536, "it has more than {} bursts", Family::Burst},
    Limit{Cost::Colliders, 16'384, "it has more than {} colliders (a system's count for each of its emitters)", Family::Collider},
    Limit{Cost::Events, 16'384, "it has more than {} events", Family::Event},
    Limit{Cost::Strips, 16'384, "it has more than {} strips", Family::Strip},
    Limit{Cost::Draws, 16'384, "it has more than {} Draw elements", Family::Draw},
    Limit{Cost::KeyFrames, 16'384, "it has more than {} key frames", Family::KeyFrame},
    Limit{Cost::Pixels, (128 << 20) - 1, "its images already have 128 million pixels"},
    Limit{Cost::NodesOfOneEmitter, 500'000, "this emitter's values take more than {} nodes to compute"},
    Limit{Cost::Nodes, 1'500'000, "its values take more than {} nodes to compute"},
    Limit{Cost::TableEntries, 40'000'000, "its tables and images to emit from take more than {} entries"},
    Limit{Cost::FillSteps, 10'000'000, "its paths take more than {} steps to fill"},
};
// clang-format on
static_assert(std::ranges::is_sorted(limits, {}, &Limit::cost) &&
              limits.size() == static_cast<std::size_t>(limits.back().cost) + 1);

}  // namespace

std::size_t limit_of(Cost cost) { return limits[static_cast<std::size_t>(cost)].most; }

bool Budget::charge(Cost cost, std::size_t amount, Span place) {
    const auto which = static_cast<std::size_t>(cost);
    if (is_spent_) return false;
    spent_[which] += amount;
    is_spent_ = spent_[which] > limits[which].most;
    if (is_spent_) {
        diagnostics_.stop_at_limit(
            place, "the effect is too large: " +
                       fmt::format(fmt::runtime(limits[which].message), limits[which].most));
    }
    return !is_spent_;
}

bool Budget::charge(Family family, std::size_t elements, Span place) {
    for (const Limit& limit : limits) {
        if (limit.of_elements == family) return charge(limit.cost, elements, place);
    }
    return !is_spent_;
}

Nesting::Nesting(Budget& budget, Span place)
    : budget_(budget), granted_(budget.charge(Cost::PartsRead, 1, place)) {
    constexpr std::size_t most_levels = 64;
    if (++budget_.depth_ <= most_levels) return;
    granted_ = false;
    budget_.diagnostics_.report(
        Code::Limit, place,
        fmt::format("this value is nested too deeply: more than {} levels", most_levels));
}

}  // namespace mote::lang
