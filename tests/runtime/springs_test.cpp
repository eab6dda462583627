#include <glm/geometric.hpp>
#include <numbers>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {
namespace {

Effect hanging_weight(const std::string& damping) {
    return compile(
        in_system("<BranchEmitter Burst='1' LifeSpan='Forever' Depth='1' Branching='1' Angle='90' "
                  "Mass='2' SpringConstant='8' RestLength='10' Gravity='0,12' DampeningConstant='" +
                  damping + "'/>"));
}

}  // namespace

TEST_CASE("A damped weight hangs where its spring holds it") {
    const Particles both = Player(hanging_weight("4")).play_to(20).particles();
    CHECK(both.at(0).position == glm::vec3(0));
    CHECK(both.at(1).position.y == about(10 + 2 * 12.0 / 8));
    CHECK(speed(both.at(1)) < 1e-3);
    CHECK(is_cut_proof(hanging_weight("1"), 2.345));
}

TEST_CASE("An undamped weight keeps its period and its swing for ten minutes") {
    Player player(hanging_weight("0"));
    // y = 13 - 3 cos(2 t), up to a phase of half a step.
    for (const int periods : {1, 10}) {
        CHECK(player.play_to((periods + 0.25) * std::numbers::pi).particles().at(1).position.y ==
              near(13, 0.07));
        CHECK(player.play_to((periods + 0.5) * std::numbers::pi).particles().at(1).position.y ==
              near(16, 0.01));
    }
    float lowest = 0;
    for (int frame = 0; frame < 200; ++frame)
        lowest = std::max(lowest, player.play_to(600 + frame / 60.0).particles().at(1).position.y);
    CHECK(lowest == near(16, 0.01));
}

TEST_CASE("Free triangles keep their momentum, and settle at their rest length") {
    const Effect effect =
        compile(in_system("<MeatballEmitter Burst='3' LifeSpan='Forever' Mass='{Expr 1 + id}' "
                          "Velocity='-9,-9..9,9' PositionOffset='-4..4' RestLength='7'/>"));
    const auto momentum = [](const Particles& p) {
        return p.at(0).velocity + p.at(1).velocity * 2.0F + p.at(2).velocity * 3.0F;
    };
    Player player(effect);
    const glm::vec3 before = momentum(player.particles());
    CHECK(glm::distance(momentum(player.play_to(10).particles()), before) < 0.02);

    const Particles settled = emit("<MeatballEmitter Burst='3' LifeSpan='99' RestLength='7'/>", 10);
    for (std::size_t i = 0; i < 3; ++i)
        CHECK(glm::distance(settled.at(i).position, settled.at((i + 1) % 3).position) == about(7));
}

TEST_CASE("Meatballs count whole triangles, which share a place and a life") {
    CHECK(emit("<MeatballEmitter Burst='11'/>").size() == 9);
    CHECK(emit("<MeatballEmitter Rate='30' LifeSpan='9'/>", 0.95).size() == 30);
    CHECK(emit("<MeatballEmitter Rate='3000' MaxParticles='20' LifeSpan='9'/>", 0.95).size() == 18);
    const Effect goo = compile(in_system(
        "<MeatballEmitter MaxParticles='32' To='100,0' LifeSpan='0.2..0.5' Anchors='3'/>"));
    const Particles reborn = Player(goo).play_to(1).particles();
    REQUIRE(reborn.size() == 30);
    for (std::size_t i = 0; i < reborn.size(); ++i) {
        const Particle& first = reborn[i / 3 * 3];
        CHECK(reborn[i].id == first.id + i % 3);
        CHECK(reborn[i].id >= 30);
        CHECK(reborn[i].life == first.life);
        CHECK(reborn[i].position == first.position);
    }
    CHECK(is_cut_proof(goo, 1.234));
}

TEST_CASE("A tree grows a generation at a time, and dies as one") {
    const Effect effect = compile(
        in_system("<BranchEmitter Burst='2' Depth='2' Branching='3' GrowTime='0.25' LifeSpan='2' "
                  "Angle='90' RestLength='10' Size='{Expr 1 + generation}'/>"));
    Player player(effect);
    CHECK(player.play_to(0.2).particles().size() == 2);
    CHECK(player.play_to(0.3).particles().size() == 2 * 4);
    const Particles grown = player.play_to(1.99).particles();
    REQUIRE(grown.size() == 2 * 13);
    for (const Particle& particle : grown) {
        CHECK(particle.position.y == about(10 * (particle.width - 1)));
        CHECK(particle.life - particle.age == near(0.01, 1e-5));
    }
    CHECK(player.play_to(2).particles().empty());
}

