// Instances that are out of sight are passed over, and may sleep.
#include "tests/support/effects.hpp"
#include "tests/support/scene.hpp"

namespace mote::test {
namespace {

// Counts the emitters that are worked on.
class WorkCounter final : public Profiler {
public:
    void enter(Work work, std::uint64_t /*effect*/, std::uint32_t /*emitter*/) override {
        ++(work == Work::Update ? updated : collected);
    }
    void leave() override {}

    int updated = 0, collected = 0;
};

CollectOptions around(glm::vec3 place, float reach) {
    return {.camera = {.position = place + glm::vec3(0, 0, 3 * reach),
                       .target = place,
                       .field_of_view = 5},
            .view = Rectangle{glm::vec2(place) - reach, glm::vec2(place) + reach},
            .form = DrawForm::Native};
}

const CollectOptions far_away = around({30000, 0, 0}, 100);
const CollectOptions at_home = around({0, 0, 0}, 400);

void run(World& world, int frames, const CollectOptions& looking) {
    DrawList list;
    for (int i = 0; i < frames; ++i) {
        world.update(1.0 / 30);
        world.collect(list, looking);
    }
}

// The places of all sprites, meshes and points of strips.
std::vector<glm::vec3> drawn_places(const World& world, int dimensions) {
    DrawList list;
    world.collect(list, {.camera = {.position = {0, 0, 900}}, .form = DrawForm::Native});
    std::vector<glm::vec3> places;
    for (const Batch& batch : list.batches()) {
        for (std::uint32_t i = 0; i < batch.size; ++i) {
            const Batch& part = batch.picks != nullptr ? batch.parts[batch.picks[i].part] : batch;
            const std::uint32_t item = batch.picks != nullptr ? batch.picks[i].item : i;
            if (!std::signbit(part.width[item]))
                places.emplace_back(part.x[item], part.y[item], dimensions == 3 ? part.z[item] : 0);
        }
    }
    return places;
}

const char* const fountain =
    "<PointEmitter Rate='100' LifeSpan='1..2' Speed='50..90' Gravity='0,40'><Turbulence "
    "Strength='30'/><Trail Time='0.2'/></PointEmitter>";

}  // namespace

TEST_CASE("No gallery effect is passed over while a view holds its outermost particle", "[slow]") {
    for (const auto& [name, effect] : gallery()) {
        CAPTURE(name);
        World world;
        const Handle handle =
            world.spawn(effect, {.angle = 30, .scale = glm::vec3(-1.5, 1.5, 1.5)});
        const float unit = effect.dimensions() == 2 ? 1.0F : 0.02F;
        DrawList list;
        for (int round = 1; round <= 12; ++round) {
            if (round > 6)
                world.move(handle, glm::vec3(static_cast<float>(round - 6) * 60 * unit, 0, 0));
            run(world, 9, far_away);  // after which it is being measured
            const std::vector<glm::vec3> places = drawn_places(world, effect.dimensions());
            if (places.empty()) continue;
            const int axis = round % 2;
            const auto [least, most] =
                std::ranges::minmax(places, {}, [axis](glm::vec3 place) { return place[axis]; });
            for (const glm::vec3 place : {least, most}) {
                world.collect(list, around(place, unit));
                CHECK(list.sprite_count() > 0);
            }
        }
    }
}

TEST_CASE("An instance out of sight costs a collect no program", "[slow]") {
    for (const char* name :
         {"campfire.xml", "fireflies.xml", "snow.xml", "tornado.xml", "volcano.xml"}) {
        CAPTURE(name);
        WorkCounter counter;
        World world({.profiler = &counter});
        const Handle handle = world.spawn(gallery().at(name));
        run(world, 90, far_away);
        counter.collected = 0;
        run(world, 3, far_away);
        CHECK(counter.collected == 0);

        DrawList list;
        world.teleport(handle, {30000, 0, 0});
        run(world, 30, far_away);
        CHECK(counter.collected > 0);
    }
}

TEST_CASE("A sleeper costs an update nothing, and wakes to the same bits", "[slow]") {
    const Effect effect = compile(in_system(fountain));
    WorkCounter counter;
    World sleeping({.profiler = &counter});
    World awake;
    const Handle handle = sleeping.spawn(effect, {.seed = 1});
    awake.spawn(effect, {.seed = 1});
    REQUIRE(sleeping.set_sleeps_unseen(handle, true));
    const auto run_both = [&](int frames) {
        for (int i = 0; i < frames; ++i) {
            sleeping.move(handle, {0, 0, 0});
            run(sleeping, 1, far_away);
            run(awake, 1, far_away);
        }
    };
    run_both(120);
    counter.updated = 0;
    run_both(600);
    CHECK(counter.updated == 0);
    CHECK(sleeping.time(handle) == awake.time(handle));

    SECTION("when it is seen") {}
    SECTION("when it is stopped") {
        sleeping.stop(handle);
        awake.stop(handle);
        run_both(10);
    }
    SECTION("after a snapshot") { REQUIRE(sleeping.restore(snapshot_of(sleeping))); }
    const std::string drawn = drawn_bytes(sleeping, {.view = at_home.view});
    CHECK(drawn.size() > 1000);
    CHECK((drawn == drawn_bytes(awake, {.view = at_home.view})));
}

TEST_CASE("A sleeper that cannot skip time goes on where it was") {
    World world;
    const Handle handle =
        world.spawn(compile(in_system("<PointEmitter MaxParticles='50' LifeSpan='1' Speed='9'/>")));
    world.set_sleeps_unseen(handle, true);
    run(world, 300, far_away);
    const double slept_at = *world.time(handle);
    CHECK(slept_at == near(1, 0.1));
    run(world, 31, at_home);
    CHECK(*world.time(handle) == near(slept_at + 1, 1e-6));
}

TEST_CASE("What ends, sends events or is seen by one of two cameras does not sleep") {
    WorkCounter counter;
    World world({.profiler = &counter});
    const std::string emitter =
        GENERATE(std::string("<PointEmitter Rate='50' Duration='60'/>"),
                 "<PointEmitter Rate='50'><OnDeath Event='gone'/></PointEmitter>", fountain);
    world.set_sleeps_unseen(world.spawn(compile(in_system(emitter))), true);
    DrawList list;
    for (int i = 0; i < 150; ++i) {
        counter.updated = 0;
        run(world, 1, far_away);
        if (emitter == fountain) world.collect(list, at_home);
    }
    CHECK(counter.updated > 0);
}

}  // namespace mote::test
