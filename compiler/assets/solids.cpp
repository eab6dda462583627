#include "compiler/assets/solids.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <numbers>

namespace mote::compiler {
namespace {

using Corners = std::vector<glm::dvec3>;

// The faces of the smallest convex solid that holds these few points, no four of them in one face's
// plane unless they are a cube's.
Corners wrap(const Corners& points) {
    Corners faces;
    for (std::size_t a = 0; a < points.size(); ++a) {
        for (std::size_t b = a + 1; b < points.size(); ++b) {
            for (std::size_t c = a + 1; c < points.size(); ++c) {
                const glm::dvec3 normal = glm::cross(points[b] - points[a], points[c] - points[a]);
                const auto is_behind = [&](glm::dvec3 point) {
                    return glm::dot(point - points[a], normal) < 1e-9;
                };
                if (b != c && std::ranges::all_of(points, is_behind))
                    faces.insert(faces.end(), {points[a], points[b], points[c]});
            }
        }
    }
    return faces;
}

Corners make_cube() {
    Corners faces;
    for (int side = 0; side < 6; ++side) {
        const double sign = side < 3 ? 1 : -1;
        for (const glm::dvec2 at :
             {glm::dvec2(-1, -1), {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}) {
            glm::dvec3& corner = faces.emplace_back();
            corner[side % 3] = sign;
            corner[(side + 1) % 3] = at.x * sign;
            corner[(side + 2) % 3] = at.y;
        }
    }
    return faces;
}

Corners icosahedron_points() {
    Corners points;
    for (int i = 0; i < 12; ++i) {
        glm::dvec3 point(0);
        point[i % 3] = i / 3 % 2 == 0 ? 1 : -1;
        point[(i + 1) % 3] = i < 6 ? std::numbers::phi : -std::numbers::phi;
        points.push_back(glm::normalize(point));
    }
    return points;
}

Corners make_sphere() {
    Corners points = icosahedron_points();
    for (std::size_t a = 0; a < 12; ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (glm::dot(points[a], points[b]) > 0.4)
                points.push_back(glm::normalize(points[a] + points[b]));
        }
    }
    return wrap(points);
}

Corners make_rock() {
    Corners points = icosahedron_points();
    int nudge = 0;
    for (glm::dvec3& point : points) {
        for (int axis = 0; axis < 3; ++axis) {
            nudge = (nudge * 17 + 11) % 53;
            point[axis] += (nudge - 26) / 95.0;
        }
        point *= glm::dvec3(1, 0.7, 0.85);
    }
    return wrap(points);
}

Corners make_crystal() {
    return wrap(
        {{1, 0, 0}, {-1, 0, 0}, {0.3, 0.35, 0}, {0.3, -0.35, 0}, {0.3, 0, 0.35}, {0.3, 0, -0.35}});
}

// It lies in the ground plane, with its tip towards +x.
Corners make_leaf() {
    const std::array<glm::dvec2, 6> edge{
        {{-1, 0}, {-0.8, 0.3}, {-0.4, 0.52}, {0.05, 0.5}, {0.55, 0.27}, {1, 0}}};
    Corners faces;
    for (std::size_t i = 1; i < edge.size(); ++i) {
        for (const double side : {1.0, -1.0}) {
            faces.insert(faces.end(), {{0, 0, 0},
                                       {edge[i - 1].x, 0, edge[i - 1].y * side},
                                       {edge[i].x, 0, edge[i].y * side}});
        }
    }
    return faces;
}

constexpr int steps_in_a_turn = 32;

// The cosine and sine of so many steps, by square roots, which every machine rounds alike.
glm::dvec2 on_circle(int steps) {
    const double cosine = std::sqrt(2 + std::sqrt(2 + std::numbers::sqrt2)) / 2;
    const double sine = std::sqrt(1 - cosine * cosine);
    glm::dvec2 point(1, 0);
    for (int i = 0; i < steps % steps_in_a_turn; ++i)
        point = {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
    return point;
}

// It and the disc face +z, as a sprite does.
Corners make_quad() {
    return {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, -1, 0}, {1, 1, 0}, {-1, 1, 0}};
}

Corners make_disc() {
    Corners faces;
    for (int i = 0; i < steps_in_a_turn; ++i)
        faces.insert(faces.end(), {{0, 0, 0}, {on_circle(i), 0}, {on_circle(i + 1), 0}});
    return faces;
}

// Of an outline that is turned about y: each is a distance from that axis, and a height.
struct OutlinePoint {
    glm::dvec2 place, normal;
};

// From the top, clockwise.
std::vector<OutlinePoint> make_arc(double centre, double radius, int steps, int stride) {
    std::vector<OutlinePoint> outline;
    for (int i = 0; i <= steps; i += stride) {
        const glm::dvec2 normal(on_circle(i).y, on_circle(i).x);
        outline.push_back({glm::dvec2(centre, 0) + normal * radius, normal});
    }
    return outline;
}

// The image goes once round, with its middle towards +z, and down the outline.
Mesh turn_about_y(const std::vector<OutlinePoint>& outline, bool is_convex = false) {
    Mesh mesh{0, {}, is_convex};
    const auto add_corner = [&](int step, std::size_t row) {
        const auto turned = [way = -on_circle(step)](glm::dvec2 v) {
            return glm::dvec3(v.x * way.y, v.y, v.x * way.x);
        };
        mesh.corners.emplace_back(turned(outline[row].place));
        mesh.surface.push_back(
            {turned(outline[row].normal),
             {1.0 * step / steps_in_a_turn,
              static_cast<double>(row) / static_cast<double>(outline.size() - 1)}});
    };
    for (std::size_t row = 0; row + 1 < outline.size(); ++row) {
        for (int step = 0; step < steps_in_a_turn; ++step) {
            for (const std::size_t wide : {row, row + 1}) {  // the row of the face's level side
                if (outline[wide].place.x < 1e-9) continue;
                add_corner(step + (wide == row ? 0 : 1), row);
                add_corner(step, row + 1);
                add_corner(step + 1, wide);
            }
        }
    }
    return mesh;
}

Mesh make_cone() {
    std::vector<OutlinePoint> outline;
    // With one row, its faces would shear the image.
    for (const double down : {0.0, 0.25, 0.5, 0.75, 1.0})
        outline.push_back({{down / 2, 0.5 - down}, glm::normalize(glm::dvec2(2, 1))});
    return turn_about_y(outline);
}

constexpr auto names_of_solids =
    std::to_array<std::string_view>({"Cube", "Sphere", "Rock", "Crystal", "Leaf", "Quad", "Disc",
                                     "Cylinder", "Cone", "Dome", "Torus"});

}  // namespace

std::span<const std::string_view> solid_names() { return names_of_solids; }

std::optional<Mesh> make_solid(std::string_view name, bool wants_surface) {
    if (name == "Sphere" && wants_surface)
        return turn_about_y(make_arc(0, 0.5, steps_in_a_turn / 2, 1), true);
    if (name == "Cylinder") return turn_about_y({{{0.5, 0.5}, {1, 0}}, {{0.5, -0.5}, {1, 0}}});
    if (name == "Cone") return make_cone();
    if (name == "Dome") return turn_about_y(make_arc(0, 0.5, steps_in_a_turn / 4, 1));
    if (name == "Torus") return turn_about_y(make_arc(0.375, 0.125, steps_in_a_turn, 4));
    constexpr std::array makers{make_cube, make_sphere, make_rock, make_crystal,
                                make_leaf, make_quad,   make_disc};
    const auto which = static_cast<std::size_t>(std::ranges::find(names_of_solids, name) -
                                                names_of_solids.begin());
    std::vector<MeshCorner> corners;
    for (const glm::dvec3 place : makers.at(which)()) corners.push_back({place});
    return finish_mesh(corners, wants_surface);
}

}  // namespace mote::compiler