TEST_CASE("Springs hold on to their own partners while others die around them") {
    const Effect effect = compile(in_system(
        R"(<BranchEmitter Rate='200' To='900,0' Depth='3' Branching='1' GrowTime='0.02' LifeSpan='0.1..1' Angle='90' ShowSprings='True'>
        <Kill When='{Expr jitter() lt 0.01}'/></BranchEmitter>)"));
    Player player(effect);
    const std::vector<Quad> lines = player.play_to(3).quads();
    CHECK(lines.size() > 100);
    for (const Quad& line : lines)
        CHECK(std::hypot(line[0].x - line[2].x, line[0].y - line[2].y) == about(10));
    CHECK(is_cut_proof(effect, 1.234));
}

TEST_CASE("A spring ends when either of its particles dies") {
    const Particle fallen =
        emit(
            "<BranchEmitter Burst='1' LifeSpan='9' Depth='1' Branching='1' Angle='90' "
            "Gravity='0,100'><Kill When='{Expr generation eq 0}'/></BranchEmitter>",
            1)
            .at(0);
    CHECK(fallen.position.y == about(10 + 50));
}

TEST_CASE("An attached rope follows its effect") {
    Player player(
        compile(in_system("<BranchEmitter Burst='1' LifeSpan='Forever' Attach='True' Depth='1' "
                          "Branching='1' Angle='180' Drag='1'/>")));
    player.velocity = {50, 0, 0};
    const Particles towed = player.play_to(8).particles();
    CHECK(towed.at(0).position.x == about(400));
    // The spring of 100 holds the drag of 50.
    CHECK(towed.at(1).position.x == near(400 - 10.5, 0.02));
}

TEST_CASE("No spring explodes, however stiff or short") {
    for (const std::string shape :
         {"<MeatballEmitter Burst='60' ", "<MeatballEmitter Burst='60' PerAxis='True' Anchors='1' ",
          "<BranchEmitter Burst='2' Depth='3' Branching='4' "}) {
        const Particles all = emit(
            shape +
                "LifeSpan='99' Mass='0.001..5' SpringConstant='1e9' DampeningConstant='{Choice 0, "
                "1e9}' RestLength='{Choice 0, 5}' PositionOffset='-5..5'/>",
            20);
        CAPTURE(shape);
        CHECK(std::ranges::all_of(all, is_finite));
        // Springs can store no more than their first stretch, about 15, at their highest frequency.
        CHECK(share(all, [](const Particle& p) { return speed(p) < 15 * 60 * 4; }) == 1);
    }
}

TEST_CASE("What has no direction stays finite, and keeps its size") {
    const Particle pulled = emit_one("Align='Velocity' Stretch='1' Size='6'", 0.5,
                                     "<Attractor Falloff='InverseSquare'/><Vortex/>");
    CHECK(is_finite(pulled));
    CHECK(pulled.width == 6);
    CHECK(radius(emit("<MeatballEmitter Burst='3' RestLength='0'/>", 0.5).at(2)) == 0);
    CHECK(emit_one("Align='Velocity' Velocity='0,99' Size='6'", 0.5,
                   "<PlaneCollider Position='0,9' Response='Stick'/>")
              .width == 6);
}

TEST_CASE("The article's goo runs once its typo is mended, and the message points at the typo") {
    const fs::path seeds = project_folder() / "../shared/seeds";
    std::string article;
    if (fs::is_directory(seeds)) {
        for (const auto& entry : fs::directory_iterator(seeds)) {
            if (entry.path().filename().string().starts_with("000"))
                article = read_text(entry.path());
        }
    }
    if (article.empty()) {
        WARN("SKIPPED: the article is not beside the project");
        return;
    }
    const std::size_t typo = article.find("KeyTime=\"0%\" /v");
    const std::size_t first = article.rfind("<Engine:ParticleSystem ", typo);
    const std::string close = "</Engine:ParticleSystem>";
    std::string goo = article.substr(first, article.find(close, typo) + close.size() - first);

    const Compilation broken = compile_source(goo);
    REQUIRE(broken.count(Severity::Error) == 1);
    const Location& place = broken.diagnostics.front().location;
    CHECK(place.line ==
          1 + static_cast<std::size_t>(std::count(&article[first], &article[typo], '\n')));
    CHECK(place.column == near(static_cast<double>(typo + 13 - article.rfind('\n', typo)), 1));

    goo.replace(goo.find("/v"), 2, "/>");
    const Particles drips = Player(compile(goo)).play_to(20).particles();
    REQUIRE(drips.size() == 90);
    CHECK(share(drips, [](const Particle& p) {
              return std::fabs(p.position.y - 28) < 0.02 && speed(p) == 0;
          }) == about(1.0 / 3));
    CHECK(mean(drips, [](const Particle& p) { return p.position.y; }) > 28);
    CHECK(std::ranges::all_of(drips, is_finite));
}

}  // namespace mote::test
