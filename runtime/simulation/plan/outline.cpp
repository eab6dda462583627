#include "runtime/simulation/plan/outline.hpp"

#include <map>

#include "runtime/graph/envelope.hpp"

namespace mote::simulation {
namespace {

using graph::Input;
using graph::Op;
using graph::Sink;

template <class... Numbers>
std::uint64_t hash_of(Numbers... numbers) {
    const std::array words{static_cast<std::uint64_t>(numbers)...};
    return graph::digest(std::as_bytes(std::span(words)));
}

// Tells equal hashes apart by their order. The first keeps its own.
class Distinguisher {
public:
    std::uint64_t operator()(std::uint64_t hash) {
        const std::uint32_t earlier = seen_[hash]++;
        return earlier == 0 ? hash : hash_of(hash, earlier);
    }

private:
    std::map<std::uint64_t, std::uint32_t> seen_;
};

// Why a column changes during a life.
enum class Use : std::uint8_t {
    Never,
    Stepped,  // for a purpose that only its program knows
    Position,
    Velocity,
    Contact,
    Drift,
    Force,
    Residue,
    Counter,
    Follower,
    Crowd,
};

std::vector<Use> uses_of_columns(const graph::Emitter& emitter, std::uint32_t axes) {
    std::vector<Use> uses(emitter.columns.size(), Use::Never);
    const auto mark = [&uses](Use use, std::size_t first, std::size_t count) {
        for (std::size_t i = first; i < std::min(first + count, uses.size()); ++i) uses[i] = use;
    };
    for (const graph::Output& output : emitter.step.outputs) {
        if (output.sink == Sink::Column) mark(Use::Stepped, output.index, 1);
    }
    const graph::Body& body = emitter.body;
    if (emitter.step.find(Sink::Column, body.position) != nullptr) {
        mark(Use::Position, body.position, axes);
        mark(Use::Velocity, body.velocity, axes);
    }
    if (!emitter.colliders.empty()) mark(Use::Contact, body.contact, 1);
    if (emitter.springs) mark(Use::Drift, body.drift, axes);
    if (emitter.springs) mark(Use::Force, body.force, axes);
    if (body.residue) mark(Use::Residue, *body.residue, axes);
    for (const graph::Event& event : emitter.events) {
        if (event.counter) mark(Use::Counter, *event.counter, 1);
    }
    if (const auto& own = emitter.follower) {
        mark(Use::Follower, own->leader, 1);
        for (const std::uint32_t first : {own->place, own->base, own->velocity})
            mark(Use::Follower, first, axes);
    }
    for (const graph::Crowd& crowd : emitter.crowds)
        mark(Use::Crowd, crowd.first_column, crowd.end(axes) - crowd.first_column);
    return uses;
}

class EmitterOutliner {
public:
    EmitterOutliner(const graph::Effect& effect, const graph::Emitter& emitter,
                    const Signer& signer)
        : effect_(effect),
          emitter_(emitter),
          signer_(signer),
          at_birth_(signer.sign(emitter.spawn)),
          uses_(uses_of_columns(emitter, effect.axes)) {}

    EmitterOutline outline(std::uint64_t name) const {
        std::vector<Signature> columns = sign_columns();
        const std::uint64_t births = hash_of(of_schedule(), of_links(), of_launch(columns));
        return {name,
                births,
                Contents::of(emitter_, effect_),
                std::move(columns),
                emitter_.held,
                of_results(emitter_.latch),
                emitter_.nest};
    }

private:
    // One that never changes has the signature of its value at birth.
    std::vector<Signature> sign_columns() const {
        std::vector<Signature> columns(uses_.size());
        for (const graph::Output& output : emitter_.spawn.outputs) {
            if (output.sink != Sink::Column) continue;
            const Signature born = at_birth_[output.node];
            const Use use = uses_[output.index];
            columns[output.index] =
                use == Use::Never ? born
                                  : Signature{hash_of(born.exact, use), hash_of(born.form, use)};
        }
        const std::vector<Signature> in_step = signer_.sign(emitter_.step, columns);
        for (const graph::Output& output : emitter_.step.outputs) {
            if (output.sink == Sink::Column && uses_[output.index] == Use::Stepped) {
                std::uint64_t& exact = columns[output.index].exact;
                exact = hash_of(exact, in_step[output.node].exact);
            }
        }
        Distinguisher distinguish;
        for (Signature& column : columns) column.exact = distinguish(column.exact);
        return columns;
    }

    std::uint64_t of_results(const graph::Program& program) const {
        const std::vector<Signature> nodes = signer_.sign(program);
        std::uint64_t sum = 0;
        for (const graph::Output& output : program.outputs)
            sum += hash_of(output.sink, output.index, nodes[output.node].exact);
        return sum;
    }

