// An effect pays only for what it uses.
#include "runtime/graph/read.hpp"
#include "runtime/simulation/plan/plan.hpp"
#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {
namespace {

graph::Effect graph_of(const std::string& attributes, const std::string& children = {}) {
    return *graph::read(compile_bytes(
        in_system("<PointEmitter Rate='100' " + attributes + ">" + children + "</PointEmitter>")));
}

std::size_t columns(const std::string& attributes) {
    return graph_of(attributes).emitters[0].columns.size();
}

std::size_t instructions_to_draw(const std::string& attributes) {
    return simulation::EffectPlan(graph_of(attributes))
        .emitters[0]
        .drawings[0]
        .looks[0]
        .settled.each.size();
}

}  // namespace

TEST_CASE("Only what differs between particles and cannot be recomputed is stored") {
    CHECK(columns("") == 2);  // the place of birth
    CHECK(columns("Speed='1..9'") == 4);
    CHECK(columns("Speed='1..9' Mass='3' Drag='1' Gravity='0,9' LifeSpan='1..2' Color='{Curve Red, "
                  "Blue}' Size='{Curve 1, 2}'") == 4);
    CHECK(columns("Mass='1..3'") == 2);
    CHECK(columns("Speed='1..9' Mass='1..3' Drag='1' Gravity='0,9'") == 5);
    CHECK(columns("Color='Red..Blue'") == 3);
    CHECK(columns("Size='{Curve 1..2, 5..9, 2..3}'") == 3);
}

