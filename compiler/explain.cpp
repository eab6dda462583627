#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <mote/compiler.hpp>

#include "runtime/graph/read.hpp"
#include "runtime/simulation/plan/plan.hpp"

namespace mote {
namespace {

using graph::Node;
using graph::Op;
using graph::Program;
using graph::Type;
using simulation::EmitterPlan;

// A name in quotes, safe in a terminal and in DOT.
std::string quote(std::string_view name) {
    std::string text = "\"";
    for (const char c : printable(name)) {
        if (c == '"' || c == '\\') text += '\\';
        text += c;
    }
    return text + '"';
}

template <class Info>
std::string indexed_name(const Info& info, std::uint32_t index) {
    return info.indexed ? fmt::format("{}[{}]", info.name, index) : std::string(info.name);
}

std::string label(const Node& node) {
    if (node.op == Op::Input) return indexed_name(info(node.input().input), node.input().index);
    if (node.op == Op::Texel)
        return fmt::format("texel<image {}>.{}", node.immediate / 4, "rgba"[node.immediate % 4]);
    if (node.op != Op::Constant) {
        const graph::OpInfo& op = info(node.op);
        return op.reads_table ? fmt::format("{}<table {}>", op.name, node.immediate)
                              : std::string(op.name);
    }
    return node.type == Type::Bits ? fmt::format("0x{:08X}", node.immediate)
                                   : fmt::format("{:.7g}", node.number());
}

struct Listing {
    std::string name;
    const Program& program;
    machine::Routine routine;
    const PixelStage* pixels = nullptr;  // instead of a routine
};

Listing listing_of(const EmitterPlan& plan, const Program& program, graph::Role role,
                   std::size_t i) {
    const auto numbered = [i](const char* name) { return fmt::format("{} {}", name, i); };
    switch (role) {
        using enum graph::Role;
        case Emission: return {"emission", program, plan.emission};
        case Burst: return {numbered("burst"), program, plan.bursts[i]};
        case Spawn: return {"spawn", program, plan.still.spawn};
        case Land: return {"land", program, plan.land.settled};
        case Meet: return {numbered("meeting"), program, plan.crowds[i].meet};
        case Pair: return {numbered("pair"), program, plan.crowds[i].pair};
        case Step: return {"step", program, plan.step.settled};
        case Latch: return {"latch", program, plan.latch};
        case Look: {
            std::size_t look = i;
            auto drawing = plan.drawings.begin();
            for (; look >= drawing->looks.size(); ++drawing) look -= drawing->looks.size();
            return {i == 0 ? "draw" : numbered("draw"), program, drawing->looks[look].settled};
        }
        case Pixel: {
            const bool is_strip = i >= plan.drawings.size();
            const std::size_t number = is_strip ? i - plan.drawings.size() : i;
            std::size_t look = 0;
            for (std::size_t k = 0; !is_strip && k < number; ++k)
                look += plan.drawings[k].looks.size();
            const std::string owner = is_strip    ? fmt::format("strip {}", number)
                                      : look == 0 ? "draw"
                                                  : fmt::format("draw {}", look);
            return {"pixels of " + owner,
                    program,
                    {},
                    (is_strip ? plan.strips[number].pixels : plan.drawings[number].pixels).get()};
        }
        case Report: return {numbered("event"), program, plan.reports[i]};
        case Rescale: return {"rescale", program, plan.rescale};
        case Strip: break;
    }
    // A trail's is cut in two to run, but is listed whole.
    using enum graph::Input;
    return {numbered("strip"), program,
            link(program, machine::LinkOptions().vary(
                              {Id, Elapsed, ExactElapsed, Lifetime, Progress, Along, Ago}))};
}

auto listings(const EmitterPlan& plan) {
    std::multimap<graph::Role, Listing> all;
    for_each_program(plan.graph, [&](const Program& program, graph::Role role, std::size_t i) {
        if (!program.empty() && role != graph::Role::Rescale)
            all.emplace(role, listing_of(plan, program, role, i));
    });
    return all;
}

std::string title(const EmitterPlan& plan, std::size_t number) {
    return fmt::format("emitter {}{}", number,
                       plan.graph.name.empty() ? "" : ' ' + quote(plan.graph.name));
}

// Constants and inputs are written where they are used. Results that only exports read are left
// out.
std::string list_program(const Listing& listing) {
    const Program& program = listing.program;
    std::vector<graph::Output> outputs = program.outputs;
    std::erase_if(outputs, [&](const graph::Output& o) {
        return listing.pixels == nullptr && o.sink != graph::Sink::Column &&
               listing.routine.find(o.sink, o.index) == nullptr;
    });
    const std::vector<bool> needed = needed_nodes(program.nodes, outputs);

    std::string text =
        listing.pixels != nullptr
            ? fmt::format("  {}: {} operations a pixel, {} numbers passed, for {}\n", listing.name,
                          listing.pixels->operations, listing.pixels->passed,
                          printable(listing.pixels->summary))
            : fmt::format("  {}: {} instructions a particle, {} an instance\n", listing.name,
                          listing.routine.each.size(), listing.routine.once.size());
    std::vector<std::string> names;
    std::size_t count = 0;
    for (const Node& node : program.nodes) {
        std::vector<std::string_view> operands;
        for (const graph::NodeId operand : node.operands()) operands.emplace_back(names[operand]);
        const bool is_listed = !operands.empty() && needed[names.size()];
        if (is_listed)
            text += fmt::format("    %{} = {} {}\n", count, label(node), fmt::join(operands, ", "));
        names.push_back(is_listed ? fmt::format("%{}", count++) : label(node));
    }
    for (const graph::Output& output : outputs)
        text += fmt::format("    {} <- {}\n", indexed_name(info(output.sink), output.index),
                            names[output.node]);
    return text;
}

std::string describe_place(const graph::Effect& effect, const graph::Emitter& emitter) {
    const std::optional<std::string> obstacle = simulation::find_gpu_obstacle(effect, emitter);
    if (obstacle)
        return fmt::format("the processor{}, because {}",
                           emitter.on_gpu ? " in spite of Simulation=\"Gpu\"" : "", *obstacle);
    return emitter.on_gpu ? "the GPU, as it asks; without one, the processor"
                          : "the processor, because it does not ask for Simulation=\"Gpu\"";
}

std::string describe_emitter(const graph::Effect& effect, const EmitterPlan& plan,
                             std::size_t number) {
    const graph::Emitter& emitter = plan.graph;
    const auto seconds = [](graph::Flicks time) {
        return time >= graph::forever ? "forever" : fmt::format("{:g} s", graph::to_seconds(time));
    };
    std::string text = fmt::format("\n{}\n", title(plan, number));
    if (emitter.nest != 0) text += fmt::format("  clock: that of nested effect {}\n", emitter.nest);
    if (emitter.cue) return text + list_program(listings(plan).begin()->second);
    text += fmt::format("  columns: id, birth{}, and {} of its programs'\n",
                        plan.layout.span ? ", lifetime" : "", emitter.columns.size());
    text +=
        fmt::format("  state: {} bytes a particle\n", plan.layout.columns * sizeof(graph::Word));
    text += fmt::format("  capacity: {}{}\n", plan.capacity,
                        emitter.cap > 0 ? fmt::format(", capped at {} alive", emitter.cap)
                                        : ", and grows if it must");
    text += fmt::format("  life: {}{}\n", seconds(emitter.shortest_life),
                        plan.layout.span ? " to " + seconds(emitter.longest_life) : "");
    text += fmt::format("  motion: {}\n", emitter.step.find(graph::Sink::Column) != nullptr
                                              ? "stepped"
                                              : "follows from the birth, with no steps");
    text += fmt::format("  runs on: {}\n", describe_place(effect, emitter));
    text += fmt::format("  long updates: {}\n", plan.skippable ? "skipped exactly" : "simulated");
    for (const auto& [role, listing] : listings(plan)) text += list_program(listing);
    return text;
}

std::string as_text(const simulation::EffectPlan& plan, std::size_t file_size) {
    const graph::Effect& effect = plan.graph;
    std::string text = fmt::format("effect{}: {} bytes, {:g} steps a second\n",
                                   effect.name.empty() ? "" : ' ' + quote(effect.name), file_size,
                                   1 / graph::to_seconds(effect.step));
    for (std::size_t i = 0; i < effect.parameters.size(); ++i) {
        text += fmt::format("  parameter[{}]: {}\n", i * graph::slots_per_parameter,
                            quote(effect.parameters[i].name));
    }
    for (const std::string& trigger : effect.triggers)
        text += fmt::format("  trigger: {}\n", quote(trigger));
    for (std::size_t i = 0; i < effect.textures.size(); ++i)
        text += fmt::format("  texture {}: {} x {}\n", i, effect.textures[i].width,
                            effect.textures[i].height);
    for (std::size_t i = 0; i < effect.tables.size(); ++i)
        text += fmt::format("  table {}: {} entries\n", i, effect.tables[i].size());
    for (std::size_t i = 0; i < plan.emitters.size(); ++i)
        text += describe_emitter(effect, plan.emitters[i], i);
    return text;
}

std::string as_dot(const simulation::EffectPlan& plan) {
    std::string text = "digraph effect {\n  node [shape=box];\n";
    std::size_t cluster = 0;
    for (std::size_t i = 0; i < plan.emitters.size(); ++i) {
        for (const auto& [role, listing] : listings(plan.emitters[i])) {
            const Program& program = listing.program;
            text += fmt::format("  subgraph cluster_{} {{\n    label={};\n", ++cluster,
                                quote(title(plan.emitters[i], i) + ": " + listing.name));
            for (std::size_t id = 0; id < program.nodes.size(); ++id) {
                text += fmt::format("    n{}_{} [label={}];\n", cluster, id,
                                    quote(label(program.nodes[id])));
                for (const graph::NodeId operand : program.nodes[id].operands())
                    text += fmt::format("    n{0}_{1} -> n{0}_{2};\n", cluster, operand, id);
            }
            for (std::size_t id = 0; id < program.outputs.size(); ++id) {
                const graph::Output& output = program.outputs[id];
                text += fmt::format(
                    "    out{0}_{1} [label={2}, shape=oval];\n    n{0}_{3} -> out{0}_{1};\n",
                    cluster, id, quote(indexed_name(info(output.sink), output.index)), output.node);
            }
            text += "  }\n";
        }
    }
    return text + "}\n";
}

}  // namespace

Result<std::string> explain(std::span<const std::byte> compiled, ExplainFormat format) {
    Result<graph::Effect> effect = graph::read(compiled);
    if (!effect) return effect.error();
    const simulation::EffectPlan plan(*std::move(effect));
    return format == ExplainFormat::Dot ? as_dot(plan) : as_text(plan, compiled.size());
}

}  // namespace mote
