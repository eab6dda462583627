#include "viewer/shot.hpp"

#include <fmt/core.h>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <cmath>
#include <cstring>
#include <glm/common.hpp>

#include "viewer/limits.hpp"
#include "viewer/picture.hpp"

namespace mote::viewer {
namespace {

// With a region and no size, the picture has the region's proportions.
glm::uvec2 size_of(const PictureOptions& options, const Preview& preview) {
    if (options.size || !options.region) return options.size.value_or(picture_size(preview));
    const glm::vec2 size =
        options.region->size * (preview.width > 0 ? preview.width / options.region->size.x : 1);
    const float shrink = std::min(1.0F, float{longest_side} / std::max(size.x, size.y));
    return glm::max(glm::round(size * shrink), 1.0F);
}

// One framing looks back a few seconds, but at a travelling effect only for a moment.
Region frame_span(const Scene& scene, double start, double end) {
    const bool travels = scene.options.velocity != glm::vec3(0);
    const int more = end == start ? 0
                     : travels    ? 6
                               : static_cast<int>(std::min(std::ceil((end - start) / 4) - 1, 6.0));
    const Region last = frame_effect(scene, end);
    glm::vec2 low = last.corner;
    glm::vec2 high = last.corner + last.size;
    for (int i = 0; i < more; ++i) {
        const double share = travels ? 1.0 * i / more : (i + 1.0) / (more + 1);
        const Region earlier = frame_effect(scene, std::lerp(start, end, share));
        low = glm::min(low, earlier.corner);
        high = glm::max(high, earlier.corner + earlier.size);
    }
    return more == 0 ? last : Region{low, high - low};
}

}  // namespace

Canvas choose_canvas(const Scene& scene, const PictureOptions& options) {
    const Preview& preview = scene.effect.preview();
    return {size_of(options, preview),
            options.background.value_or(preview.background.value_or(default_background))};
}

double choose_moment(const Scene& scene) { return typical_time(scene); }

struct Shot::State {
    sf::RenderTexture target;
    sfml::Renderer renderer;
    Canvas canvas{};
    Region region{};
};

Shot::Shot(std::unique_ptr<State> state) : state_(std::move(state)) {}
Shot::Shot(Shot&&) noexcept = default;
Shot& Shot::operator=(Shot&&) noexcept = default;
Shot::~Shot() = default;

Result<Shot> Shot::set_up(const Display& /*display*/, const Scene& scene,
                          const PictureOptions& options, double start, double end) {
    auto state = std::make_unique<State>();
    state->canvas = choose_canvas(scene, options);
    const glm::uvec2 size = state->canvas.size;
    if (std::max(size.x, size.y) > sf::Texture::getMaximumSize() ||
        !state->target.create(size.x, size.y)) {
        return Error{
            ErrorCode::InvalidArgument,
            fmt::format("this display cannot draw a picture of {} x {} pixels", size.x, size.y)};
    }
    state->region =
        options.region ? *options.region : fit_to_picture(frame_span(scene, start, end), size);
    return Shot(std::move(state));
}

std::vector<Color> Shot::draw(const World& world) {
    draw_world(state_->target, state_->renderer, world, state_->region, state_->canvas.background);
    state_->target.display();
    const sf::Image image = state_->target.getTexture().copyToImage();
    std::vector<Color> pixels(std::size_t{state_->canvas.size.x} * state_->canvas.size.y);
    const std::span bytes = std::as_writable_bytes(std::span(pixels));
    std::memcpy(bytes.data(), image.getPixelsPtr(), bytes.size());
    return pixels;
}

}  // namespace mote::viewer
