// Instances of one effect run their programs together. Each must give what it gives alone.
#include <random>

#include "tests/support/effects.hpp"
#include "tests/support/scene.hpp"

namespace mote::test {
namespace {

// What it draws, item by item, in no order.
std::vector<std::string> items_of(const World& world) {
    DrawList list;
    world.collect(list, {.camera = {.position = {0, 5, 60}}});
    std::vector<std::string> items;
    const auto add = [&](const auto& item) {
        items.emplace_back(reinterpret_cast<const char*>(&item), sizeof item);
    };
    for (const Batch& batch : list.batches()) {
        for (std::size_t i = 0; i < batch.size; ++i)
            batch.quads != nullptr ? add(batch.quads[i]) : add(batch[i]);
    }
    return items;
}

void check_together_and_alone(const Effect& effect) {
    constexpr std::size_t count = 5;
    std::mt19937 random(7);
    World together;
    std::array<World, count> alone;
    std::array<std::pair<Handle, Handle>, count> handles;
    const float unit = effect.dimensions() == 2 ? 20.0F : 0.5F;
    const double pace = moment_alive(effect, 1.3) / 1.3;
    for (std::size_t frame = 0; frame < 50; ++frame) {
        if (const std::size_t i = frame / 3; frame % 3 == 0 && i < count) {
            const auto n = static_cast<float>(i);
            const SpawnOptions options{.position = {n * unit, 0, 0},
                                       .angle = 25 * n,
                                       .scale = glm::vec3(1 + n / 4),
                                       .seed = i};
            handles[i] = {together.spawn(effect, options), alone[i].spawn(effect, options)};
        }
        const glm::vec3 place(static_cast<float>(frame) * unit / 10, 0, 0);
        together.move(handles[1].first, place);
        alone[1].move(handles[1].second, place);
        const double seconds = pace * std::uniform_real_distribution(0.002, 0.05)(random);
        together.update(seconds);
        for (World& world : alone) world.update(seconds);
    }

    std::vector<std::string> expected;
    for (std::size_t i = 0; i < count; ++i) {
        CHECK(whereabouts(together.particles(handles[i].first)) ==
              whereabouts(alone[i].particles(handles[i].second)));
        std::ranges::move(items_of(alone[i]), std::back_inserter(expected));
    }
    std::vector<std::string> drawn = items_of(together);
    std::ranges::sort(drawn);
    std::ranges::sort(expected);
    REQUIRE(!expected.empty());
    const bool draws_the_same = drawn == expected;
    CHECK(draws_the_same);
}

}  // namespace

TEST_CASE("Every gallery effect plays and draws the same bits among others as alone", "[slow]") {
    for (const auto& [name, effect] : gallery()) {
        CAPTURE(name);
        check_together_and_alone(effect);
    }
}

TEST_CASE("Shared births, steps, hits and trails give each instance's own bits") {
    const std::string emitter = GENERATE(
        "<PointEmitter Rate='40' LifeSpan='0.2..9' Speed='9..90' Size='{Expr 5 + sin(time * age)}' "
        "Gravity='{Expr vec(0, 50 * sin(time))}'/>",
        "<PointEmitter Rate='90' LifeSpan='0.3..0.6' Speed='90' Gravity='0,400' "
        "Space='Local'><PlaneCollider Position='0,9'/>"
        "<Kill When='{Expr position.x gt 20}'/></PointEmitter>",
        "<PointEmitter Rate='30' LifeSpan='0.3' Speed='60' Size='{Expr speed / 9}'><Force "
        "Value='{Expr vec(900 * age, 0)}'/>"
        "<Trail Time='0.4'/></PointEmitter>",
        "<PointEmitter Rate='900' LifeSpan='0.5..1' Speed='60' Drag='1'><Trail Time='0.05..0.1' "
        "Tile='3'/><Ribbon/></PointEmitter>");
    CAPTURE(emitter);
    check_together_and_alone(compile(in_system(emitter)));
}

TEST_CASE("A trail with a closed form stores no places, and lies where one that does lies") {
    const auto with = [](const std::string& force) {
        return compile(
            in_system("<PointEmitter Rate='200' LifeSpan='0.2..0.6' Speed='150..200' "
                      "Gravity='0,300' Drag='1' Sprite='None' "
                      "Offset='{Expr vec(30 * t, 0)}'>" +
                      force + "<Trail Time='0.25' Width='{Curve 4, 1}'/></PointEmitter>"));
    };
    Player retraced(with(""));
    Player remembered(with("<Force Value='{Expr vec(1e-9 * age, 0)}'/>"));
    const std::vector<Quad> quads = retraced.play_to(1).quads();
    const std::vector<Quad> expected = remembered.play_to(1).quads();
    REQUIRE(quads.size() == expected.size());
    REQUIRE(quads.size() > 1000);
    float worst = 0;
    for (std::size_t i = 0; i < quads.size(); ++i) {
        for (std::size_t corner = 0; corner < 4; ++corner)
            worst = std::max({worst, std::fabs(quads[i][corner].x - expected[i][corner].x),
                              std::fabs(quads[i][corner].y - expected[i][corner].y)});
    }
    CHECK(worst < 0.05);
    CHECK(retraced.world.statistics().particle_bytes * 4 <
          remembered.world.statistics().particle_bytes);
}

TEST_CASE("Thousands of sprites are in order of depth to a ten-thousandth of it") {
    Player player(
        compile(in_system("<BoxEmitter Burst='9000' Extent='8,8,80'/>", "Dimensions='3'")));
    DrawList list;
    player.world.collect(list, {.camera = {.position = {0, 0, 30}}});
    REQUIRE(list.batches().size() == 1);
    const Batch& batch = list.batches().front();
    REQUIRE(batch.size > 4000);
    std::size_t out_of_order = 0;
    for (std::size_t i = 1; i < batch.size; ++i)
        out_of_order += batch.depth[i] > batch.depth[i - 1] * 1.0001F ? 1U : 0U;
    CHECK(out_of_order == 0);
}

}  // namespace mote::test
