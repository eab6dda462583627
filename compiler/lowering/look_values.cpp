#include "compiler/lowering/look_values.hpp"

#include <algorithm>

#include "compiler/lowering/terms.hpp"
#include "lang/look.hpp"
#include "lang/vocabulary/table.hpp"

namespace mote::compiler {

const Element& LookValues::source_of(Property property) const {
    const auto gives = [this](Property own) { return own_.given(own); };
    return &own_ == &emitter() || gives(property) || !inherits(own_.kind(), property, gives)
               ? own_
               : emitter();
}

bool LookValues::gives_any(std::initializer_list<Property> properties) const {
    return std::ranges::any_of(properties, [this](Property property) { return given(property); });
}

bool LookValues::is_shaded() const {
    return std::ranges::any_of(
        lang::look_properties().properties,
        [this](const lang::PropertyInfo& property) { return given(property.id); });
}

std::optional<lang::Sprite> LookValues::sprite() const {
    if (shows_text() || given(Property::Texture) ||
        find<lang::ImageChoice>(Property::Sprite) != nullptr)
        return std::nullopt;
    return merges() && !given(Property::Sprite) ? lang::Sprite::Blob
                                                : keyword<lang::Sprite>(Property::Sprite);
}

std::vector<lang::ImageName> LookValues::images() const {
    const Property property = given(Property::Texture) ? Property::Texture : Property::Sprite;
    if (const auto* choice = find<lang::ImageChoice>(property)) return choice->images;
    if (const auto* file = find<lang::Text>(property)) return {*file};
    lang::Keyword name = source_of(property).get<lang::Keyword>(property);
    if (sprite() == lang::Sprite::Blob)
        name.index = static_cast<decltype(name.index)>(lang::Sprite::Blob);
    return {name};
}

Material LookValues::material() const {
    Material material{{keyword<BlendMode>(Property::Blend)}, keyword<Filter>(Property::Filter)};
    if (particle_.context().scope.effect->grid && !given(Property::Filter))
        material.filter = Filter::Nearest;
    if (const auto* factors = find<lang::Factors>(Property::BlendFactors)) {
        material.blend = {BlendMode::Factors, static_cast<BlendFactor>(factors->source.index),
                          static_cast<BlendFactor>(factors->destination.index)};
    }
    return material;
}

TermContext LookValues::context_for(Property property) const {
    const Element& source = source_of(property);
    const bool is_of_birth = source.info->find(property)->stage == lang::Stage::Birth;
    TermContext context = is_of_birth ? newborn_.context() : particle_.context();
    context.colors = keyword<lang::ColorInterpolation>(Property::ColorInterpolation);
    if (&source == &emitter()) return context;
    if (!is_of_birth) context.curve_input = curve_input;
    return context.within(path_);
}

Quantity LookValues::value(Property property) const {
    const TermContext context = context_for(property);
    const Quantity value = lower_property(source_of(property), property, context);
    return context.stage == lang::Stage::Birth ? at_birth(value) : value;
}

}  // namespace mote::compiler
