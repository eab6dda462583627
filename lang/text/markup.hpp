// An XML tree in which every name and value knows its place. Front ends for other formats
// translate to this.
#pragma once

#include <optional>

#include "lang/text/span.hpp"

namespace mote::lang {

class Diagnostics;
class Sources;

inline constexpr std::size_t deepest_markup = 200;

// Of an attribute that is for XML's or XAML's own tools, with its prefix.
bool is_plumbing(std::string_view name);

struct Attribute {
    Text name;  // without a prefix, so x:Name is Name
    Text value;
    bool broken = false;  // its value has been reported
};

struct Markup {
    Text name;  // without a prefix
    bool prefixed = false;
    std::vector<Attribute> attributes{};  // without namespace declarations
    std::vector<Markup> children{};
    Text text{};                       // empty if it was only white space
    std::optional<Span> stray_tail{};  // of a root: text after it, where that is forgiven

    const Attribute* find(std::string_view attribute) const;
    // What an attribute or a property element of that name says, trimmed.
    std::optional<Slice> text_of(std::string_view property) const;
    // Of a property element such as PointEmitter.Color, the part after the dot.
    std::optional<Slice> property_name() const;
};

// Also reports what pugixml would let through: duplicate attributes, a bare & or <, a second root.
// Text after the root is an error too, unless `forgives_tail` says otherwise of that root.
std::optional<Markup> parse_markup(const Sources& sources, FileId file, Diagnostics& diagnostics,
                                   bool (*forgives_tail)(const Markup& root) = nullptr);

}  // namespace mote::lang
