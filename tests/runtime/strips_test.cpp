// Trails and ribbons: their lengths, their joins and their textures.
#include <glm/geometric.hpp>

#include "tests/support/effects.hpp"

namespace mote::test {
namespace {

glm::vec2 corner(const Quad& quad, std::size_t i) { return {quad[i].x, quad[i].y}; }

float length_of(const Quad& quad) {
    return glm::distance(corner(quad, 0) + corner(quad, 1), corner(quad, 2) + corner(quad, 3)) / 2;
}

double total_length(const std::vector<Quad>& quads) {
    double total = 0;
    for (const Quad& quad : quads) total += length_of(quad);
    return total;
}

// How many triangles cover the point.
int layers_at(const std::vector<Quad>& quads, glm::vec2 point) {
    int layers = 0;
    for (const Quad& quad : quads) {
        for (const std::size_t first : {0U, 1U}) {
            int left = 0;
            for (std::size_t i = 0; i < 3; ++i) {
                const glm::vec2 a = corner(quad, first + i) - point;
                const glm::vec2 b = corner(quad, first + (i + 1) % 3) - point;
                left += a.x * b.y - a.y * b.x > 0 ? 1 : a.x * b.y - a.y * b.x < 0 ? -1 : 0;
            }
            layers += std::abs(left) == 3 ? 1 : 0;
        }
    }
    return layers;
}

Player ribbon_along(const std::string& points, const std::string& ribbon = {}) {
    return Player(compile(in_system("<PathEmitter Data='M" + points +
                                    "' Burst='3' Along='Even' Size='10'><Ribbon " + ribbon +
                                    "/></PathEmitter>")));
}

}  // namespace

TEST_CASE("A trail is as long as its time, at any frame rate") {
    for (const std::string time : {"0.5", "0.013", "7"}) {
        const Effect effect = compile(in_system(
            "<PointEmitter Burst='1' Delay='0.007' LifeSpan='99' Velocity='200,0'><Trail Time='" +
            time + "'/></PointEmitter>"));
        for (const double fps : frame_rates) {
            CAPTURE(time, fps);
            Player player(effect);
            CHECK(total_length(player.play_to(0.017, fps).quads()) == about(2));
            CHECK(total_length(player.play_to(8.004, fps).quads()) == about(200 * std::stod(time)));
        }
        CHECK(is_cut_proof(effect, 1.234));
    }
}

TEST_CASE("No piece joins two particles' trails") {
    Player player(
        compile(in_system("<LineEmitter To='0,1000' Along='Even' Burst='2' LifeSpan='9' "
                          "Velocity='200,0'><Trail Time='0.5'/></LineEmitter>")));
    const std::vector<Quad> quads = player.play_to(2).quads();
    CHECK(total_length(quads) == about(200));
    for (const Quad& quad : quads) CHECK(length_of(quad) < 200.1 / 60);
}

TEST_CASE("A trail drains after its particle's death, and only then does the instance finish") {
    Player player(
        compile(in_system("<PointEmitter Burst='1' LifeSpan='1.005' Velocity='200,0'><Trail "
                          "Time='0.5'/></PointEmitter>")));
    const std::vector<Quad> quads = player.play_to(1.305).quads();
    CHECK(player.particles().empty());
    CHECK(total_length(quads) == about(40));
    CHECK(quads.back()[0].x == about(201));
    CHECK(player.world.alive(player.handle));
    CHECK(!player.play_to(1.55).world.alive(player.handle));
}

TEST_CASE("Trails stay with their particles as the dead are packed away") {
    const Effect effect =
        compile(in_system("<LineEmitter To='0,5000' Rate='400' LifeSpan='0.003..0.4' "
                          "Velocity='100,0'><Trail Time='0.05..0.3'/></LineEmitter>"));
    const std::vector<Quad> quads = Player(effect).play_to(3).quads();
    CHECK(quads.size() > 500);
    CHECK(std::ranges::all_of(
        quads, [](const Quad& quad) { return quad[0].y == quad[2].y && length_of(quad) < 1.76; }));
    CHECK(is_cut_proof(effect, 1.777));
}

TEST_CASE("A trail's curves run from its head, and multiply the particle's colour") {
    Player player(
        compile(in_system("<PointEmitter Burst='1' LifeSpan='9' Velocity='200,0' Color='Yellow' "
                          "Opacity='0.5' BlendFactors='One One'><Trail Time='0.5' Width='{Curve "
                          "20, 0}' Color='Cyan' Opacity='{Curve 1, 0}'/></PointEmitter>")));
    for (const Quad& quad : player.play_to(1).quads()) {
        const double from_head = (200 - quad[0].x) / 100;
        CHECK(std::fabs(quad[0].y - quad[1].y) == about(20 * (1 - from_head)));
        CHECK(is_close(quad[0].color,
                       {0, 255, 0, static_cast<std::uint8_t>(127.5 * (1 - from_head))}));
    }
}

TEST_CASE("A teleport breaks strips") {
    for (const char* emitter :
         {"<PointEmitter Rate='100'><Ribbon/></PointEmitter>",
          "<PointEmitter Burst='1' Space='Local'><Trail Time='1'/></PointEmitter>"}) {
        World world;
        const Handle handle = world.spawn(compile(in_system(emitter)));
        for (int frame = 1; frame <= 40; ++frame) {
            const float x = static_cast<float>(frame) + (frame > 20 ? 1000.0F : 0);
            if (frame == 21) world.teleport(handle, {x - 1, 0, 0});
            world.move(handle, {x, 0, 0});
            world.update(0.01);
        }
        DrawList list;
        world.collect(list);
        const std::vector<Quad> quads(list.batches()[0].quads,
                                      list.batches()[0].quads + list.batches()[0].size);
        CHECK(total_length(quads) == near(39, 2));
    }
}

TEST_CASE("A right angle is mitred, and a hairpin rounded, with no gap and no spike") {
    const std::vector<Quad> square = ribbon_along("0,0 50,0 50,50").quads();
    for (const glm::vec2 inside : {glm::vec2(54.5, -4.1), {45.5, 4.1}, {20.3, 4.9}, {54.9, 30.2}})
        CHECK(layers_at(square, inside) == 1);
    CHECK(layers_at(square, {44.5, 5.6}) == 0);

    for (const char* end : {"0,0 50,0 0.25,5", "0,0 50,0 0.25,-5", "0,0 50,0 0,0"}) {
        const std::vector<Quad> hairpin = ribbon_along(end).quads();
        CAPTURE(end);
        for (const glm::vec2 outside : {glm::vec2(54.2, 0.3), {52.8, 3.1}, {52.9, -3.2}})
            CHECK(layers_at(hairpin, outside) == 1);
        for (const Quad& quad : hairpin)
            CHECK(std::ranges::all_of(quad, [](const Vertex& v) { return v.x < 55.1; }));
    }
}

TEST_CASE("A texture stretches, tiles or scrolls") {
    // The built-in band is 64 texels long, and its +x points to the head.
    const std::vector<Quad> stretched = ribbon_along("0,0 100,0").quads();
    for (const Quad& quad : stretched) CHECK(quad[0].u == about(quad[0].x * 0.64));

    const std::vector<Quad> tiled =
        ribbon_along("0,0 100,0", "Tile='20' Scroll='0.5'").play_to(0.5).quads();
    CHECK(total_length(tiled) == about(100));
    for (const Quad& quad : tiled) {
        const double middle = (quad[0].x + quad[2].x) / 2;
        CHECK((quad[0].u + quad[2].u) / 2 == about(64 * std::fmod(middle / 20 + 0.25, 1)));
    }
}

TEST_CASE("A blade's ribbon spans its Across, and replaces the sprites") {
    const Player blade = ribbon_along("0,0 100,0", "Across='6,40'");
    CHECK(blade.sprites().empty());
    REQUIRE(blade.quads().size() == 2);
    for (const Quad& quad : blade.quads())
        CHECK(corner(quad, 0) - corner(quad, 1) == glm::vec2(6, 40));
}

}  // namespace mote::test
