// Mote's runtime for C99, and for every language that can call C. Link mote::shared (libmote.so)
// or mote::runtime.
//
//     mote_effect* fire = mote_effect_load("fire.mfx", NULL);
//     mote_world* world = mote_world_create(NULL, NULL);
//     mote_draw_list* list = mote_draw_list_create(NULL);
//     mote_world_spawn(world, fire, NULL);
//     ...
//     mote_world_update(world, seconds);  // each frame
//     mote_world_collect(world, list, NULL);
//
// Null.     Any pointer may be null. Null options are the defaults, and a null object gives
//           MOTE_INVALID_ARGUMENT, 0, false, "" or a stale handle.
// Errors.   A call that is refused changes nothing, and mote_world_error says why.
// Strings.  They are UTF-8 and null-terminated. None that you pass is kept.
// Threads.  An effect may be shared. A world or a list is for one thread at a time.
// Versions. Structs only grow at their ends, so a program keeps working with a later library. Set
//           options up with their _init function, which notes their size; and where a function
//           fills a struct in, pass its sizeof.
#ifndef MOTE_MOTE_H
#define MOTE_MOTE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// Rises whenever something is added to this header. The function gives the library's.
#define MOTE_API_VERSION 1
uint32_t mote_api_version(void);

// Errors

typedef int32_t mote_status;
enum {
    MOTE_OK,
    MOTE_UNREADABLE,        // the file is missing, or could not be read
    MOTE_NOT_AN_EFFECT,     // the bytes are some other kind of file
    MOTE_DAMAGED,           // the bytes are cut short, changed or inconsistent
    MOTE_NEWER_FORMAT,      // the effect, snapshot or options are of a later version of Mote
    MOTE_INVALID_ARGUMENT,  // null, NaN, infinity, a negative time, or a value of the wrong type
    MOTE_UNKNOWN_NAME,      // the effect has no parameter, trigger or emitter of that name
    MOTE_STALE_HANDLE,      // the instance has finished or was killed
    MOTE_MISSING_EFFECT     // a snapshot plays an effect that the world was not given
};

typedef struct mote_error {
    mote_status status;
    char message[508];  // one sentence for a person, naming the cause
} mote_error;

// Values

typedef struct mote_vec2 {
    float x, y;
} mote_vec2;

typedef struct mote_vec3 {
    float x, y, z;  // z is ignored in 2D
} mote_vec3;

typedef struct mote_quat {
    float x, y, z, w;
} mote_quat;

typedef struct mote_color {
    uint8_t r, g, b, a;  // sRGB, with straight alpha unless a field's comment says otherwise
} mote_color;

typedef int32_t mote_value_type;
enum { MOTE_NUMBER, MOTE_VECTOR, MOTE_COLOR, MOTE_BOOL };

// Only the field that `type` names counts.
typedef struct mote_value {
    mote_value_type type;
    mote_vec3 vector;
    double number;
    mote_color color;
    bool boolean;
} mote_value;

mote_value mote_number_value(double number);
mote_value mote_vector_value(float x, float y, float z);
mote_value mote_color_value(uint8_t r, uint8_t g, uint8_t b, uint8_t a);
mote_value mote_bool_value(bool boolean);

// Effects

// A compiled effect, as `mote compile` writes it. Instances keep it alive, so it may be destroyed
// while they play. The strings that it gives last until it is.
typedef struct mote_effect mote_effect;

// Both check the whole file, and give null for a bad one. The bytes are not kept.
mote_effect* mote_effect_load(const char* path, mote_error* error);
mote_effect* mote_effect_from_bytes(const void* bytes, size_t size, mote_error* error);
void mote_effect_destroy(mote_effect* effect);

typedef struct mote_effect_info {
    uint64_t id;  // the same for the same bytes
    const char* name;
    int32_t dimensions;  // 2 or 3
    size_t parameter_count, trigger_count, event_count, emitter_count;

    // How the author wants it previewed.
    float width, height;  // 0 when not given
    bool has_background, has_camera, has_camera_target;
    mote_color background;
    mote_vec3 camera, camera_target;
} mote_effect_info;

