// What a draw list holds, and in which order.
#include "tests/support/effects.hpp"

namespace mote::test {
namespace {

std::vector<float> widths(const Player& player) {
    std::vector<float> all;
    for (const Sprite& sprite : player.sprites()) all.push_back(sprite.width);
    return all;
}

std::vector<float> widths(const std::string& emitters, double seconds = 0) {
    return widths(Player(compile(in_system(emitters))).play_to(seconds));
}

std::vector<Vertex> triangles(const std::string& attributes, const SpawnOptions& options = {}) {
    const Player player(compile(in_system("<PointEmitter Burst='1' " + attributes + "/>")),
                        options);
    DrawList list;
    player.world.collect(list);
    std::vector<Vertex> vertices(vertices_per_sprite);
    REQUIRE(expand_to_triangles(list.batches()[0], vertices) == 1);
    return vertices;
}

}  // namespace

TEST_CASE("Sizes that are stored for each particle are drawn, in a world's first collect too") {
    for (const std::string count : {"3", "300000"}) {
        const Player player(compile(in_system("<PointEmitter Burst='" + count +
                                              "' ParticleWidth='1..2' ParticleHeight='5..6'/>")));
        CHECK(std::ranges::all_of(player.sprites(), [](const Sprite& sprite) {
            return sprite.width <= 2 && sprite.height >= 5;
        }));
    }
}

TEST_CASE("Curves start from their first key, and are sampled at the particle's age") {
    const std::string emission = GENERATE("Burst='1'", "Rate='0.5'");
    const double fps = GENERATE(from_range(frame_rates));
    Player player(
        compile(in_system("<PointEmitter " + emission +
                          " LifeSpan='2' Opacity='{Curve 0, 1}' Size='{Curve 0, 40}'/>")));
    CHECK(player.sprites().at(0).width == 0);
    CHECK(player.sprites().at(0).color.a == 0);
    const Sprite later = player.play_to(0.507, fps).sprites().at(0);
    CHECK(later.width == about(40 * 0.2535));
    CHECK(later.color.a == near(255 * 0.2535, 1));
}

TEST_CASE("A death leaves the others in their order") {
    const std::string emitter =
        "<PointEmitter Rate='10' Duration='0.4' LifeSpan='{Expr id eq 0 ? 0.5 : 9}' Size='{Expr id "
        "+ 1}' ";
    CHECK(widths(emitter + "/>", 0.45) == std::vector<float>{1, 2, 3, 4});
    CHECK(widths(emitter + "/>", 0.55) == std::vector<float>{2, 3, 4});
    CHECK(widths(emitter + "Sort='Newest'/>", 0.55) == std::vector<float>{4, 3, 2});
}

TEST_CASE("The draw list holds exactly the living, through many compactions") {
    Player player(
        compile(in_system("<PointEmitter Rate='3000' LifeSpan='0..1' Speed='50' Size='{Expr id}' "
                          "Color='Red..Blue' Spin='9'><Vortex/></PointEmitter>")));
    for (int frame = 1; frame < 150; frame += 7) {
        const Particles particles = player.play_to(frame / 61.0).particles();
        const auto same = [](const Sprite& s, const Particle& p) {
            return s.x == p.position.x && s.y == p.position.y && s.width == p.width &&
                   s.rotation == p.rotation && s.color == p.color;
        };
        CHECK(std::ranges::equal(player.sprites(), particles, same));
        CHECK(std::ranges::is_sorted(particles, {}, &Particle::id));
        CHECK(player.world.particle_count() == particles.size());
    }
}

TEST_CASE("Layers draw from the lowest, and emitters sorted by y draw together") {
    CHECK(widths(R"(<PointEmitter Burst='1' Size='1' Layer='1'/><PointEmitter Burst='1' Size='2'/>
        <PointEmitter Burst='1' Size='3' Layer='-1'/><PointEmitter Burst='1' Size='4'/><PointEmitter Burst='1' Sprite='None'/>)") ==
          std::vector<float>{3, 2, 4, 1});

    const Player player(compile(in_system(R"(
        <LineEmitter Burst='3' Along='Even' From='0,20' To='0,-20' Size='1' Sort='Y'/><PointEmitter Burst='1' Size='9'/>
        <LineEmitter Burst='2' Along='Even' From='0,-10' To='0,30' Size='2' Sort='Y' Blend='Add'/>)")));
    CHECK(widths(player) == std::vector<float>{1, 2, 1, 1, 2, 9});
    DrawList list;
    player.world.collect(list);
    REQUIRE(list.batches().size() == 5);
    CHECK(list.batches()[1].material.blend.mode == BlendMode::Add);
    CHECK(list.batches()[2].size == 2);
}

TEST_CASE("A flipbook plays once over the life, or as Frame and FrameRate say") {
    const auto frame = [](const std::string& attributes, double seconds) {
        return Player(
                   compile(in_system("<PointEmitter Burst='1' Frames='4x2' " + attributes + "/>")))
            .play_to(seconds)
            .sprites()
            .at(0)
            .frame;
    };
    CHECK(frame("", 0) == 0);
    CHECK(frame("", 0.4) == 3);
    CHECK(frame("", 0.9999) == 7);
    CHECK(frame("Frame='5'", 0.9) == 5);
    CHECK(frame("FrameRate='20'", 0.51) == 2);
    CHECK(frame("Frame='3' FrameRate='20'", 0.51) == 5);
}

TEST_CASE("Sprites turn, spin, align and stretch") {
    CHECK(emit_one("Rotation='10' Spin='90'", 0.5).rotation == about(55));
    const Particle aligned = emit_one(
        "Velocity='-30,40' Align='Velocity' Rotation='10' Stretch='0.1' Size='4' Scale='2'");
    CHECK(aligned.rotation == about(126.87 + 10));
    CHECK(aligned.width == about(8 + 5));
    CHECK(aligned.height == 8);
}

TEST_CASE("Triangles have the sprite's corners, cell and premultiplied colour") {
    const std::vector<Vertex> turned =
        triangles("X='100' ParticleWidth='20' ParticleHeight='10' Rotation='90' Color='#80FF4000'");
    CHECK(turned[0].x == about(105));
    CHECK(turned[0].y == about(-10));
    CHECK(turned[5].x == about(95));
    CHECK(turned[0].color == Color{128, 32, 0, 128});
    CHECK(triangles("Color='#80FF4000' BlendFactors='SrcAlpha One'")[0].color ==
          Color{255, 64, 0, 128});

    const float side = turned[5].u;
    const std::vector<Vertex> cell =
        triangles("Frames='4x2' Frame='6' Filter='Nearest'", {.scale = {-1, 1, 1}});
    CHECK(cell[0].u == side * 3 / 4);
    CHECK(cell[5].u == side * 2 / 4);
    CHECK(cell[0].v == side / 2);
}

TEST_CASE("A draw list outlives the world and the effect") {
    DrawList list;
    Player(compile(in_system("<PointEmitter Burst='2' X='5'/>"))).world.collect(list);
    REQUIRE(list.sprite_count() == 2);
    const Batch& batch = list.batches()[0];
    CHECK(batch[1].x == 5);
    CHECK(batch.texture->pixels.size() ==
          std::size_t{batch.texture->width} * batch.texture->height * 4);
}

}  // namespace mote::test
