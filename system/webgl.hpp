#pragma once

namespace mote::system {

// The function of OpenGL ES's that a WebAssembly module imports under that name, or null.
void (*find_webgl_function(const char* name))();

}  // namespace mote::system
