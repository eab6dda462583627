// What the fuzzers do with an input. Each aborts if a promise is broken. The ordinary tests replay
// cases/TARGET, which is the place for seeds and for any input that once did.
#pragma once

#include <string_view>

namespace mote::fuzz {

void source(std::string_view input);    // compiles it, and plays what compiles
void values(std::string_view input);    // as an expression, a curve, path data and a literal
void imports(std::string_view input);   // as a pex, plist, WPF or OBJ file
void effect(std::string_view input);    // a .mfx file without its trailer: loads and plays it
void snapshot(std::string_view input);  // one without its checksum: restores and plays it

}  // namespace mote::fuzz
