#include <mote/mote.hpp>

int main(int, char** argv) {
    mote::Result<mote::Effect> effect = mote::Effect::load(argv[1]);  // or from_bytes(span)
    if (!effect) return effect.error().message.empty() ? 2 : 1;
    mote::World world;
    mote::Handle torch = world.spawn(*effect, {.position = {400, 300, 0}, .seed = 7});
    mote::DrawList list;
    for (int frame = 0; frame < 60; ++frame) {
        world.move(torch, {400 + frame, 300, 0});
        world.update(1.0 / 60);
        world.collect(list);  // everything a renderer needs, fully computed
    }
    return world.alive(torch) && world.particle_count() > 0 ? 0 : 3;
}
