// An emitter's numbers, colours and curves, for an editor in which they are dragged.
#pragma once

#include <mote/assist.hpp>
#include <variant>

namespace mote::assist {

struct Literal {
    Range range;  // in its field's text
    std::variant<double, Rgba> value;
    // Of a number, as it is written.
    double least = 0, most = 0;
    bool is_whole = false, is_milliseconds = false;
};

struct CurveKey {
    std::size_t first, count;  // of the field's literals: one, or the ends of a range
    double share;              // from 0 to 1
    Range item;                // with its position
    std::optional<Range> position;
};

// One value that has a number or a colour in it.
struct Field {
    std::string owner;  // its element; empty for the emitter itself
    std::string name;
    Place place;
    std::string text;
    std::vector<Literal> literals{};
    std::vector<CurveKey> keys{};  // if it is a curve, and all its keys are literal
    bool is_formula = false;
    bool blends_in_srgb = false;  // by an attribute of its emitter or system
};

// Of the element whose start tag is at that place, of all within it, and of the resources that they
// use. The built-in library's are left out.
std::vector<Field> fields_at(const Project& project, std::size_t place);

// Of a gradient, along its keys' first colours or their last.
Rgba color_at(const Field& field, double share, bool along_last = false);

// These give the field's new text, with all else as it was written.
std::string with_literal(const Field& field, std::size_t literal,
                         const std::variant<double, Rgba>& value);
// No further than its neighbours, which keep their places. One literal may get a new number too.
std::string with_key_moved(const Field& field, std::size_t key, double share,
                           std::optional<std::pair<std::size_t, double>> number = {});
std::string with_key_added(const Field& field, double share,
                           const std::variant<double, Rgba>& value);
std::string with_key_removed(const Field& field, std::size_t key);  // unless it is the only one

}  // namespace mote::assist
