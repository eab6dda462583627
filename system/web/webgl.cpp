#include "system/webgl.hpp"

#include <GLES3/gl3.h>

#include <string_view>

// WebGL has it, and OpenGL ES does not.
extern "C" void glGetBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, GLuint* words);
extern "C" bool webgl_is_lost();

extern "C" const GLubyte* glGetString(GLenum /*the version*/) {
    return webgl_is_lost() ? nullptr : reinterpret_cast<const GLubyte*>("OpenGL ES 3.0 (WebGL 2)");
}

namespace mote::system {

void (*find_webgl_function(const char* name))() {
    struct Entry {
        std::string_view name;
        void (*function)();
    };
#define MOTE_ENTRY(function) (Entry{#function, reinterpret_cast<void (*)()>(function)})
    static const Entry entries[]{
#include "webgl_entries.inc"
    };
    for (const Entry& entry : entries) {
        if (entry.name == name) return entry.function;
    }
    return nullptr;
}

}  // namespace mote::system
