// Pex and plist files play as their own players play them.
#include <cmath>

#include "tests/import/designer_files.hpp"
#include "tests/import/reference_player.hpp"

namespace mote::test {
namespace {

struct Measure {
    const char* name;
    double (*of)(const Drawn&);
    double margin;  // for rounding, in its own unit
    bool is_length = false;
};

const std::array measures{
    Measure{"x", [](const Drawn& p) { return p.x; }, 0.5, true},
    Measure{"y", [](const Drawn& p) { return p.y; }, 0.5, true},
    Measure{"distance", [](const Drawn& p) { return std::hypot(p.x, p.y); }, 0.5, true},
    Measure{"size", [](const Drawn& p) { return p.size; }, 0.02},
    Measure{"rotation", [](const Drawn& p) { return p.rotation; }, 0.1},
    Measure{"red", [](const Drawn& p) { return p.color[0]; }, 1.5},
    Measure{"green", [](const Drawn& p) { return p.color[1]; }, 1.5},
    Measure{"blue", [](const Drawn& p) { return p.color[2]; }, 1.5},
    Measure{"alpha", [](const Drawn& p) { return p.color[3]; }, 1.5},
    // Tells channels that are drawn apart from channels that are drawn together.
    Measure{"green - blue", [](const Drawn& p) { return p.color[1] - p.color[2]; }, 2},
};

// The original players move in whole frames, so Mote may match the frame before or after.
using Frames = std::array<std::vector<Drawn>, 3>;

std::vector<double> measure_all(const std::vector<Drawn>& particles, const Measure& measure) {
    std::vector<double> values;
    values.reserve(particles.size());
    // cocos2d-x ages a newborn by a whole frame, so it shows none younger.
    for (const Drawn& particle : particles) {
        if (particle.age > 0.0166) values.push_back(measure.of(particle));
    }
    return values;
}

double share_up_to(const std::vector<double>& values, double limit) {
    // Pointers, since iterators are slow in a build that is not optimised.
    std::size_t count = 0;
    const double* const end = values.data() + values.size();
    for (const double* value = values.data(); value != end; ++value)
        count += *value <= limit ? 1 : 0;
    return static_cast<double>(count) / static_cast<double>(values.size());
}

// The length of a particle's first step differs, which shifts its whole path by up to `stride`.
void compare_spread(const std::vector<Drawn>& found, const Frames& expected, double stride) {
    const auto count = static_cast<double>(found.size());
    const auto [fewest, most] =
        std::minmax({expected[0].size(), expected[1].size(), expected[2].size()});
    const double slack = 0.04 * count + 3 * std::sqrt(count) + 3;
    CHECK(count >= static_cast<double>(fewest) - slack);
    CHECK(count <= static_cast<double>(most) + slack);
    if (std::min(found.size(), fewest) < 200) return;

    // Kolmogorov and Smirnov's bound for two samples, which chance passes once in 10,000 times.
    const double chance = 2.2 * std::sqrt(2 / count);
    for (const Measure& measure : measures) {
        const double margin = measure.margin + (measure.is_length ? stride : 0);
        std::vector<double> values = measure_all(found, measure);
        const std::array references{measure_all(expected[0], measure),
                                    measure_all(expected[1], measure),
                                    measure_all(expected[2], measure)};
        for (const double share : {0.1, 0.3, 0.5, 0.7, 0.9}) {
            const auto quantile = values.begin() + static_cast<std::ptrdiff_t>(
                                                       share * static_cast<double>(values.size()));
            std::nth_element(values.begin(), quantile, values.end());
            double least = 1;
            double greatest = 0;
            for (const std::vector<double>& reference : references) {
                least = std::min(least, share_up_to(reference, *quantile - margin));
                greatest = std::max(greatest, share_up_to(reference, *quantile + margin));
            }
            CAPTURE(measure.name, share, *quantile, least, greatest);
            CHECK((share >= least - chance && share <= greatest + chance));
        }
    }
}

void compare_with_its_player(const std::string& text, const Compilation& compilation) {
    REQUIRE(compilation);
    const Effect effect = *Effect::from_bytes(compilation.bytes);
    const ReferencePlayer settings(text, 0);
    const double pool = std::trunc(settings.value("maxparticles"));
    const auto copies = static_cast<std::size_t>(std::ceil(2500 / pool));
    ReferencePlayer reference(text, copies);
    World world({.max_catch_up = 1e9});
    std::vector<Handle> handles;
    for (std::size_t i = 0; i < copies; ++i) handles.push_back(world.spawn(effect, {.seed = i}));

    const double longest =
        settings.value("particlelifespan") + std::fabs(settings.value("particlelifespanvariance"));
    int frame = 0;
    int played = 0;
    std::size_t seen = 0;
    for (const double lives : {0.25, 0.6, 1.3}) {
        const int moment =
            std::max(static_cast<int>(std::min(longest, 8.0) * lives * 60), frame + 2);
        Frames expected;
        for (; frame <= moment; ++frame) {
            reference.play_frame();
            if (const int place = frame + 2 - moment; place >= 0)
                expected[static_cast<std::size_t>(place)] = reference.drawn();
        }
        world.update((moment - std::exchange(played, moment)) / 60.0);
        std::vector<Drawn> found;
        for (const Handle handle : handles) {
            const Particles particles = world.particles(handle);
            if (static_cast<double>(particles.size()) > pool)
                FAIL_CHECK("more particles than maxParticles");
            for (const Particle& p : particles) {
                const std::array color{1.0 * p.color.r, 1.0 * p.color.g, 1.0 * p.color.b,
                                       1.0 * p.color.a};
                found.push_back({p.age, p.position.x, p.position.y, p.width, p.rotation, color});
            }
        }
        CAPTURE(moment);
        compare_spread(
            found, expected,
            settings.value("emittertype") == 0 ? std::fabs(settings.value("speed")) / 120 : 0);
        seen += found.size();
    }
    CHECK(seen > 200);
}

Particles play_preset(const std::string& text, double seconds, const CompileOptions& options = {}) {
    const Compilation compilation = compile_preset(text, options);
    REQUIRE(compilation);
    return Player(*Effect::from_bytes(compilation.bytes)).play_to(seconds).particles();
}

}  // namespace

TEST_CASE("Each file of the corpus spreads its particles as its own player does",
          "[shared][slow]") {
    for (const fs::path& file : corpus_files()) {
        CAPTURE(file);
        compare_with_its_player(read_text(file), compile_file(file));
    }
}

TEST_CASE("Each parameter of a preset acts as in each of the three players", "[slow]") {
    const Keys flight{{"speed", "120"},
                      {"speedVariance", "-40"},
                      {"angle", "60"},
                      {"angleVariance", "20"},
                      {"gravityx", "30"},
                      {"gravityy", "-150"},
                      {"radialAcceleration", "-90"},
                      {"radialAccelVariance", "200"},
                      {"tangentialAcceleration", "160"},
                      {"tangentialAccelVariance", "80"},
                      {"sourcePositionVariancex", "30"},
                      {"sourcePositionVariancey", "5"}};
    const Keys orbit{
        {"emitterType", "1"},    {"maxRadius", "10.9"},       {"maxRadiusVariance", "20"},
        {"minRadius", "90"},     {"minRadiusVariance", "30"}, {"angle", "30"},
        {"angleVariance", "15"}, {"rotatePerSecond", "100"},  {"rotatePerSecondVariance", "40"},
        {"speed", "500"}};
    const std::vector<Keys> cases{
        flight,
        orbit,
        {{"speed", "100"}, {"angleVariance", "250"}, {"angle", "20"}},
        {{"emitterType", "1"},
         {"maxRadius", "50.9"},
         {"minRadius", "-1"},
         {"minRadiusVariance", "9"},
         {"configName", "named"}},
        {{"startParticleSize", "10"},
         {"startParticleSizeVariance", "30"},
         {"finishParticleSize", "-1"},
         {"finishParticleSizeVariance", "40"}},
        {{"startParticleSize", "40"},
         {"startParticleSizeVariance", "30"},
         {"finishParticleSize", "40"},
         {"finishParticleSizeVariance", "30"}},
        {{"rotationStart", "30"},
         {"rotationStartVariance", "20"},
         {"rotationEnd", "720"},
         {"rotationEndVariance", "300"}},
        {{"rotationIsDir", "1"},
         {"rotationStart", "10"},
         {"rotationEnd", "50"},
         {"speed", "50"},
         {"angle", "70"},
         {"angleVariance", "30"},
         {"gravityx", "300"}},
        {{"startColorAlpha", "2"},
         {"finishColorAlpha", "0"},
         {"startColorRed", "4"},
         {"finishColorRed", "-10"},
         {"startColorGreen", ".5"},
         {"startColorVarianceGreen", "2"},
         {"startColorVarianceBlue", "0.7"},
         {"finishColorVarianceBlue", "0.7"}},
        {{"particleLifespan", "0"}, {"particleLifespanVariance", "1"}, {"speed", "100"}},
        {{"particleLifespan", "0"},
         {"particleLifespanVariance", "1"},
         {"speed", "100"},
         {"duration", "0.3"}},
        {{"particleLifespan", "0.2"}, {"particleLifespanVariance", "1.5"}, {"speed", "100"}},
        {{"maxParticles", "4"}, {"duration", "0.7"}, {"speed", "100"}},
    };
    for (Keys keys : cases) {
        std::vector<std::string> texts{as_plist(keys), as_pex(keys)};
        keys["yCoordFlipped"] = "1";
        texts.push_back(as_pex(keys));
        keys["yCoordFlipped"] = "-1";
        // Its angles are the same only to within a whole turn.
        if (!keys.contains("rotationIsDir")) texts.push_back(as_plist(keys));
        for (const std::string& text : texts) {
            CAPTURE(text);
            compare_with_its_player(text, compile_preset(text));
        }
    }
}

TEST_CASE("A lifetime of 0 with a short duration is one burst of half the pool") {
    const Keys keys{{"maxParticles", "4000"},
                    {"particleLifespan", "0"},
                    {"particleLifespanVariance", "2"},
                    {"duration", "0.01"}};
    for (const std::string& text : {as_plist(keys), as_pex(keys)}) {
        const Particles particles = play_preset(text, 1);
        CHECK(static_cast<double>(particles.size()) == near(1000, 90));
        CHECK(share(particles, [](auto& p) { return p.age == near(1, 0.011); }) == 1);
    }
}

TEST_CASE("The y axis of a preset is guessed, or can be given") {
    const auto height = [](const std::string& text, YAxis y_axis) {
        const Particle oldest = play_preset(text, 0.5, {.y_axis = y_axis}).at(0);
        return -oldest.position.y;
    };
    Keys keys{{"speed", "100"}, {"angle", "90"}};
    CHECK(height(as_plist(keys), YAxis::Guess) == about(50));
    CHECK(height(as_plist(keys), YAxis::Down) == about(-50));
    CHECK(height(as_pex(keys), YAxis::Guess) == about(-50));
    CHECK(height(as_pex(keys), YAxis::Up) == about(50));
    keys["yCoordFlipped"] = "1";
    CHECK(height(as_pex(keys), YAxis::Guess) == about(50));
    CHECK(height(as_pex(keys), YAxis::Down) == about(-50));
}

TEST_CASE(
    "A moving preset leaves the centre of its forces behind, and only Starling's orbits follow") {
    const auto oldest_x = [](const std::string& text) {
        Player player(*Effect::from_bytes(compile_preset(text).bytes));
        player.velocity = {200, 0, 0};
        return player.play_to(0.5).particles().at(0).position.x;
    };
    CHECK(oldest_x(as_plist({{"speed", "50"}, {"angle", "90"}, {"radialAcceleration", "-100"}})) ==
          near(0, 0.01));
    const Keys orbit{{"emitterType", "1"}, {"maxRadius", "10"}, {"minRadius", "10"}};
    CHECK(oldest_x(as_plist(orbit)) == about(-10));
    CHECK(oldest_x(as_pex(orbit)) == about(90));
}

}  // namespace mote::test
