#include "runtime/simulation/edits/edit.hpp"

#include <algorithm>
#include <map>

namespace mote::simulation {
namespace {

using graph::Input;
using graph::Node;
using graph::NodeId;
using graph::Sink;

// How well a value of a particle's birth can be worked out later.
enum class Recall : std::uint8_t {
    Good,     // from what is stored, or from the instance as it is now, as a replay would
    Guessed,  // good enough for a look, but not for a place
    Lost,
};

Recall recall_of(Input input, const graph::Emitter& emitter) {
    if (input == Input::Place || input == Input::Parent || input == Input::HostPoint)
        return Recall::Lost;
    const bool is_guessed =
        input == Input::Kin
            ? emitter.is_child
            : (input == Input::Index || input == Input::Count) && emitter.population == 0;
    return is_guessed ? Recall::Guessed : Recall::Good;
}

std::vector<bool> columns_that_place(const graph::Emitter& emitter) {
    const graph::Program& look = emitter.drawings.front().looks.front();
    std::vector<graph::Output> places = look.outputs;
    std::erase_if(places,
                  [](const graph::Output& output) { return output.sink != Sink::Position; });
    const std::vector<bool> needed = graph::needed_nodes(look.nodes, places);
    std::vector<bool> columns(emitter.columns.size());
    for (NodeId id = 0; id < needed.size(); ++id) {
        if (needed[id] && look.nodes[id].reads(Input::Column))
            columns[look.nodes[id].input().index] = true;
    }
    return columns;
}

// Turns the present spawn program into one that reads all it can from the earlier columns.
class ConversionWriter {
public:
    ConversionWriter(const EmitterEdit& edit, const graph::Emitter& emitter,
                     const EmitterOutline& now)
        : edit_(edit), emitter_(emitter), now_(now), program_{emitter.spawn.nodes, {}} {
        const std::vector<Signature>& columns = edit.was.columns;
        for (std::uint32_t i = 0; i < columns.size(); ++i) stored_[columns[i].exact] = i;
        std::map<std::uint64_t, std::uint32_t> unused = stored_;
        for (const Signature& column : now.columns) unused.erase(column.exact);
        for (std::uint32_t i = 0; i < columns.size(); ++i) {
            if (unused.contains(columns[i].exact)) unused_by_form_.emplace(columns[i].form, i);
        }
    }

    // Nothing if a particle's place cannot be had.
    std::optional<graph::Program> write(const Signer& signer) && {
        const std::vector<Recall> recall = read_what_is_stored(signer.sign(emitter_.spawn));
        const std::vector<bool> places = columns_that_place(emitter_);
        for (const graph::Output& output : emitter_.spawn.outputs) {
            if (output.sink != Sink::Column) continue;
            const Signature column = now_.columns[output.index];
            NodeId value = output.node;
            if (const auto same = stored_.find(column.exact); same != stored_.end()) {
                value = add_copy(same->second);
            } else if (places[output.index] && recall[value] != Recall::Good) {
                return std::nullopt;
            } else if (recall[value] == Recall::Lost && unused_by_form_.contains(column.form)) {
                // Only a number in its formula has changed. The living keep the look that they had.
                value = add_copy(
                    unused_by_form_.extract(unused_by_form_.lower_bound(column.form)).mapped());
            }
            program_.outputs.push_back(
                {Sink::Column, edit_.storage.layout.columns + output.index, value});
        }
        return std::move(program_);
    }

private:
    std::vector<Recall> read_what_is_stored(std::span<const Signature> signatures) {
        std::vector<Recall> recall(signatures.size(), Recall::Good);
        for (NodeId id = 0; id < signatures.size(); ++id) {
            Node& node = program_.nodes[id];
            const bool fits_a_column =
                node.type == graph::Type::Float || node.type == graph::Type::Bits;
            if (const auto same = stored_.find(signatures[id].exact);
                same != stored_.end() && fits_a_column)
                node = earlier_column(same->second, node.type);
            if (node.op == graph::Op::Input) recall[id] = recall_of(node.input().input, emitter_);
            for (const NodeId operand : node.operands())
                recall[id] = std::max(recall[id], recall[operand]);
        }
        return recall;
    }

