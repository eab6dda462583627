// The game whose snapshot by release 0.1 is saved-game/game.snapshot. It needs only the runtime.
#pragma once

#include "tests/support/fingerprint.hpp"

namespace mote::test::saved_game {

inline constexpr std::array names{"comet", "rope", "wake"};
// Each plays the effect of that name. The last is a second comet, which has been stopped.
inline constexpr Handle comet{0, 1}, rope{1, 1}, wake{2, 1}, stopped{3, 1};
inline constexpr std::array handles{comet, rope, wake, stopped};
inline constexpr double saved_at = 1.01;

// Up to the moment of the snapshot: within a step, with a move and four events still to come.
inline void play(World& world, std::span<const Effect> effects) {
    for (const Handle handle : handles) {
        world.spawn(effects[handle.slot % names.size()],
                    {.seed = handle.slot, .user_data = 10 + handle.slot});
    }
    world.set(comet, "Width", 5);
    for (int frame = 1; frame <= 25; ++frame) {
        for (const Handle handle : handles)
            world.move(handle, {2 * frame, -frame, 0}, {.angle = static_cast<float>(frame)});
        world.update(0.04);
        if (frame == 15) world.teleport(wake, {0, 40, 0});
        if (frame == 20) world.stop(stopped);
    }
    world.emit(wake, "spray", 6, {-70, 0, 0});
    world.update(0.01);
    world.shift_origin({100, 0, 0});
    world.trigger(comet, "flare");
    world.move(rope, {160, -25, 0});
}

// Of the next second's events and particles.
inline std::string play_on(World& world) {
    Fingerprint print;
    for (int frame = 0; frame < 10; ++frame) {
        for (const Handle handle : handles) print.add_all(world.particles(handle));
        world.update(0.1);
        print.add_all(world.events());
    }
    return print.text();
}

}  // namespace mote::test::saved_game
