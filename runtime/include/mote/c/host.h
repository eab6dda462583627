// What a game may lend. Each callback gets `context` first, and a null one lends nothing.
#ifndef MOTE_C_HOST_H
#define MOTE_C_HOST_H

#include <mote/c/value.h>

#ifdef __cplusplus
extern "C" {
#endif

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

// Who asks about a segment.
typedef struct mote_segment_source {
    uint64_t user_data;  // its instance's
    uint32_t mask;       // its HostCollider's Mask
} mote_segment_source;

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
    // For a progress bar: how many seconds a prewarm or a seek has played, and of how many.
    void (*replayed)(void* context, double seconds, double total);
} mote_profiler;

#ifdef __cplusplus
}
#endif

#endif