typedef struct mote_parameter_info {
    const char* name;
    mote_value default_value;  // also gives its type
    double min, max;           // infinite when not given
    bool has_world_scope;      // one value for every effect that declares it
    bool is_world_point;       // a point in the world's frame, not in the effect's
} mote_parameter_info;

bool mote_effect_describe(const mote_effect* effect, mote_effect_info* info, size_t info_size);
// These give false or "" for an index past the end.
bool mote_effect_parameter(const mote_effect* effect, size_t index, mote_parameter_info* info,
                           size_t info_size);
const char* mote_effect_trigger(const mote_effect* effect, size_t index);
const char* mote_effect_event(const mote_effect* effect, size_t index);
const char* mote_effect_emitter(const mote_effect* effect, size_t index);  // "" if it has no name

// What a game may lend. Each callback gets `context` first, and a null one lends nothing.

typedef struct mote_allocator {
    void* context;
    void* (*allocate)(void* context, size_t size, size_t alignment);  // null aborts the program
    void (*release)(void* context, void* memory, size_t size, size_t alignment);
} mote_allocator;

typedef void mote_task(const void* work, size_t part);

// Results are the same bits with any number of threads.
typedef struct mote_task_system {
    void* context;
    size_t threads;  // how many parts work is cut into
    // Calls task(work, 0) to task(work, parts - 1), in any order and on any threads, and returns
    // when all have. Calls never nest.
    void (*parallel_for)(void* context, size_t parts, mote_task* task, const void* work);
} mote_task_system;

typedef struct mote_segment {
    mote_vec3 from, to;  // in the world's frame
} mote_segment;

typedef struct mote_segment_hit {
    float share;       // of the way from `from` to `to`; 1 for a miss
    mote_vec3 normal;  // of the surface, at any length
} mote_segment_hit;

// The game's own geometry, which a HostCollider asks.
typedef struct mote_collision_world {
    void* context;
    // Fills in each segment's first hit; they come as misses. It must not call the world.
    void (*cast)(void* context, const mote_segment* segments, mote_segment_hit* hits, size_t count);
} mote_collision_world;

typedef int32_t mote_work;
enum { MOTE_WORK_UPDATE, MOTE_WORK_COLLECT };

// Zones do not nest. With a task system they are entered on several threads.
typedef struct mote_profiler {
    void* context;
    void (*enter)(void* context, mote_work work, uint64_t effect, uint32_t emitter);
    void (*leave)(void* context);
} mote_profiler;

// Worlds

// The place where effects play.
typedef struct mote_world mote_world;

typedef struct mote_world_options {
    size_t struct_size;
    // Seconds (10). Where time cannot be skipped exactly, one update, prewarm or seek simulates at
    // most this much, and drops the rest.
    double max_catch_up;
    // In the whole world (16,000,000). An instance's births are dropped while those of its own and
    // higher priorities fill this. If the world is still over it, particles are removed: from the
    // lowest priority, there from the latest instance, and there the oldest.
    size_t max_particles;
    mote_allocator allocator;
    mote_task_system tasks;
    mote_collision_world collisions;
    mote_profiler profiler;
} mote_world_options;

void mote_world_options_init(mote_world_options* options, size_t size);
mote_world* mote_world_create(const mote_world_options* options, mote_error* error);
void mote_world_destroy(mote_world* world);

// Why the latest refused call was refused. It lasts until the next refusal.
const mote_error* mote_world_error(const mote_world* world);
// Sets memory aside for that many more instances, so that playing them allocates nothing.
mote_status mote_world_reserve(mote_world* world, const mote_effect* effect, size_t instances);

// An instance's life

// Names one instance. A stale or zeroed handle is harmless.
typedef struct mote_handle {
    uint32_t slot, generation;
} mote_handle;

typedef struct mote_parameter {
    const char* name;
    mote_value value;
} mote_parameter;

