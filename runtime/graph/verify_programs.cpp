#include "runtime/graph/verify_programs.hpp"

#include <algorithm>
#include <initializer_list>
#include <set>

namespace mote::graph {
namespace {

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

// Refusing them now lets a later format give them a meaning.
bool has_stray_bits(const Node& node) {
    std::uint64_t used = info(node.op).reads_table || node.op == Op::Texel ? ~std::uint64_t{0} : 0;
    if (node.op == Op::Constant) used = node.type == Type::Double ? ~std::uint64_t{0} : 0xFFFFFFFF;
    if (node.op == Op::Input) used = 0xFFFFFFFF000000FF;
    const auto spare = std::span(node.slots).subspan(info(node.op).arity);
    return (node.immediate & ~used) != 0 ||
           std::ranges::any_of(spare, [](NodeId slot) { return slot != 0; });
}

class ProgramVerifier {
public:
    ProgramVerifier(const Effect& effect, const Emitter& emitter)
        : effect_(effect), emitter_(emitter) {}

    Problem in_programs() const {
        for (const Drawing& drawing : emitter_.drawings) {
            if (Problem problem = in_pixels(drawing.pixels)) return problem;
        }
        for (const Strip& strip : emitter_.strips) {
            if (Problem problem = in_pixels(strip.pixels)) return problem;
        }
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

private:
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

}  // namespace

Problem find_problem_in_programs(const Effect& effect, const Emitter& emitter) {
    return ProgramVerifier(effect, emitter).in_programs();
}

}  // namespace mote::graph
