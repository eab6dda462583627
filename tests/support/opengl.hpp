// The state of the current OpenGL context.
#pragma once

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

#include <array>
#include <vector>

namespace mote::test {

// SFML sets the blend and the first unit's texture itself, so those can be left out.
inline std::vector<int> opengl_state(bool with_blend_and_textures = true) {
    std::vector<int> state{static_cast<int>(glGetError())};
    const auto add = [&state](std::initializer_list<GLenum> names) {
        for (const GLenum name : names) {
            std::array<GLint, 4> values{};
            glGetIntegerv(name, values.data());
            state.insert(state.end(), values.begin(), values.end());
        }
    };
    add({GL_CURRENT_PROGRAM,
         GL_VERTEX_ARRAY_BINDING,
         GL_ARRAY_BUFFER_BINDING,
         GL_ELEMENT_ARRAY_BUFFER_BINDING,
         GL_PIXEL_UNPACK_BUFFER_BINDING,
         GL_DRAW_FRAMEBUFFER_BINDING,
         GL_ACTIVE_TEXTURE,
         GL_CULL_FACE,
         GL_FRONT_FACE,
         GL_DEPTH_TEST,
         GL_DEPTH_FUNC,
         GL_DEPTH_WRITEMASK,
         GL_SCISSOR_TEST,
         GL_SCISSOR_BOX,
         GL_STENCIL_TEST,
         GL_POLYGON_OFFSET_FILL,
         GL_RASTERIZER_DISCARD,
         GL_SAMPLE_ALPHA_TO_COVERAGE,
         GL_COLOR_WRITEMASK,
         GL_UNPACK_ALIGNMENT,
         GL_UNPACK_ROW_LENGTH,
         GL_UNPACK_SKIP_ROWS,
         GL_UNPACK_SKIP_PIXELS,
         GL_UNPACK_SKIP_IMAGES,
         GL_UNPACK_IMAGE_HEIGHT});
    if (!with_blend_and_textures) return state;
    add({GL_VIEWPORT, GL_BLEND, GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA,
         GL_BLEND_DST_ALPHA, GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA});
    GLint active = 0;
    glGetIntegerv(GL_ACTIVE_TEXTURE, &active);
    for (GLenum unit = 0; unit < 16; ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        add({GL_TEXTURE_BINDING_2D, GL_TEXTURE_BINDING_2D_ARRAY, GL_SAMPLER_BINDING});
    }
    glActiveTexture(static_cast<GLenum>(active));
    return state;
}

}  // namespace mote::test
