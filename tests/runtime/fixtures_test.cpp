// Files that earlier builds wrote still mean what their sources say.
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <map>

#include "tests/fuzz/targets.hpp"
#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"
#include "tests/support/scene.hpp"

namespace mote::test {
namespace {

Effect fixture(const std::string& name) {
    Result<Effect> effect = Effect::load(fs::path(MOTE_FIXTURES_DIR) / (name + ".mfx"));
    if (!effect) FAIL(effect.error().message);
    return *std::move(effect);
}

std::vector<std::size_t> counts_by_emitter(const Particles& particles) {
    std::vector<std::size_t> counts(particles.back().emitter + 1);
    for (const Particle& particle : particles) ++counts[particle.emitter];
    return counts;
}

using Counts = std::vector<std::size_t>;

}  // namespace

TEST_CASE("Version 1 files emit as they did") {
    const Effect effect = fixture("version-1/emission");
    CHECK(effect.name() == "emission");
    CHECK(effect.preview().width == 320);
    CHECK(effect.preview().background == Color{0, 0, 128, 255});
    Player player(effect, {.parameters = {{"Flow", 99}}});
    player.world.trigger(player.handle, "go");
    CHECK(counts_by_emitter(player.play_to(0.99).particles()) ==
          Counts{40, 4 * 3, 4 * 2 + 7, 6, 5, 10});
}

TEST_CASE("Version 1 files move as they did") {
    // One second, with the prewarm.
    const Particles particles = Player(fixture("version-1/motion")).play_to(0.5).particles();
    CHECK(particles.at(0).position.y == about(100.0 / 2));
    CHECK(particles.at(1).position.x == about(100.0 / 2 * (1 - std::exp(-2))));
    CHECK(particles.at(2).position.x == about(60.0 / 2 * 61 / 60));
    CHECK(share(of_emitter(particles, 3), [](const Particle& p) {
              return p.position.x > 0 && p.position.y > 0 && p.position.x + p.position.y <= 9.001;
          }) == 1);
    CHECK(share(of_emitter(particles, 4),
                [](const Particle& p) { return speed(p) < 30.01 && p.age < 0.42; }) == 1);
    CHECK(mean(of_emitter(particles, 4), speed) > 10);
}

TEST_CASE("Version 1 files look as they did") {
    DrawList list;
    Player(fixture("version-1/looks")).play_to(2.5).world.collect(list);
    REQUIRE(list.batches().size() == 2);
    const Batch& line = list.batches()[0];
    CHECK(line.sorted);
    CHECK(line.material.blend.destination == BlendFactor::OneMinusSrcColor);
    CHECK(line[1].y == about(10));
    CHECK(line[1].width == about(16 * 0.625 * 0.625));
    const Batch& cells = list.batches()[1];
    CHECK(cells.layer == 3);
    CHECK(cells.material.blend.mode == BlendMode::Add);
    CHECK(cells.material.filter == Filter::Nearest);
    CHECK(cells.texture->pixels == std::vector<std::uint8_t>{255, 0, 0, 255, 0, 255, 0, 255, 0, 0,
                                                             255, 255, 128, 128, 128, 128});
    CHECK(cells[0].frame == 2);
    CHECK(cells[0].width == about(25));
    CHECK(cells[0].rotation == 30);
    CHECK(cells[0].color == Color{0x33, 0x66, 0x99, 255});
}

TEST_CASE("Version 2 files throttle, spare and pin as they did") {
    World world;
    world.set_quality(0);
    const Handle thinned = world.spawn(fixture("version-2/controls"));
    CHECK(of_emitter(world.particles(thinned), 1).size() == 5);
    const Particles particles =
        Player(fixture("version-2/controls"), {.position = {9, 9, 0}}).play_to(0.7).particles();
    CHECK(counts_by_emitter(particles) == Counts{4, 20, 1});
    CHECK(particles.front().id == 4);
    CHECK(particles.back().position.x == about(70));
}

TEST_CASE("Version 2 files collide and have children as they did") {
    Floor floor;
    const Particles balls =
        Player(fixture("version-2/colliders"), {}, {.collisions = &floor}).play_to(1).particles();
    REQUIRE(counts_by_emitter(balls) == Counts{1, 1, 0, 1});
    CHECK(balls[0].position.y == about(25));
    CHECK(balls[1].position.x == about(6));
    CHECK(balls[2].position.y == about(-50));

    Player rocket(fixture("version-2/events"));
    const Particles remains = rocket.play_to(1).particles();
    CHECK(counts_by_emitter(remains) == Counts{0, 2, 8, 5});
    CHECK(remains.back().position.x == about(25 - 20 * 0.25));
    REQUIRE(rocket.events.size() == 2);
    CHECK(rocket.events[0].time == about(0.5));
    CHECK(rocket.events[1].time == about(0.75));
}

TEST_CASE("Version 2 files have the springs, strips and space that they had") {
    const Particles linked = Player(fixture("version-2/springs")).play_to(9.8).particles();
    REQUIRE(counts_by_emitter(linked) == Counts{2, 3, 7});
    CHECK(linked[1].position.y == about(10 + 2 * 12 / 8.0));
    CHECK(glm::distance(linked[2].position, linked[3].position) == about(7));

    std::array<Box, 2> spans{Box{glm::vec3(1e9), glm::vec3(-1e9)},
                             Box{glm::vec3(1e9), glm::vec3(-1e9)}};
    for (const Quad& quad : Player(fixture("version-2/strips")).play_to(1).quads()) {
        for (const Vertex& corner : quad) {
            Box& box = spans[corner.y > 50 ? 1 : 0];
            const glm::vec3 place(corner.x, corner.y, 0);
            box = {glm::min(box.min, place), glm::max(box.max, place)};
        }
    }
    CHECK(spans[0].min.x == about(180));
    CHECK(spans[0].max.x == about(200));
    CHECK(spans[1].max.x - spans[1].min.x == about(60));
    CHECK(spans[1].max.y == about(105));

    const Effect space = fixture("version-2/space");
    CHECK(space.preview().camera == glm::vec3(0, 0, 10));
    Player player(space);
    CHECK(glm::distance(player.play_to(1).particles().at(0).position, {1, 1, -3}) < 0.001);
    DrawList list;
    player.world.collect(list);
    for (const Primitive primitive : {Primitive::Sprites, Primitive::Meshes, Primitive::Quads})
        CHECK(std::ranges::count(list.batches(), primitive, &Batch::primitive) > 0);
}

TEST_CASE("Version 3 files add up small moves, keep headings and count occasions as they did") {
    const Effect effect = fixture("version-3/counted");
    CHECK(effect.key() == "counted");
    const Particles particles = Player(effect).play_to(5).particles();
    REQUIRE(counts_by_emitter(particles) == Counts{1, 1, 20});
    CHECK(particles[0].position.x == 100'001);
    CHECK(particles[0].rotation == about(450));
    CHECK(particles[1].rotation == about(45));
    CHECK(particles[2].velocity.x != particles[3].velocity.x);
}

TEST_CASE("Version 3 files have the looks that they had") {
    const Effect effect = fixture("version-3/burning");
    const std::vector<Effect::Look> looks = effect.looks();
    REQUIRE(looks.size() == 3);
    CHECK(looks[0].pixels->summary == "Pixel, Dissolve, Intensity, Soft, Additive");
    CHECK((looks[0].pixels->glows && looks[0].pixels->needs_gap &&
           looks[0].pixels->images.at(0).repeats));
    CHECK((looks[1].primitive == Primitive::Meshes && looks[1].pixels->distorts));
    CHECK(looks[2].primitive == Primitive::Strips);
}

TEST_CASE("A saved snapshot is still understood by an edit of its effect") {
    const std::string saved = read_text(MOTE_FIXTURES_DIR "/version-3/scene.snapshot");
    std::string source = read_text(MOTE_FIXTURES_DIR "/version-3/counted.xml");
    source.replace(source.find("Spin"), 4, "Size");
    const Effect edited = *Effect::from_bytes(compile_source(source, "counted.xml").bytes);
    const std::vector<Effect> effects = fixture_effects();
    World world;
    REQUIRE(world.restore(std::as_bytes(std::span(saved)), {&edited, 1}, {.skip_missing = true}));
    World original;
    REQUIRE(original.restore(std::as_bytes(std::span(saved)), effects));
    const Handle last{static_cast<std::uint32_t>(effects.size() - 1), 1};
    CHECK(world.particles(last).at(0).width == 90);
    CHECK(whereabouts(world.particles(last)) == whereabouts(original.particles(last)));
}

TEST_CASE("A saved snapshot restores, and plays on as the scene would have") {
    const auto [version, later_effects] = GENERATE(table<std::string, int>({{"2", 4}, {"3", 0}}));
    const std::string saved =
        read_text(MOTE_FIXTURES_DIR "/version-" + version + "/scene.snapshot");
    std::vector<Effect> effects = fixture_effects();
    effects.erase(effects.end() - later_effects, effects.end());
    World world;
    REQUIRE(world.restore(std::as_bytes(std::span(saved)), effects));
    world.update(0);
    REQUIRE(world.events().size() == 1);
    CHECK(world.events()[0].kind == EventKind::Finished);

    World replayed;
    set_scene(replayed, effects);
    for (World* each : {&world, &replayed}) each->update(1.02);
    for (std::uint32_t slot = 0; slot < effects.size(); ++slot) {
        CAPTURE(effects[slot].name());
        const Particles particles = world.particles({slot, 1});
        const Particles expected = replayed.particles({slot, 1});
        REQUIRE(particles.size() == expected.size());
        // The same bits are promised only within one version of Mote.
        for (std::size_t i = 0; i < particles.size(); ++i)
            CHECK(glm::distance(particles[i].position, expected[i].position) < 0.05);
        if (effects[slot].name() != "motion") continue;
        CHECK(particles.at(0).position.x == 1000);
        CHECK(particles.at(0).position.y == about(100.0 / 2 * 1.5 * 1.5));
    }
}

TEST_CASE("The fuzzers' stored cases break no promise") {
    const std::map<fs::path, void (*)(std::string_view)> targets{{"source", fuzz::source},
                                                                 {"values", fuzz::values},
                                                                 {"imports", fuzz::imports},
                                                                 {"effect", fuzz::effect},
                                                                 {"snapshot", fuzz::snapshot}};
    for (const auto& entry :
         fs::recursive_directory_iterator(project_folder() / "tests/fuzz/cases")) {
        if (!entry.is_regular_file()) continue;
        CAPTURE(entry.path());
        CHECK_NOTHROW(targets.at(entry.path().parent_path().filename())(read_text(entry.path())));
    }
}

}  // namespace mote::test
