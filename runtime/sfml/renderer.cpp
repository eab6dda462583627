#include <glm/common.hpp>
#include <mote/sfml/renderer.hpp>
#include <utility>

#include "runtime/sfml/instancing.hpp"
#include "runtime/sfml/vertex_arrays.hpp"

namespace mote::sfml {
namespace {

sf::BlendMode::Factor to_sfml(BlendFactor factor) {
    using Factor = sf::BlendMode::Factor;
    constexpr std::array factors{
        Factor::Zero,     Factor::One,
        Factor::SrcColor, Factor::OneMinusSrcColor,
        Factor::DstColor, Factor::OneMinusDstColor,
        Factor::SrcAlpha, Factor::OneMinusSrcAlpha,
        Factor::DstAlpha, Factor::OneMinusDstAlpha,
    };
    return factors[static_cast<std::size_t>(factor)];
}

sf::BlendMode to_sfml(Blend blend) {
    using Equation = sf::BlendMode::Equation;
    const BlendState state = blend_state(blend);
    return {to_sfml(state.color_source),
            to_sfml(state.color_destination),
            state.subtract ? Equation::ReverseSubtract : Equation::Add,
            to_sfml(state.alpha_source),
            to_sfml(state.alpha_destination),
            Equation::Add};
}

// From a camera's pixels to the places at which the view shows them.
sf::Transform filling(const sf::View& view, glm::vec2 pixels) {
    return view.getInverseTransform() *
           sf::Transform(2 / pixels.x, 0, -1, 0, -2 / pixels.y, 1, 0, 0, 1);
}

}  // namespace

CollectOptions seen_by(const sf::RenderTarget& target, const sf::RenderStates& states,
                       const Camera& camera) {
    const sf::View& view = target.getView();
    CollectOptions options{camera};
    options.camera.viewport = glm::abs(glm::vec2(view.getSize().x, view.getSize().y));
    if (states.shader != nullptr) return options;

    const sf::Transform to_world = states.transform.getInverse() * view.getInverseTransform();
    const auto point = [&to_world](float x, float y) {
        const sf::Vector2f place = to_world.transformPoint({x, y});
        return glm::vec2(place.x, place.y);
    };
    const glm::vec2 centre = point(0, 0);
    const glm::vec2 reach = glm::abs(point(1, 0) - centre) + glm::abs(point(0, 1) - centre);
    options.view = Rectangle{centre - reach, centre + reach};
    return options;
}

struct Renderer::State {
    explicit State(const RendererOptions& chosen) : options(chosen) {}

    // What goes as vertex arrays waits for their flush.
    void add(sf::RenderTarget& target, Batch batch, sf::RenderStates states) {
        if (batch.size == 0) return;
        const std::optional<CachedTexture> cached =
            textures.find(*batch.texture, batch.material.filter);
        if (!cached) return;
        // A flipbook's cells keep half a texel clear, of the picture that is really drawn.
        const Texture drawn{0,
                            static_cast<std::uint32_t>(cached->region.width),
                            static_cast<std::uint32_t>(cached->region.height),
                            {}};
        if (batch.primitive == Primitive::Sprites) batch.texture = &drawn;
        states.blendMode = to_sfml(batch.material.blend);

        if (options.instancing && states.shader == nullptr &&
            batch.size * vertices_per_item(batch) / vertices_per_sprite >=
                options.least_instanced) {
            vertex_arrays.flush(target);
            if (instancing.draw(target, batch, *cached, states)) return;
        }
        vertex_arrays.add(target, batch, *cached, states);
    }

    RendererOptions options;
    Traffic traffic;
    TextureCache textures;
    VertexArrays vertex_arrays{traffic};
    Instancing instancing{traffic};
    DrawList list;
};

Renderer::Renderer() : Renderer(RendererOptions()) {}
Renderer::Renderer(const RendererOptions& options) : state_(std::make_unique<State>(options)) {}
Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

void Renderer::draw(sf::RenderTarget& target, const World& world, const sf::RenderStates& states) {
    draw(target, world, Camera(), states);
}

void Renderer::draw(sf::RenderTarget& target, const World& world, const Camera& camera,
                    const sf::RenderStates& states) {
    const CollectOptions options = seen_by(target, states, camera);
    world.collect(state_->list, options);
    sf::RenderStates projected = states;
    projected.transform = filling(target.getView(), options.camera.viewport) * states.transform;
    for (const Batch& batch : state_->list.batches()) {
        // Only what came through the camera has a depth.
        const bool is_projected = batch.size > 0 && batch.depth[0] > 0;
        state_->add(target, batch, is_projected ? projected : states);
    }
    state_->vertex_arrays.flush(target);
}

void Renderer::draw(sf::RenderTarget& target, const DrawList& list,
                    const sf::RenderStates& states) {
    for (const Batch& batch : list.batches()) state_->add(target, batch, states);
    state_->vertex_arrays.flush(target);
}

void Renderer::draw(sf::RenderTarget& target, const Batch& batch, const sf::RenderStates& states) {
    state_->add(target, batch, states);
    state_->vertex_arrays.flush(target);
}

void Renderer::draw_layer(sf::RenderTarget& target, const DrawList& list, int layer,
                          const sf::RenderStates& states) {
    for (const Batch& batch : list.batches()) {
        if (batch.layer == layer) state_->add(target, batch, states);
    }
    state_->vertex_arrays.flush(target);
}

void Renderer::draw(sf::RenderTarget& target, DrawCursor& cursor, const sf::RenderStates& states) {
    draw_behind(target, cursor, std::numeric_limits<int>::max(),
                std::numeric_limits<float>::infinity(), states);
}

void Renderer::draw_behind(sf::RenderTarget& target, DrawCursor& cursor, int layer, float y,
                           const sf::RenderStates& states) {
    while (const std::optional<Batch> piece = cursor.next(layer, y))
        state_->add(target, *piece, states);
    state_->vertex_arrays.flush(target);
}

Status Renderer::replace_texture(std::string_view name, const sf::Image& image) {
    return state_->textures.replace(name, image);
}

Status Renderer::replace_texture(std::string_view name, const sf::Texture& texture) {
    return replace_texture(name, texture.getSize().x > 0 ? texture.copyToImage() : sf::Image());
}

Status Renderer::use_atlas(std::string_view name, const sf::Texture& atlas,
                           const TextureRegion& region, Alpha alpha) {
    return state_->textures.borrow(name, {&atlas, region, alpha});
}

void Renderer::restore_texture(std::string_view name) { state_->textures.restore(name); }

void Renderer::release_textures() {
    state_->textures.release();
    state_->instancing.release();
}

Traffic Renderer::take_traffic() { return std::exchange(state_->traffic, {}); }

}  // namespace mote::sfml
