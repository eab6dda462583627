#include "runtime/simulation/crowds/liquid.hpp"

#include <numeric>

#include "runtime/simulation/crowds/bonds.hpp"
#include "runtime/simulation/crowds/walls.hpp"

namespace mote::simulation {
namespace {

using graph::Trait;

constexpr int substeps = 3;
// For so long a newborn may be as dense as it finds itself, since more are still born around it.
constexpr Flicks time_to_find_room = graph::flicks_per_second / 10;
// Heavier than so many times the lightest would be too soft.
constexpr float widest_mass_ratio = 5;

// In the units of machine::LiquidLanes.
struct LiquidConstants {
    float spacing;
    float rest_density;               // of the densest packing in which each takes up its spacing
    float stiffness, most_viscosity;  // together, a good way within what is stable
    std::size_t most_tests_each;      // a few times those of a liquid at rest
};
constexpr LiquidConstants flat_liquid{1 / 2.0F, 1.313F, 0.25F, 0.2F, 128};
constexpr LiquidConstants deep_liquid{1 / 1.7F, 1.411F, 0.22F, 0.16F, 400};

// From -1 to 1. It parts those that are born in one place.
float jitter_of(Word name, std::size_t axis) {
    Word bits = (name + static_cast<Word>(axis) * 0x68E31DA4) * 0x9E3779B1;
    bits = (bits ^ bits >> 15) * 0x85EBCA6B;
    return static_cast<float>(static_cast<std::int32_t>(bits ^ bits >> 13)) * 0x1p-31F;
}

class LiquidStep {
public:
    LiquidStep(const Gathering& gathering, const graph::Effect& effect, Flicks now,
               Workspace& workspace)
        : gathering_(gathering),
          now_(now),
          workspace_(workspace),
          axes_(effect.axes),
          constants_(axes_ == 3 ? deep_liquid : flat_liquid),
          radius_(std::clamp(gathering.reach(), 1e-9F, 1e9F) / constants_.spacing),
          substep_(static_cast<float>(graph::to_seconds(effect.step)) / substeps),
          grid_(gathering.points(), radius_, gathering.living().size() * constants_.most_tests_each,
                workspace),
          lane_of_(gathering.size(), &workspace.scratch),
          walls_(&workspace.scratch) {
        lay_out();
        const float* const masses = gathering.trait(Trait::mass);
        for (const std::uint32_t place :
             gathering.living().first(gathering.is_common(Trait::mass) ? 1 : size()))
            if (masses[place] > 0) lightest_ = std::min(lightest_, masses[place]);
        in_parts([this](std::size_t first, std::size_t end) {
            clear(first, end);
            load(first, std::min(end, size()));
        });
    }

    void play(std::span<const NearWall> walls, bool has_bonds) {
        take_walls(walls);
        in_parts([&](std::size_t first, std::size_t end) {
            walls_of(first, end).hold(lanes_.position, lanes_.velocity, 0.5F);
        });
        std::optional<Bonds> bonds;
        const auto& kernels = workspace_.machine.kernels().liquid[axes_ - 2];
        for (int i = 0; i < substeps; ++i) {
            const float time = static_cast<float>(i) + 0.5F;
            const bool is_last = i + 1 == substeps;
            const machine::LiquidSubstep step{constants_.rest_density, constants_.stiffness,
                                              0.9F * constants_.spacing, i == 0, substeps - time};
            in_parts([&](std::size_t first, std::size_t end) {
                kernels.measure(lanes_, step, first, end);
            });
            if (has_bonds && i == 0)
                bonds.emplace(gathering_, grid_, lanes_, constants_.spacing, &workspace_.scratch);
            if (bonds) bonds->push();
            in_parts([&](std::size_t first, std::size_t end) {
                const WallsInLiquid near = walls_of(first, end);
                near.push(time);
                kernels.apply(lanes_, step, first, end);
                if (!is_last) near.hold(lanes_.next_position, lanes_.next_velocity, time + 1);
            });
            std::swap(lanes_.position, lanes_.next_position);
            std::swap(lanes_.velocity, lanes_.next_velocity);
        }
    }

    void store(const CrowdMember& member) const {
        const std::size_t lanes = member.particles.size();
        workspace_.share(gathering_.parts(), [&](std::size_t part, Workspace& /*own*/) {
            store(member, first_lane_of(part, gathering_.parts(), lanes),
                  first_lane_of(part + 1, gathering_.parts(), lanes));
        });
    }

private:
    static constexpr std::size_t margin = 2 * machine::huddle;
    static constexpr float far_away = 1e15F;

    std::size_t size() const { return grid_.order().size(); }

    template <class Work>
    void in_parts(const Work& work) const {
        gathering_.share(grid_, [&](std::size_t first, std::size_t end, Workspace& /*own*/) {
            work(first, end);
        });
    }

