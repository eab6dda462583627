// Loading effects, and asking about them.
#ifndef MOTE_C_EFFECT_H
#define MOTE_C_EFFECT_H

#include <mote/c/value.h>

#ifdef __cplusplus
extern "C" {
#endif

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

    const char* key;  // in saved games: its Name, or else its source file's without the extension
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
// What a flat list leaves out of one of the effect's looks, such as "Ramp, Intensity"; or "". Null
// past the last look.
const char* mote_effect_left_out_when_flat(const mote_effect* effect, size_t look);

#ifdef __cplusplus
}
#endif

#endif
