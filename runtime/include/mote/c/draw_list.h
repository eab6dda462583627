// Drawing. In a flat list 2D effects are in the world's frame, and 3D ones in the camera's pixels.
// <mote/draw_list.hpp> describes the native form, which <mote/gl.h> draws.
#ifndef MOTE_C_DRAW_LIST_H
#define MOTE_C_DRAW_LIST_H

#include <mote/c/world.h>

#ifdef __cplusplus
extern "C" {
#endif

// Owns all that its batches point to, until it is next collected into. Keep one and reuse it.
typedef struct mote_draw_list mote_draw_list;

mote_draw_list* mote_draw_list_create(const mote_allocator* allocator);
void mote_draw_list_destroy(mote_draw_list* list);
// Empties it, and sets memory aside so that collecting that many items allocates nothing.
void mote_draw_list_reserve(mote_draw_list* list, size_t items);

typedef int32_t mote_draw_form;
enum { MOTE_FLAT, MOTE_NATIVE };

typedef struct mote_collect_options {
    size_t struct_size;
    // For 2D effects: what lies outside this is left out.
    bool has_view;
    mote_vec2 view_min, view_max;
    // For 3D effects: the camera. Its pixels count from the viewport's top left.
    mote_vec3 eye, target, up;
    float field_of_view;  // degrees from the top to the bottom
    mote_vec2 viewport;
    float nearest;  // nothing nearer is drawn
    // The game's own camera, in place of eye, target, up and field_of_view: 16 numbers each, by
    // columns. With both, effects share the game's depth buffer.
    const float* view_matrix;
    const float* projection_matrix;
    bool left_handed;  // only an orthographic one needs to say so
    mote_draw_form form;
} mote_collect_options;

void mote_collect_options_init(mote_collect_options* options, size_t size);
// Replaces the list's content with the world as it looks now.
mote_status mote_world_collect(mote_world* world, mote_draw_list* list,
                               const mote_collect_options* options);

typedef struct mote_texture {
    uint64_t id;  // equal for equal pictures, so cache uploads by it
    uint32_t width, height;
    const uint8_t* pixels;  // RGBA rows from the top, sRGB, premultiplied
    const char* name;       // its file's, without the folder; or a built-in sprite's
} mote_texture;

// Centred, with a longest side of 1. <mote/material.hpp> says how it is turned and lit.
typedef struct mote_mesh {
    uint64_t id;
    const mote_vec3* corners;  // three for each face, anticlockwise from outside
    size_t corner_count;
    bool convex;  // drawing the faces that look at the eye is enough
} mote_mesh;

// The world's light in the viewer's axes. See SeenLight in <mote/material.hpp>.
typedef struct mote_seen_light {
    mote_vec3 towards, color, ambient;
} mote_seen_light;

// See <mote/pixel_stage.hpp>. `glsl` is null if a pixel is the texel times the colour.
typedef struct mote_pixel_stage {
    const char* glsl;
    uint64_t id;
    const float* numbers;
    size_t number_count;
    mote_texture images[3];
    size_t image_count, passed_count;
    bool glows, distorts, needs_gap, merges;
} mote_pixel_stage;

typedef int32_t mote_blend_mode;
enum {
    MOTE_BLEND_ALPHA,
    MOTE_BLEND_ADD,
    MOTE_BLEND_MULTIPLY,
    MOTE_BLEND_SCREEN,
    MOTE_BLEND_SUBTRACT,
    MOTE_BLEND_FACTORS
};

typedef int32_t mote_factor;
enum {
    MOTE_FACTOR_ZERO,
    MOTE_FACTOR_ONE,
    MOTE_FACTOR_SRC_COLOR,
    MOTE_FACTOR_ONE_MINUS_SRC_COLOR,
    MOTE_FACTOR_DST_COLOR,
    MOTE_FACTOR_ONE_MINUS_DST_COLOR,
    MOTE_FACTOR_SRC_ALPHA,
    MOTE_FACTOR_ONE_MINUS_SRC_ALPHA,
    MOTE_FACTOR_DST_ALPHA,
    MOTE_FACTOR_ONE_MINUS_DST_ALPHA
};

// The fragment is the texel times the item's colour.
typedef struct mote_blend {
    mote_blend_mode mode;  // what the author wrote; the rest says it in a graphics API's terms
    mote_factor color_source, color_destination, alpha_source, alpha_destination;
    bool subtract;     // colour is destination minus source, not their sum
    bool premultiply;  // multiply a stream's r, g and b by its alpha first. Vertices have been
} mote_blend;

// Item i has data[i * stride].
typedef struct mote_stream {
    const float* data;
    size_t stride;  // 1, or 0 when data[0] serves every item
} mote_stream;

typedef struct mote_color_stream {
    const mote_color* data;
    size_t stride;
} mote_color_stream;

typedef struct mote_vertex {
    float x, y;
    mote_color color;
    float u, v;  // texels from the texture's top left
} mote_vertex;

typedef int32_t mote_primitive;
enum {
    MOTE_SPRITES,  // x, y, width, height, rotation, frame and color
    MOTE_QUADS,    // `quads`: four corners an item, whose triangles are 0 1 2 and 2 1 3
    MOTE_MESHES,   // `mesh` at x, y, z, with width, height, thickness, orientation and color
    MOTE_STRIPS,   // only in a native list, like the next
    MOTE_MIXED
};

typedef int32_t mote_facing;
enum {
    MOTE_FACING_CAMERA,
    MOTE_FACING_DIRECTION,
    MOTE_FACING_GROUND,
    MOTE_FACING_UPRIGHT,
    MOTE_FACING_TURNED
};

typedef struct mote_pick {
    uint32_t part, item;
} mote_pick;

// Items that one draw call can draw, first to last.
typedef struct mote_batch {
    const void* source;  // these two are the library's
    size_t source_first;

    size_t size;
    size_t vertices_per_item;  // from mote_expand_to_triangles
    mote_primitive primitive;
    int32_t layer;
    uint64_t effect;  // the id of its first item's

    mote_texture texture;
    mote_blend blend;
    bool smooth;                         // filter the texture
    bool mirror_x, mirror_y;             // flip the image before rotating it
    uint16_t frame_columns, frame_rows;  // frames count along rows, from the top left

    mote_stream x, y;           // the centre
    mote_stream width, height;  // full extents
    mote_stream rotation;       // degrees from +x towards +y
    mote_stream frame;
    mote_color_stream color;
    mote_stream depth;  // in 3D, how far ahead of the camera
    const mote_vertex* quads;
    mote_mesh mesh;
    mote_stream orientation[4];  // a unit quaternion, x y z w
    mote_stream order;           // if `sorted`, what rises through it: y, or minus the depth
    bool sorted;
    mote_stream thickness;
    bool opaque;
    const float* mesh_surface;  // null, or five for each corner: its normal, and its u and v
    mote_seen_light light;

    // Only in a native list.
    int32_t dimensions;
    double origin[3];
    mote_facing facing;
    mote_stream z, direction[3], along;
    bool is_faint;
    mote_stream opacity;
    size_t part_count;
    const mote_pick* picks;
    mote_stream pivot[2];  // null for the centre
    mote_pixel_stage pixels;
    const float* passed;  // the stage's number k of item i is at k * passed_pitch + i
    size_t passed_pitch;
    mote_color tint;   // multiplies the colour, after the pixel stage
    float pixel_size;  // of the grid that it lands on; or 0. See PixelGrid in <mote/material.hpp>
    const mote_color* palette;
    size_t palette_size;
    mote_vec2 to_world;  // multiplies a native 2D batch's places, to give the game's terms
    bool y_up;           // see Batch::y_up
} mote_batch;

size_t mote_draw_list_batch_count(const mote_draw_list* list);
size_t mote_draw_list_item_count(const mote_draw_list* list);
// In drawing order. False past the last.
bool mote_draw_list_batch(const mote_draw_list* list, size_t index, mote_batch* batch,
                          size_t batch_size);
// One of a MOTE_MIXED batch's parts. False past the last.
bool mote_batch_part(const mote_batch* mixed, size_t index, mote_batch* part, size_t batch_size);
// Walks the list in pieces, so that a game can draw its own things between them: gives the next
// piece that lies behind a thing of that layer and order, if any. INT32_MAX and INFINITY give all
// the rest. A collect rewinds it too.
bool mote_draw_list_next(mote_draw_list* list, int32_t layer, float order, mote_batch* piece,
                         size_t batch_size);
void mote_draw_list_rewind(mote_draw_list* list);

// Where a batch's picture lies in the game's own texture, in the units that u and v should have.
typedef struct mote_region {
    float left, top, width, height;
} mote_region;

// Writes the triangles of each item from `first` on, as many items as fit in `capacity` vertices,
// and returns the number of items written. A null region keeps the texture's own texels.
size_t mote_expand_to_triangles(const mote_batch* batch, size_t first, const mote_region* region,
                                mote_vertex* vertices, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
