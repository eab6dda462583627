#include "compiler/lowering/written_out.hpp"

#include <algorithm>
#include <set>

namespace mote::compiler {
namespace {

using lang::Element;
using lang::Family;

std::size_t count_terms(const lang::Term& term) {
    std::size_t count = 1;
    for (const lang::Term& operand : term.operands) count += count_terms(operand);
    return count;
}

// Without its children's.
std::size_t count_own_parts(const Element& element) {
    std::size_t count = 1 + (element.included ? element.included->parameters.size() : 0);
    for (const lang::Setting& setting : element.settings) {
        if (!setting.given) continue;
        if (const auto* term = std::get_if<lang::Term>(&setting.datum)) count += count_terms(*term);
        if (const auto* choice = std::get_if<lang::ImageChoice>(&setting.datum))
            count += count_terms(choice->place);
        if (const auto* path = std::get_if<lang::Path>(&setting.datum))
            count += path->point_count() / lang::path_points_in_a_part;
    }
    for (const std::optional<lang::Term>& argument : element.arguments)
        count += argument ? count_terms(*argument) : 0;
    return count;
}

// What an element says, and a system's forces and colliders, are lowered anew for each emitter.
bool charge(const Element& element, std::size_t uses, std::set<const Element*>& met,
            lang::Budget& budget) {
    const std::size_t paid = met.insert(&element).second ? 1 : 0;
    if (!budget.charge(element.family(), uses - paid, element.span)) return false;
    if (element.included && !charge(element.included->root, 1, met, budget)) return false;
    const auto own = static_cast<std::size_t>(
        std::ranges::count(element.children, Family::Emitter, &Element::family));
    const std::size_t emitters =
        std::max<std::size_t>(element.included ? count_emitters(element) : own, 1);
    // An emitter's looks are lowered again for each Draw that takes them.
    const auto looks = 1 + static_cast<std::size_t>(std::ranges::count(
                               element.children, Family::Draw, &Element::family));
    return budget.charge(lang::Cost::PartsLowered,
                         count_own_parts(element) * emitters * uses * looks, element.span) &&
           std::ranges::all_of(element.children, [&](const Element& child) {
               return charge(child, acts_on_particles(child.family()) ? emitters : uses, met,
                             budget);
           });
}

}  // namespace

bool charge_for_lowering(const Element& root, lang::Budget& budget) {
    std::set<const Element*> met;
    return charge(root, 1, met, budget);
}

std::size_t count_emitters(const Element& element) {
    if (element.included) return count_emitters(element.included->root);
    std::size_t count =
        element.family() == Family::Emitter || element.family() == Family::Cue ? 1 : 0;
    for (const Element& child : element.children) count += count_emitters(child);
    return count;
}

}  // namespace mote::compiler
