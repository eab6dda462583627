// Sorts an element's attributes and children into properties, resources and true children.
#pragma once

#include "lang/reading/reading.hpp"

namespace mote::lang {

struct Gathered {
    std::vector<RawSetting> settings;
    std::vector<const Markup*> children;
    std::vector<const Markup*> resources;  // the content of Resources
    std::vector<const Attribute*> others;  // an Include's values for parameters

    const RawSetting* find(Property property) const;
};

// A misspelt property is reported and then counts as the one that was meant, with a broken value,
// so that nothing is reported missing because of it. Once the budget is spent, nothing is
// gathered.
Gathered gather(const Markup& markup, const ElementInfo& element, Dictionary* scope,
                Reading& reading);

// Finds the element, or reports it and gives the one that was probably meant, or null.
const ElementInfo* identify(const Markup& markup, Diagnostics& diagnostics);

// Reports a name that is not one of the element's properties, and gives the one probably meant.
const PropertyInfo* report_unknown_property(Slice name, const ElementInfo& element,
                                            Diagnostics& diagnostics);

// Whether the first sets all that the second does, as Position does for X.
bool covers(const PropertyInfo& outer, const PropertyInfo& inner, const ElementInfo& element);

// Whether the two set one thing in two ways.
bool conflict(const PropertyInfo& a, const PropertyInfo& b, const ElementInfo& element);

// Reports a thing that is set in two ways, and drops the later.
void drop_conflicts(std::vector<RawSetting>& settings, const ElementInfo& element,
                    Diagnostics& diagnostics);

// The text of a setting that is a name or a path.
std::optional<Slice> plain_text(const RawSetting* setting);

}  // namespace mote::lang
