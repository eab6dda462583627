#include "viewer/rendering/offscreen_view.hpp"

#include <fmt/format.h>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <cmath>
#include <cstring>
#include <glm/common.hpp>

#include "viewer/formats/limits.hpp"
#include "viewer/rendering/drawing.hpp"
#include "viewer/rendering/grid.hpp"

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

}  // namespace

Canvas choose_canvas(const Scene& scene, const PictureOptions& options) {
    const Preview& preview = scene.effect.preview();
    return {size_of(options, preview),
            options.background.value_or(preview.background.value_or(default_background))};
}

struct OffscreenView::State {
    sf::RenderTexture target;
    sfml::Renderer renderer;
    Canvas canvas{};
    std::optional<Viewpoint> viewpoint;
    std::vector<Stroke> grid;
    DrawList list;
};

OffscreenView::OffscreenView(std::unique_ptr<State> state) : state_(std::move(state)) {}
OffscreenView::OffscreenView(OffscreenView&&) noexcept = default;
OffscreenView& OffscreenView::operator=(OffscreenView&&) noexcept = default;
OffscreenView::~OffscreenView() = default;

Result<OffscreenView> OffscreenView::set_up(const Display& /*display*/, const Scene& scene,
                                            const PictureOptions& options, double start,
                                            double end) {
    auto state = std::make_unique<State>();
    state->canvas = choose_canvas(scene, options);
    const glm::uvec2 size = state->canvas.size;
    if (std::max(size.x, size.y) > sf::Texture::getMaximumSize() ||
        !state->target.create(size.x, size.y)) {
        return Error{
            ErrorCode::InvalidArgument,
            fmt::format("this display cannot draw a picture of {} x {} pixels", size.x, size.y)};
    }
    state->viewpoint = frame_effect(scene, options, size, start, end);
    if (options.grid.value_or(false)) state->grid = grid_lines(*state->viewpoint);
    return OffscreenView(std::move(state));
}

std::vector<Color> OffscreenView::draw(const World& world) {
    const Viewpoint& viewpoint = *state_->viewpoint;
    const Color clear = premultiplied(state_->canvas.background);
    state_->target.clear(sf::Color(clear.r, clear.g, clear.b, clear.a));
    state_->target.setView(pixel_view(state_->target, viewpoint));
    draw_strokes(state_->target, state_->grid, viewpoint);
    world.collect(state_->list, viewpoint.collect_options());
    draw_collected(state_->target, state_->renderer, state_->list, viewpoint);
    state_->target.display();
    const sf::Image image = state_->target.getTexture().copyToImage();
    std::vector<Color> pixels(std::size_t{state_->canvas.size.x} * state_->canvas.size.y);
    const std::span bytes = std::as_writable_bytes(std::span(pixels));
    std::memcpy(bytes.data(), image.getPixelsPtr(), bytes.size());
    return pixels;
}

bool OffscreenView::was_empty() const { return state_->list.batches().empty(); }

const Viewpoint& OffscreenView::viewpoint() const { return *state_->viewpoint; }

}  // namespace mote::viewer
