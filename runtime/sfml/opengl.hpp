// The little of OpenGL 3.3 that instancing needs. SFML finds it, so nothing more is linked.
#pragma once

// The prototypes only give the functions their types.
#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

#include <SFML/Window/Context.hpp>
#include <string_view>

namespace mote::sfml {

// Make it while a context is active.
class OpenGl {
    bool complete_ = true;

    template <class Function>
    Function load(const char* name) {
        const auto function = reinterpret_cast<Function>(sf::Context::getFunction(name));
        complete_ = complete_ && function != nullptr;
        return function;
    }

public:
    // A driver may hand out functions that the context lacks, so its version decides.
    bool is_usable() const {
        const GLubyte* text = complete_ ? get_string(GL_VERSION) : nullptr;
        const std::string_view version = text != nullptr ? reinterpret_cast<const char*>(text) : "";
        return version >= "3.3" && version.front() <= '9';  // not "OpenGL ES"
    }

    GLuint bound(GLenum binding) const {
        GLint name = 0;
        get_integers(binding, &name);
        return static_cast<GLuint>(name);
    }

// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the member
#define MOTE_GL(member, Name) decltype(&(Name)) member = load<decltype(&(Name))>(#Name)
    MOTE_GL(get_string, glGetString);
    MOTE_GL(get_integers, glGetIntegerv);
    MOTE_GL(use_program, glUseProgram);
    MOTE_GL(uniform_location, glGetUniformLocation);
    MOTE_GL(set_vectors, glUniform4fv);
    MOTE_GL(bind_buffer, glBindBuffer);
    MOTE_GL(buffer_data, glBufferData);
    MOTE_GL(map_buffer, glMapBufferRange);
    MOTE_GL(unmap_buffer, glUnmapBuffer);
    MOTE_GL(fence, glFenceSync);
    MOTE_GL(wait_for_fence, glClientWaitSync);
    MOTE_GL(delete_fence, glDeleteSync);
    MOTE_GL(make_vertex_arrays, glGenVertexArrays);
    MOTE_GL(delete_vertex_arrays, glDeleteVertexArrays);
    MOTE_GL(bind_vertex_array, glBindVertexArray);
    MOTE_GL(enable_attribute, glEnableVertexAttribArray);
    MOTE_GL(attribute_pointer, glVertexAttribPointer);
    MOTE_GL(attribute_divisor, glVertexAttribDivisor);
    MOTE_GL(draw_instanced, glDrawArraysInstanced);
#undef MOTE_GL
};

}  // namespace mote::sfml
