#include "runtime/simulation/crowds/bonds.hpp"

#include <bit>

#include "runtime/simulation/crowds/walls.hpp"

namespace mote::simulation {
namespace {

using graph::Trait;

constexpr std::uint32_t nobody = UINT32_MAX;
constexpr float stiffest_bond = 0.12F;
// In spacings.
constexpr float shortest_bond = 0.9F, longest_new_bond = 1.75F;

// Up to this viscosity, the damping between neighbours does it all.
float thickness_of(float viscosity) { return std::clamp((viscosity - 0.5F) * 2, 0.0F, 1.0F); }

// Where that name is in the table, or would be.
std::size_t find_name(Word name, std::span<const std::uint32_t> table,
                      std::span<const Word> names) {
    auto place = static_cast<std::size_t>(std::uint64_t{name * 0x9E3779B1} * table.size() >> 32);
    while (table[place] != nobody && names[table[place]] != name)
        place = (place + 1) & (table.size() - 1);
    return place;
}

}  // namespace

class Bonds::Slots {
public:
    Slots(const CrowdMember& member, std::size_t lane)
        : first_(member.particles.column(
              member.column(member.plan.graph.bond(member.context.effect.axes, 0)), lane)),
          pitch_(member.particles.pitch()),
          size_(member.plan.graph.bonds) {}

    std::size_t size() const { return size_; }
    Word partner(std::size_t i) const { return first_[2 * i * pitch_]; }
    float rest(std::size_t i) const { return std::bit_cast<float>(first_[(2 * i + 1) * pitch_]); }
    bool is_used(std::size_t i) const { return rest(i) > 0; }
    void set(std::size_t i, Word partner, float rest) const {
        first_[2 * i * pitch_] = partner;
        first_[(2 * i + 1) * pitch_] = std::bit_cast<Word>(rest);
    }
    bool holds(Word name) const {
        for (std::size_t i = 0; i < size_; ++i) {
            if (partner(i) == name && is_used(i)) return true;
        }
        return false;
    }

private:
    Word* first_;
    std::size_t pitch_, size_;
};

Bonds::Bonds(const Gathering& gathering, const NeighborGrid& grid,
             const machine::LiquidLanes& lanes, float spacing, Allocator memory)
    : gathering_(gathering),
      grid_(grid),
      lanes_(lanes),
      spacing_(spacing),
      names_(grid.order().size(), memory),
      bonds_(memory) {
    Array<std::uint32_t> by_name(std::bit_ceil(2 * names_.size()), nobody, memory);
    std::size_t slots = 0;
    for (std::uint32_t lane = 0; lane < names_.size(); ++lane) {
        const CrowdMember& member = gathering.member_at(grid.order()[lane]);
        names_[lane] = Track::name_of(member.plan.ordinal,
                                      member.particles.id(grid.order()[lane] - member.first));
        by_name[find_name(names_[lane], by_name, names_)] = lane;
        slots += member.plan.graph.bonds;
    }
    bonds_.reserve(slots);
    for (std::uint32_t lane = 0; lane < names_.size(); ++lane) {
        add_nearest(lane);
        renew(lane, by_name);
    }
}

Bonds::Slots Bonds::slots_of(std::uint32_t lane) const {
    const CrowdMember& member = gathering_.member_at(grid_.order()[lane]);
    return {member, grid_.order()[lane] - member.first};
}

float Bonds::strength_of(std::uint32_t lane) const {
    const std::uint32_t place = grid_.order()[lane];
    return std::clamp(gathering_.trait(Trait::elasticity)[place],
                      thickness_of(gathering_.trait(Trait::viscosity)[place]), 1.0F);
}

float Bonds::distance(std::uint32_t a, std::uint32_t b) const {
    return glm::length(vector_at(lanes_.position, a) - vector_at(lanes_.position, b)) / spacing_;
}

// A crush sets only once it has spread out.
void Bonds::add_nearest(std::uint32_t lane) {
    const auto can_bond = [this](std::uint32_t which) {
        return lanes_.excess[which] < 0.15F && strength_of(which) > 0;
    };
    const Slots slots = slots_of(lane);
    std::size_t vacant = 0;
    while (vacant < slots.size() && slots.is_used(vacant)) ++vacant;
    if (vacant == slots.size() || !can_bond(lane)) return;
    float nearest = longest_new_bond * spacing_ * longest_new_bond * spacing_;
    std::uint32_t chosen = nobody;
    const glm::vec3 place = vector_at(lanes_.position, lane);
    for (const machine::Offsets row :
         grid_.offsets().subspan(lane / machine::huddle * grid_.rows(), grid_.rows())) {
        for (std::int32_t k = row.first; k < row.end; k += row.stride) {
            const std::uint32_t other = lane + static_cast<std::uint32_t>(k);
            if (k == 0 || other >= names_.size()) continue;
            const glm::vec3 apart = vector_at(lanes_.position, other) - place;
            if (glm::dot(apart, apart) < nearest && !slots.holds(names_[other]) &&
                can_bond(other) && !slots_of(other).holds(names_[lane])) {
                nearest = glm::dot(apart, apart);
                chosen = other;
            }
        }
    }
    if (chosen != nobody)
        slots.set(vacant, names_[chosen], std::max(distance(lane, chosen), shortest_bond));
}

void Bonds::renew(std::uint32_t lane, std::span<const std::uint32_t> by_name) {
    const std::uint32_t place = grid_.order()[lane];
    const float elasticity = std::clamp(gathering_.trait(Trait::elasticity)[place], 0.0F, 1.0F);
    const float thickness = thickness_of(gathering_.trait(Trait::viscosity)[place]);
    // One over the number of steps in which it forgets its shape.
    const float yield =
        (1 - elasticity) / ((1 + 5 * thickness) * (1 - elasticity) + 40 * elasticity * elasticity);
    const Slots slots = slots_of(lane);
    for (std::size_t i = 0; i < slots.size(); ++i) {
        if (!slots.is_used(i)) continue;
        const std::uint32_t other = by_name[find_name(slots.partner(i), by_name, names_)];
        const float length = other != nobody ? distance(lane, other) : 0;
        const float rest =
            std::clamp(slots.rest(i) + (length - slots.rest(i)) * yield, shortest_bond, 4.0F);
        const bool holds = other != nobody && strength_of(lane) > 0 && rest < 2.1F &&
                           length < rest * (1.6F + 2.4F * elasticity);
        slots.set(i, slots.partner(i), holds ? rest : 0);
        if (holds)
            bonds_.push_back({lane, other, rest * spacing_,
                              stiffest_bond * std::min(strength_of(lane), strength_of(other))});
    }
}

void Bonds::push() const {
    for (const Bond& bond : bonds_) {
        const glm::vec3 way =
            vector_at(lanes_.position, bond.other) - vector_at(lanes_.position, bond.own);
        const glm::vec3 pull =
            way * (bond.stiffness * (1 - bond.rest / std::max(glm::length(way), 1e-6F)));
        add_at(lanes_.push, bond.own, pull);
        add_at(lanes_.push, bond.other, -pull);
    }
}

}  // namespace mote::simulation
