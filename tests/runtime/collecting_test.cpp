// Bounds, culling, and how a game's draw calls come out.
#include <glm/trigonometric.hpp>

#include "tests/support/effects.hpp"

namespace mote::test {
namespace {

std::vector<std::size_t> batch_sizes(const World& world) {
    DrawList list;
    world.collect(list);
    std::vector<std::size_t> sizes;
    for (const Batch& batch : list.batches()) sizes.push_back(batch.size);
    return sizes;
}

bool is_within(const Box& box, float x, float y) {
    constexpr float slack = 0.001F;
    return x >= box.min.x - slack && x <= box.max.x + slack && y >= box.min.y - slack &&
           y <= box.max.y + slack;
}

}  // namespace

TEST_CASE(
    "A particle on screen is drawn though its emitter is not, and an unseen effect ends on time") {
    const Effect effect = compile(in_system(
        "<PointEmitter Burst='2' Velocity='{Expr vec(1100 * id, 0)}' LifeSpan='2' Size='8'/>"));
    Player player(effect, {.position = {-1000, 50, 0}});
    player.looking.view = Rectangle{{0, 0}, {200, 100}};
    CHECK(player.play_to(0.5).sprites().empty());
    const std::vector<Sprite> seen = player.play_to(1).sprites();
    REQUIRE(seen.size() == 1);
    CHECK(seen[0].x == about(100));
    const Box box = *player.world.bounds(player.handle);
    CHECK(box.min.x == about(-1000 - 4 * std::sqrt(2)));
    CHECK(box.max.x == about(100 + 4 * std::sqrt(2)));
    CHECK(box.max.y == about(50 + 4 * std::sqrt(2)));

    CHECK(player.play_to(1.99).sprites().empty());
    CHECK(player.world.alive(player.handle));
    CHECK(!player.play_to(2).world.alive(player.handle));
    CHECK(!player.world.bounds(player.handle));
}

TEST_CASE("Culling keeps all that touches the view, in order, and nothing that is far from it") {
    Player player(
        compile(in_system("<BoxEmitter Burst='3000' Extent='600' ParticleWidth='2..60' "
                          "ParticleHeight='2..9' Rotation='0..360'/>")));
    player.world.shift_origin({1000, 0, 0});
    const std::vector<Sprite> all = player.sprites();
    player.looking.view = Rectangle{{900, -50}, {1100, 50}};
    const std::vector<Sprite> kept = player.sprites();
    auto next = kept.begin();
    for (const Sprite& s : all) {
        const bool is_kept = next != kept.end() && next->x == s.x && next->y == s.y;
        if (is_kept) ++next;
        const float gap_x = std::fabs(s.x - 1000) - 100;
        const float gap_y = std::fabs(s.y) - 50;
        const float cosine = std::fabs(std::cos(glm::radians(s.rotation)));
        const float sine = std::fabs(std::sin(glm::radians(s.rotation)));
        const bool touches = 2 * gap_x < s.width * cosine + s.height * sine - 0.01 &&
                             2 * gap_y < s.width * sine + s.height * cosine - 0.01;
        if (touches && !is_kept) FAIL("culled at " << s.x << ',' << s.y);
        if (std::max(gap_x, gap_y) > s.width + s.height && is_kept)
            FAIL("kept at " << s.x << ',' << s.y);
    }
    CHECK(next == kept.end());
    CHECK(kept.size() > 3000 / 18);
}

TEST_CASE("Bounds hold every corner that is drawn") {
    const std::string emitter = GENERATE(
        "<PointEmitter Rate='90' Speed='90' Align='Velocity' Stretch='0.5' Offset='30,0'/>",
        "<PointEmitter Rate='90' Speed='90' Size='3' Stroke='Red' StrokeThickness='9'/>",
        "<PointEmitter Burst='3' Speed='90' Size='1'><Trail Width='{Curve 0, 80, "
        "0}'/></PointEmitter>",
        "<PointEmitter Burst='3' Speed='90' Size='1' LifeSpan='0.4'><Trail "
        "Width='80'/></PointEmitter>",
        "<PointEmitter Rate='9' Velocity='90,0' Size='1'><Ribbon Across='0,70'/></PointEmitter>",
        "<PathEmitter Burst='3' Data='M0,0 90,0 0,50' Along='Even' "
        "Size='30'><Ribbon/></PathEmitter>",
        "<MeatballEmitter Burst='3' Size='1' ShowSprings='True' SpringWidth='50'/>");
    CAPTURE(emitter);
    Player player(compile(in_system(emitter)), {.position = {300, 0, 0}, .scale = glm::vec3(2)});
    const Box box = *player.play_to(0.5).world.bounds(player.handle);
    DrawList list;
    player.world.collect(list);
    std::size_t outside = 0;
    for (const Batch& batch : list.batches()) {
        std::vector<Vertex> corners(batch.size * vertices_per_sprite);
        expand_to_triangles(batch, corners);
        for (const Vertex& corner : corners)
            outside += is_within(box, corner.x, corner.y) ? 0U : 1U;
    }
    CHECK(list.sprite_count() > 0);
    CHECK(outside == 0);
    CHECK(box.max.x - box.min.x < 600);
}

TEST_CASE("Batches merge across instances and effects where the order allows") {
    const auto pair_of = [](const std::string& blend) {
        return compile(in_system("<PointEmitter Burst='2' Blend='" + blend +
                                 "'/><PointEmitter Burst='3' Sprite='Square' Blend='" + blend +
                                 "'/>"));
    };
    const auto sizes_of = [](std::initializer_list<Effect> effects) {
        World world;
        for (const Effect& effect : effects) world.spawn(effect);
        return batch_sizes(world);
    };
    using Sizes = std::vector<std::size_t>;
    const Effect dots = compile(in_system("<PointEmitter Burst='4'/>"));
    const Effect red_dots = compile(in_system("<PointEmitter Burst='1' Color='Red' Size='3'/>"));
    CHECK(sizes_of({dots, red_dots, dots}) == Sizes{9});
    CHECK(sizes_of({pair_of("Alpha"), pair_of("Alpha")}) == Sizes{2, 3, 2, 3});
    CHECK(sizes_of({pair_of("Add"), pair_of("Add")}) == Sizes{4, 6});
    CHECK(sizes_of({pair_of("Add"), dots, pair_of("Add")}) == Sizes{2, 3, 4, 2, 3});

    Player player(dots);
    player.world.spawn(red_dots, {.position = {5, 0, 0}, .scale = glm::vec3(2)});
    const std::vector<Sprite> sprites = player.sprites();
    CHECK(std::tuple(sprites.at(3).x, sprites.at(3).width, sprites.at(3).color.g) ==
          std::tuple(0, 8, 255));
    CHECK(std::tuple(sprites.at(4).x, sprites.at(4).width, sprites.at(4).color.g) ==
          std::tuple(5, 6, 0));
}

TEST_CASE("A merged batch has a stream only for what differs between its sprites") {
    // The last of that many emitters differs from the others.
    const std::size_t count = GENERATE(2U, 16U, 17U, 40U);
    const auto merged = [count](const std::string& last, DrawList& list) {
        std::string emitters;
        for (std::size_t i = 1; i < count; ++i)
            emitters += "<PointEmitter Burst='1' Size='2' Color='Red'/>";
        Player(compile(in_system(emitters + "<PointEmitter Burst='1' " + last + "/>")))
            .world.collect(list);
        REQUIRE(list.batches().size() == 1);
        return list.batches()[0];
    };
    const auto look = [](const Sprite& s) {
        return std::tuple(s.width, s.height, s.rotation, s.color.b);
    };
    DrawList list;

    const Batch round = merged("Size='5' Color='Red'", list);
    CHECK(look(round[0]) == std::tuple(2, 2, 0, 0));
    CHECK(look(round[count - 1]) == std::tuple(5, 5, 0, 0));
    if (count <= 16) {
        CHECK(round.height.data == round.width.data);
        CHECK(round.rotation.stride + round.frame.stride + round.color.stride == 0);
    }

    const Batch tall =
        merged("ParticleWidth='2' ParticleHeight='7' Rotation='30' Color='Blue'", list);
    CHECK(look(tall[0]) == std::tuple(2, 2, 0, 0));
    CHECK(look(tall[count - 1]) == std::tuple(2, 7, about(30), 255));
}

TEST_CASE("A game can draw its own sprite between two particles, and between layers") {
    World world;
    const Effect column =
        compile(in_system("<LineEmitter From='0,40' Burst='3' Along='Even' Sort='Y'/>"));
    world.spawn(column, {.position = {0, 500, 0}, .layer = 1});
    world.spawn(column);
    world.spawn(compile(in_system("<PointEmitter Burst='1' Y='10' Sort='Y' Sprite='Star'/>")));
    world.spawn(compile(in_system("<PointEmitter Burst='1' Y='900' Layer='-1'/>")));
    DrawList list;
    world.collect(list);

    DrawCursor cursor(list);
    const auto ys_before = [&cursor](auto... place) {
        std::vector<float> ys;
        while (const auto piece = cursor.next(place...)) {
            for (std::size_t i = 0; i < piece->size; ++i) ys.push_back(piece->y[i]);
        }
        return ys;
    };
    CHECK(ys_before(-2).empty());
    CHECK(ys_before(0, 25.0F) == std::vector<float>{900, 0, 10, 20});
    CHECK(ys_before(0, 25.0F).empty());
    CHECK(ys_before(1, 510.0F) == std::vector<float>{40, 500});
    CHECK(ys_before() == std::vector<float>{520, 540});
}

}  // namespace mote::test
