// The same effect, seed and inputs give the same bits; anything else gives other random values.
#include <cfenv>
#include <cstring>
#include <random>
#include <set>

#include "runtime/machine/kernels.hpp"
#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {
namespace {

std::string bytes_of(const Player& player) { return player.bytes(); }

// The gallery, and what it does not use.
std::vector<std::string> sources() {
    std::vector<std::string> all{in_system(R"(
        <PointEmitter MaxParticles='300' LifeSpan='0.001..0.7' Speed='50' Sort='Newest'><Kill When='{Expr jitter() lt 0.02}'/></PointEmitter>
        <BoxEmitter Rate='{Expr 900 + 800 * sin(time * 9)}' MaxParticles='150' LifeSpan='0.002..0.6' Sort='Y' Stroke='Red' Size='4..30'/>
        <PolygonEmitter Points='0,0 9,0 2,2 0,9' Duration='0.3' Loop='True' LifeSpan='0.1..9' Mass='1..3' Drag='{Expr t}' Gravity='0,99'
            Size='{Curve 1, 9, Ease=ElasticOut}' Color='{Expr hsv(age, 1, pow(t, 0.3))}'>
          <Burst Count='1..9' Time='0..0.1' Repeat='3' Interval='0.01..0.1'/><SpeedLimit Max='20'/>
        </PolygonEmitter>)")};
    for (const fs::path& file : files_in(project_folder() / "effects", ".xml"))
        all.push_back(gallery_source(file));
    return all;
}

std::vector<std::byte> compile_in_gallery(const std::string& source) {
    Compilation compilation = compile_source(source, project_folder() / "effects/test.xml");
    REQUIRE(compilation);
    return std::move(compilation.bytes);
}

std::vector<double> xs(const Particles& particles, std::uint32_t emitter = 0) {
    std::vector<double> values;
    for (const Particle& particle : particles) {
        if (particle.emitter == emitter) values.push_back(particle.position.x);
    }
    return values;
}

// Of values that are uniform in -1..1.
double correlation(const std::vector<double>& a, const std::vector<double>& b) {
    REQUIRE(a.size() == b.size());
    return 3 * std::inner_product(a.begin(), a.end(), b.begin(), 0.0) /
           static_cast<double>(a.size());
}

}  // namespace

TEST_CASE("However time is cut, the bits are the same", "[slow]") {
    std::mt19937 random(1);
    for (const std::string& source : sources()) {
        CAPTURE(source.substr(0, 80));
        const Effect effect = *Effect::from_bytes(compile_in_gallery(source));
        const double end = moment_alive(effect, 1.2345);
        const std::string expected = bytes_of(Player(effect).play_to(end, 0.5));
        REQUIRE(!expected.empty());
        for (const double fps : frame_rates)
            CHECK((bytes_of(Player(effect).play_to(end, fps)) == expected));

        // Drawing between the updates changes nothing either.
        Player ragged(effect);
        for (int ms = 0; ms < end * 1000 - 0.5; ms += static_cast<int>(random() % 90))
            ragged.play_to(ms / 1000.0, 0.5).sprites();
        CHECK((bytes_of(ragged.play_to(end)) == expected));
    }
}

TEST_CASE("Every instruction set gives the same file and the same bits", "[slow]") {
    std::set<const machine::Kernels*> tried;
    for (const std::string& source : sources()) {
        const std::vector<std::byte> file = compile_in_gallery(source);
        const Effect effect = *Effect::from_bytes(file);
        const std::string expected = bytes_of(Player(effect, {.angle = 33}).play_to(0.777));
        on_every_instruction_set([&](const std::string& name) {
            CAPTURE(name, source.substr(0, 80));
            tried.insert(&machine::best_kernels());
            CHECK((compile_in_gallery(source) == file));
            CHECK((bytes_of(Player(effect, {.angle = 33}).play_to(0.777)) == expected));
        });
    }
    CHECK(tried.size() >= 2);
}

TEST_CASE("The host's rounding mode changes nothing, and is restored") {
    const std::string source = sources().front();
    const auto play_three_frames = [&source] {
        Player player(compile(source));
        for (int frame = 0; frame < 3; ++frame) player.world.update(0.125);
        return bytes_of(player);
    };
    const std::string expected = play_three_frames();
    std::fesetround(FE_UPWARD);
    const std::string rounded_up = play_three_frames();
    const volatile float third = 1.0F / 3;
    const volatile float one = 1;
    const float sum = one + third * 1e-9F;
    std::fesetround(FE_TONEAREST);
    CHECK((rounded_up == expected));
    CHECK(sum > 1);
}

TEST_CASE("Spawns without a seed all differ") {
    const Effect effect = compile(in_system("<PointEmitter Burst='4' PositionOffset='-1..1'/>"));
    World world;
    std::set<std::vector<double>> sequences;
    for (int i = 0; i < 100; ++i) sequences.insert(xs(world.particles(world.spawn(effect))));
    CHECK(sequences.size() == 100);
}

TEST_CASE("Seeds, properties, axes and neighbouring ids are uncorrelated") {
    const Effect effect =
        compile(in_system("<PointEmitter Burst='10000' PositionOffset='-1..1' Velocity='-1,0..1,0' "
                          "Rotation='-1..1'/>"));
    const Particles one = Player(effect, {.seed = 1}).particles();
    std::vector<std::vector<double>> series{
        xs(one), xs(Player(effect, {.seed = 2}).particles()), xs(one), {}, {}, {}};
    std::rotate(series[2].begin(), series[2].begin() + 1, series[2].end());
    for (const Particle& particle : one) {
        series[3].push_back(particle.position.y);
        series[4].push_back(particle.velocity.x);
        series[5].push_back(particle.rotation);
    }
    for (std::size_t a = 0; a < series.size(); ++a) {
        for (std::size_t b = 0; b <= a; ++b)
            CHECK(correlation(series[a], series[b]) == near(a == b ? 1 : 0, 0.04));
    }
}

TEST_CASE("One file included twice gives two different clouds") {
    const Folder folder;
    folder.write("cloud.xml",
                 in_system("<PointEmitter Name='a' Burst='10000' PositionOffset='-1..1'/>"));
    const Particles particles =
        Player(load(folder.write(
                   "two.xml",
                   "<Effect><Include Source='cloud.xml'/><Include Source='cloud.xml'/></Effect>")))
            .particles();
    CHECK(correlation(xs(particles, 0), xs(particles, 1)) == near(0, 0.04));
}

TEST_CASE("An unrelated edit leaves an emitter's particles alone") {
    const std::string plain = "<PointEmitter Burst='50' Speed='1..9' LifeSpan='1..2'/>";
    const std::vector<double> expected = xs(emit(plain, 0.5));
    CHECK(xs(emit("<PointEmitter Name='other' Burst='9' Speed='3'/>" + plain, 0.5), 1) == expected);
    CHECK(xs(emit("<pointemitter maxlifespan='2' Color='Red..Blue'\n Speed=' 9 .. 1 ' "
                  "minlifespan='1' burst='50'><!-- a -->\n</pointemitter>",
                  0.5)) == expected);
    CHECK(xs(play("<Effect>" + in_system(plain) + "</Effect>", 0.5)) == expected);
    CHECK(xs(emit(plain + plain, 0.5), 1) != expected);
}

}  // namespace mote::test
