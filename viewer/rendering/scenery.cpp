#include "viewer/rendering/scenery.hpp"

#include <glm/geometric.hpp>

namespace mote::viewer {
namespace {

constexpr float zero = 0;
constexpr float whole_one = 1;
constexpr auto ground_color = std::bit_cast<std::uint32_t>(Color{74, 78, 88, 255});

Batch batch_of(const Texture& texture, Primitive primitive, std::size_t size) {
    const Stream<float> none{&zero};
    return {&texture,        {},        0,   size, none, none, none, none, none, none,
            {&ground_color}, primitive, none};
}

}  // namespace

Batch Scenery::backdrop(const Texture& image, const Viewpoint& viewpoint) {
    const glm::vec2 texels(image.width, image.height);
    const glm::vec2 cover = viewpoint.picture() / texels;
    const Region* region = viewpoint.region();
    const glm::vec2 centre =
        region != nullptr ? *viewpoint.to_pixel(glm::vec3(0)) : viewpoint.picture() / 2.0F;
    const glm::vec2 scale = region != nullptr ? viewpoint.picture() / region->size
                                              : glm::vec2(std::max(cover.x, cover.y));
    for (std::size_t i = 0; i < backdrop_.size(); ++i) {
        const glm::vec2 texel = glm::vec2(i & 1, i >> 1) * texels;
        const glm::vec2 place = centre + (texel - texels / 2.0F) * scale;
        backdrop_[i] = {place.x, place.y, {255, 255, 255, 255}, texel.x, texel.y};
    }
    Batch batch = batch_of(image, Primitive::Quads, 1);
    batch.quads = &backdrop_;
    return batch;
}

Batch Scenery::sheet(Color color, Color squares, const Viewpoint& viewpoint) {
    constexpr int side = 16;
    sheet_.clear();
    const auto add = [this](glm::vec2 corner, glm::vec2 size, Color fill) {
        Quad& quad = sheet_.emplace_back();
        for (std::size_t i = 0; i < quad.size(); ++i) {
            const glm::vec2 place = corner + glm::vec2(i & 1, i >> 1) * size;
            quad[i] = {place.x, place.y, premultiplied(fill), 0, 0};
        }
    };
    add(glm::vec2(0), viewpoint.picture(), color);
    const glm::ivec2 size = viewpoint.picture();
    for (int row = 0; squares.a > 0 && row * side < size.y; ++row) {
        for (int column = row % 2; column * side < size.x; column += 2)
            add(glm::ivec2(column, row) * side, glm::vec2(side), squares);
    }
    Batch batch = batch_of(white_, Primitive::Quads, sheet_.size());
    batch.quads = sheet_.data();
    return batch;
}

// Thin and smooth, with no multisampling.
Batch Scenery::lines(std::span<const Stroke> strokes, const Viewpoint& viewpoint) {
    constexpr float feather = 1.2F;  // pixels from the middle to where nothing is left
    lines_.clear();
    const auto corner = [](glm::vec2 place, Color color) {
        return Vertex{place.x, place.y, premultiplied(color), 0, 0};
    };
    for (const Stroke& stroke : strokes) {
        const auto ends = viewpoint.to_pixels(stroke.from, stroke.to);
        if (!ends) continue;
        const auto [from, to] = *ends;
        const float length = glm::distance(from, to);
        if (!(length > 0 && length < 1e9F)) continue;
        const glm::vec2 aside = glm::vec2(to.y - from.y, from.x - to.x) * (feather / length);
        for (const glm::vec2 edge : {aside, -aside}) {
            lines_.push_back({corner(from, stroke.from_color), corner(to, stroke.to_color),
                              corner(from + edge, {0, 0, 0, 0}), corner(to + edge, {0, 0, 0, 0})});
        }
    }
    Batch batch = batch_of(white_, Primitive::Quads, lines_.size());
    batch.quads = lines_.data();
    return batch;
}

Batch Scenery::ground(const BatchSpace& space, const Camera& camera) {
    const float distance = glm::distance(camera.position, camera.target);
    ground_ = {glm::dvec3(camera.target.x, -distance / 1000, camera.target.z) - space.origin,
               200 * distance};
    Batch batch = batch_of(white_, Primitive::Meshes, 1);
    batch.material.opaque = true;
    batch.space = &space;
    batch.mesh = &square_;
    batch.x = {&ground_.x};
    batch.y = {&ground_.y};
    batch.z = {&ground_.z};
    batch.width = {&ground_.w};
    batch.orientation = {{{&zero}, {&zero}, {&zero}, {&whole_one}}};
    return batch;
}

}  // namespace mote::viewer
