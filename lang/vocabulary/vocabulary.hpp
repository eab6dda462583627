// The one table of the language. Checking, defaults, suggestions and the reference all read it.
#pragma once

#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/vocabulary/names.hpp"

namespace mote::lang {

inline constexpr double unlimited = std::numeric_limits<double>::infinity();

enum class Type : std::uint8_t {
    // Of terms.
    Number,
    Vector,
    Color,
    Bool,
    Pair,     // two numbers in 3D. Elsewhere it is a Vector: see Request::actual
    Any,      // wanted: whichever of those is written
    Invalid,  // found: a mistake that has been reported, and that silences all that follows from it
    // Of properties that take only a literal.
    Keyword,
    Text,
    File,
    Points,
    Path,
    Grid,
    Factors,
    KeyTime,
    // Of properties that take elements.
    KeyFrames,
    Easing,
    Style,
    // Of an argument.
    Image,
};

// When a value is computed, from earliest to latest.
enum class Stage : std::uint8_t { Fixed, Emitter, Birth, Live, Pixel };

enum class Unit : std::uint8_t { None, Seconds, Degrees, Length, Whole };

// How a property sets some of another.
struct Part {
    // A Side may stand beside its whole, which then serves for the other sides.
    enum Role : std::uint8_t { Axis, Low, High, Start, End, Keys, Alternative, Side };

    Property whole;
    Role role;
    std::optional<std::uint8_t> axis{};
};

struct PropertyInfo {
    Property id;
    std::string_view name;
    Type type;
    Stage stage;
    std::string_view default_text;  // empty if it has none
    std::string_view help;

    Unit unit = Unit::None;
    double min = -unlimited, max = unlimited;
    bool min_excluded = false;
    bool fills_axes = false;  // one number may stand for a vector
    bool required = false;
    std::vector<std::string_view> keywords{};  // all of a Keyword's; another's extra values
    std::optional<Part> part{};
    std::string_view default_in_3d{};  // where that differs
    bool needs_3d = false;
};

// Where an element may stand, and what a style's TargetType may name beside a single element.
// Random values depend on these numbers: only ever append.
enum class Family : std::uint8_t {
    Effect,
    System,
    Parameter,
    Include,
    Emitter,
    Burst,
    Variable,
    Force,
    Collider,
    Event,
    Strip,
    Dictionary,
    Style,
    Setter,
    Value,
    KeyFrames,
    KeyFrame,
    Easing,
    Draw,
    Image,
    Cue,
};

// Forces, colliders, events and strips.
constexpr bool acts_on_particles(Family family) {
    return family >= Family::Force && family <= Family::Strip;
}

// A part of an effect, as against a resource or the long form of a value.
constexpr bool is_played(Family family) {
    return family <= Family::Strip || family >= Family::Draw;
}

struct PropertyGroup {
    std::string_view title;  // empty for the properties of one element
    std::vector<PropertyInfo> properties;
};

struct ElementInfo {
    Kind kind;
    std::string_view name;
    Family family;
    std::string_view help;
    std::vector<PropertyInfo> own{};
    std::vector<const PropertyGroup*> groups{};
    std::vector<Family> children{};
    std::vector<std::string_view> aliases{};

    std::vector<const PropertyInfo*> properties{};  // its own, then its groups'

    const PropertyInfo* find(std::string_view property) const;
    const PropertyInfo* find(Property property) const;
    bool holds(Family child) const;
};

std::span<const ElementInfo> all_elements();
const ElementInfo& info(Kind kind);
const ElementInfo* find_element(std::string_view name);
// A ParticleSystem that is a file's root, and so has Effect's properties and children too.
const ElementInfo& root_system();
// What all emitters share.
const ElementInfo& any_emitter();

// The name by which a property element may also call its owner, as in Emitter.Color: a class that
// the element derives from in WPF. Empty if there is none.
std::string_view base_name(const ElementInfo& element);

// In the order of Sprite.
const std::vector<std::string_view>& sprite_names();

// With its article, as messages use it: "a number".
std::string_view describe(Type type);
std::string_view describe(Stage stage);
// "from 0 to 1"; empty if any number will do.
std::string describe_range(const PropertyInfo& property);

}  // namespace mote::lang
