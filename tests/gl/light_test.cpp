// The looks that know of light, of the eye and of what is solid. The camera is at z = 6.
#include <fmt/format.h>

#include "tests/gl/screen.hpp"
#include "tests/support/scene.hpp"

namespace mote::test {
namespace {

const Camera from_ahead = with_matrices({{0, 0, 6}});

Color middle_of(Screen& screen, const std::string& emitters) {
    return screen.show(deep(emitters), 0, {0, 0, 0}, from_ahead).at(128, 128);
}

}  // namespace

TEST_CASE("The world's light falls on meshes and lit sprites, and survives a snapshot") {
    const std::string look =
        GENERATE("Mesh='Quad'", "Mesh='Cube'", "Mesh='Quad' Intensity='{Curve 1, 2}'",
                 "Sprite='Square' Lighting='1'");
    CAPTURE(look);
    Screen screen;
    const Effect effect = deep("<PointEmitter Burst='1' Size='3' " + look + "/>");
    Player player(effect);
    REQUIRE(player.world.set_light({glm::vec3(0, -0.8, -0.6), {1, 0.5, 0}, {0, 0.1, 0.2}}));
    World restored;
    REQUIRE(restored.restore(snapshot_of(player.world), {&effect, 1}));
    CHECK(is_close(screen.draw(restored, from_ahead).at(128, 128), {153, 102, 51}, 2));
    CHECK(!player.world.set_light({glm::vec3(0)}));
    CHECK(!player.world.set_light({.color = glm::vec3(NAN)}));
}

TEST_CASE("A sprite is lit as a ball, or by its normal map") {
    const Folder folder;
    folder.write("up.png", Bitmap{1, 1, {{128, 255, 128}}});
    Screen screen;
    const auto lit_from_above = [&](const std::string& attributes) {
        Player player(compile_in(folder, still_square("Size='200' " + attributes)));
        REQUIRE(player.world.set_light({glm::vec3(0, 1, 0), glm::vec3(1), glm::vec3(0)}));
        return screen.draw(player.world);
    };
    const Bitmap ball = lit_from_above("Lighting='1' Rotation='90'");
    CHECK(ball.at(128, 128 - 60).r == near(255 * 0.6, 2));
    CHECK(ball.at(128, 128 + 60).r == 0);
    CHECK(lit_from_above("Lighting='0.5'").at(128, 128 + 60).r == near(128, 1));
    CHECK(lit_from_above("NormalMap='up.png'").at(128, 128 + 60).r == near(255, 1));
    CHECK(lit_from_above("NormalMap='up.png' FlipY='True'").at(128, 128 - 60).r == 0);
}

TEST_CASE("Rim and facing grow towards the outline") {
    Screen screen;
    const std::string slanted =
        "<PointEmitter Burst='1' Mesh='Quad' Size='3' Orientation='0,60,0' Lighting='0' ";
    CHECK(middle_of(screen, slanted + "Pixel='{Expr rgb(facing, normal.x, normal.y)}'/>").r ==
          near(128, 2));
    CHECK(middle_of(screen, slanted + "Pixel='{Expr rgb(facing, normal.x, normal.y)}'/>").g ==
          near(255 * std::sin(glm::radians(60.0)), 2));
    CHECK(is_close(middle_of(screen, slanted + "Color='Blue' Rim='Red'/>"), {64, 0, 255}, 2));
}

TEST_CASE("Soft fades in front of what is solid, and NearFade near the camera") {
    Screen screen(256, {Storage::Bytes, GENERATE(false, true)});
    const std::string wall =
        "<PointEmitter Burst='1' Z='-0.5' Mesh='Quad' Size='3' Color='Black'/>";
    CHECK(middle_of(screen, wall + still_square("Size='1' Soft='2'")).r == near(64, 2));
    CHECK(middle_of(screen, still_square("Size='1' Soft='2'")).r == 255);
    CHECK(middle_of(screen, still_square("Size='1' NearFade='8'")).r == near(191, 2));
}

TEST_CASE("What stands in front of a distortion keeps its shape, and holes show a far wall") {
    Screen screen;
    const auto area = [&](const std::string& emitters) {
        return sum_of(screen.show(deep(emitters), 0, {0, 0, 0}, from_ahead), &Color::r);
    };
    const std::string cube = "<PointEmitter Burst='1' Mesh='Cube' Z='1' Size='1' Lighting='0' ";
    CHECK(area(cube + "/><PointEmitter Burst='1' Sprite='Glow' Z='-1' Size='4' Color='Transparent' "
                      "Distort='0.6'/>") == near(area(cube + "/>"), 10));
    CHECK(area(cube + "Dissolve='0.5'/>") > 0.6 * area(cube + "/>"));
}

TEST_CASE("A lit strip has no seams") {
    Screen screen;
    const Bitmap tube =
        screen.show(compile(in_system(
                        "<PointEmitter Burst='1' LifeSpan='2' X='-80' Velocity='150,0' "
                        "Sprite='None'><Trail Time='1' Width='60' Lighting='1'/></PointEmitter>")),
                    1);
    for (int x = 60; x < 190; ++x) CHECK(is_close(tube.at(x, 110), tube.at(59, 110), 2));
}

TEST_CASE("Soft sees the depth that a game lends") {
    Screen screen;
    const glm::vec4 wall = from_ahead.matrices->projection * glm::vec4(0, 0, -7, 1);
    const std::vector<float> depths(std::size_t{256} * 256, (wall.z / wall.w + 1) / 2);
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, 256, 256, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
                 depths.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    REQUIRE(screen.renderer.draw(Player(deep(still_square("Size='1' Soft='2'"))).world, from_ahead,
                                 {.depth_texture = texture}));
    CHECK(screen.picture().at(128, 128).r == near(128, 2));
}

TEST_CASE("Sprites stand upright or as they are turned, and a mesh has three sizes") {
    Screen screen;
    const auto area = [&](const std::string& attributes, glm::vec3 eye) {
        const glm::mat4 unit_to_pixels = glm::ortho(-2.0F, 2.0F, -2.0F, 2.0F, 0.0F, 20.0F);
        const Camera camera{
            .matrices = {{glm::lookAt(eye, glm::vec3(0), glm::vec3(0, 1, 0)), unit_to_pixels}}};
        return sum_of(screen.show(deep("<PointEmitter Burst='1' " + attributes + "/>"), 0,
                                  {0, 0, 0}, camera),
                      &Color::r) /
               (64 * 64);
    };
    CHECK(area("Sprite='Square' Size='2' Align='Upright'", {3, 4, 0}) == near(4 * 0.6, 0.05));
    CHECK(area("Sprite='Square' Size='2' Orientation='0,60,0'", {0, 0, 6}) == near(2, 0.05));
    const std::string box =
        "Mesh='Cube' Lighting='0' ParticleWidth='1' ParticleHeight='2' ParticleDepth='3' ";
    CHECK(area(box, {0, 0, 6}) == near(2, 0.05));
    CHECK(area(box, {6, 0, 0}) == near(6, 0.05));
    CHECK(area(box + "Orientation='90,90,0'", {0, 0, 6}) == near(6, 0.05));
}

}  // namespace mote::test
