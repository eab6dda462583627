#include "compiler/limits/survey.hpp"

#include <algorithm>

#include "lang/values/allowance.hpp"

namespace mote::compiler {
namespace {

using lang::Family;

std::size_t count_terms(const lang::Term& term) {
    std::size_t count = 1;
    for (const lang::Term& operand : term.operands) count += count_terms(operand);
    return count;
}

// Without its children's.
double count_own_parts(const lang::Element& element) {
    std::size_t count = 1;
    for (const lang::Setting& setting : element.settings) {
        if (!setting.given) continue;
        if (const auto* term = std::get_if<lang::Term>(&setting.datum)) count += count_terms(*term);
        if (const auto* path = std::get_if<lang::Path>(&setting.datum))
            count += path->point_count() / lang::path_points_in_a_part;
    }
    for (const std::optional<lang::Term>& argument : element.arguments)
        count += argument ? count_terms(*argument) : 0;
    return static_cast<double>(count);
}

}  // namespace

const Survey::Findings& Survey::of(const lang::Element& element) {
    const auto known = known_.find(&element);
    return known != known_.end() ? known->second
                                 : known_.emplace(&element, measure(element)).first->second;
}

// What an element says, and a system's forces and colliders, are lowered anew for each emitter.
Survey::Findings Survey::measure(const lang::Element& element) {
    Findings all;
    auto emitters = static_cast<double>(
        std::ranges::count(element.children, Family::Emitter, &lang::Element::family));
    if (element.included) {
        all = of(element.included->root);
        all.tally.parts += static_cast<double>(element.included->parameters.size());
        emitters = all.tally.count(Family::Emitter);
    }
    const double uses = std::max(emitters, 1.0);
    ++all.tally.elements[element.family()];
    all.tally.parts += count_own_parts(element) * uses;
    all.has_meshes = all.has_meshes || element.given(lang::Property::Mesh);
    for (const lang::Element& child : element.children) {
        const Findings& own = of(child);
        all.tally.add(own.tally, acts_on_particles(child.family()) ? uses : 1);
        all.has_meshes = all.has_meshes || own.has_meshes;
    }
    return all;
}

bool Survey::admit(const lang::Element& root, lang::Diagnostics& diagnostics) {
    std::optional<std::string> message = of(root).tally.excess();
    if (!message) return true;
    lang::Span place = root.span;
    Tally so_far;
    for (const lang::Element& child : root.children) {
        so_far.add(of(child).tally);
        if (auto first = so_far.excess()) {
            message = std::move(first);
            place = child.span;
            break;
        }
    }
    diagnostics.stop_at_limit(place, *message + ", with its includes written out");
    return false;
}

}  // namespace mote::compiler