// All of it applies before the first birth.
typedef struct mote_spawn_options {
    size_t struct_size;
    mote_vec3 position;
    float angle;            // degrees from +x towards +y; in 3D about y, from +x towards -z
    mote_quat orientation;  // in 3D: turns the effect after `angle` has
    mote_vec3 scale;        // a negative axis mirrors
    mote_vec3 velocity;     // units a second: what the first particles may inherit
    const mote_parameter* parameters;
    size_t parameter_count;
    int32_t layer;     // added to its emitters' layers
    int32_t priority;  // for max_particles
    uint32_t group;    // instances that are paused and slowed together
    bool persistent;   // stays, even with nothing left to play, until it is stopped
    bool has_seed;     // without one, each spawn differs
    uint64_t seed;
    uint64_t user_data;  // comes back in its events
} mote_spawn_options;

void mote_spawn_options_init(mote_spawn_options* options, size_t size);
// Starts an instance, which goes away by itself once it has finished. A refusal gives a zeroed
// handle.
mote_handle mote_world_spawn(mote_world* world, const mote_effect* effect,
                             const mote_spawn_options* options);
// Says whether mote_world_spawn would refuse.
mote_status mote_world_check(mote_world* world, const mote_effect* effect,
                             const mote_spawn_options* options);
bool mote_world_alive(const mote_world* world, mote_handle instance);
// No more births, but the living finish; resumes after that; gone now.
mote_status mote_world_stop(mote_world* world, mote_handle instance);
mote_status mote_world_start(mote_world* world, mote_handle instance);
mote_status mote_world_kill(mote_world* world, mote_handle instance);
// Replays every instance of `old` as `replacement`. Handles and parameters survive.
mote_status mote_world_reload(mote_world* world, const mote_effect* old,
                              const mote_effect* replacement);

// Its place

typedef struct mote_move_options {
    size_t struct_size;
    bool has_angle, has_orientation, has_velocity;
    float angle;            // degrees; turns the shorter way
    mote_quat orientation;  // in 3D
    mote_vec3 velocity;     // what particles inherit, in place of the distance over the update
} mote_move_options;

void mote_move_options_init(mote_move_options* options, size_t size);
// Travels in a straight line over the next update, emitting along the way.
mote_status mote_world_move(mote_world* world, mote_handle instance, mote_vec3 position,
                            const mote_move_options* options);
// Jumps there now, emitting nothing along the way. Strips break.
mote_status mote_world_teleport(mote_world* world, mote_handle instance, mote_vec3 position);
// Adds `offset` to every place in the world at once.
mote_status mote_world_shift_origin(mote_world* world, mote_vec3 offset);

// Its inputs

// A parameter's name, resolved once. It holds for every effect that has that name.
uint64_t mote_parameter_id(const char* name);
// Sets a parameter of that instance, or of the whole world if its scope is World.
mote_status mote_world_set(mote_world* world, mote_handle instance, const char* parameter,
                           mote_value value);
mote_status mote_world_set_by_id(mote_world* world, mote_handle instance, uint64_t parameter,
                                 mote_value value);
// Sets a parameter of World scope, for the instances that declare it now and later.
mote_status mote_world_set_shared(mote_world* world, const char* parameter, mote_value value);
// Fires the instance's bursts with that Trigger, now.
mote_status mote_world_trigger(mote_world* world, mote_handle instance, const char* name);
// Gives births to the named emitter now, as if the instance stood at `position`.
mote_status mote_world_emit(mote_world* world, mote_handle instance, const char* emitter,
                            uint32_t count, mote_vec3 position);
// A hidden emitter plays on, but is not collected.
mote_status mote_world_set_visible(mote_world* world, mote_handle instance, size_t emitter,
                                   bool visible);
// From 0 to 1: the share of births that happen.
mote_status mote_world_set_quality(mote_world* world, float quality);

// Time. An instance's clock runs at its own scale times its group's.

// The result does not depend on how time is cut into updates.
mote_status mote_world_update(mote_world* world, double seconds);
mote_status mote_world_set_paused(mote_world* world, mote_handle instance, bool paused);
mote_status mote_world_set_time_scale(mote_world* world, mote_handle instance, double scale);
mote_status mote_world_set_group_paused(mote_world* world, uint32_t group, bool paused);
mote_status mote_world_set_group_time_scale(mote_world* world, uint32_t group, double scale);
// Replays from the seed to `seconds` after the spawn. It sends no events.
mote_status mote_world_seek(mote_world* world, mote_handle instance, double seconds);

