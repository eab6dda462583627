#include "viewer/rendering/grid.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace mote::viewer {
namespace {

// Of a line along that axis, so many spacings from the origin.
Color grid_color(int axis, float line, float strength) {
    constexpr std::array<Color, 3> axes{
        {{224, 84, 84, 150}, {96, 190, 96, 150}, {84, 132, 232, 150}}};
    Color color = line == 0 ? axes[static_cast<std::size_t>(axis)] : Color{136, 140, 152, 80};
    color.a = static_cast<std::uint8_t>(static_cast<float>(color.a) * strength);
    return color;
}

std::vector<Stroke> flat_grid(const Region& region, float spacing) {
    std::vector<Stroke> lines;
    for (const int along : {0, 1}) {
        const int across = 1 - along;
        const float first = std::ceil(region.corner[across] / spacing);
        const int count = static_cast<int>(std::min(region.size[across] / spacing, 1000.0F));
        for (int i = 0; i <= count; ++i) {
            const float line = first + static_cast<float>(i);
            const Color color = grid_color(along, line, 0.6F);
            Stroke stroke{{region.corner, 0}, {region.corner + region.size, 0}, color, color};
            stroke.from[across] = stroke.to[across] = line * spacing;
            lines.push_back(stroke);
        }
    }
    return lines;
}

// A disc under the target, which fades towards its rim.
std::vector<Stroke> ground(const Camera& camera, float spacing) {
    const glm::vec3 centre(camera.target.x, 0, camera.target.z);
    const glm::vec3 middle = glm::round(centre / spacing);
    const float radius = std::min(1.2F * glm::distance(camera.position, centre), 40 * spacing);
    const int cells = static_cast<int>(radius / spacing) + 1;
    const auto strength = [&](glm::vec3 point) {
        return 1 - glm::smoothstep(0.15F, 1.0F, glm::distance(point, centre) / radius);
    };
    std::vector<Stroke> lines;
    for (const int along : {0, 2}) {
        const int across = 2 - along;
        for (int line = -cells; line <= cells; ++line) {
            for (int cell = -cells; cell < cells; ++cell) {
                glm::vec3 corner = middle;
                corner[across] += static_cast<float>(line);
                corner[along] += static_cast<float>(cell);
                const glm::vec3 from = corner * spacing;
                corner[along] += 1;
                const glm::vec3 to = corner * spacing;
                if (strength(from) + strength(to) == 0) continue;
                lines.push_back({from, to, grid_color(along, corner[across], strength(from)),
                                 grid_color(along, corner[across], strength(to))});
            }
        }
    }
    return lines;
}

}  // namespace

float grid_spacing(const Viewpoint& viewpoint) {
    const float least = std::max(viewpoint.units_per_pixel() * viewpoint.picture().y / 14, 1e-9F);
    const float power = std::pow(10.0F, std::floor(std::log10(least)));
    for (const float multiple : {1.0F, 2.0F, 5.0F}) {
        if (multiple * power >= least) return multiple * power;
    }
    return 10 * power;
}

std::vector<Stroke> grid_lines(const Viewpoint& viewpoint) {
    const float spacing = grid_spacing(viewpoint);
    return viewpoint.camera() ? ground(*viewpoint.camera(), spacing)
                              : flat_grid(*viewpoint.region(), spacing);
}

}  // namespace mote::viewer
