// Property elements that only group children, as ParticleSystem.Emitters does.
#pragma once

#include "lang/vocabulary/vocabulary.hpp"

namespace mote::lang {

struct Grouping {
    std::string_view name;
    std::optional<Family> family;  // nothing for Resources
};

inline constexpr Grouping resources_grouping{"Resources", std::nullopt};

std::vector<Grouping> groupings_of(const ElementInfo& element);
bool can_group(const Grouping& grouping, const ElementInfo& child);

}  // namespace mote::lang
