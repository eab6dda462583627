// The notation in which the vocabulary is written down.
#pragma once

#include "lang/vocabulary/vocabulary.hpp"

namespace mote::lang {

class Row {
public:
    Row(Property id, std::string_view name, Type type, Stage stage, std::string_view default_text,
        std::string_view help)
        : info_{id, name, type, stage, default_text, help} {}

    Row& in(Unit unit) { return set(info_.unit, unit); }
    Row& at_least(double min) { return set(info_.min, min); }
    Row& above(double min) { return at_least(min).set(info_.min_excluded, true); }
    Row& within(double min, double max) { return at_least(min).set(info_.max, max); }
    Row& fills_axes() { return set(info_.fills_axes, true); }
    Row& required() { return set(info_.required, true); }
    Row& words(const std::vector<std::string_view>& keywords) {
        return set(info_.keywords, keywords);
    }
    Row& in_3d(std::string_view default_text) { return set(info_.default_in_3d, default_text); }
    Row& only_3d() { return set(info_.needs_3d, true); }
    Row& side_of(Property whole) { return set(info_.part, Part{whole, Part::Side}); }
    Row& instead_of(Property whole) { return set(info_.part, Part{whole, Part::Alternative}); }

    // A property that sets one axis, or one end of a range or fade, of this one; or its key frames.
    PropertyInfo part(Property id, std::string_view name, Part::Role role,
                      std::optional<std::uint8_t> axis = {}) const;

    operator PropertyInfo() const { return info_; }

private:
    template <class Field, class Given>
    Row& set(Field& field, const Given& value) {
        field = value;
        return *this;
    }

    PropertyInfo info_;
};

// A property's enumerator and its name.
#define MOTE_PROPERTY(name) Property::name, #name
// An element's, likewise.
#define MOTE_ELEMENT(name) Kind::name, #name

// The language may not use the runtime, so a test holds the ranges here to graph::limits.
inline constexpr double most_particles = 16'000'000;
inline constexpr double longest_time = 1e9;

inline constexpr std::string_view image_file_help =
    "A PNG, JPEG, BMP, GIF, TGA, TIFF or WebP image.";

const PropertyGroup& naming_properties();
const PropertyGroup& medium_properties();
const PropertyGroup& round_properties();
const PropertyGroup& appearance_properties();
const PropertyGroup& drawing_properties();
const PropertyGroup& look_properties();

void add_structure(std::vector<ElementInfo>& elements);
void add_emitters(std::vector<ElementInfo>& elements);
void add_forces(std::vector<ElementInfo>& elements);
void add_colliders(std::vector<ElementInfo>& elements);
void add_events(std::vector<ElementInfo>& elements);
void add_strips(std::vector<ElementInfo>& elements);
void add_looks(std::vector<ElementInfo>& elements);
void add_resources(std::vector<ElementInfo>& elements);
void add_key_frames(std::vector<ElementInfo>& elements);

}  // namespace mote::lang
