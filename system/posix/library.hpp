#pragma once

#include <dlfcn.h>

#include <mote/gl/renderer.hpp>

namespace mote::system {

// A shared library that is loaded for good: drivers do not expect to be unloaded.
class Library {
public:
    explicit Library(const char* name) : handle_(dlopen(name, RTLD_LAZY)) {}

    // Null if the library or the function is missing.
    gl::Function find(const char* name) const {
        return handle_ != nullptr ? reinterpret_cast<gl::Function>(dlsym(handle_, name)) : nullptr;
    }

private:
    decltype(dlopen("", 0)) handle_;
};

}  // namespace mote::system
