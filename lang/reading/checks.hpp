// Rules that concern more than one property, or more than one element.
#pragma once

#include "lang/reading/gather.hpp"

namespace mote::lang {

// `written` says what the author set, broken values included.
void check_root(const Gathered& written, Reading& reading);
void check_emitter(const Element& emitter, const Gathered& written, Reading& reading);

void check_event(const Element& event, const Gathered& written, Diagnostics& diagnostics);

void check_force(const Element& force, const Gathered& written, Diagnostics& diagnostics);

void check_unique_names(const Element& root, Diagnostics& diagnostics);

// Reads the resources that nothing used, for their mistakes, and warns of those outside libraries.
void check_unused_resources(Reading& reading);

void warn_if_unused(const Declaration& declaration, std::string_view what,
                    Diagnostics& diagnostics);

}  // namespace mote::lang
