#include "lang/vocabulary/groupings.hpp"

#include <array>

namespace mote::lang {

std::vector<Grouping> groupings_of(const ElementInfo& element) {
    constexpr std::array of_children{
        Grouping{"Systems", Family::System},   Grouping{"Parameters", Family::Parameter},
        Grouping{"Emitters", Family::Emitter}, Grouping{"Forces", Family::Force},
        Grouping{"Bursts", Family::Burst},     Grouping{"Variables", Family::Variable},
        Grouping{"Setters", Family::Setter},   Grouping{"Colliders", Family::Collider},
        Grouping{"Events", Family::Event},
    };
    std::vector<Grouping> groupings;
    if (element.family == Family::Effect || element.family == Family::System ||
        element.family == Family::Emitter)
        groupings.push_back(resources_grouping);
    for (const Grouping& grouping : of_children) {
        if (grouping.family && element.holds(*grouping.family)) groupings.push_back(grouping);
    }
    return groupings;
}

bool can_group(const Grouping& grouping, const ElementInfo& child) {
    if (grouping.family) return child.family == *grouping.family;
    return child.family == Family::Dictionary || child.find(Property::Key) != nullptr;
}

}  // namespace mote::lang
