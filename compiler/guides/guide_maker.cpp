#include "compiler/guides/guide_maker.hpp"

namespace mote::compiler {
namespace {

// More could not be told apart, and would slow each reload.
constexpr std::size_t most_guides = 1024;

}  // namespace

void GuideMaker::add(const EmitterLowering& lowering) {
    // What plays on a clock of its own has no one place.
    if (lowering.draft.emitter.cue || lowering.scope.nest != 0) {
        ++emitter_;
        return;
    }
    add_element(lowering, lowering.emitter, Guide::Topic::Shape, outlines_of(lowering.emitter));
    for (const Element* parent : {&lowering.system, &lowering.emitter}) {
        add_element(lowering, *parent, Guide::Topic::Force, medium_outlines(*parent));
        for (const Element* force : parent->children_of(lang::Family::Force))
            add_element(lowering, *force, Guide::Topic::Force, outlines_of(*force));
        for (const Element* collider : parent->children_of(lang::Family::Collider))
            add_element(lowering, *collider, Guide::Topic::Collider, outlines_of(*collider));
    }
    ++emitter_;
}

void GuideMaker::add_element(const EmitterLowering& lowering, const Element& element,
                             Guide::Topic topic, const std::vector<Outline>& outlines) {
    const auto [made, is_new] = made_.try_emplace({lowering.scope.path.word(), &element, topic});
    if (is_new) note_places(lowering, element);
    for (const Outline& outline : outlines) {
        if (!is_new || guides_.list.size() == most_guides) break;
        Sketch sketch(lowering, element, unheard_);
        const Vector corner = outline.trace(sketch);
        std::optional<Draft> draft = std::move(sketch).finish(corner);
        if (!draft) continue;
        finish_(*std::move(draft));
        made->second.push_back(guides_.list.size());
        guides_.list.push_back({topic, outline.form, {}});
    }
    for (const std::size_t guide : made->second) guides_.list[guide].emitters.push_back(emitter_);
}

void GuideMaker::note_places(const EmitterLowering& lowering, const Element& element) {
    for (const Property property : {Property::Position, Property::From, Property::To}) {
        const auto* bound =
            element.given(property) ? element.term(property).as<Term::Parameter>() : nullptr;
        if (bound != nullptr && lowering.scope.exposed[bound->index])
            places_.place_of(lowering.scope.document.parameters[bound->index].name);
    }
}

}  // namespace mote::compiler
