#include "runtime/graph/verify.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "runtime/graph/verify_programs.hpp"

namespace mote::graph {
namespace {

bool within(Flicks time, Flicks least, Flicks most = forever) {
    return time >= least && time <= most;
}

class EmitterVerifier {
public:
    EmitterVerifier(const Effect& effect, const Emitter& emitter)
        : effect_(effect), emitter_(emitter) {}

    Problem find_fault() const {
        for (const auto check : {&EmitterVerifier::in_counts, &EmitterVerifier::in_emission,
                                 &EmitterVerifier::in_storage, &EmitterVerifier::in_drawing,
                                 &EmitterVerifier::in_events, &EmitterVerifier::in_following,
                                 &EmitterVerifier::in_body, &EmitterVerifier::in_crowds}) {
            if (Problem problem = (this->*check)()) return problem;
        }
        return find_problem_in_programs(effect_, emitter_);
    }

private:
    Problem in_counts() const {
        const Emitter& e = emitter_;
        for (const Problem& problem :
             {too_many(std::max({e.population, e.cap, e.capacity}), limits::particles, "particles"),
              too_many(e.bursts.size(), limits::bursts, "bursts"),
              too_many(e.columns.size(), limits::columns, "numbers stored for each particle"),
              too_many(e.held, limits::held, "numbers held through a step"),
              too_many(e.drawings.size(), limits::drawings, "looks"),
              too_many(e.strips.size(), limits::strips, "strips"),
              too_many(e.events.size(), limits::events, "events"),
              too_many(e.colliders.size(), limits::colliders, "colliders")}) {
            if (problem) return problem;
        }
        return {};
    }

    Problem in_emission() const {
        const Emitter& e = emitter_;
        if (!within(e.delay, 0) || !within(e.duration, e.loop ? limits::shortest_period : 0)) {
            return "its delay or duration is out of range";
        }
        if (!within(e.longest_life, 0) || !within(e.shortest_life, 0, e.longest_life)) {
            return "its life span is out of range";
        }
        for (const Burst& burst : e.bursts) {
            if (burst.rounds == 0) return "a burst has no rounds";
            if (burst.trigger && *burst.trigger >= effect_.triggers.size()) {
                return "a burst names a trigger that does not exist";
            }
        }
        if (e.population > 0 && (!e.bursts.empty() || e.emission.find(Sink::Rate) != nullptr)) {
            return "it has both a population and a rate or burst";
        }
        return {};
    }

    Problem in_storage() const {
        for (std::uint32_t column = 0; column < emitter_.columns.size(); ++column) {
            const Type type = emitter_.columns[column];
            if (type != Type::Float && type != Type::Bits) return "a column has an invalid type";
            if (emitter_.spawn.find(Sink::Column, column) == nullptr) {
                return "a column is not written at birth";
            }
        }
        const bool life_varies = emitter_.shortest_life != emitter_.longest_life;
        if (life_varies && emitter_.spawn.find(Sink::Lifetime) == nullptr) {
            return "its particles are given no life span";
        }
        return {};
    }

    Problem in_drawing() const {
        if (emitter_.drawings.empty()) return "it has no look";
        for (const Drawing& drawing : emitter_.drawings) {
            if (drawing.looks.empty()) return "it has no look";
            if (drawing.looks.size() > limits::looks) return "it has too many looks";
            if (drawing.sort > Sort::Depth) return "its sort order is unknown";
            if (drawing.mesh && *drawing.mesh >= effect_.meshes.size())
                return "it names a mesh that does not exist";
            if (drawing.stance > Stance::Upright ||
                (drawing.stance != Stance::Facing && (!effect_.is_drawn_in_3d() || drawing.mesh)))
                return "only sprites in 3D can lie flat or stand upright";
            if (Problem problem = in_material(drawing.texture, drawing.material)) return problem;
        }
        if (!within(emitter_.trail_time, 0, limits::longest_trail))
            return "its trails are too long";
        for (const Strip& strip : emitter_.strips) {
            if (strip.kind > StripKind::Springs ||
                (strip.kind == StripKind::Springs && !emitter_.springs))
                return "a strip is of an invalid kind";
            if (Problem problem = in_material(strip.texture, strip.material)) return problem;
        }
        return {};
    }

    Problem in_material(std::optional<std::uint32_t> texture, const Material& material) const {
        if (texture && *texture >= effect_.textures.size())
            return "it names a texture that does not exist";
        if (material.frame_columns == 0 || material.frame_rows == 0) return "it has no frames";
        const Blend& blend = material.blend;
        if (blend.mode > BlendMode::Factors || material.filter > Filter::Nearest ||
            std::max(blend.source, blend.destination) > BlendFactor::OneMinusDstAlpha) {
            return "its blend or filter is unknown";
        }
        return {};
    }

