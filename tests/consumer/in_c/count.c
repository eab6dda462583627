// Prints how many particles an effect starts with.
#include <mote/mote.h>
#include <stdio.h>

#include "sparks.mfx.h"

static size_t count(mote_effect* effect) {
    mote_world* world = mote_world_create(NULL, NULL);
    mote_world_spawn(world, effect, NULL);
    const size_t particles = mote_world_particle_count(world);
    mote_world_destroy(world);
    mote_effect_destroy(effect);
    return particles;
}

int main(int argc, char** argv) {
    printf("%zu from the file, %zu embedded\n", count(mote_effect_load(argv[argc - 1], NULL)),
           count(mote_effect_from_bytes(sparks_mfx_data, sparks_mfx_size, NULL)));
    return 0;
}
