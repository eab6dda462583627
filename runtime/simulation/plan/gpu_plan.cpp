#include "runtime/simulation/plan/gpu_plan.hpp"

#include <algorithm>
#include <set>

#include "runtime/machine/split.hpp"

namespace mote::simulation {
namespace {

using graph::Input;
using graph::Node;
using graph::NodeId;
using graph::Op;
using graph::Program;
using graph::Sink;

// Within what OpenGL ES 3.0 promises, and what drivers compile in good time.
constexpr std::size_t most_colliders = 16, most_nodes = 4096, most_given = 800;
constexpr std::size_t most_entries = GpuEmitter::table_width * 2048;
// More emitters than this share out what so many may have.
constexpr std::size_t emitters_with_full_limits = 8;

// In operations, as a driver's compiler feels it.
std::size_t weight_of(Op op) {
    return op == Op::Curl ? 128 : op == Op::Noise ? 64 : op == Op::Search ? 16 : 1;
}

bool dies_early(const graph::Emitter& emitter) {
    return emitter.step.find(Sink::Kill) != nullptr ||
           std::ranges::count(emitter.colliders, graph::Response::Kill,
                              &graph::Collider::response) > 0;
}

shading::RecordLayout lay_out_record(const graph::Effect& effect, const graph::Emitter& emitter,
                                     const Layout& columns) {
    shading::RecordLayout layout{
        effect.axes, columns.wide, columns.span, columns.fixed_span, columns.first_of_programs,
        columns.body};
    std::uint32_t words = columns.columns;
    if (dies_early(emitter)) layout.ends = words++;
    if (!emitter.colliders.empty()) layout.drift = std::exchange(words, words + effect.axes);
    layout.words = (words + 3) / 4 * 4;
    return layout;
}

// Returns the shader's half, and adds the other to `given`.
Program cut(const Program& program, GivenPlan& given) {
    machine::Split halves = machine::split(
        program, machine::LinkOptions()
                     .vary({Input::Id, Input::Elapsed, Input::ExactElapsed, Input::Lifetime,
                            Input::Progress, Input::StepElapsed, Input::Column})
                     .ignore({Sink::Velocity, Sink::Age, Sink::Life}));
    const auto first = static_cast<std::uint32_t>(given.words);
    given.words += (halves.outer.outputs.size() + 3) / 4 * 4;
    Program inner = without_unneeded_nodes(std::move(halves.inner));
    for (Node& node : inner.nodes) {
        if (node.reads(Input::Held))
            node = Node::of_input({Input::Held, first + node.input().index}, node.type);
    }
    for (graph::Output& output : halves.outer.outputs) {
        output.index += first;
        if (halves.outer.nodes[output.node].type != graph::Type::Double) continue;
        halves.outer.nodes.push_back({Op::Narrow, graph::Type::Float, {output.node}});
        output.node = static_cast<NodeId>(halves.outer.nodes.size() - 1);
    }
    given.routines.push_back(machine::link(halves.outer, {}));
    return inner;
}

std::vector<Program> cut_all(std::span<const Program> programs, GivenPlan& given) {
    std::vector<Program> inner;
    for (const Program& program : programs) inner.push_back(cut(program, given));
    return inner;
}

// Adds each Fall to the column of its Launch, or subtracts it.
Program as_update(const Program& rescale, Op sign) {
    Program program{rescale.nodes, {}};
    for (const graph::Output& launch : rescale.outputs) {
        const Node& column = rescale.nodes[launch.node];
        const graph::Output* fall = rescale.find(Sink::Fall, launch.index);
        if (launch.sink != Sink::Launch || !column.reads(Input::Column) || fall == nullptr)
            continue;
        program.outputs.push_back(
            {Sink::Column, column.input().index, static_cast<NodeId>(program.nodes.size())});
        program.nodes.push_back({sign, graph::Type::Float, {launch.node, fall->node}});
    }
    return program;
}

const char* find_need_of_processor(const graph::Emitter& emitter) {
    if (emitter.cue) return "it is a cue";
    if (emitter.is_child) return "it is a child";
    if (!emitter.events.empty()) return "it has events";
    if (emitter.springs) return "it has springs";
    if (!emitter.crowds.empty()) return "it has Neighbors, a Flock or a Fluid";
    if (!emitter.strips.empty()) return "it has a Trail or a Ribbon";
    if (graph::asks_host(emitter)) return "it has a HostCollider";
    if (emitter.keeps_order) return "it has a Sort other than Oldest";
    if (!dies_early(emitter)) return nullptr;
    if (emitter.cap > 0 || emitter.population > 0)
        return "it has MaxParticles, and its particles can be killed";
    if (emitter.longest_life >= graph::forever)
        return "its particles can be killed, and have no LifeSpan that ends";
    return nullptr;
}

std::optional<std::string> find_excess(const graph::Effect& effect, const graph::Emitter& emitter) {
    std::size_t nodes = 0, given = 0, entries = 0;
    std::set<std::uint64_t> tables;
    const auto measure = [&](std::span<const Program> programs) {
        GivenPlan plan;
        std::size_t own = 0;
        for (const Program& inner : cut_all(programs, plan)) {
            for (const Node& node : inner.nodes) {
                own += weight_of(node.op);
                if (info(node.op).reads_table && tables.insert(node.immediate).second)
                    entries += effect.tables[node.source()].size();
            }
        }
        nodes = std::max(nodes, own);
        given = std::max(given, plan.words);
    };
    measure({&emitter.step, 1});
    measure({&emitter.rescale, 1});
    for (const graph::Drawing& drawing : emitter.drawings) measure(drawing.looks);
    const std::size_t words =
        lay_out_record(effect, emitter, Layout(Contents::of(emitter, effect), emitter.body)).words;
    const auto share_of = [&effect](std::size_t most) {
        return most * emitters_with_full_limits /
               std::max(effect.emitters.size(), emitters_with_full_limits);
    };
    for (const auto& [count, most, what] :
         {std::tuple(emitter.colliders.size(), most_colliders, " colliders"),
          {words, GpuEmitter::most_words, " numbers stored for each particle"},
          {nodes, share_of(most_nodes), " operations in one shader"},
          {given, most_given, " numbers given to one shader"},
          {entries, share_of(most_entries), " entries in its tables"}}) {
        if (count > most) return "it has more than " + std::to_string(most) + what;
    }
    return std::nullopt;
}

}  // namespace

GpuPlan::GpuPlan(const graph::Effect& effect, const graph::Emitter& graph, const Layout& columns)
    : layout(lay_out_record(effect, graph, columns)) {
    emitter.words = layout.words;
    shading::ParticleTranslator translator(layout, effect.tables, emitter);
    const auto add_update = [&](const Program& program,
                                std::span<const graph::Collider> colliders) {
        GivenPlan& given = for_updates.emplace_back();
        const Program inner = cut(program, given);
        translator.add_update(inner, colliders, given.words);
        return for_updates.size() - 1;
    };
    if (!graph.step.empty()) step = add_update(graph.step, graph.colliders);
    if (!graph.rescale.empty()) {
        rescale = add_update(as_update(graph.rescale, Op::Add), {});
        add_update(as_update(graph.rescale, Op::Subtract), {});
    }
    for (const graph::Drawing& drawing : graph.drawings) {
        GivenPlan& given = for_looks.emplace_back();
        const std::vector<Program> inner = cut_all(drawing.looks, given);
        translator.add_looks(inner, drawing.mesh.has_value(), given.words);
    }
}

std::optional<std::string> find_gpu_obstacle(const graph::Effect& effect,
                                             const graph::Emitter& emitter) {
    const char* const need = find_need_of_processor(emitter);
    return need != nullptr ? need : find_excess(effect, emitter);
}

}  // namespace mote::simulation
