#include "tests/support/effects.hpp"
#include "tests/support/scene.hpp"

namespace mote::test {
namespace {

// All that can be seen of some frames in which the game moves one instance and spawns another.
std::string future_of(World& world, Handle handle, const Effect& effect) {
    std::string seen = drawn_bytes(world);
    const Handle next = world.spawn(effect);
    for (int frame = 0; frame < 4; ++frame) {
        world.update(0.093);
        world.move(handle, {frame, 1, 0});
        seen += event_bytes(world) + drawn_bytes(world);
    }
    return seen + std::to_string(next.slot) + std::to_string(world.statistics().dropped_births);
}

void check_rollback(const Effect& effect, double seconds) {
    Floor floor;
    World world({.collisions = &floor});
    const Handle handle = world.spawn(effect, {.angle = 20});
    world.update(seconds);
    for (const std::string& trigger : effect.triggers()) world.trigger(handle, trigger);
    world.move(handle, {2, 0, 0}, {.angle = 30});
    const std::vector<std::byte> snapshot = snapshot_of(world);
    const std::string expected = future_of(world, handle, effect);

    World fresh({.collisions = &floor});
    for (World* target : {&world, &fresh}) {
        REQUIRE(target->restore(snapshot, {&effect, 1}));
        CHECK((snapshot_of(*target) == snapshot));
        CHECK((future_of(*target, handle, effect) == expected));
    }
}

}  // namespace

TEST_CASE("Snapshot, step, restore, step gives the same bits for every gallery effect", "[slow]") {
    for (const auto& [name, effect] : gallery()) {
        CAPTURE(name);
        check_rollback(effect, 0.107);
        check_rollback(effect, 1.507);
    }
}

TEST_CASE("Snapshot, step, restore, step gives the same bits for every part of the format") {
    for (const Effect& effect : fixture_effects()) {
        CAPTURE(effect.name());
        for (const double seconds : {0.0, 0.249, 0.5, 1.21}) check_rollback(effect, seconds);
    }
}

TEST_CASE("A restore brings back what was killed, and takes away what came later") {
    const Effect effect = compile(in_system("<PointEmitter Rate='10' LifeSpan='9'/>"));
    World world;
    const Handle killed = world.spawn(effect);
    world.update(0.45);
    const std::vector<std::byte> snapshot = snapshot_of(world);
    const Handle later = world.spawn(effect);
    world.kill(killed);
    world.set_quality(0);
    world.set_paused(Group{}, true);

    REQUIRE(world.restore(snapshot));
    CHECK(!world.alive(later));
    world.update(0.5);
    CHECK(world.particles(killed).size() == 10);
    CHECK(world.events().empty());
}

TEST_CASE("A refused snapshot says why, and changes nothing") {
    const Effect effect = compile(in_system("<PointEmitter Rate='10'/>"));
    std::vector<std::byte> snapshot = snapshot_of(Player(effect).play_to(0.5).world);
    Player player(compile(in_system("<PointEmitter Burst='3'/>", "Name='other'")));
    World& world = player.world;
    const std::vector<std::byte> before = snapshot_of(world);

    CHECK(world.restore(snapshot).error().code == ErrorCode::MissingEffect);
    const std::span content = std::span(snapshot).first(snapshot.size() - 8);
    for (std::size_t size = 0; size < snapshot.size(); ++size) {
        const std::span cut = std::span(snapshot).first(size);
        if (world.restore(cut, {&effect, 1})) FAIL("cut to " << size);
        if (size != content.size() && world.restore(seal_snapshot(cut), {&effect, 1}))
            FAIL("cut and sealed at " << size);
        snapshot[size] ^= std::byte{0x10};
        if (world.restore(snapshot, {&effect, 1})) FAIL("changed at " << size);
        snapshot[size] ^= std::byte{0x10};
    }
    snapshot[5] = std::byte{1};
    const Status newer = world.restore(seal_snapshot(content), {&effect, 1});
    CHECK(newer.error().code == ErrorCode::NewerFormat);
    CHECK(contains(newer.error().message, "version"));
    CHECK((snapshot_of(world) == before));
}

TEST_CASE("A snapshot from a world with a larger budget is cut down to this one's") {
    const Effect effect = compile(in_system("<PointEmitter Burst='50'/>"));
    World small({.max_particles = 20});
    REQUIRE(small.restore(snapshot_of(Player(effect).world), {&effect, 1}));
    CHECK(small.particle_count() == 20);
}

TEST_CASE("An emitter that a style throttles, though it has no rate, is restored once it is over") {
    const Effect effect = compile(in_system(
        "<ParticleSystem.Resources><Style><Setter Property='Throttle' Value='True'/></Style>"
        "</ParticleSystem.Resources>"
        "<PointEmitter Burst='2' MaxParticles='9' LifeSpan='0.1'/>"
        "<PointEmitter Burst='3' LifeSpan='9'/>"));
    World world;
    world.spawn(effect);
    for (int frame = 0; frame < 10; ++frame) world.update(0.1);
    World other;
    REQUIRE(other.restore(snapshot_of(world), {&effect, 1}));
    CHECK(other.particle_count() == 3);
}

}  // namespace mote::test
