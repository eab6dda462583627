#include "lang/vocabulary/table.hpp"

namespace mote::lang {

PropertyInfo Row::part(Property id, std::string_view name, Part::Role role,
                       std::optional<std::uint8_t> axis) const {
    PropertyInfo part = info_;
    part.id = id;
    part.name = name;
    part.default_text = part.default_in_3d = part.help = {};
    part.needs_3d = axis == 2;
    part.required = false;
    part.keywords.clear();
    part.part = Part{info_.id, role, axis};
    if (axis) part.type = Type::Number;
    if (role == Part::Keys) part.type = Type::KeyFrames;
    return part;
}

}  // namespace mote::lang