    Problem in_events() const {
        const Emitter& e = emitter_;
        if (e.is_child && (e.population > 0 || !e.bursts.empty() || !e.emission.empty()))
            return "it is a child, and has births of its own";
        if (e.nest >= effect_.nests.size()) return "it stands in a nest that does not exist";
        if (e.cue && (*e.cue >= effect_.events.size() || e.is_child || !e.emission.empty() ||
                      e.population > 0))
            return "it is an invalid cue";
        for (const Event& event : e.events) {
            if (!within(event.longest_delay, 0, longest_delay))
                return "an event's delay is out of range";
            if (event.nest && (event.child || *event.nest >= effect_.nests.size() ||
                               effect_.nests[*event.nest].owner != e.nest ||
                               effect_.nests[*event.nest].start != Nest::Start::Event))
                return "an event names a nest that it cannot begin";
            if (event.occasion > Occasion::Life || !(event.usual >= 0))
                return "an event is of an invalid kind";
            if (event.child && (*event.child >= effect_.emitters.size() ||
                                !effect_.emitters[*event.child].is_child ||
                                effect_.emitters[*event.child].nest != e.nest))
                return "an event names a child that does not exist";
            if (event.name && *event.name >= effect_.events.size())
                return "an event has a name that does not exist";
            if (event.counter &&
                (*event.counter >= e.columns.size() || e.columns[*event.counter] != Type::Bits))
                return "an event lacks the column that counts it";
        }
        return {};
    }

    bool has(std::size_t first, std::size_t count, Type wanted = Type::Float) const {
        return first + count <= emitter_.columns.size() &&
               std::ranges::all_of(std::span(emitter_.columns).subspan(first, count),
                                   [wanted](Type type) { return type == wanted; });
    }

    Problem in_following() const {
        if (!emitter_.follower) return {};
        const Follower& own = *emitter_.follower;
        const bool is_sound = emitter_.is_child && !emitter_.springs &&
                              has(own.leader, 1, Type::Bits) && has(own.place, effect_.axes) &&
                              has(own.base, effect_.axes) && has(own.velocity, effect_.axes);
        return is_sound ? Problem() : "it lacks what following a parent needs";
    }

    Problem in_body() const {
        const Emitter& e = emitter_;
        const bool moves = has(e.body.position, effect_.axes) && has(e.body.velocity, effect_.axes);
        if (e.body.residue && !has(*e.body.residue, effect_.axes))
            return "it lacks the columns of its position's residue";
        for (const Collider& collider : e.colliders) {
            if (collider.shape > Shape::Host || collider.response > Response::Kill)
                return "a collider is of an unknown kind";
            if (!moves || !has(e.body.contact, 1))
                return "it lacks the columns that colliders need";
        }
        if (!e.crowds.empty() && !moves) return "it lacks the columns that a crowd needs";
        if (!e.springs)
            return e.land.empty() || !e.crowds.empty() ? Problem()
                                                       : "it lands without springs or a crowd";
        if (e.springs->members == 0 ||
            std::max(e.springs->members, e.springs->branching) > limits::members ||
            !within(e.springs->grow_time, 0) ||
            (e.springs->grow_time > 0 && e.springs->branching == 0)) {
            return "its spring groups are invalid";
        }
        const bool complete = moves && has(e.body.drift, effect_.axes) &&
                              has(e.body.force, effect_.axes) &&
                              has(e.body.spring, SpringField::count);
        return complete ? Problem() : "it lacks the columns that springs need";
    }

    Problem in_crowds() const {
        if (Problem problem = too_many(emitter_.crowds.size(), limits::crowds, "crowds"))
            return problem;
        std::set<std::uint32_t> keys;
        for (const Crowd& crowd : emitter_.crowds) {
            if (Problem problem = too_many(crowd.traits, limits::traits,
                                           "numbers in the force between two neighbours"))
                return problem;
            const bool is_liquid = crowd.kind == Crowd::Kind::Liquid;
            if (crowd.kind > Crowd::Kind::Liquid ||
                crowd.traits < (is_liquid ? Trait::of_liquid : Trait::common) ||
                crowd.sums > limits::sums || crowd.bonds > limits::bonds ||
                crowd.first_column > limits::columns || !keys.insert(crowd.key).second)
                return "a crowd is invalid";
            for (std::uint32_t column = crowd.first_column; column < crowd.end(effect_.axes);
                 ++column) {
                if (!has(column, 1, crowd.type_of(column, effect_.axes)))
                    return "it lacks the columns that a crowd needs";
            }
        }
        return {};
    }