    void lay_out() {
        machine::LiquidLanes& l = lanes_;
        const std::array vectors{&l.position, &l.next_position, &l.velocity, &l.next_velocity,
                                 &l.pull,     &l.push,          &l.kick,     &l.shift};
        const std::array scalars{&l.wall_density, &l.excess,    &l.neighbors,
                                 &l.squeeze,      &l.pressure,  &l.give,
                                 &l.mobility,     &l.viscosity, &l.tension};
        // An odd number of cache lines, so that the arrays do not evict each other.
        const std::size_t pitch =
            ((grid_.huddles() + 1) / 2 | 1) * 2 * machine::huddle + 2 * margin;
        const std::size_t arrays = vectors.size() * axes_ + scalars.size() + 1;
        numbers_.emplace(pitch * arrays, &workspace_.scratch);
        for (float* array = numbers_->data(); array != numbers_->end(); array += pitch) {
            std::fill_n(array, margin, 0.0F);
            std::fill(array + margin + size(), array + pitch, 0.0F);
        }
        float* const zeros = numbers_->data() + margin;
        float* next = zeros;
        for (machine::LiquidLanes::Vectors* vector : vectors) {
            for (std::size_t axis = 0; axis < 3; ++axis)
                (*vector)[axis] = axis < axes_ ? next += pitch : zeros;
        }
        for (float** scalar : scalars) *scalar = next += pitch;
        for (float* const x : {l.position[0], l.next_position[0]}) {
            std::fill_n(x - margin, margin, far_away);
            std::fill(x + size(), x + pitch - margin, far_away);
        }
        l.offsets = grid_.offsets();
        l.rows = grid_.rows();
    }

    // The sums. All else is written before it is read.
    void clear(std::size_t first, std::size_t end) const {
        for (const auto& sums : {lanes_.push, lanes_.kick, lanes_.shift}) {
            for (float* const axis : sums) std::fill(axis + first, axis + end, 0.0F);
        }
        std::fill(lanes_.wall_density + first, lanes_.wall_density + end, 0.0F);
    }

    // Of a trait, into these lanes.
    template <class Convert>
    void load(std::uint32_t trait, float* to, std::size_t first, std::size_t end,
              Convert convert) const {
        const float* const from = gathering_.trait(trait);
        if (gathering_.is_common(trait)) return std::fill(to + first, to + end, convert(from[0]));
        for (std::size_t lane = first; lane < end; ++lane) to[lane] = from[grid_.order()[lane]];
        std::transform(to + first, to + end, to + first, convert);
    }

    void load(std::size_t first, std::size_t end) {
        const auto bounded = [](float value) { return std::min(std::max(value, -1e9F), 1e9F); };
        const auto share = [](float value) { return std::min(std::max(value, 0.0F), 1.0F); };
        const float per_length = 1 / radius_, per_speed = substep_ / radius_,
                    per_pull = per_speed * substep_;
        for (std::uint32_t axis = 0; axis < axes_; ++axis) {
            const auto middle = static_cast<float>(grid_.middle()[static_cast<int>(axis)]);
            load(Trait::position + axis, lanes_.position[axis], first, end,
                 [=](float x) { return bounded((x - middle) * per_length); });
            load(Trait::velocity + axis, lanes_.velocity[axis], first, end,
                 [=](float v) { return bounded(v * per_speed); });
            load(Trait::pull + axis, lanes_.pull[axis], first, end,
                 [=](float a) { return bounded(a * per_pull); });
        }
        load(Trait::mass, lanes_.mobility, first, end, [this](float mass) {
            return mass > 0 ? std::max(lightest_ / mass, 1 / widest_mass_ratio) : 0;
        });
        load(Trait::viscosity, lanes_.viscosity, first, end,
             [&](float v) { return constants_.most_viscosity * (0.13F + 0.87F * share(2 * v)); });
        load(Trait::cohesion, lanes_.tension, first, end,
             [&](float c) { return 0.06F * share(c) * share(c); });
        for (std::size_t run = first; run < end; run += machine::block)
            place(run, std::min(run + machine::block, end));
    }

    // At most a block of lanes.
    void place(std::size_t first, std::size_t end) {
        std::array<Word, machine::block> names;  // NOLINT(*-member-init)
        for (std::size_t lane = first; lane < end; ++lane) {
            const std::uint32_t place = grid_.order()[lane];
            const CrowdMember& member = gathering_.member_at(place);
            lane_of_[place] = static_cast<std::uint32_t>(lane);
            const bool is_young =
                member.particles.age(place - member.first, now_) < time_to_find_room;
            lanes_.excess[lane] =
                is_young ? far_away
                         : member.particles.number(member.column(member.plan.graph.excess()),
                                                   place - member.first);
            names[lane - first] =
                Track::name_of(member.plan.ordinal, member.particles.id(place - member.first));
        }
        // Back from the middle of the step to that of the first substep.
        for (std::size_t axis = 0; axis < axes_; ++axis) {
            float* const x = lanes_.position[axis] + first;
            const float* const v = lanes_.velocity[axis] + first;
            for (std::size_t i = 0; i < end - first; ++i)
                x[i] += jitter_of(names[i], axis) * 0.004F - v[i] * ((substeps - 1) / 2.0F);
        }
    }

