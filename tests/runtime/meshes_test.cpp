#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {
namespace {

// The triangles that have any area, with a unit at the origin 30 pixels and the origin at 400, 300.
std::vector<Vertex> visible_triangles(const Effect& effect, double seconds = 0) {
    DrawList list;
    Player(effect).play_to(seconds).world.collect(
        list, {.camera = {{0, 0, 10}, {0, 0, 0}, {0, 1, 0}, 90, {800, 600}}});
    std::vector<Vertex> visible;
    for (const Batch& batch : list.batches()) {
        std::vector<Vertex> all(batch.size * vertices_per_item(batch));
        REQUIRE(expand_to_triangles(batch, all) == batch.size);
        for (std::size_t i = 0; i < all.size(); i += 3) {
            const float area = (all[i + 1].x - all[i].x) * (all[i + 2].y - all[i].y) -
                               (all[i + 1].y - all[i].y) * (all[i + 2].x - all[i].x);
            if (std::fabs(area) > 1e-2) visible.insert(visible.end(), &all[i], &all[i] + 3);
        }
    }
    return visible;
}

std::string with_mesh(const std::string& attributes) {
    return in_system("<PointEmitter Burst='1' LifeSpan='9' Size='2' " + attributes + "/>",
                     "Dimensions='3'");
}

float widest(const std::vector<Vertex>& vertices) {
    return std::ranges::max(vertices, {}, &Vertex::x).x - 400;
}

}  // namespace

TEST_CASE("A cube shows its front, lit, and spins about its axis") {
    const Effect cube = compile(with_mesh("Mesh='Cube' Axis='0,1,0' Spin='45' Color='Red'"));
    const std::vector<Vertex> front = visible_triangles(cube);
    REQUIRE(front.size() == 6);
    CHECK(widest(front) == about(30));
    CHECK(front[0].color.r == near(255 * (0.35 + 0.65 * 0.48), 1));

    const std::vector<Vertex> edge_on = visible_triangles(cube, 1);
    CHECK(edge_on.size() == 12);
    CHECK(widest(edge_on) == about(30 * std::sqrt(2)));
}

TEST_CASE("Every built-in solid is convex, with a longest side of its Size") {
    for (const std::string solid : {"Cube", "Sphere", "Rock", "Crystal", "Leaf"}) {
        CAPTURE(solid);
        DrawList list;
        Player(compile(with_mesh("Mesh='" + solid + "'"))).world.collect(list);
        const Mesh& mesh = *list.batches()[0].mesh;
        CHECK(mesh.convex);
        float reach = 0;
        for (const glm::vec3 c : mesh.corners) reach = std::max({reach, c.x, c.y, c.z});
        CHECK(reach == about(0.5));
    }
}

TEST_CASE("A mesh hides even the light that is behind it") {
    const std::vector<Vertex> drawn = visible_triangles(
        compile(in_system(R"(<PointEmitter Burst='1' Mesh='Cube' Color='Red' Size='2'/>
        <PointEmitter Burst='1' Z='-3' Blend='Add' Color='Blue'/><PointEmitter Burst='1' Z='3' Blend='Add' Color='Lime'/>)",
                          "Dimensions='3'")));
    REQUIRE(drawn.size() == 18);
    CHECK(drawn[0].color.b == 255);
    CHECK(drawn[6].color.r > 0);
    CHECK(drawn[12].color.g == 255);
}

TEST_CASE("An OBJ that is not convex draws its faces from back to front") {
    const Folder folder;
    // A small square before a large one, with the odds and ends that exporters write.
    folder.write("two.obj",
                 "# two\r\nmtllib none.mtl\r\no a\r\nv 9 9 5\r\nv 11 9 5\r\nv 11 11 5\r\nv 9 11 "
                 "5\r\nvt 0 0\r\nf 1/1 2/1 3/1 4/1\r\nv 8 8 4\r\nv 12 8 4\r\nv 12 12 4\r\nv 8 12 "
                 "4\r\nusemtl b\r\nf -1 -2 -3 -4");
    const std::vector<Vertex> faces =
        visible_triangles(load(folder.write("a.xml", with_mesh("Mesh='two.obj'"))));
    REQUIRE(faces.size() == 12);
    CHECK(widest({faces.begin(), faces.begin() + 6}) == about(30));
    CHECK(widest({faces.begin() + 6, faces.end()}) == about(15));
}

TEST_CASE("A bad OBJ gets an error that names the line and the cause") {
    const std::string points = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    const std::vector<std::pair<std::string, std::string>> files{
        {"", "no faces"},
        {"<html>", "no faces"},
        {std::string("\x89PNG\0", 5), "not text"},
        {"v 0 0 0\nv 1,5 0 0", "line 2, a point needs three numbers"},
        {"v nan 0 0", "line 1"},
        {points + "f 1 2 4", "line 4, a face names point 4, but 3 come before it"},
        {points + "f 0 1 2", "counted from 1"},
        {points + "f 1 2", "from 3 to"},
        {points + "f 1 2 2", "any area"}};
    const Folder folder;
    for (const auto& [text, cause] : files) {
        folder.write("bad.obj", text);
        const Compilation compilation =
            compile_file(folder.write("a.xml", with_mesh("Mesh='bad.obj'")));
        REQUIRE(compilation.diagnostics.size() == 1);
        CAPTURE(text, compilation.diagnostics[0].message);
        CHECK(compilation.diagnostics[0].code == "bad-mesh");
        CHECK(contains(compilation.diagnostics[0].message, cause));
    }
}

}  // namespace mote::test