    Node earlier_column(std::uint32_t index, graph::Type type) const {
        return Node::of_input({Input::Column, edit_.storage.layout.first_of_programs + index},
                              type);
    }

    NodeId add_copy(std::uint32_t index) {
        program_.nodes.push_back(earlier_column(index, graph::Type::Bits));
        return static_cast<NodeId>(program_.nodes.size() - 1);
    }

    const EmitterEdit& edit_;
    const graph::Emitter& emitter_;
    const EmitterOutline& now_;
    graph::Program program_;
    // The earlier columns, by Signature::exact and by Signature::form.
    std::map<std::uint64_t, std::uint32_t> stored_;
    std::multimap<std::uint64_t, std::uint32_t> unused_by_form_;
};

// The hash covers the contents too, but a snapshot is not trusted.
bool has_same_births(const EmitterOutline& a, const EmitterOutline& b) {
    return a.births == b.births && a.contents.axes == b.contents.axes &&
           a.contents.fixed_span == b.contents.fixed_span &&
           a.contents.linked == b.contents.linked &&
           a.contents.life_events == b.contents.life_events;
}

// The children of an emitter that is replayed are replayed with it.
void replay_whole_families(std::span<EmitterEdit> edits, const EffectPlan& now) {
    std::vector<EmitterEdit*> kept(now.emitters.size());
    for (EmitterEdit& edit : edits) {
        if (edit.conversion) kept[*edit.successor] = &edit;
    }
    for (const std::uint32_t parent : now.families) {
        for (const graph::Event& event : now.graph.emitters[parent].events) {
            if (kept[parent] == nullptr && event.child && kept[*event.child] != nullptr)
                std::exchange(kept[*event.child], nullptr)->conversion.reset();
        }
    }
}

}  // namespace

Edit::Edit(const EffectOutline& was, const EffectPlan& now) {
    const std::vector<ParameterOutline>& declared = now.outline.parameters;
    for (const ParameterOutline& parameter : was.parameters) {
        const auto place =
            static_cast<std::size_t>(std::ranges::find(declared, parameter) - declared.begin());
        parameters.push_back(place < declared.size() ? std::optional(place) : std::nullopt);
    }

    std::map<std::uint64_t, std::uint32_t> by_key;
    for (std::uint32_t i = 0; i < now.outline.nests.size(); ++i) by_key[now.outline.nests[i]] = i;
    for (const std::uint64_t key : was.nests) {
        const auto same = by_key.extract(key);
        nests.push_back(same ? std::optional(same.mapped()) : std::nullopt);
    }

    std::map<std::uint64_t, std::uint32_t> by_name;
    for (std::uint32_t i = 0; i < now.emitters.size(); ++i)
        by_name[now.outline.emitters[i].name] = i;
    const Signer signer(now.graph);
    for (const EmitterOutline& emitter : was.emitters) {
        EmitterEdit& edit = emitters.emplace_back(EmitterEdit{emitter, {Layout(emitter.contents)}});
        const auto namesake = by_name.extract(emitter.name);
        if (!namesake || emitter.nest >= nests.size() ||
            nests[emitter.nest] != now.graph.emitters[namesake.mapped()].nest)
            continue;
        const std::uint32_t number = edit.successor.emplace(namesake.mapped());
        const EmitterOutline& outline = now.outline.emitters[number];
        if (!has_same_births(emitter, outline)) continue;
        if (const auto program =
                ConversionWriter(edit, now.graph.emitters[number], outline).write(signer))
            edit.conversion = link_for_newborns(*program);
    }
    replay_whole_families(emitters, now);
}

}  // namespace mote::simulation
