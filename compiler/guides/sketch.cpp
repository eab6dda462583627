#include "compiler/guides/sketch.hpp"

#include "compiler/lowering/terms.hpp"

namespace mote::compiler {

Sketch::Sketch(const EmitterLowering& real, const Element& element, lang::Diagnostics& unheard)
    : lowering_{real.scope,     real.system, real.emitter, real.system_path,
                real.path,      real.effect, real.signals, real.assets,
                real.flipbooks, real.texts,  unheard,      real.siblings},
      element_(element),
      context_(&element == &real.emitter
                   ? lowering_.context()
                   : lowering_.particle_context(lang::Stage::Live, newborn_)) {
    // It remembers nodes of another arena.
    *lowering_.scope.effort = {};
}

Scalar Sketch::number(Property property) {
    const Scalar value = lower_number(element_, property, context_);
    varies_ = varies_ || value.dependence().per_particle();
    return value;
}

Vector Sketch::vector(Property property) {
    const bool is_live = element_.find(property)->property->stage == lang::Stage::Live;
    const Vector value =
        lower_vector(element_, property,
                     is_live ? lowering_.particle_context(lang::Stage::Live, newborn_) : context_);
    varies_ = varies_ || value.dependence().per_particle();
    return value;
}

Vector Sketch::place() {
    varies_ = varies_ || lowering_.emitter.is_child;
    return lowering_.emitter.is_child ? filled(lowering_.arena(), 0) : lowering_.place();
}

Vector Sketch::corner_of(const Wire& wire) {
    corners_ = wire.size();
    const Scalar index = at_birth(input(lowering_.arena(), graph::Input::Index));
    return Vector::generate(3, [&](std::uint32_t axis) {
        std::vector<double> entries;
        entries.reserve(wire.size());
        for (const glm::dvec3& corner : wire) entries.push_back(corner[static_cast<int>(axis)]);
        return entries.empty() ? context_.number(0) : read_table(graph::Op::Fetch, index, entries);
    });
}

std::optional<Draft> Sketch::finish(Vector in_the_world) && {
    if (varies_ || corners_ == 0) return std::nullopt;
    Draft& draft = lowering_.draft;
    draft.emitter.shortest_life = draft.emitter.longest_life = graph::forever;
    Program& burst = draft.emitter.bursts.emplace_back().program;
    add_output(burst, graph::Sink::BurstCount, context_.number(static_cast<double>(corners_)));
    add_output(burst, graph::Sink::BurstTime, context_.number(0));
    add_output(burst, graph::Sink::BurstInterval, context_.number(1));
    add_output(draft.emitter.drawings.front().looks.emplace_back(), graph::Sink::Position,
               lowering_.as_drawn(in_the_world));
    draft.progress = context_.number(0).id();
    return std::move(draft);
}

}  // namespace mote::compiler