    const Effect& effect_;
    const Emitter& emitter_;
};

bool is_sound(const ParameterInfo& parameter) {
    const double min = parameter.min.value_or(0);
    const double max = parameter.max.value_or(0);
    const auto finite = [](double value) { return std::isfinite(value); };
    return std::ranges::all_of(to_slots(parameter.default_value), finite) && finite(min) &&
           finite(max) && (!parameter.min || !parameter.max || min <= max) &&
           parameter.scope <= ParameterScope::World;
}

bool is_sound(const Texture& texture) {
    const auto fits = [](std::uint32_t side) { return side > 0 && side <= limits::texture_side; };
    return fits(texture.width) && fits(texture.height) &&
           texture.pixels.size() == std::size_t{texture.width} * texture.height * 4;
}

bool is_within(glm::vec3 point, float most) {
    return std::fabs(point.x) <= most && std::fabs(point.y) <= most && std::fabs(point.z) <= most;
}

bool is_sound(const Mesh& mesh) {
    const auto is_sound_corner = [](const Mesh::Surface& at) {
        return is_within(at.normal, 2) && is_within({at.uv, 0}, 1e6F);
    };
    return (mesh.surface.empty() || mesh.surface.size() == mesh.corners.size()) &&
           std::ranges::all_of(mesh.surface, is_sound_corner) && !mesh.corners.empty() &&
           mesh.corners.size() % 3 == 0 && mesh.corners.size() / 3 <= limits::faces &&
           std::ranges::all_of(mesh.corners, [](glm::vec3 corner) { return is_within(corner, 1); });
}

bool is_sound(const Table& table) {
    return !table.empty() && table.size() <= limits::table_entries;
}

bool is_sound(const Preview& preview) {
    const auto fits = [](float side) { return side >= 0 && side <= limits::texture_side; };
    return fits(preview.width) && fits(preview.height) &&
           is_within(preview.camera.value_or(glm::vec3(0)), 1e31F) &&
           is_within(preview.camera_target.value_or(glm::vec3(0)), 1e31F);
}

template <class T>
bool all_sound(const std::vector<T>& items) {
    return std::ranges::all_of(items, [](const T& item) { return is_sound(item); });
}

Problem in_nests(const Effect& effect) {
    if (Problem problem = too_many(effect.nests.size() - 1, limits::nests, "nested effects"))
        return problem;
    const auto is_speed = [](double scale) {
        return scale * limits::time_scale > 0.999 && scale < 1.001 * limits::time_scale;
    };
    std::vector<std::size_t> depths{0};
    for (std::uint32_t i = 1; i < effect.nests.size(); ++i) {
        const Nest& nest = effect.nests[i];
        if (nest.owner >= i || nest.start > Nest::Start::Event ||
            nest.inherited > Inherited::count || !within(nest.delay, 0) ||
            !within(nest.duration, 1) ||
            (nest.start == Nest::Start::Trigger && nest.trigger >= effect.triggers.size()))
            return "a nested effect is invalid";
        if (Problem problem =
                too_many(depths.emplace_back(depths[nest.owner] + 1), limits::nest_depth,
                         "levels of effects on clocks of their own"))
            return problem;
        if (!is_speed(nest.time_scale) || !is_speed(effect.speed_of(i)))
            return "its time scales together are not from 0.01 to 100";
    }
    return {};
}

Problem in_shared_parts(const Effect& effect) {
    if (!within(effect.step, limits::shortest_period, limits::longest_step) ||
        !within(effect.prewarm, 0)) {
        return "its step or prewarm is out of range";
    }
    if (!is_sound(effect.preview)) return "its preview is out of range";
    if (effect.axes != 2 && effect.axes != 3) return "it has neither two axes nor three";
    if (effect.is_top_down && effect.axes != 3) return "it is seen from above, but has no height";
    if (const auto& grid = effect.grid;
        grid && (effect.is_drawn_in_3d() || !(grid->size > 1e-4F && grid->size <= 1e4F) ||
                 grid->palette.size() > limits::palette))
        return "its pixel size or palette is invalid";
    if (Problem problem = in_nests(effect)) return problem;
    if (!all_sound(effect.meshes)) return "a mesh has invalid corners";
    if (!all_sound(effect.parameters)) return "a parameter has an invalid value or range";
    if (!all_sound(effect.textures)) return "a texture's size does not match its pixels";
    if (!all_sound(effect.tables)) return "a table is empty or too long";
    if (effect.emitters.size() > limits::emitters) return "it has too many emitters";
    std::uint64_t slots = 0;
    for (const Emitter& emitter : effect.emitters)
        slots +=
            std::uint64_t{emitter.population} * (emitter.springs ? emitter.springs->members : 1);
    return too_many(slots, limits::particles, "particles in all its populations");
}

}  // namespace

std::optional<Fault> find_fault(const Effect& effect) {
    if (Problem problem = in_shared_parts(effect)) return Fault{*problem};
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        if (Problem problem = EmitterVerifier(effect, effect.emitters[i]).find_fault())
            return Fault{*problem, i};
    }
    if (!order_families(effect.emitters)) return Fault{"its children form a cycle"};
    return std::nullopt;
}

}  // namespace mote::graph