    std::uint64_t of_schedule() const {
        const graph::Emitter& e = emitter_;
        const graph::Output* lifetime = e.spawn.find(Sink::Lifetime);
        std::uint64_t hash = hash_of(
            effect_.axes, effect_.step, effect_.prewarm, e.delay, e.duration, e.loop, e.population,
            e.cap, e.throttle, e.is_child, e.shortest_life, e.longest_life,
            lifetime != nullptr ? at_birth_[lifetime->node].exact : 0, of_results(e.emission));
        for (const graph::Burst& burst : e.bursts)
            hash =
                hash_of(hash, burst.rounds, burst.trigger.has_value(), of_results(burst.program));
        return hash;
    }

    std::uint64_t of_links() const {
        std::uint64_t hash = emitter_.colliders.size();
        for (const graph::Collider& collider : emitter_.colliders)
            hash = hash_of(hash, collider.shape, collider.response, collider.inside);
        for (const graph::Event& event : emitter_.events) hash = hash_of(hash, event.occasion);
        for (const graph::Crowd& crowd : emitter_.crowds)
            hash = hash_of(hash, crowd.kind, crowd.sums, crowd.bonds);
        if (const auto& springs = emitter_.springs)
            hash = hash_of(hash, springs->members, springs->branching, springs->grow_time);
        return hash;
    }

    std::uint64_t of_launch(std::span<const Signature> columns) const {
        std::uint64_t hash = 0;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            if (uses_[i] == Use::Position || uses_[i] == Use::Velocity)
                hash = hash_of(hash, columns[i].exact);
        }
        return hash;
    }

    const graph::Effect& effect_;
    const graph::Emitter& emitter_;
    const Signer& signer_;
    std::vector<Signature> at_birth_;  // of the spawn program's nodes
    std::vector<Use> uses_;
};

}  // namespace

Signer::Signer(const graph::Effect& effect) {
    for (const graph::Table& table : effect.tables)
        tables_.push_back(graph::wide_digest(std::as_bytes(std::span(table))));
    for (const ParameterInfo& parameter : effect.parameters)
        parameters_.push_back(ParameterId(parameter.name).hash());
}

std::vector<Signature> Signer::sign(const graph::Program& program,
                                    std::span<const Signature> columns) const {
    std::vector<Signature> signatures;
    signatures.reserve(program.nodes.size());
    for (const graph::Node& node : program.nodes) {
        const std::uint64_t kind = hash_of(node.op, node.type);
        Signature own{kind, kind};
        if (node.reads(Input::Column)) {
            own = columns[node.input().index];
        } else if (node.op == Op::Input) {
            own.exact = own.form = hash_of(kind, identify(node.input()));
        } else if (node.op == Op::Constant) {
            own.exact = hash_of(kind, node.immediate);
        } else if (info(node.op).reads_table) {
            own.exact = hash_of(kind, tables_[node.source()]);
        }
        for (const graph::NodeId operand : node.operands()) {
            own = {hash_of(own.exact, signatures[operand].exact),
                   hash_of(own.form, signatures[operand].form)};
        }
        signatures.push_back(own);
    }
    return signatures;
}

// Parameters and a parent's variables are numbered as they come, which any edit may change.
std::uint64_t Signer::identify(graph::InputRef from) const {
    constexpr std::uint32_t slots = graph::slots_per_parameter;
    constexpr std::uint32_t variables = graph::Inherited::variables;
    if (from.input == Input::Parameter)
        return hash_of(from.input, parameters_[from.index / slots], from.index % slots);
    if (from.input == Input::Parent && from.index >= variables)
        return hash_of(from.input, variables + (from.index - variables) % 4);
    return hash_of(from.input, from.index);
}

EffectOutline outline_of(const graph::Effect& effect) {
    EffectOutline outline;
    for (const ParameterInfo& parameter : effect.parameters) {
        outline.parameters.push_back(
            {ParameterId(parameter.name).hash(), parameter.default_value.type()});
    }
    const Signer signer(effect);
    Distinguisher distinguish;
    for (const graph::Emitter& emitter : effect.emitters) {
        const std::uint64_t name =
            distinguish(graph::digest(std::as_bytes(std::span(emitter.name))));
        outline.emitters.push_back(EmitterOutliner(effect, emitter, signer).outline(name));
    }
    for (std::uint32_t i = 0; i < effect.nests.size(); ++i) {
        const graph::Nest& nest = effect.nests[i];
        outline.nests.push_back(distinguish(
            hash_of(i > 0 ? outline.nests[nest.owner] : 0, nest.key, nest.start, nest.inherited,
                    nest.start == graph::Nest::Start::Owner ? nest.delay : 0, nest.follows,
                    std::bit_cast<std::uint64_t>(nest.time_scale))));
    }
    return outline;
}

}  // namespace mote::simulation
