#pragma once

#include "lang/text/diagnostics.hpp"
#include "lang/values/path.hpp"

namespace mote::lang {

// WPF's path markup.
std::optional<Path> read_path(Slice text, Diagnostics& diagnostics);

}  // namespace mote::lang
