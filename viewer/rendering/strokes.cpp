#include "viewer/rendering/strokes.hpp"

#include <glm/geometric.hpp>

namespace mote::viewer {

void draw_strokes(sf::RenderTarget& target, std::span<const Stroke> strokes,
                  const Viewpoint& viewpoint) {
    constexpr float feather = 1.2F;  // pixels from the middle to where nothing is left
    std::vector<sf::Vertex> vertices;
    const auto add = [&vertices](glm::vec2 place, Color color, bool is_edge) {
        sf::Vertex& vertex = vertices.emplace_back();
        vertex.position = {place.x, place.y};
        vertex.color = sf::Color(color.r, color.g, color.b, is_edge ? 0 : color.a);
    };
    for (const Stroke& stroke : strokes) {
        const auto ends = viewpoint.to_pixels(stroke.from, stroke.to);
        if (!ends) continue;
        const auto [from, to] = *ends;
        const float length = glm::distance(from, to);
        if (!(length > 0 && length < 1e9F)) continue;
        const glm::vec2 aside = glm::vec2(to.y - from.y, from.x - to.x) * (feather / length);
        for (const glm::vec2 edge : {aside, -aside}) {
            add(from, stroke.from_color, false);
            add(to, stroke.to_color, false);
            add(from + edge, stroke.from_color, true);
            add(from + edge, stroke.from_color, true);
            add(to, stroke.to_color, false);
            add(to + edge, stroke.to_color, true);
        }
    }
    target.draw(vertices.data(), vertices.size(), sf::PrimitiveType::Triangles);
}

}  // namespace mote::viewer
