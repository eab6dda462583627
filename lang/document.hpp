// A checked effect. Styles, resources, defaults and the long forms have been resolved, so that
// each thing is said in one way.
#pragma once

#include <bitset>
#include <memory>

#include "lang/values/path.hpp"
#include "lang/values/term.hpp"

namespace mote::lang {

struct Keyword {
    std::uint8_t index;
};  // in the property's keywords
struct Grid {
    std::uint16_t columns, rows;
};
struct Factors {
    Keyword source, destination;
};

struct KeyTime {
    enum Form : std::uint8_t { Share, Seconds, Uniform, Paced };

    Form form = Uniform;
    double value = 0;
};

// A built-in Sprite, or a file. In a choice of texts, one of them.
using ImageName = std::variant<Keyword, Text>;

struct ImageChoice {
    std::vector<ImageName> images;
    Term place;  // of a particle's among them
};

// Points are a Path of one closed figure.
using Datum = std::variant<Term, Keyword, Text, Path, Grid, Factors, KeyTime, Easing, ImageChoice>;

struct Setting {
    const PropertyInfo* property;
    Datum datum;
    Span name{}, value{};  // a default has its element's for both
    bool given = true;     // and not the default
};

struct Document;

struct Element {
    const ElementInfo* info = nullptr;
    Span span{};  // of its name
    std::vector<Setting> settings{};
    std::vector<Element> children{};

    // Of an Include: the other effect, and a value for each of its parameters that is given one.
    std::shared_ptr<const Document> included{};
    std::vector<std::optional<Term>> arguments{};

    // Of an emitter or an Include: whether an event names it, where it first reads its parent, and
    // which of the parent's variables. A system's Neighbors, Flock or Fluid has those of its
    // emitters there.
    bool is_child = false;
    std::optional<Span> parent_read_at{};
    std::vector<std::string> inherited{};

    // A system may have thousands of emitters, and each asks about its forces and colliders. So
    // index_children notes the children's places, sorted by family, and what any of them is given.
    std::vector<std::uint32_t> places_by_family{};
    std::bitset<256> given_in_children{};

    Kind kind() const { return info->kind; }
    Family family() const { return info->family; }

    // Null for a property that has no default and was not given.
    const Setting* find(Property property) const;
    bool given(Property property) const;

    // Call it once the children are final. It also indexes theirs.
    void index_children();
    // In document order.
    std::vector<const Element*> children_of(Family wanted) const;
    bool has_child_given(Property property) const {
        return given_in_children[static_cast<std::size_t>(property)];
    }

    // The next four are for a property that `find` finds.
    template <class T>
    const T& get(Property property) const {
        return std::get<T>(find(property)->datum);
    }
    const Term& term(Property property) const { return get<Term>(property); }
    double number(Property fixed) const {
        return std::get<Term::Literal>(term(fixed).form).numbers[0];
    }
    template <class Enum>
    Enum keyword(Property property) const {
        return static_cast<Enum>(get<Keyword>(property).index);
    }

    bool flag(Property fixed) const { return number(fixed) != 0; }
    std::string name() const {
        return given(Property::Name) ? get<Text>(Property::Name).chars : "";
    }
};

struct Parameter {
    std::string name;
    Span span;
    Type type = Type::Invalid;
    Term::Literal default_value{};
    std::optional<double> min{}, max{};
    ParameterScope scope = ParameterScope::Instance;
    Space space = Space::Local;
};

struct Document {
    Element root;  // an Effect, or a ParticleSystem with an Effect's settings and children too
    std::vector<Parameter> parameters;
    std::vector<Element> images{};
};

}  // namespace mote::lang
