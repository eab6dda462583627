// Forces between pairs, and flocks.
#include <glm/geometric.hpp>

#include "tests/support/effects.hpp"

namespace mote::test {
namespace {

std::string pair_with(const std::string& neighbors) {
    return "<LineEmitter From='-5,0' To='5,0' Burst='2' Along='Even'>" + neighbors +
           "</LineEmitter>";
}

glm::dvec3 momentum_of(const Particles& particles) {
    glm::dvec3 sum(0);
    for (const Particle& particle : particles)
        sum += glm::dvec3(particle.velocity) * double{particle.width};
    return sum;
}

}  // namespace

TEST_CASE("Two within the radius push each other apart, and two beyond it do not") {
    const auto [radius, speed] = GENERATE(table<std::string, double>({{"20", 5}, {"8", 0}}));
    const Particles both =
        emit(pair_with("<Neighbours Radius='" + radius +
                       "' Force='{Expr 10 * normalize(position - other.position)}'/>"),
             0.5);
    CHECK(both.at(0).velocity.x == near(-speed, 0.04 * speed));
    CHECK(both.at(1).velocity.x == near(speed, 0.04 * speed));
}

TEST_CASE("The grid's counts and sums are those of a search over all pairs") {
    const bool is_deep = GENERATE(false, true);
    const std::string extent = is_deep ? "Extent='60'" : "Extent='200'";
    // A cloud, a clump within it, and a few that are far away in pairs. One step adds force / 60.
    const std::string own =
        " Size='{Expr neighbors}'><Variable Name='charge' Value='{Expr 1 + id % 3}'/></BoxEmitter>";
    Player player(compile(in_system(
        "<Neighbors Radius='11' Force='{Expr 60 * other.charge * (other.position - position)}'/>"
        "<BoxEmitter Burst='700' " +
            extent + own + "<BoxEmitter Burst='90' Extent='9' X='20'" + own +
            "<BoxEmitter Burst='8' Extent='0' Y='{Expr 0}' PositionOffset='{Expr vec(pow(-90, "
            "floor(index / 2) + 1))}'" +
            own,
        is_deep ? "Dimensions='3'" : "")));
    const Particles before = player.particles();
    const Particles after = player.play_to(0.01).particles();
    REQUIRE(after.size() == 798);
    for (std::size_t i = 0; i < before.size(); ++i) {
        glm::vec3 sum(0);
        float count = 0;
        for (std::size_t j = 0; j < before.size(); ++j) {
            const glm::vec3 way = before[j].position - before[i].position;
            if (i == j || glm::dot(way, way) >= 121) continue;
            sum += way * static_cast<float>(1 + before[j].id % 3);
            ++count;
        }
        REQUIRE(after[i].width == count);
        REQUIRE(glm::distance(after[i].velocity, sum) < 0.01);
    }
}

TEST_CASE("Forces between pairs keep the momentum, in a crush too") {
    const std::string crowd = GENERATE("Burst='300' Extent='80'", "Burst='4000' Extent='4'");
    const std::string force = GENERATE(
        "<Neighbors Radius='12' Force='{Expr (position - other.position) * mass * other.mass * "
        "9}'/>",
        "<Fluid Viscosity='0.8'/>");
    CAPTURE(crowd, force);
    Player player(
        compile(in_system("<BoxEmitter " + crowd + " Speed='20' Mass='1..3' Size='{Expr mass}'>" +
                          force + "</BoxEmitter>")));
    const glm::dvec3 before = momentum_of(player.particles());
    const Particles after = player.play_to(0.04).particles();
    const double all_motion = mean(after, [](const Particle& p) { return speed(p) * p.width; }) *
                              static_cast<double>(after.size());
    CHECK(std::abs(mean(after, speed) - 20) > 0.5);
    // In a liquid, a pair that comes within reach during a step may at first be seen from one side.
    CHECK(glm::distance(momentum_of(after), before) <
          (force.starts_with("<Fluid") ? 0.01 : 0.002) * all_motion);
}

TEST_CASE("Instances do not feel each other, nor do emitters with a force each") {
    const std::string lone =
        "<PointEmitter Burst='1' Size='{Expr neighbors}'><Neighbors/></PointEmitter>";
    const Effect effect = compile(in_system(lone + lone));
    Player player(effect);
    player.world.spawn(effect);
    CHECK(mean(player.play_to(0.5).particles(), [](const Particle& p) { return p.width; }) == 0);
}

TEST_CASE("A flock lines up, keeps its distance, and cruises") {
    const bool is_deep = GENERATE(false, true);
    const Particles flock = emit(
        "<BoxEmitter Burst='40' Extent='30' LifeSpan='99'><Flock Radius='60' "
        "Speed='50'/></BoxEmitter>",
        8, is_deep ? "Dimensions='3'" : "");
    double pairs = 0, agreement = 0;
    for (const Particle& one : flock) {
        for (const Particle& other : flock) {
            const float distance = glm::distance(one.position, other.position);
            if (one.id == other.id || distance > 60) continue;
            REQUIRE(distance > 4);
            ++pairs;
            agreement += glm::dot(one.velocity, other.velocity) / (speed(one) * speed(other));
        }
    }
    CHECK(mean(flock, speed) == near(50, 3));
    CHECK(pairs > 80);
    CHECK(agreement / pairs > 0.95);
}

TEST_CASE("A flock that is born at one point does not explode") {
    // Separation gives at most 8 times the speed a second, and the pace takes 3 times the excess.
    const Particles birds =
        emit("<PointEmitter Burst='300' LifeSpan='9'><Flock Speed='80'/></PointEmitter>", 0.3);
    CHECK(share(birds, [](const Particle& p) { return speed(p) < 80 * (1 + 8.0 / 3); }) == 1);
}

}  // namespace mote::test
