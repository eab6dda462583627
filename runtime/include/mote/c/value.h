// Versions, errors and plain values.
#ifndef MOTE_C_VALUE_H
#define MOTE_C_VALUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// Rises whenever something is added to the API. The function gives the library's.
#define MOTE_API_VERSION 2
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
    MOTE_MISSING_EFFECT,    // a snapshot plays an effect that the world was not given
    MOTE_AMBIGUOUS_EFFECT,  // several effects have the key that a snapshot asks for
    MOTE_GRAPHICS           // the graphics driver lacks something, refused it, or lost its context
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

#ifdef __cplusplus
}
#endif

#endif
