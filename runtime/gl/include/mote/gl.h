// Draws with OpenGL 3.3 core, OpenGL ES 3.0 or WebGL 2, from C99. Link mote::shared or mote::gl.
// <mote/gl/renderer.hpp> says what each call does, and <mote/mote.h> has the conventions.
#ifndef MOTE_GL_H
#define MOTE_GL_H

#include <mote/mote.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mote_gl_renderer mote_gl_renderer;

// Such as SDL_GL_GetProcAddress.
typedef void* (*mote_gl_loader)(const char* name);

// Its context must be current for every call but this one.
mote_gl_renderer* mote_gl_create(mote_gl_loader load);
void mote_gl_destroy(mote_gl_renderer* renderer);
// Why the last call that was refused was.
const mote_error* mote_gl_error(const mote_gl_renderer* renderer);

typedef int32_t mote_gl_target;
enum { MOTE_GL_DETECT, MOTE_GL_STORED_SRGB, MOTE_GL_LINEAR };

typedef struct mote_gl_draw_options {
    size_t struct_size;
    const float* transform_2d;  // 16 numbers by columns, or null
    mote_gl_target target;
    uint32_t depth_texture;  // or 0. See DrawOptions in <mote/gl/renderer.hpp>
} mote_gl_draw_options;

void mote_gl_draw_options_init(mote_gl_draw_options* options, size_t size);
// A list of either form, of which MOTE_NATIVE is the quicker and the only true 3D.
mote_status mote_gl_draw(mote_gl_renderer* renderer, const mote_draw_list* list,
                         const mote_gl_draw_options* options);
// One batch, or a piece from mote_draw_list_next.
mote_status mote_gl_draw_batch(mote_gl_renderer* renderer, const mote_batch* batch,
                               const mote_gl_draw_options* options);
mote_status mote_gl_prepare(mote_gl_renderer* renderer, const mote_effect* effect);

typedef int32_t mote_gpu_use;
enum { MOTE_GPU_AS_WRITTEN, MOTE_GPU_WHEREVER_POSSIBLE };

// From now on the world keeps particles on this renderer's card, whose context must be current for
// every call of the world. With a null renderer they come back to the processor.
mote_status mote_gl_simulate(mote_gl_renderer* renderer, mote_world* world, mote_gpu_use use);

// The pixels are rows from the top, with straight alpha, and are copied.
mote_status mote_gl_replace_texture(mote_gl_renderer* renderer, const char* name, uint32_t width,
                                    uint32_t height, const mote_color* pixels);

typedef struct mote_gl_atlas {
    uint32_t texture;        // a GL_TEXTURE_2D
    uint32_t width, height;  // of all of it
    mote_region region;      // in texels from its top left
    bool premultiplied, upside_down;
} mote_gl_atlas;

mote_status mote_gl_use_atlas(mote_gl_renderer* renderer, const char* name, mote_gl_atlas atlas);
void mote_gl_restore_texture(mote_gl_renderer* renderer, const char* name);
void mote_gl_release_textures(mote_gl_renderer* renderer);
void mote_gl_forget_context(mote_gl_renderer* renderer);

typedef struct mote_gl_traffic {
    size_t calls, bytes, bytes_read;
} mote_gl_traffic;

// Since the last call.
mote_gl_traffic mote_gl_take_traffic(mote_gl_renderer* renderer);

#ifdef __cplusplus
}
#endif

#endif
