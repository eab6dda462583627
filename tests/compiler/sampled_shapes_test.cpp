// Births on texts, meshes, and each pixel of an image.
#include <glm/geometric.hpp>
#include <set>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {
namespace {

Particles on_mesh(const std::string& attributes) {
    return emit("<MeshEmitter Burst='20000' " + attributes + "/>", 0, "Dimensions='3'");
}

float farthest_axis(const Particle& particle) {
    const glm::vec3 distance = glm::abs(particle.position);
    return std::max({distance.x, distance.y, distance.z});
}

}  // namespace

TEST_CASE("A mesh's surface is sampled by area, and Outward is its normal") {
    const Particles all = on_mesh("Source='Cube' Extent='2' Direction='Outward' Speed='3'");
    CHECK(share(all, [](const Particle& p) { return std::abs(farthest_axis(p) - 1) < 1e-4; }) == 1);
    CHECK(share(all, [](const Particle& p) {
              return glm::distance(p.velocity, {0, 3, 0}) < 1e-3 && p.position.y > 0.999;
          }) == near(1.0 / 6, 0.01));

    const Folder folder;
    folder.write("two.obj",
                 "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 2 0 0\nv 5 0 0\nv 2 1 0\nf 1 2 3\nf 4 5 6\n");
    const Particles two =
        Player(load(folder.write(
                   "a.xml", in_system("<MeshEmitter Burst='20000' Source='two.obj' Extent='5'/>",
                                      "Dimensions='3'"))))
            .particles();
    const double left =
        std::ranges::min(two, {}, [](const Particle& p) { return p.position.x; }).position.x;
    CHECK(share(two, [left](const Particle& p) { return p.position.x - left < 1.5; }) ==
          near(0.25, 0.01));
}

TEST_CASE("A mesh's volume is filled evenly, and a hole stays empty") {
    const Particles cube = on_mesh("Source='Cube' Extent='2' Region='Volume'");
    CHECK(share(cube, [](const Particle& p) { return farthest_axis(p) < 0.5; }) ==
          near(0.125, 0.012));
    CHECK(share(cube, [](const Particle& p) { return farthest_axis(p) > 1.001; }) == 0);
    CHECK(share(on_mesh("Source='Torus' Extent='2' Region='Volume'"),
                [](const Particle& p) { return glm::length(p.position) < 0.2; }) == 0);
}

TEST_CASE("Each vertex of a mesh can be taken once") {
    const Particles corners =
        emit("<MeshEmitter Source='Cube' Extent='2' Region='Vertices' Along='Even'/>", 0,
             "Dimensions='3'");
    REQUIRE(corners.size() == 8);
    CHECK(mean(corners, [](const Particle& p) { return glm::length(p.position); }) ==
          near(std::sqrt(3), 1e-5));
    CHECK(mean(corners, [](const Particle& p) {
              return p.position.x + 2 * p.position.y + 4 * p.position.z;
          }) == near(0, 1e-5));
}

TEST_CASE("An event without a Count gives such a child all of its places") {
    CHECK(emit("<PointEmitter Burst='1'><OnBirth Emit='all'/></PointEmitter><MeshEmitter "
               "Name='all' Source='Cube' Region='Vertices' Along='Even'/>",
               0, "Dimensions='3'")
              .size() == 1 + 8);
}

TEST_CASE("A mesh's texture tints what is born on it") {
    const Folder folder;
    folder.write("halves.png", Bitmap{2, 1, {{255, 0, 0, 255}, {0, 0, 255, 255}}});
    const Particles all =
        Player(
            load(folder.write(
                "a.xml",
                in_system("<MeshEmitter Burst='2000' Source='Quad' SourceTexture='halves.png'/>"))))
            .particles();
    CHECK(share(all, [](const Particle& p) {
              return std::abs(p.position.x) < 26 ||
                     (p.position.x < 0 ? p.color.r : p.color.b) == 255;
          }) == 1);
}

TEST_CASE("A sprite falls apart into each of its opaque pixels, once") {
    const Folder folder;
    Bitmap sprite{37, 23, {}};
    for (int i = 0; i < 37 * 23; ++i)
        sprite.pixels.push_back({static_cast<std::uint8_t>(i % 37),
                                 static_cast<std::uint8_t>(i / 37), 0,
                                 static_cast<std::uint8_t>(i % 3 == 0 ? 0 : 255)});
    folder.write("sprite.png", sprite);
    const std::string burst = GENERATE("", "Burst='567'", "Burst='9999'");
    const Particles all =
        Player(load(folder.write(
                   "a.xml",
                   in_system("<ImageEmitter Source='sprite.png' Along='Even' " + burst + "/>"))))
            .particles();
    std::set<int> taken;
    for (const Particle& p : all) {
        REQUIRE(p.position.x == near(p.color.r - 18, 1e-3));
        REQUIRE(p.position.y == near(p.color.g - 11, 1e-3));
        taken.insert(p.color.g * 37 + p.color.r);
    }
    CHECK(all.size() == 567);
    CHECK(taken.size() == 567);
}

TEST_CASE("A TextEmitter fills its letters") {
    const Particles letter = emit("<TextEmitter Burst='5000' Text='O' FontSize='100'/>");
    CHECK(share(letter, [](const Particle& p) { return radius(p) < 12; }) == 0);
    CHECK(share(letter, [](const Particle& p) { return std::abs(p.position.y) > 53; }) == 0);
    CHECK(share(letter, [](const Particle& p) { return p.position.y > 45; }) > 0.01);
    CHECK(mean(letter, [](const Particle& p) { return p.position.x; }) == near(0, 2));
}

}  // namespace mote::test
