#include "runtime/graph/verify.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <set>

namespace mote::graph {
namespace {

// What is wrong, if anything.
using Problem = std::optional<std::string>;

Problem too_many(std::uint64_t count, std::size_t most, const char* what) {
    if (count <= most) return {};
    return "it has more than " + std::to_string(most) + ' ' + what;
}

template <class Code>
constexpr std::uint64_t set_of(std::initializer_list<Code> codes) {
    std::uint64_t set = 0;
    for (const Code code : codes) set |= std::uint64_t{1} << static_cast<unsigned>(code);
    return set;
}

template <class Code>
constexpr bool contains(std::uint64_t set, Code code) {
    return static_cast<unsigned>(code) < 64 && (set & set_of({code})) != 0;
}

// What a kind of program may read and write.
struct Access {
    std::uint64_t inputs;
    std::uint64_t sinks;
    std::uint64_t ops = ~set_of({Op::Texel});
    std::uint32_t passed = 0, sums = 0;  // how many of each it may read or write
    bool is_mesh = false;
};

constexpr std::uint64_t of_instance =
    set_of({Input::Seed, Input::Scale, Input::Place, Input::Velocity, Input::Travel, Input::Turn,
            Input::TurnRate, Input::Time, Input::CycleTime, Input::Step, Input::Parameter,
            Input::Orientation, Input::Cause, Input::NestSeed});
constexpr std::uint64_t of_particle =
    of_instance | set_of({Input::Held, Input::Id, Input::Elapsed, Input::Lifetime, Input::Progress,
                          Input::StepElapsed, Input::Column, Input::ExactElapsed});

Access access_of(Role role) {
    switch (role) {
        case Role::Emission: return {of_instance, set_of({Sink::Rate, Sink::Population})};
        case Role::Burst:
            return {of_instance | set_of({Input::Round}),
                    set_of({Sink::BurstTime, Sink::BurstCount, Sink::BurstInterval, Sink::Value,
                            Sink::Position})};
        case Role::Spawn:
            return {of_instance |
                        set_of({Input::Id, Input::Index, Input::Count, Input::Parent, Input::Kin,
                                Input::Member, Input::Generation, Input::Strand, Input::HostPoint}),
                    set_of({Sink::Lifetime, Sink::Column})};
        case Role::Land: return {of_particle, set_of({Sink::Column})};
        case Role::Meet:
            return {of_particle | set_of({Input::StepLength}),
                    set_of({Sink::Passed, Sink::Near, Sink::Surface})};
        case Role::Pair: return {set_of({Input::Passed, Input::Other}), set_of({Sink::Sum})};
        case Role::Step:
            return {of_particle | set_of({Input::StepLength}),
                    set_of({Sink::Column, Sink::Kill, Sink::Near, Sink::Medium, Sink::Surface,
                            Sink::EventRate})};
        case Role::Latch: return {of_instance, set_of({Sink::Held})};
        case Role::Look:
            return {of_particle,
                    set_of({Sink::Position, Sink::Size, Sink::Rotation, Sink::Frame, Sink::Color,
                            Sink::Velocity, Sink::Age, Sink::Life, Sink::Heading, Sink::Orientation,
                            Sink::Opacity, Sink::Pivot, Sink::Passed})};
        case Role::Report:
            return {of_particle | set_of({Input::Round, Input::Normal}),
                    set_of({Sink::Count, Sink::Key, Sink::Parent, Sink::Value, Sink::Delay})};
        case Role::Rescale: return {of_particle, set_of({Sink::Launch, Sink::Fall})};
        case Role::Strip:
            return {of_particle | set_of({Input::Along, Input::Ago}),
                    set_of({Sink::Position, Sink::Size, Sink::Color, Sink::Span, Sink::Across,
                            Sink::Strand, Sink::Tile, Sink::Scroll, Sink::Opacity, Sink::Passed})};
        case Role::Pixel:
            return {set_of({Input::Passed, Input::Uv, Input::Tint, Input::Axis, Input::ToViewer,
                            Input::Light, Input::Gap, Input::Distance, Input::Merged}),
                    set_of({Sink::Shade, Sink::Additive, Sink::Glow, Sink::Shift, Sink::Weight}),
                    set_of({Op::Constant, Op::Input,  Op::Add,   Op::Subtract, Op::Multiply,
                            Op::Divide,   Op::Modulo, Op::Min,   Op::Max,      Op::Abs,
                            Op::Floor,    Op::Sqrt,   Op::Less,  Op::Equal,    Op::Select,
                            Op::Mix,      Op::Ramp,   Op::Sine,  Op::Atan2,    Op::Exp,
                            Op::Pow,      Op::Decay,  Op::Noise, Op::ToLinear, Op::ToSrgb,
                            Op::Texel,    Op::Log})};
    }
    return {};
}

bool within(Flicks time, Flicks least, Flicks most = forever) {
    return time >= least && time <= most;
}

// Refusing them now lets a later format give them a meaning.
bool has_stray_bits(const Node& node) {
    std::uint64_t used = info(node.op).reads_table || node.op == Op::Texel ? ~std::uint64_t{0} : 0;
    if (node.op == Op::Constant) used = node.type == Type::Double ? ~std::uint64_t{0} : 0xFFFFFFFF;
    if (node.op == Op::Input) used = 0xFFFFFFFF000000FF;
    const auto spare = std::span(node.slots).subspan(info(node.op).arity);
    return (node.immediate & ~used) != 0 ||
           std::ranges::any_of(spare, [](NodeId slot) { return slot != 0; });
}

class EmitterVerifier {
public:
    EmitterVerifier(const Effect& effect, const Emitter& emitter)
        : effect_(effect), emitter_(emitter) {}

