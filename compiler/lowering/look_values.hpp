// The properties of one look: an emitter's own, a Draw or a strip.
#pragma once

#include "compiler/lowering/living.hpp"

namespace mote::compiler {

// Each comes from the look itself, or from its emitter if it inherits that.
class LookValues {
public:
    LookValues(const Element& own, ElementPath path, const Living& particle, const Newborn& newborn)
        : own_(own), path_(path), particle_(particle), newborn_(newborn) {}

    const Element& element() const { return own_; }
    const Element& source_of(Property property) const;
    bool given(Property property) const { return source_of(property).given(property); }
    bool gives_any(std::initializer_list<Property> properties) const;
    // Whether it has any of the properties that the vocabulary groups as Looks.
    bool is_shaded() const;

    // Null if it is not given, or is of another form.
    template <class T>
    const T* find(Property property) const {
        return given(property) ? std::get_if<T>(&source_of(property).find(property)->datum)
                               : nullptr;
    }
    template <class Enum>
    Enum keyword(Property property) const {
        return source_of(property).keyword<Enum>(property);
    }
    bool flag(Property fixed) const { return source_of(fixed).flag(fixed); }
    // A TextEmitter's is its shape.
    bool shows_text() const {
        return given(Property::Text) && source_of(Property::Text).kind() != lang::Kind::TextEmitter;
    }
    bool merges() const { return own_.family() != lang::Family::Strip && given(Property::Merge); }
    // Its image, if that is one built-in sprite.
    std::optional<lang::Sprite> sprite() const;
    // Its Texture or its Sprite, or all of a choice of them.
    std::vector<lang::ImageName> images() const;
    Material material() const;

    TermContext context_for(Property property) const;
    Quantity value(Property property) const;
    Scalar number(Property property) const { return value(property)[0]; }

    std::optional<Scalar> curve_input{};  // for its own curves, if that is not the particle's life

private:
    const Element& emitter() const { return *particle_.context().emitter; }

    const Element& own_;
    ElementPath path_;
    const Living& particle_;
    const Newborn& newborn_;
};

}  // namespace mote::compiler
