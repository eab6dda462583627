// Playing effects.
#ifndef MOTE_C_WORLD_H
#define MOTE_C_WORLD_H

#include <mote/c/effect.h>
#include <mote/c/host.h>

#ifdef __cplusplus
extern "C" {
#endif

// Worlds

// The place where effects play.
typedef struct mote_world mote_world;

typedef struct mote_world_options {
    size_t struct_size;
    // Seconds (10). Where time cannot be skipped exactly, one update simulates at most this much,
    // and drops the rest.
    double max_catch_up;
    // In the whole world (16,000,000). An instance's births are dropped while those of its own and
    // higher priorities fill this. If the world is still over it, particles are removed: from the
    // lowest priority, there from the latest instance, and there the oldest. Particles that lead
    // to an event are exempt from both, up to 100,000 beyond this.
    size_t max_particles;
    mote_allocator allocator;
    mote_task_system tasks;
    mote_collision_world collisions;
    mote_profiler profiler;
    // In place of collisions.cast, and with its context, for a game that cares who asks.
    void (*cast_with_sources)(void* context, const mote_segment* segments, mote_segment_hit* hits,
                              const mote_segment_source* sources, size_t count);
    // The terms of a 2D game, in which all places, velocities and angles of its 2D effects are
    // given.
    double units_per_pixel;  // (1)
    bool y_up;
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

// Where a HostEmitter's particles may be born: from the instance's place, before it is turned and
// scaled.
typedef struct mote_shape_point {
    mote_vec3 position;
    mote_vec3 normal;  // for Direction="Outward"; 0 for away from the instance's place
    mote_color color;
} mote_shape_point;

typedef struct mote_named_shape {
    const char* emitter;
    const mote_shape_point* points;
    size_t point_count;
} mote_named_shape;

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
    const mote_named_shape* shapes;
    size_t shape_count;
    mote_color tint;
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
// Likewise for each instance that is in the group now.
mote_status mote_world_stop_group(mote_world* world, uint32_t group);
mote_status mote_world_kill_group(mote_world* world, uint32_t group);
// Every instance of `old` plays on as `replacement`, with its handle, clock and parameters. An
// emitter keeps its particles unless the edit changes how they are born.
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
// Travels in a straight line over the next update, emitting along the way. If no time passes for
// the instance in that update, it jumps.
mote_status mote_world_move(mote_world* world, mote_handle instance, mote_vec3 position,
                            const mote_move_options* options);
// Jumps there now, emitting nothing along the way. Strips break.
mote_status mote_world_teleport(mote_world* world, mote_handle instance, mote_vec3 position);
// A direction, here and below, is the way that the effect's +x points. Null leaves that as it is.
mote_status mote_world_teleport_facing(mote_world* world, mote_handle instance, mote_vec3 position,
                                       const mote_vec3* direction);
// At once. A negative axis mirrors. Particles that were left in the world keep their places.
mote_status mote_world_set_scale(mote_world* world, mote_handle instance, mote_vec3 scale);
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
// Likewise, as if the instance stood there for all their rounds. It does not move.
mote_status mote_world_trigger_at(mote_world* world, mote_handle instance, const char* name,
                                  mote_vec3 position, const mote_vec3* direction);
// Gives births to the named emitter now, as if the instance stood at `position`.
mote_status mote_world_emit(mote_world* world, mote_handle instance, const char* emitter,
                            uint32_t count, mote_vec3 position);
mote_status mote_world_emit_facing(mote_world* world, mote_handle instance, const char* emitter,
                                   uint32_t count, mote_vec3 position, const mote_vec3* direction);
// Copies up to a million points, for the HostEmitter of that name. With none it gives no births.
mote_status mote_world_set_shape(mote_world* world, mote_handle instance, const char* emitter,
                                 const mote_shape_point* points, size_t count);
// Multiplies all of its colours, alpha included.
mote_status mote_world_set_tint(mote_world* world, mote_handle instance, mote_color tint);
mote_status mote_world_set_layer(mote_world* world, mote_handle instance, int32_t layer);
// What is hidden plays on, but is not collected.
mote_status mote_world_set_instance_visible(mote_world* world, mote_handle instance, bool visible);
mote_status mote_world_set_visible(mote_world* world, mote_handle instance, size_t emitter,
                                   bool visible);
// Lets an endless instance that sends no events sleep while no collect looks at the room that it
// takes. If it can skip time, it wakes to the same bits; if not, its clock has stood still.
mote_status mote_world_set_sleeps_unseen(mote_world* world, mote_handle instance, bool sleeps);
// What lights meshes, and sprites that have Lighting. `direction` is the way that it shines; if it
// is null, the light comes from the viewer's upper left.
mote_status mote_world_set_light(mote_world* world, const mote_vec3* direction, mote_vec3 color,
                                 mote_vec3 ambient);
// From 0 to 1: the share of births that happen.
mote_status mote_world_set_quality(mote_world* world, float quality);

// The graphics card; see mote_gl_simulate.

// Fails if the world has gone on without the card that it was lent. mote_world_error says why.
mote_status mote_world_simulator_status(mote_world* world);
size_t mote_world_gpu_particle_count(const mote_world* world);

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
    MOTE_EVENT_AUTHORED,  // a Cue; or an OnBirth, OnDeath or OnCollide with an Event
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
    float value;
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
    size_t bursts;            // only of one emitter: those since the spawn or the restore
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
// Each effect is looked for in `effects` and among those that are playing: the identical one, or
// else the one with its key, which takes over as in a reload.
mote_status mote_world_restore(mote_world* world, const void* bytes, size_t size,
                               const mote_effect* const* effects, size_t effect_count);

// Says which effect stands for one that was saved, whatever their keys.
typedef struct mote_substitute {
    uint64_t saved_id;
    const mote_effect* effect;
} mote_substitute;

typedef struct mote_restore_options {
    size_t struct_size;
    const mote_effect* const* effects;
    size_t effect_count;
    const mote_substitute* substitutes;
    size_t substitute_count;
    bool skip_missing;  // instances whose effect is missing or ambiguous finish
} mote_restore_options;

void mote_restore_options_init(mote_restore_options* options, size_t size);
mote_status mote_world_restore_with(mote_world* world, const void* bytes, size_t size,
                                    const mote_restore_options* options);

typedef struct mote_saved_effect {
    uint64_t id;
    const char* key;  // "" in a snapshot of Mote 0.1; valid during the call
    size_t instances;
} mote_saved_effect;

// Calls `visit` for each effect that a snapshot needs, in order of id.
mote_status mote_saved_effects(const void* bytes, size_t size,
                               void (*visit)(void* context, const mote_saved_effect* effect),
                               void* context, mote_error* error);

#ifdef __cplusplus
}
#endif

#endif