    Problem find_fault() const {
        for (const auto check : {&EmitterVerifier::in_counts, &EmitterVerifier::in_emission,
                                 &EmitterVerifier::in_storage, &EmitterVerifier::in_drawing,
                                 &EmitterVerifier::in_events, &EmitterVerifier::in_following,
                                 &EmitterVerifier::in_body, &EmitterVerifier::in_crowds,
                                 &EmitterVerifier::in_programs}) {
            if (Problem problem = (this->*check)()) return problem;
        }
        return {};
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
            if (Problem problem = in_pixels(drawing.pixels)) return problem;
        }
        if (!within(emitter_.trail_time, 0, limits::longest_trail))
            return "its trails are too long";
        for (const Strip& strip : emitter_.strips) {
            if (strip.kind > StripKind::Springs ||
                (strip.kind == StripKind::Springs && !emitter_.springs))
                return "a strip is of an invalid kind";
            if (Problem problem = in_material(strip.texture, strip.material)) return problem;
            if (Problem problem = in_pixels(strip.pixels)) return problem;
        }
        return {};
    }

    Problem in_pixels(const Pixels& pixels) const {
        const std::vector<Node>& nodes = pixels.program.nodes;
        for (const Problem& problem :
             {too_many(nodes.size(), limits::pixel_nodes, "operations for each pixel"),
              too_many(pixels.passed, PixelStage::most_passed,
                       "numbers passed from a particle to its pixels"),
              too_many(pixels.images.size(), PixelStage::most_images,
                       "further images in one look")}) {
            if (problem) return problem;
        }
        if (pixels.fade && *pixels.fade >= pixels.passed)
            return "it fades by a number that is not passed";
        if (pixels.program.empty() && pixels.passed > 0) return "it passes numbers to no program";
        for (const PixelImage& image : pixels.images) {
            if (image.texture >= effect_.textures.size())
                return "it names a texture that does not exist";
        }
        if (Problem problem = in_program(pixels.program, access_for(Role::Pixel, pixels)))
            return problem;
        std::size_t numbers = pixels.program.outputs.size();
        for (const Node& node : nodes) {
            if (node.type != Type::Float) return "a pixel's value is not a float";
            if (node.op == Op::Texel && node.immediate / 4 > pixels.images.size())
                return "it reads an image that does not exist";
            for (const NodeId operand : node.operands())
                numbers += nodes[operand].op == Op::Constant ? 1U : 0U;
        }
        return too_many(numbers, limits::pixel_numbers, "constants for each pixel");
    }

