// The faces of OBJ files.
#include <fmt/format.h>

#include <glm/geometric.hpp>
#include <numbers>
#include <random>

#include "compiler/assets/meshes.hpp"
#include "compiler/assets/triangulate.hpp"
#include "tests/support/catch.hpp"

namespace mote::test {
namespace {

using FlatFace = std::vector<glm::dvec2>;

double shoelace_area(const FlatFace& face) {
    double twice = 0;
    for (std::size_t i = 0; i < face.size(); ++i) {
        const glm::dvec2 next = face[(i + 1) % face.size()];
        twice += face[i].x * next.y - next.x * face[i].y;
    }
    return twice / 2;
}

// Triangles cover a face exactly if none is turned over and their areas add up to its own. The face
// is tried from each of its corners, in a random plane, with its corners up to `bend` off that.
void check_cover(FlatFace face, std::mt19937& random, double bend = 0) {
    std::uniform_real_distribution<double> any(-1, 1);
    const auto direction = [&] { return glm::dvec3{any(random), any(random), any(random)}; };
    for (std::size_t start = 0; start < face.size(); ++start) {
        std::rotate(face.begin(), face.begin() + 1, face.end());
        const glm::dvec3 normal = start == 0 ? glm::dvec3(1, 0, 0) : glm::normalize(direction());
        const glm::dvec3 right = glm::normalize(glm::cross(normal, direction()));
        std::vector<glm::vec3> points;
        for (const glm::dvec2 at : face)
            points.emplace_back(right * at.x + glm::cross(normal, right) * at.y +
                                normal * bend * any(random));
        std::vector<glm::dvec3> corners;
        for (const std::size_t corner : compiler::triangulate(points))
            corners.emplace_back(points[corner]);
        double area = 0;
        for (std::size_t i = 0; i < corners.size(); i += 3) {
            const glm::dvec3 twice =
                glm::cross(corners[i + 1] - corners[i], corners[i + 2] - corners[i]);
            area += std::fabs(glm::dot(twice, normal)) / 2;
        }
        CAPTURE(start, face.size());
        CHECK(area == Approx(shoelace_area(face)).epsilon(1e-5));
    }
}

std::vector<glm::vec3> corners_of_obj(const std::string& text) {
    const Result<Mesh> mesh = compiler::decode_obj(text);
    INFO(text << mesh.error().message);
    REQUIRE(mesh);
    return mesh->corners;
}

}  // namespace

TEST_CASE("Triangles cover a concave face exactly, in any plane") {
    std::mt19937 random(1);
    const FlatFace arrow{{0, 0}, {3, 1}, {6, 0}, {3, 20}};
    const FlatFace comb{{0, 0}, {5, 0}, {5, 3}, {4, 3}, {4, 1}, {3, 1},
                        {3, 3}, {2, 3}, {2, 1}, {1, 1}, {1, 3}, {0, 3}};
    const FlatFace straight_runs{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 1},
                                 {1, 1}, {1, 2}, {0, 2}, {0, 1}};
    const FlatFace with_hole{{0, 0}, {6, 0}, {6, 6}, {0, 6}, {0, 0},
                             {2, 2}, {2, 4}, {4, 4}, {4, 2}, {2, 2}};
    for (const FlatFace& face : {arrow, comb, straight_runs, with_hole}) check_cover(face, random);
    check_cover(arrow, random, 0.3);

    std::uniform_real_distribution<double> reach(0.1, 1);
    for (const int points : {5, 9, 16, 33}) {
        FlatFace star;
        for (int i = 0; i < points; ++i) {
            const double angle = 2 * std::numbers::pi * i / points;
            star.push_back(glm::dvec2(std::cos(angle), std::sin(angle)) * reach(random));
        }
        check_cover(star, random);
    }
}

TEST_CASE("An OBJ's concave face keeps its notch") {
    // Two triangles of base 4 and height 1, scaled by 1/5, and a back for each.
    const auto corners = corners_of_obj("v 0 0 0\nv 0 1 1\nv 0 0 2\nv 0 5 1\nf 1 2 3 4\n");
    double area = 0;
    for (std::size_t i = 0; i < corners.size(); i += 3)
        area +=
            glm::length(glm::cross(corners[i + 1] - corners[i], corners[i + 2] - corners[i])) / 2;
    CHECK(area == Approx(2 * 4.0 / 25));
}

TEST_CASE("A backslash continues a point or a face of an OBJ") {
    const auto plain = corners_of_obj("v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 3\nf 1 2 3 4\n");
    for (const char* end : {"\n", "\r\n", "\r", "\r\r\n", " \n"}) {
        const std::string text = fmt::format(
            "# from C:\\models\\{0}v 0 0 0{0}o part\\{0}v 2 \\{0}0\\{0}0{0}v\\{0}2 1 0{0}"
            "v 0 1 3{0}f 1 2 \\{0}\\{0}  3 4 \\{0}",
            end);
        CHECK((corners_of_obj(text) == plain));
    }
    CHECK(contains(compiler::decode_obj("v 0 \\\n0 0\nf 1 \\\n1 2\n").error().message,
                   "in line 3, a face names point 2"));
}

}  // namespace mote::test
