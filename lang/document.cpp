#include "lang/document.hpp"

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

}  // namespace mote::lang
