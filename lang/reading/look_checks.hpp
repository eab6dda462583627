// Whether the properties of one look agree with each other.
#pragma once

#include "lang/reading/gather.hpp"

namespace mote::lang {

// `gathered` also has the settings that could not be read.
struct Written {
    const Element& element;
    const Gathered& gathered;
};

// Of an emitter's own look, a Draw or a strip.
void check_look(Written look, Written emitter, Reading& reading);

}  // namespace mote::lang