    static Access access_for(Role role, const Pixels& pixels, bool is_mesh = false) {
        Access access = access_of(role);
        access.passed = pixels.passed;
        access.is_mesh = is_mesh;
        return access;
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

    Problem in_programs() const {
        Problem problem;
        const auto check = [&](const Program& program, Access access) {
            if (!problem) problem = in_program(program, access);
        };
        for_each_program(emitter_, [&](const Program& program, Role role, std::size_t index) {
            if (role == Role::Strip)
                return check(program, access_for(role, emitter_.strips[index].pixels));
            if (role == Role::Meet || role == Role::Pair) {
                Access access = access_of(role);
                access.passed = emitter_.crowds[index].traits;
                access.sums = emitter_.crowds[index].sums;
                return check(program, access);
            }
            if (role != Role::Look && role != Role::Pixel) check(program, access_of(role));
        });
        for (const Drawing& drawing : emitter_.drawings) {
            for (const Program& look : drawing.looks)
                check(look, access_for(Role::Look, drawing.pixels, drawing.mesh.has_value()));
        }
        return problem;
    }

    Problem in_program(const Program& program, Access access) const {
        if (Problem problem = too_many(program.nodes.size(), limits::nodes, "nodes in one program"))
            return problem;
        for (std::size_t id = 0; id < program.nodes.size(); ++id) {
            const auto earlier = std::span(program.nodes).first(id);
            if (Problem problem = in_node(program.nodes[id], earlier, access)) return problem;
        }
        std::set<std::pair<Sink, std::uint32_t>> written;
        for (const Output& output : program.outputs) {
            if (!contains(access.sinks, output.sink) ||
                output.index >= extent(output.sink, access) ||
                !written.emplace(output.sink, output.index).second) {
                return "a program writes where it may not";
            }
            const Type type = output.sink == Sink::Column ? emitter_.columns[output.index]
                                                          : info(output.sink).type;
            if (output.node >= program.nodes.size() || program.nodes[output.node].type != type) {
                return "a program's result is missing or has the wrong type";
            }
        }
        return {};
    }

    Problem in_node(const Node& node, std::span<const Node> earlier, Access access) const {
        if (static_cast<std::size_t>(node.op) >= stored_op_count || !contains(access.ops, node.op))
            return "an operation is unknown";
        if (has_stray_bits(node)) return "an operation has bits set that mean nothing";
        if (node.op == Op::Constant) {
            return node.type < Type::Pair ? Problem() : "a constant has an invalid type";
        }
        if (node.op == Op::Input) return in_input(node, access);

        const OpInfo& op = info(node.op);
        const bool doubles = op.takes_doubles && node.type == Type::Double;
        if (!doubles && node.type != op.result) return "an operation has the wrong type";
        for (std::size_t i = 0; i < op.arity; ++i) {
            if (node.slots[i] >= earlier.size()) return "an operand does not precede its use";
            if (earlier[node.slots[i]].type != (doubles ? Type::Double : op.operands[i])) {
                return "an operand has the wrong type";
            }
        }
        if (op.reads_table && node.immediate >= effect_.tables.size()) {
            return "an operation names a table that does not exist";
        }
        return {};
    }

    Problem in_input(const Node& node, Access access) const {
        const auto [input, index] = node.input();
        if (!contains(access.inputs, input) || index >= extent(input, access)) {
            return "a program reads what it may not";
        }
        const Type type = input == Input::Column ? emitter_.columns[index] : info(input).type;
        return node.type == type ? Problem() : "an input has the wrong type";
    }

    std::size_t extent(Input input, Access access) const {
        switch (input) {
            case Input::Passed:
            case Input::Other: return access.passed;
            case Input::Merged: return MergedField::count;
            case Input::Cause:
            case Input::NestSeed: return effect_.causes_of(emitter_.nest);
            case Input::HostPoint: return HostField::count;
            case Input::Uv: return 2;
            case Input::ToViewer: return 3;
            case Input::Axis:
            case Input::Light: return 9;
            case Input::Parameter: return effect_.parameters.size() * slots_per_parameter;
            case Input::Held: return emitter_.held;
            case Input::Column: return emitter_.columns.size();
            case Input::Tint:
            case Input::Orientation: return 4;
            case Input::Parent: return emitter_.is_child ? Inherited::count : 0;
            default: return info(input).indexed ? effect_.axes : 1;
        }
    }

    std::size_t extent(Sink sink, Access access) const {
        switch (sink) {
            case Sink::Passed: return access.passed;
            case Sink::Sum: return access.sums;
            case Sink::Pivot:
            case Sink::Shift: return 2;
            case Sink::Held: return emitter_.held;
            case Sink::Column: return emitter_.columns.size();
            case Sink::Size: return access.is_mesh ? 3 : 2;
            case Sink::Shade:
            case Sink::Weight:
            case Sink::Orientation: return 4;
            case Sink::Medium: return MediumField::count;
            case Sink::Surface: return emitter_.colliders.size() * SurfaceField::count;
            case Sink::EventRate: return emitter_.events.size();
            case Sink::Parent: return Inherited::count;
            default: return info(sink).indexed ? effect_.axes : 1;
        }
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