// Events: what happened in the last update and in the calls before it

typedef int32_t mote_event_kind;
enum {
    MOTE_EVENT_AUTHORED,  // an OnBirth, OnDeath or OnCollide with an Event
    MOTE_EVENT_FINISHED   // the instance is gone. Each sends exactly one, however it ends
};

typedef struct mote_event {
    mote_event_kind kind;
    mote_handle instance;
    uint64_t user_data;  // the instance's
    double time;         // seconds on the instance's clock
    mote_vec3 position;  // the particle's, or a finished instance's

    // Of an authored event.
    const char* name;  // never null; valid until the next update or restore
    uint32_t emitter, particle;
    mote_vec3 velocity;  // at a collision, as it arrived
    mote_vec3 normal;    // of the surface that it hit; else 0
} mote_event;

size_t mote_world_event_count(const mote_world* world);
// False past the last.
bool mote_world_event(const mote_world* world, size_t index, mote_event* event, size_t event_size);

// Questions

typedef struct mote_statistics {
    size_t instances, particles;
    size_t particle_bytes;    // storage held for particles, spare room included
    size_t batches;           // that the last collect began
    uint64_t dropped_births;  // by a cap or a budget, since the world began
    double dropped_seconds;   // by max_catch_up, likewise
} mote_statistics;

typedef struct mote_box {
    mote_vec3 min, max;
} mote_box;

// As it is drawn now, in the world's frame.
typedef struct mote_particle {
    uint32_t emitter, id;
    float age, life;  // seconds
    mote_vec3 position, velocity;
    float width, height;
    float rotation;  // degrees
    mote_color color;
} mote_particle;

size_t mote_world_particle_count(const mote_world* world);
// Of one effect, or for null of them all.
bool mote_world_statistics(const mote_world* world, const mote_effect* effect,
                           mote_statistics* statistics, size_t statistics_size);
bool mote_world_emitter_statistics(const mote_world* world, mote_handle instance, size_t emitter,
                                   mote_statistics* statistics, size_t statistics_size);
// Since its spawn. False for a stale handle.
bool mote_world_time(const mote_world* world, mote_handle instance, double* seconds);
// Around its particles and their trails. False if it has none.
bool mote_world_bounds(const mote_world* world, mote_handle instance, mote_box* bounds);
// Returns how many are alive, and writes as many as there is room for. For tools and tests.
size_t mote_world_particles(const mote_world* world, mote_handle instance, mote_particle* particles,
                            size_t capacity, size_t particle_size);

// Rollback and saved games

// All of the world but its options and effects. The bytes are the world's, until its next snapshot.
const void* mote_world_snapshot(mote_world* world, size_t* size);
// The effects are looked for among those that are playing, and in `effects`.
mote_status mote_world_restore(mote_world* world, const void* bytes, size_t size,
                               const mote_effect* const* effects, size_t effect_count);

// Drawing. All of it is flat: 2D effects are in the world's frame, 3D ones in the camera's pixels.

// Owns all that its batches point to, until it is next collected into. Keep one and reuse it.
typedef struct mote_draw_list mote_draw_list;

mote_draw_list* mote_draw_list_create(const mote_allocator* allocator);
void mote_draw_list_destroy(mote_draw_list* list);
// Empties it, and sets memory aside so that collecting that many items allocates nothing.
void mote_draw_list_reserve(mote_draw_list* list, size_t items);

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
    MOTE_MESHES    // `mesh` at x, y, scaled by width, with orientation and color
};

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
} mote_batch;

size_t mote_draw_list_batch_count(const mote_draw_list* list);
size_t mote_draw_list_item_count(const mote_draw_list* list);
// In drawing order. False past the last.
bool mote_draw_list_batch(const mote_draw_list* list, size_t index, mote_batch* batch,
                          size_t batch_size);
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
