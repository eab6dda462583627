// Plays the effect whose path is on standard input for a second, through the shared library. It
// prints how many particles there are, and the first one's width.
#include <mote/mote.h>
#include <stdio.h>

int main(void) {
    char path[1024] = "";
    mote_error error;
    if (fgets(path, sizeof path, stdin) == NULL) return 2;
    mote_effect* effect = mote_effect_load(path, &error);
    if (effect == NULL) {
        puts(error.message);
        return 1;
    }
    mote_world* world = mote_world_create(NULL, NULL);
    const mote_handle instance = mote_world_spawn(world, effect, NULL);
    for (int frame = 0; frame < 50; ++frame) mote_world_update(world, 0.02);
    mote_particle first = {0};
    const size_t count = mote_world_particles(world, instance, &first, 1, sizeof first);
    printf("%u %.9g\n", (unsigned)count, first.width);
    mote_world_destroy(world);
    mote_effect_destroy(effect);
    return 0;
}
