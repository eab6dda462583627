#include "lang/document.hpp"

#include <algorithm>
#include <numeric>

namespace mote::lang {

const Setting* Element::find(Property property) const {
    for (const Setting& setting : settings) {
        if (setting.property->id == property) return &setting;
    }
    return nullptr;
}

bool Element::given(Property property) const {
    const Setting* setting = find(property);
    return setting != nullptr && setting->given;
}

void Element::index_children() {
    places_by_family.resize(children.size());
    std::iota(places_by_family.begin(), places_by_family.end(), 0);
    std::ranges::stable_sort(places_by_family, {},
                             [this](std::uint32_t place) { return children[place].family(); });
    for (Element& child : children) {
        child.index_children();
        for (const Setting& setting : child.settings) {
            if (setting.given)
                given_in_children.set(static_cast<std::size_t>(setting.property->id));
        }
    }
}

std::vector<const Element*> Element::children_of(Family wanted) const {
    const auto family_at = [this](std::uint32_t place) { return children[place].family(); };
    std::vector<const Element*> found;
    for (auto place = std::ranges::lower_bound(places_by_family, wanted, {}, family_at);
         place != places_by_family.end() && family_at(*place) == wanted; ++place)
        found.push_back(&children[*place]);
    return found;
}

}  // namespace mote::lang
