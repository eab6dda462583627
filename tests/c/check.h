// The C API's tests are in C, and link the shared library.
#ifndef MOTE_TESTS_CHECK_H
#define MOTE_TESTS_CHECK_H

#include <math.h>
#include <mote/mote.h>
#include <string.h>

#define CHECK(claim) check((claim), #claim, __FILE__, __LINE__)
#define CHECK_OK(call) CHECK((call) == MOTE_OK)
#define CHECK_NEAR(value, right) CHECK(fabs((double)(value) - (double)(right)) < 0.01)
#define CHECK_TEXT(text, right) CHECK(strcmp((text), (right)) == 0)

void check(bool holds, const char* claim, const char* file, int line);

// A new world, in which one instance of dots.xml stands at the origin. Its stream has 10 births a
// second, which fall at 100 a second.
typedef struct scene {
    mote_effect* effect;
    mote_world* world;
    mote_handle dots;
} scene;

scene make_scene(const mote_world_options* options);
void end_scene(scene* ended);
// Of an instance's particles, by emitter and then by birth.
mote_particle particle_at(const mote_world* world, mote_handle instance, size_t index);

void test_playing(void);
void test_control(void);
void test_drawing(void);
void test_solids(void);
void test_guards(void);

#endif
