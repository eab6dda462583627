#pragma once

#include "lang/reading/reading.hpp"

namespace mote::lang {

// Checks a file's markup. Whatever has a mistake is reported and left out, so a document with
// errors is still well-formed. Null for a ResourceDictionary, and for a root that is not Mote's.
std::shared_ptr<const Document> read_document(const Markup& root, Loader& loader, Budget& budget,
                                              Diagnostics& diagnostics);

// One of the files of a reading. Each is read once.
std::shared_ptr<const Document> read_effect(const Markup& root, Reading& reading);

}  // namespace mote::lang
