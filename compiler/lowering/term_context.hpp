// Where a term is evaluated: in which effect, on whose behalf, and at which moment.
#pragma once

#include <map>
#include <tuple>

#include "compiler/ir/frame.hpp"
#include "lang/document.hpp"
#include "runtime/graph/graph.hpp"

namespace mote::compiler {

using lang::Element;
using lang::Property;
using lang::Term;

// A term's value: one scalar, a vector's axes, or a colour's sRGB channels and alpha.
struct Quantity {
    std::array<Scalar, 4> parts{};
    std::size_t size = 0;

    Quantity() = default;
    Quantity(Scalar value) : parts{value}, size(1) {}
    Quantity(Vector value) : parts{value.x, value.y, value.z}, size(value.size()) {}
    Quantity(Scalar r, Scalar g, Scalar b, Scalar a) : parts{r, g, b, a}, size(4) {}

    bool is_color() const { return size == 4; }
    Vector vector() const { return {parts[0], parts[1], parts[2]}; }
    // A number spreads over all parts.
    Scalar operator[](std::size_t part) const { return parts[size == 1 ? 0 : part]; }

    template <class Function>
    static Quantity generate(std::size_t count, Function part) {
        Quantity result;
        for (; result.size < count; ++result.size) result.parts[result.size] = part(result.size);
        return result;
    }
};

inline Quantity at_birth(const Quantity& value) {
    return Quantity::generate(value.size, [&](std::size_t i) { return at_birth(value[i]); });
}

// Names an element for its random values: by its name, or else by its place among its unnamed kin,
// after its parent's path.
class ElementPath {
public:
    ElementPath child(const Element& element, std::size_t place) const;
    ElementPath child(std::string_view label) const;
    graph::Word word(std::uint64_t salt = 0) const;

private:
    std::uint64_t hash_ = 0;
};

// Calls `visit(child, its path)` for each child of the family.
template <class Visit>
void for_each_child(const Element& parent, lang::Family family, ElementPath path, Visit visit) {
    std::size_t unnamed = 0;
    for (const Element* child : parent.children_of(family))
        visit(*child, path.child(*child, child->given(Property::Name) ? 0 : unnamed++));
}

struct Scope;

// Bounds the work of lowering one emitter's terms, which refer to each other across files.
struct Effort {
    // More than any one expression has, and within a thread's stack.
    static constexpr std::size_t deepest = 600;

    std::uint32_t nest = 0;  // whose clock the programs run on
    std::size_t depth = 0;
    bool too_deep = false;
    std::size_t pixels = 0;      // that its shape has examined
    std::size_t fill_steps = 0;  // edges sorted to fill a path
    // What has been lowered, for each time shift. Parameters are by their index.
    std::map<std::tuple<const Scope*, std::size_t, double>, Quantity> parameters;
    std::map<std::tuple<const Scope*, double>, Frame> frames;
};

// The root effect, or one inclusion of another.
struct Scope {
    const lang::Document& document;
    const Scope* outer = nullptr;
    const Element* include = nullptr;
    ElementPath path{};
    graph::Flicks delay = 0;  // by its nest's clock
    std::uint32_t nest = 0;
    std::int64_t layer = 0;
    std::vector<std::optional<std::uint32_t>> exposed{};  // each parameter's place among the game's
    const std::vector<lang::Parameter>* game_parameters = nullptr;
    Effort* effort = nullptr;
    const graph::Effect* effect = nullptr;  // all but its emitters and what they store

    bool begins_nest() const { return outer != nullptr && outer->nest != nest; }
};

struct TermContext;

// A particle at one moment, as expressions see it.
class ParticleValues {
public:
    virtual ~ParticleValues() = default;

    virtual Quantity builtin(lang::Builtin name) = 0;
    virtual Quantity variable(std::size_t index) = 0;
    virtual ParticleValues& at_its_birth() = 0;
};

// One of a particle's pixels, likewise.
class PixelValues {
public:
    virtual ~PixelValues() = default;

    virtual Quantity builtin(lang::Builtin name) = 0;
    virtual Quantity sample(const Element& image, Vector place) = 0;
};

// The other particle of a pair, likewise.
class OtherValues {
public:
    virtual ~OtherValues() = default;

    virtual Quantity value_of(const Term& name) = 0;
};

struct TermContext {
    Arena& arena;
    const Scope& scope;
    ElementPath path;  // of the element that the term belongs to
    Scalar key;        // what its draws are made from
    lang::Stage stage = lang::Stage::Emitter;
    const Element* emitter = nullptr;
    ParticleValues* particle = nullptr;   // from the birth stage on
    double time_shift = 0;                // seconds from the program's own moment
    std::optional<Scalar> curve_input{};  // what curves run over, if not the stage's own
    PixelValues* pixel = nullptr;         // at that stage
    lang::ColorInterpolation colors = lang::ColorInterpolation::Linear;
    const Scope* child_scope =
        nullptr;                   // for an Include's terms: its own, whose parent they may read
    OtherValues* other = nullptr;  // in the Force of a Neighbors
    // For a term of the system's: the emitter's variables that it means.
    const std::vector<std::string>* variable_names = nullptr;

    // For the terms of an element that is the same for all particles.
    static TermContext of_instance(Arena& arena, const Scope& scope, ElementPath path);
    TermContext within(ElementPath inner) const;
    // For the terms of the Include that has led to this scope.
    TermContext of_include() const;

    Scalar number(double value) const { return constant(arena, value); }
    std::size_t size_of(lang::Type type) const { return component_count(type, arena.axes()); }
    Scalar time() const;
    // These two are of a nest that the programs run in. See graph::Cause.
    Scalar clock_of(std::uint32_t nest) const;
    Scalar cause(std::uint32_t nest, std::size_t field) const;
    // Uniform in [0, 1).
    Scalar draw(std::uint32_t which, std::size_t part = 0) const;
    Scalar draw(std::string_view purpose, std::size_t part = 0) const {
        return draw(lang::hash_name(purpose), part);
    }
    // From the scope's effect to the world.
    Frame frame() const;
};

}  // namespace mote::compiler