TEST_CASE("The fountain's state is under 32 bytes a particle, and under 40 with its spare room") {
    const Effect effect = load(project_folder() / "tests/pinned/gallery/fountain.xml");
    CHECK(contains(
        *explain(compile_file(project_folder() / "tests/pinned/gallery/fountain.xml").bytes),
        "state: 28 bytes a particle"));
    const Statistics statistics =
        Player(effect, {.parameters = {{"Rate", 50'000}}}).play_to(6).world.statistics();
    CHECK(static_cast<double>(statistics.particles) == near(100'000, 1000));
    CHECK(statistics.particle_bytes < 40 * statistics.particles);
}

TEST_CASE("An emitter is stepped only if something changes its path") {
    CHECK(graph_of("Gravity='0,9' Drag='1..2' Wind='3,4' Mass='1..2'").emitters[0].step.empty());
    CHECK(graph_of("", "<Force Value='0,0'/>").emitters[0].step.empty());
    CHECK(!graph_of("Gravity='{Expr vec(0, t)}'").emitters[0].step.empty());
}

TEST_CASE("An expression costs what the built-in costs") {
    CHECK(compile_bytes(in_system("<PointEmitter Rate='9' Speed='5' Gravity='{Expr vec(0, 49 * "
                                  "2)}' Drag='{Expr 1 / 2}'/>")) ==
          compile_bytes(in_system("<PointEmitter Rate='9' Speed='5' Gravity='0,98' Drag='0.5'/>")));
}

TEST_CASE("Constants are folded, common terms shared, and an instance's terms hoisted") {
    CHECK(instructions_to_draw("") == 0);
    CHECK(instructions_to_draw("Size='{Expr sqrt(2) * sin(1) + 0 * age}'") == 0);
    CHECK(instructions_to_draw("Size='{Expr exp(sin(time) * noise(time))}'") == 0);
    CHECK(
        instructions_to_draw("ParticleWidth='{Expr exp(age)}' ParticleHeight='{Expr exp(age)}'") ==
        instructions_to_draw("Size='{Expr exp(age)}'"));
}

TEST_CASE("Curves are baked to tables where no one can tell") {
    const std::string smooth =
        "Color='{Curve Yellow, Orange 20%, Red 50%, Gray 90%}' Opacity='{Curve 0, 0.7 10%, 0}' "
        "Size='{Curve 10, 50, 20, Ease=SineInOut}'";
    CHECK(graph_of(smooth).tables.size() == 2);
    CHECK(graph_of("Color='{Curve Red, Blue, Lime, Ease=Discrete}'").tables.empty());

    const std::string source = in_system("<PointEmitter Rate='9973' " + smooth + "/>");
    const Particles exact = Player(compile(source, {.optimize = false})).play_to(0.99).particles();
    CHECK(share(play(source, 0.99), [&](auto& p) {
              return is_close(p.color, exact[p.id].color) &&
                     p.width == near(exact[p.id].width, 0.0025);
          }) == 1);
}

TEST_CASE("A colour curve is one table, whatever its colours") {
    const std::string colors = GENERATE("White, #E6FFCC00, #80FF3300, #00404040",
                                        "Black, White 3%, Blue", "Red, Lime, Blue, Black");
    const std::string attributes = "Color='{Curve " + colors + "}'";
    const graph::Effect effect = graph_of(attributes);
    CHECK(std::ranges::count(effect.emitters[0].drawings[0].looks[0].nodes, graph::Op::ToSrgb,
                             &graph::Node::op) == 0);

    // Each has the exact colour of a moment within an 8,000th of its life.
    const std::string source = in_system("<PointEmitter Rate='9973' " + attributes + "/>");
    const Particles exact = Player(compile(source, {.optimize = false})).play_to(0.99).particles();
    CHECK(share(play(source, 0.99), [&](auto& p) {
              const auto is_between = [&](std::uint8_t Color::*channel) {
                  const auto [low, high] = std::minmax(
                      {exact[std::max(p.id, 2U) - 2].color.*channel, exact[p.id].color.*channel,
                       exact[std::min<std::size_t>(p.id + 2, exact.size() - 1)].color.*channel});
                  return p.color.*channel >= low - 1 && p.color.*channel <= high + 1;
              };
              return is_between(&Color::r) && is_between(&Color::g) && is_between(&Color::b);
          }) > 0.999);
}

TEST_CASE("Capacity is inferred, and a cap that cannot be reached is removed") {
    CHECK(graph_of("LifeSpan='1..3'").emitters[0].capacity == near(200 * 1.25, 30));
    CHECK(graph_of("LifeSpan='1..3' MaxParticles='400'").emitters[0].cap == 0);
    CHECK(graph_of("LifeSpan='1..3' MaxParticles='290'").emitters[0].cap == 290);
}

TEST_CASE("Optimising the gallery moves no particle", "[slow]") {
    for (const fs::path& file : files_in(project_folder() / "effects", ".xml")) {
        CAPTURE(file);
        const double moment = moment_alive(gallery().at(file.filename()), 0.6);
        const Particles plain =
            Player(*Effect::from_bytes(
                       compile_source(gallery_source(file), file, {.optimize = false}).bytes))
                .play_to(moment)
                .particles();
        const auto same = [](const Particle& a, const Particle& b) {
            return a.id == b.id && a.velocity == b.velocity &&
                   a.position.x == about(b.position.x) && a.width == about(b.width) &&
                   is_close(a.color, b.color);
        };
        CHECK(!plain.empty());
        CHECK(std::ranges::equal(Player(gallery().at(file.filename())).play_to(moment).particles(),
                                 plain, same));
    }
}

TEST_CASE("Baking loses no brief pulse, and no error is magnified") {
    CHECK(emit_one("LifeSpan='3600' Opacity='{Curve 0, 1 0.01%, 0 0.02%, 0}'", 0.36).color.a ==
          255);
    CHECK(graph_of("Size='{Expr 9 + sin(2000 * pow(t, 2.5) * exp(t) + id)}'").tables.empty());
}

TEST_CASE("Rounding misleads neither bounds nor counts") {
    const Particle last =
        emit("<PointEmitter Burst='11' Size='{Expr min(floor(min(id, 10) * 0.7), 6.5)}'/>").back();
    CHECK(last.width == 6.5);
    CHECK(emit("<PointEmitter Burst='{Expr 100 * 0.29}'/>").size() == 29);
    CHECK(emit("<PointEmitter MaxParticles='50' Population='{Expr 100 * 0.29}'/>").size() == 29);
}

TEST_CASE("A mesh is stored with one white texel, and no sprite") {
    const std::string source = in_system("<PointEmitter Burst='1' Mesh='Cube'/>");
    CHECK(compile_bytes(source).size() < 8000);
    DrawList list;
    Player(compile(source)).world.collect(list);
    REQUIRE(list.batches().size() == 1);
    CHECK(list.batches()[0].texture->pixels == std::vector<std::uint8_t>(4, 255));
}

}  // namespace mote::test
