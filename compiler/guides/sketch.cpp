#include "compiler/guides/sketch.hpp"

#include "compiler/lowering/terms.hpp"

namespace mote::compiler {

Sketch::Sketch(const Job& real, const Element& element, lang::Diagnostics& unheard)
    : job_{real.scope,   real.system, real.emitter, real.system_path, real.path, real.effect,
           real.signals, real.assets, unheard,      real.siblings,    false},
      element_(element),
      site_(&element == &real.emitter ? job_.site()
                                      : job_.particle_site(lang::Stage::Live, newborn_)) {
    // It remembers nodes of another arena.
    *job_.scope.effort = {};
}

Scalar Sketch::number(Property property) {
    const Scalar value = lower_number(element_, property, site_);
    varies_ = varies_ || value.dependence().per_particle();
    return value;
}

Vector Sketch::vector(Property property) {
    const bool is_live = element_.find(property)->property->stage == lang::Stage::Live;
    const Vector value = lower_vector(
        element_, property, is_live ? job_.particle_site(lang::Stage::Live, newborn_) : site_);
    varies_ = varies_ || value.dependence().per_particle();
    return value;
}

Vector Sketch::place() {
    varies_ = varies_ || job_.emitter.is_child;
    return job_.emitter.is_child ? filled(job_.arena(), 0) : job_.place();
}

Vector Sketch::corner_of(const Wire& wire) {
    corners_ = wire.size();
    const Scalar index = at_birth(input(job_.arena(), graph::Input::Index));
    return Vector::generate(3, [&](std::uint32_t axis) {
        std::vector<double> entries;
        entries.reserve(wire.size());
        for (const glm::dvec3& corner : wire) entries.push_back(corner[static_cast<int>(axis)]);
        return entries.empty() ? site_.number(0) : read_table(graph::Op::Fetch, index, entries);
    });
}

std::optional<Draft> Sketch::finish(Vector in_the_world) && {
    if (varies_ || corners_ == 0) return std::nullopt;
    Draft& draft = job_.draft;
    draft.emitter.shortest_life = draft.emitter.longest_life = graph::forever;
    draft.emitter.bursts.emplace_back();
    Roots& burst = draft.bursts.emplace_back();
    burst.set(graph::Sink::BurstCount, site_.number(static_cast<double>(corners_)));
    burst.set(graph::Sink::BurstTime, site_.number(0));
    burst.set(graph::Sink::BurstInterval, site_.number(1));
    draft.looks.emplace_back().set(graph::Sink::Position, in_the_world);
    draft.progress = site_.number(0).id();
    return std::move(draft);
}

}  // namespace mote::compiler
