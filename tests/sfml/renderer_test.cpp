// What a game asks of the renderer, on both of its paths.
#include <SFML/Graphics/RectangleShape.hpp>
#include <SFML/Graphics/Shader.hpp>

#include "tests/sfml/canvas.hpp"

namespace mote::test {
namespace {

#define ON_BOTH_PATHS sfml::Renderer(GENERATE(always_instanced, never_instanced))

void add_square(World& world, glm::vec2 centre, const std::string& attributes) {
    world.spawn(compile(in_system("<PointEmitter Burst='1' Sprite='Square' " + attributes + "/>")),
                {.position = {centre, 0}});
}

std::size_t items_seen(const World& world, const CollectOptions& options) {
    DrawList list;
    world.collect(list, options);
    return list.sprite_count();
}

}  // namespace

TEST_CASE("SFML: the view, its viewport and the transform all place a sprite", "[.display]") {
    Canvas canvas;
    sfml::Renderer renderer = ON_BOTH_PATHS;
    World world;
    add_square(world, {4, 2}, "Size='4' Color='Lime'");
    add_square(world, {11, 2}, "Size='4' Color='Red'");

    // The bottom right quarter shows 32 units from 1000,1000: one to a pixel.
    sf::View view({1016, 1016}, {32, 32});
    view.setViewport({{0.5F, 0.5F}, {0.5F, 0.5F}});
    canvas.target.setView(view);
    sf::RenderStates states;
    states.transform.translate({996, 1010}).scale({2, 2});
    renderer.draw(canvas.target, world, states);

    CHECK(canvas.at(32 + 4, 32 + 14) == lime);
    CHECK(canvas.at(32 + 18, 32 + 16) == red);
    CHECK(canvas.at(32 + 11, 32 + 14) == black);
    CHECK(canvas.at(4, 14) == black);
    CHECK(canvas.target.getView().getCenter() == view.getCenter());
}

#if SFML_VERSION_MAJOR >= 3
TEST_CASE("SFML: an effect can be a stencil, and be drawn through one", "[.display]") {
    Canvas canvas;
    REQUIRE(canvas.target.resize({64, 64}, {.stencilBits = 8}));
    canvas.target.clear(sf::Color::Black, 0);
    sfml::Renderer renderer = ON_BOTH_PATHS;
    World mask;
    add_square(mask, {16, 32}, "Size='16' Color='Red'");
    World world;
    add_square(world, {32, 32}, "Size='200' Color='#8000FF00'");

    using Test = sf::StencilComparison;
    using Change = sf::StencilUpdateOperation;
    renderer.draw(canvas.target, mask,
                  sf::StencilMode{Test::Always, Change::Replace, 1, 255, true});
    renderer.draw(canvas.target, world, sf::StencilMode{Test::Equal, Change::Keep, 1, 255, false});
    CHECK(canvas.at(16, 32) == Color{0, 128, 0});
    CHECK(canvas.at(48, 32) == black);
}
#endif

TEST_CASE("SFML: one line keeps particles on the card", "[.display]") {
    Canvas canvas;
    World world;
    sfml::Renderer renderer;
    world.set_simulator(renderer.simulator());
    REQUIRE(canvas.target.setActive(false));
    add_square(world, {10, 10},
               "Size='4' Color='Lime' Gravity='{Expr vec(0, 80 + 0 * position.x)}' Velocity='40,0' "
               "Simulation='Gpu'");
    world.update(0.5);
    CHECK(world.statistics().gpu_particles == 1);

    sf::Shader shader;
    REQUIRE(shader.loadFromMemory("void main() { gl_FragColor = gl_Color; }",
                                  sf::Shader::Type::Fragment));
    REQUIRE(renderer.draw(canvas.target, world,
                          sf::RenderStates(GENERATE(false, true) ? &shader : nullptr)));
    CHECK(canvas.at(30, 20) == lime);
    CHECK(canvas.at(10, 10) == black);
    CHECK(world.simulator_status());
}

TEST_CASE("SFML: only what the view shows is collected", "[.display]") {
    Canvas canvas;
    World world;
    for (const float x : {-300.0F, -2.0F, 32.0F, 76.0F, 300.0F})
        add_square(world, {x, 32}, "Size='10'");
    CHECK(items_seen(world, sfml::seen_by(canvas.target)) == 2);
    CHECK(items_seen(world, sfml::seen_by(canvas.target, sf::Transform().translate({-280, 0}))) ==
          1);

    sfml::Renderer renderer(never_instanced);
    renderer.draw(canvas.target, world);
    CHECK(renderer.take_traffic().bytes == 2 * 6 * sizeof(sf::Vertex));
    CHECK(canvas.at(0, 32) == white);

    // Its corners now reach 32 sqrt 2 = 45 from the centre.
    sf::View turned = canvas.target.getView();
    turned.setRotation(angle_of(45));
    canvas.target.setView(turned);
    CHECK(items_seen(world, sfml::seen_by(canvas.target)) == 3);
}

TEST_CASE("SFML: a camera's picture fills the view, while 2D effects scroll with it",
          "[.display]") {
    Canvas canvas;
    sfml::Renderer renderer = ON_BOTH_PATHS;
    World world;
    // With 90 degrees the focal length is 32 pixels, so at a distance of 4 a unit is 8 of them.
    world.spawn(
        compile(in_system("<PointEmitter Burst='1' Position='2,1,0' Size='1' Color='Red'/>"
                          "<PointEmitter Rate='100' Position='-3,-2,0' Velocity='4,0,0' "
                          "Size='1' Color='Blue'><Ribbon/></PointEmitter>",
                          "Dimensions='3'")));
    add_square(world, {1010, 510}, "Size='8' Color='Lime'");
    world.update(0.9);
    canvas.target.setView(sf::View({1032, 532}, {64, 64}));
    renderer.draw(canvas.target, world, Camera{.position = {0, 0, 4}, .field_of_view = 90});
    CHECK(canvas.at(32 + 16, 32 - 8) == red);
    CHECK(canvas.at(32 + 16 + 6, 32 - 8) == black);
    CHECK(canvas.at(32 - 10, 32 + 16) == blue);
    CHECK(canvas.at(10, 10) == lime);
}

TEST_CASE("SFML: the game's shader is used, and may bring in what lies outside the view",
          "[.display]") {
    Canvas canvas;
    sf::Shader shader;
    REQUIRE(
        shader.loadFromMemory("void main() { gl_Position = gl_ModelViewProjectionMatrix * "
                              "(gl_Vertex - vec4(500,0,0,0)); }",
                              "void main() { gl_FragColor = vec4(0, 0, 1, 1); }"));
    World world;
    add_square(world, {520, 20}, "Size='10'");
    sfml::Renderer renderer(always_instanced);
    renderer.draw(canvas.target, world, &shader);
    CHECK(canvas.at(20, 20) == blue);
    CHECK(renderer.take_traffic().instanced_calls == 0);
}

TEST_CASE("SFML: a game draws by layer, by batch, and between particles", "[.display]") {
    Canvas canvas;
    sfml::Renderer renderer = ON_BOTH_PATHS;
    World world;
    add_square(world, {10, 36}, "Size='16' Color='Lime' Sort='Y'");
    add_square(world, {30, 28}, "Size='16' Color='Red' Sort='Y'");
    add_square(world, {50, 28}, "Size='16' Color='Blue' Layer='2'");
    DrawList list;
    GENERATE(true, false) ? sfml::collect(list, canvas.target, world) : world.collect(list);
    const auto row = [&] {
        return std::array{canvas.at(10, 32), canvas.at(30, 32), canvas.at(50, 32)};
    };

    renderer.draw_layer(canvas.target, list, 2);
    CHECK(row() == std::array{black, black, blue});
    renderer.draw(canvas.target, list.batches().front().slice(1, 1));
    CHECK(row() == std::array{lime, black, blue});

    sf::RectangleShape hero({64, 4});
    hero.setPosition({0, 30});
    DrawCursor cursor(list);
    renderer.draw_behind(canvas.target, cursor, 0, 32);
    CHECK(row() == std::array{lime, red, blue});
    canvas.target.draw(hero);
    renderer.draw(canvas.target, cursor);
    CHECK(row() == std::array{lime, white, blue});
}

TEST_CASE("SFML: a texture is replaced by name, from straight alpha", "[.display]") {
    Canvas canvas(64, blue);
    sfml::Renderer renderer = ON_BOTH_PATHS;
    World world;
    add_square(world, {32, 32}, "Size='64'");
    const auto drawn_at = [&](unsigned x) {
        canvas.clear();
        renderer.draw(canvas.target, world);
        return canvas.at(x, 32);
    };
    CHECK(drawn_at(8) == white);

    REQUIRE(renderer.replace_texture("Square", blocks(2, 1, {{255, 0, 0, 128}, {0, 255, 0, 0}})));
    CHECK(is_close(drawn_at(8), {128, 0, 127}));
    CHECK(drawn_at(56) == blue);
    CHECK(drawn_at(32).g == 0);  // the clear half's green is not filtered in
    renderer.release_textures();
    CHECK(is_close(drawn_at(8), {128, 0, 127}));

    sf::Texture texture;
    CHECK(contains(renderer.replace_texture("Square", texture).error().message, "is empty"));
    REQUIRE(texture.loadFromImage(blocks(1, 1, {lime})));
    REQUIRE(renderer.replace_texture("Square", texture));
    CHECK(drawn_at(8) == lime);
    const unsigned too_wide = sf::Texture::getMaximumSize() + 1;
    const sf::Image wide = image_of(too_wide, 1, std::vector<Color>(too_wide));
    CHECK(renderer.replace_texture("Square", wide).error().code == ErrorCode::Graphics);
    CHECK(drawn_at(8) == lime);
    renderer.restore_texture("Square");
    CHECK(drawn_at(8) == white);
}

TEST_CASE("SFML: the game's atlas is drawn from, in every blend mode", "[.display]") {
    // Half-transparent red over 100,100,100.
    const auto [blend, right] = GENERATE(table<std::string, Color>({{"Alpha", {178, 50, 50}},
                                                                    {"Add", {228, 100, 100}},
                                                                    {"Multiply", {100, 50, 50}},
                                                                    {"Screen", {178, 100, 100}},
                                                                    {"Subtract", {0, 100, 100}}}));
    Canvas canvas(64, {100, 100, 100});
    sfml::Renderer renderer = ON_BOTH_PATHS;
    sf::Texture atlas;
    REQUIRE(atlas.loadFromImage(blocks(2, 2, {lime, blue, white, {255, 0, 0, 128}})));
    World world;
    add_square(world, {32, 32}, "Size='64' Blend='" + blend + "'");
    REQUIRE(renderer.use_atlas("Square", atlas, {8, 8, 8, 8}));
    CHECK(contains(renderer.use_atlas("Square", atlas, {9, 8, 8, 8}).error().message, "outside"));
    renderer.draw(canvas.target, world);
    CHECK(is_close(canvas.at(1, 1), right));
    CHECK(is_close(canvas.at(62, 62), right));
}

TEST_CASE("SFML: a render texture serves as a live atlas, the right way up", "[.display]") {
    Canvas canvas;
    Canvas atlas(16, red);
    sfml::Renderer renderer = ON_BOTH_PATHS;
    World world;
    add_square(world, {32, 32}, "Size='64'");
    REQUIRE(renderer.use_atlas("Square", atlas.target.getTexture(), {0, 0, 8, 8},
                               sfml::Alpha::Premultiplied));
    atlas.target.draw(sf::RectangleShape({8, 4}));
    atlas.target.display();
    renderer.draw(canvas.target, world);
    CHECK(canvas.at(32, 8) == white);
    CHECK(canvas.at(32, 56) == red);
}

TEST_CASE("SFML: small batches from one atlas share a call", "[.display]") {
    Canvas canvas;
    World world;
    world.spawn(
        compile(in_system("<PointEmitter Burst='1' X='10' Y='10' Sprite='Star'/>"
                          "<PointEmitter Burst='1' X='30' Y='10' Sprite='Ring'/>")));
    sfml::Renderer renderer(never_instanced);
    renderer.draw(canvas.target, world);
    CHECK(renderer.take_traffic().vertex_array_calls == 2);

    sf::Texture atlas;
    REQUIRE(atlas.loadFromImage(blocks(2, 1, {red, lime})));
    REQUIRE(renderer.use_atlas("Star", atlas, {0, 0, 8, 8}));
    REQUIRE(renderer.use_atlas("Ring", atlas, {8, 0, 8, 8}));
    renderer.draw(canvas.target, world);
    CHECK(renderer.take_traffic().vertex_array_calls == 1);
    CHECK(canvas.at(10, 10) == red);
    CHECK(canvas.at(30, 10) == lime);
}

}  // namespace mote::test
