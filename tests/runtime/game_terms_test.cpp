// Games in metres, with y up, or seen from above; and what they are asked about their geometry.
#include <set>

#include "tests/support/effects.hpp"

namespace mote::test {
namespace {

// Solid below a y, or above it where y points down.
class Ground final : public CollisionWorld {
public:
    Ground(float y, float up) : y_(y), up_(up) {}

    void cast_with_sources(std::span<const Segment> segments, std::span<SegmentHit> hits,
                           std::span<const SegmentSource> sources) override {
        ++calls;
        asked += segments.size();
        for (std::size_t i = 0; i < segments.size(); ++i) {
            askers.emplace(sources[i].user_data, sources[i].mask);
            const float from = (segments[i].from.y - y_) * up_, to = (segments[i].to.y - y_) * up_;
            if (is_there && from >= 0 && to < 0) hits[i] = {from / (from - to), {0, up_, 0}};
        }
    }

    bool is_there = true;
    std::size_t calls = 0, asked = 0;
    std::set<std::pair<std::uint64_t, std::uint32_t>> askers;

private:
    float y_, up_;
};

constexpr WorldOptions metres{.y_up = true, .units_per_pixel = 0.02};

}  // namespace

TEST_CASE("In metres with y up, places and events are the game's, and gravity still pulls down") {
    const Effect effect = compile(
        in_system("<PointEmitter Burst='1' Velocity='100,0' Size='10' LifeSpan='9'><HostCollider "
                  "Response='Kill'/><OnCollide Event='land'/></PointEmitter>",
                  "Gravity='0,200'"));
    Ground ground(1, 1);
    WorldOptions options = metres;
    options.collisions = &ground;
    Player player(effect, {.position = {3, 3, 0}}, options);
    const Particle particle = player.play_to(0.5).particles().at(0);
    CHECK(particle.position.x == near(4, 1e-4));
    CHECK(particle.position.y == near(2.5, 1e-4));
    CHECK(particle.velocity.y == near(-2, 1e-4));
    CHECK(particle.width == near(0.2, 1e-6));
    CHECK(player.sprites().at(0).y == near(2.5, 1e-4));
    CHECK(player.sprites().at(0).width == near(0.2, 1e-6));
    CHECK(player.world.bounds(player.handle)->max.y == near(2.6, 0.05));

    REQUIRE(player.play_to(2).events.size() == 1);
    CHECK(player.events[0].time == near(1, 1e-3));
    CHECK(player.events[0].position.x == near(5, 1e-2));
    CHECK(player.events[0].position.y == near(1, 1e-3));
    CHECK(player.events[0].normal == glm::vec3(0, 1, 0));
}

TEST_CASE("With y up, angles and directions turn towards the game's +y") {
    const Effect effect = compile(
        in_system("<PointEmitter Burst='1' X='50'><Burst Count='1' Trigger='go'/></PointEmitter>"));
    Player player(effect, {.angle = 90}, metres);
    player.world.trigger(player.handle, "go", {2, 0, 0}, glm::vec3(0, 1, 0));
    const Particles particles = player.play_to(0.1).particles();
    REQUIRE(particles.size() == 2);
    for (const Particle& particle : particles) CHECK(particle.position.y == near(1, 1e-5));
    CHECK(particles[1].position.x == near(2, 1e-5));
}

TEST_CASE("With y up, what is lower on the screen is still in front") {
    World world(metres);
    const Effect effect = compile(in_system("<PointEmitter Burst='1' Sort='Y'/>"));
    for (const float y : {1.0F, 3.0F, 2.0F}) world.spawn(effect, {.position = {0, y, 0}});
    DrawList list;
    world.collect(list);
    DrawCursor cursor(list);
    std::vector<float> behind;
    while (const std::optional<Batch> batch = cursor.next(0, 1.5F))
        for (std::size_t i = 0; i < batch->size; ++i) behind.push_back(std::round((*batch)[i].y));
    CHECK(behind == std::vector<float>{3, 2});
}

TEST_CASE("The game is asked about all instances together, with their data and masks") {
    const Effect effect =
        compile(in_system("<PointEmitter Burst='4' Speed='10' LifeSpan='9'><HostCollider "
                          "Mask='4294967294'/></PointEmitter>"));
    Ground ground(1000, -1);
    World world({.collisions = &ground});
    for (std::uint64_t i = 0; i < 50; ++i) world.spawn(effect, {.user_data = i});
    world.update(0.1);
    ground.calls = 0;
    for (int frame = 0; frame < 10; ++frame) world.update(1.0 / 60);
    CHECK(ground.calls <= 20);
    CHECK(ground.askers.size() == 50);
    CHECK(*ground.askers.rbegin() == std::pair<std::uint64_t, std::uint32_t>(49, 0xFFFFFFFE));
}

TEST_CASE("Particles at rest seldom ask, and fall when the ground goes") {
    Ground ground(10, -1);
    Player player(compile(in_system("<PointEmitter Burst='20' LifeSpan='99'><HostCollider "
                                    "Restitution='0' Friction='1'/></PointEmitter>",
                                    "Gravity='0,500'")),
                  {}, {.collisions = &ground});
    player.play_to(1);
    ground.asked = 0;
    CHECK(player.play_to(2).particles().at(0).position.y == near(10, 0.01));
    CHECK(ground.asked < 20 * 60 / 3);
    ground.is_there = false;
    CHECK(player.play_to(2.5).particles().at(0).position.y > 30);
}

TEST_CASE("A top-down effect is 2D to a game, and its heights go up the screen") {
    const std::string top_down = "Dimensions='3' Projection='TopDown'";
    const Effect effect =
        compile(in_system("<PointEmitter Burst='1' Position='10,30,5'><Draw Offset='{Expr vec(0, "
                          "-position.y, 0)}' Color='Black' Layer='-1'/></PointEmitter>",
                          top_down));
    CHECK(effect.dimensions() == 2);
    Player player(effect, {.position = {100, 200, 0}});
    const std::vector<Sprite> sprites = player.sprites();
    REQUIRE(sprites.size() == 2);
    CHECK((sprites[0].x == 110 && sprites[0].y == 205 && sprites[0].color.r == 0));
    CHECK((sprites[1].x == 110 && sprites[1].y == 175));
    CHECK(sprites[1].width == emit_one("").width);
    CHECK(player.particles().at(0).position == glm::vec3(110, 205, 30));

    const std::vector<Sprite> sorted =
        Player(compile(in_system("<PointEmitter Burst='1' Position='1,90,9' "
                                 "Sort='Y'/><PointEmitter Burst='1' Position='2,0,3' Sort='Y'/>",
                                 top_down)))
            .sprites();
    CHECK(sorted.at(0).x == 2);
}

}  // namespace mote::test