    // In order of lane, and then as they were found.
    void take_walls(std::span<const NearWall> found) {
        Array<std::uint32_t> starts(size() + 1, &workspace_.scratch);
        for (const NearWall& wall : found) ++starts[lane_of_[wall.place] + 1];
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        walls_.resize(found.size());
        for (const NearWall& wall : found) {
            const std::uint32_t lane = lane_of_[wall.place];
            const glm::vec3 start =
                vector_at(lanes_.position, lane) - vector_at(lanes_.velocity, lane) / 2.0F;
            walls_[starts[lane]++] = {lane,
                                      wall.normal,
                                      wall.velocity * (substep_ / radius_),
                                      glm::dot(wall.normal, start) - wall.gap / radius_,
                                      wall.friction,
                                      wall.has_density};
        }
    }

    WallsInLiquid walls_of(std::size_t first, std::size_t end) const {
        return {{std::ranges::lower_bound(walls_, first, {}, &Wall::lane),
                 std::ranges::lower_bound(walls_, end, {}, &Wall::lane)},
                lanes_,
                graph::wall_reach * constants_.spacing,
                constants_.rest_density};
    }

    void store(const CrowdMember& member, std::size_t first, std::size_t end) const {
        const graph::Crowd& crowd = member.plan.graph;
        const std::uint32_t* const lanes = lane_of_.data() + member.first;
        const auto column = [&](std::uint32_t own) {
            return member.particles.column(member.column(own), 0);
        };
        const auto word = [](float value) { return std::bit_cast<Word>(value); };
        Word *const neighbors = column(crowd.neighbors()), *const excess = column(crowd.excess());
        for (std::size_t i = first; i < end; ++i) {
            neighbors[i] = word(lanes_.neighbors[lanes[i]]);
            excess[i] = word(lanes_.excess[lanes[i]]);
        }
        const float to_speed = radius_ / substep_, to_pull = 2 * to_speed / (substep_ * substeps);
        for (std::uint32_t axis = 0; axis < axes_; ++axis) {
            Word *const kicks = column(crowd.kick() + axis), *const pulls =
                                                                 column(crowd.pull(axes_) + axis);
            for (std::size_t i = first; i < end; ++i) {
                const float gained = lanes_.kick[axis][lanes[i]];
                const float on_average = lanes_.shift[axis][lanes[i]] * (1.0F / substeps);
                kicks[i] = word((2 * on_average - gained) * to_speed);
                pulls[i] = word((gained - on_average) * to_pull);
            }
        }
    }

    const Gathering& gathering_;
    Flicks now_;
    Workspace& workspace_;
    std::uint32_t axes_;
    LiquidConstants constants_;
    float radius_, substep_;  // its units, in the effect's
    float lightest_ = far_away;
    NeighborGrid grid_;
    std::optional<UnclearedArray<float>> numbers_;
    machine::LiquidLanes lanes_;
    Array<std::uint32_t> lane_of_;  // for each place in the gathering
    Array<Wall> walls_;
};

}  // namespace

void step_liquid(std::span<CrowdMember> members, const Moment& moment, Workspace& workspace) {
    Gathering gathering(members, workspace);
    Array<NearWall> walls(&workspace.scratch);
    // Each part's are in its own thread's memory.
    Array<std::optional<Array<NearWall>>> of_parts(gathering.parts(), &workspace.scratch);
    for (std::size_t part = 0; part < of_parts.size(); ++part)
        of_parts[part].emplace(part == 0 ? &workspace.scratch
                                         : &workspace.of_all_threads[part].scratch);
    bool has_bonds = false;
    for (const CrowdMember& member : members) {
        gathering.meet(
            member, moment,
            [&](const Execution& met, std::size_t first, std::size_t count, std::size_t part) {
                find_walls(member, met, first, count, *of_parts[part]);
            });
        has_bonds = has_bonds || member.plan.graph.bonds > 0;
    }
    for (const auto& found : of_parts) walls.insert(walls.end(), found->begin(), found->end());
    LiquidStep step(gathering, members.front().context.effect, moment.time, workspace);
    step.play(walls, has_bonds);
    for (const CrowdMember& member : members) step.store(member);
}

}  // namespace mote::simulation
