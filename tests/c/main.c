#include <stdio.h>

#include "check.h"
#include "dots.mfx.h"

static int checks, failures;

void check(bool holds, const char* claim, const char* file, int line) {
    ++checks;
    if (holds) return;
    ++failures;
    printf("%s:%d: failed: %s\n", file, line, claim);
}

scene make_scene(const mote_world_options* options) {
    scene made;
    made.effect = mote_effect_from_bytes(dots_mfx_data, dots_mfx_size, NULL);
    made.world = mote_world_create(options, NULL);
    made.dots = mote_world_spawn(made.world, made.effect, NULL);
    CHECK(mote_world_alive(made.world, made.dots));
    return made;
}

void end_scene(scene* ended) {
    mote_effect_destroy(ended->effect);
    mote_world_destroy(ended->world);
}

mote_particle particle_at(const mote_world* world, mote_handle instance, size_t index) {
    mote_particle all[32] = {{0}};
    CHECK(mote_world_particles(world, instance, all, 32, sizeof all[0]) > index);
    return all[index];
}

int main(void) {
    CHECK(mote_api_version() == MOTE_API_VERSION);
    test_playing();
    test_control();
    test_drawing();
    test_solids();
    test_guards();
    printf("%d of %d checks failed\n", failures, checks);
    return failures > 0;
}
