#include <SFML/Graphics/Vertex.hpp>
#include <SFML/Window/Context.hpp>
#include <algorithm>
#include <glm/common.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <mote/gl/renderer.hpp>
#include <mote/sfml/renderer.hpp>
#include <mote/sfml/versions.hpp>
#include <utility>

#include "runtime/sfml/vertex_arrays.hpp"
#include "system/gl_entry.hpp"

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

glm::mat4 to_glm(const sf::Transform& transform) { return glm::make_mat4(transform.getMatrix()); }

template <class Result, class... Parameters>
Result call_opengl(const char* name, Parameters... arguments) {
    return system::GlEntry<Result, Parameters...>(sf::Context::getFunction(name))(arguments...);
}

// SFML tells that a render texture is upside down only through OpenGL's texture matrix.
bool is_upside_down(const sf::Texture& texture) {
    constexpr unsigned texture_matrix = 0x0BA8;
    std::array<float, 16> matrix{};
    sf::Texture::bind(nullptr);
    sf::Texture::bind(&texture);
    call_opengl<void>("glGetFloatv", texture_matrix, matrix.data());
    sf::Texture::bind(nullptr);
    return matrix[5] < 0;
}

// Vertex colours are sRGB already, so a target must not encode them again.
class WithoutEncoding {
public:
    explicit WithoutEncoding(bool wanted) {
        is_off_ = wanted && sf::Context::isExtensionAvailable("GL_ARB_framebuffer_sRGB") &&
                  call_opengl<unsigned char>("glIsEnabled", framebuffer_srgb) != 0;
        if (is_off_) call_opengl<void>("glDisable", framebuffer_srgb);
    }
    ~WithoutEncoding() {
        if (is_off_) call_opengl<void>("glEnable", framebuffer_srgb);
    }
    WithoutEncoding(const WithoutEncoding&) = delete;
    WithoutEncoding& operator=(const WithoutEncoding&) = delete;

private:
    static constexpr unsigned framebuffer_srgb = 0x8DB9;
    bool is_off_ = false;
};

// It keeps SFML's shared context alive, and makes one current where no target does.
struct SharedRenderer : sf::GlResource {
    SharedRenderer() = default;
    SharedRenderer(const SharedRenderer&) = delete;
    SharedRenderer& operator=(const SharedRenderer&) = delete;
    ~SharedRenderer() {
        const TransientContextLock context;
        renderer.reset();
    }

    template <class Call>
    auto with_context(Call call) {
        const TransientContextLock context;
        return call(*renderer);
    }

    std::optional<gl::Renderer> renderer{
        std::in_place, [](const char* name) { return sf::Context::getFunction(name); }};
    // An empty draw asks only whether the version will do.
    std::optional<bool> works;
};

// Makes a context current where none of the game's is.
class SimulatorWithContext final : public Simulator {
public:
    explicit SimulatorWithContext(std::shared_ptr<Simulator> inner) : inner_(std::move(inner)) {}

    Status check() override {
        if (sf::Context::getActiveContextId() == 0 &&
            !(context_ ? *context_ : context_.emplace()).setActive(true))
            return Error{ErrorCode::Graphics, "SFML cannot make an OpenGL context current"};
        return inner_->check();
    }
    Result<std::shared_ptr<GpuRing>> make_ring(const GpuEmitter& emitter) override {
        return inner_->make_ring(emitter);
    }

private:
    std::shared_ptr<Simulator> inner_;
    std::optional<sf::Context> context_;
};

// For the batch, or any of its parts.
template <class Holds>
bool any_part(std::span<const Batch> batches, Holds holds) {
    return std::ranges::any_of(batches, [&](const Batch& batch) {
        return holds(batch) || std::ranges::any_of(batch.parts, holds);
    });
}

bool is_on_gpu(const Batch& batch) { return batch.gpu != nullptr; }

bool needs_shaders(const Batch& batch) {
    return batch.pixels != nullptr || batch.grid != nullptr || is_on_gpu(batch);
}

}  // namespace

CollectOptions seen_by(const sf::RenderTarget& target, const sf::RenderStates& states,
                       const Camera& camera) {
    const sf::View& view = target.getView();
    CollectOptions options{camera};
    options.camera.viewport = glm::abs(glm::vec2(view.getSize().x, view.getSize().y));
    options.reads_back = states.shader != nullptr;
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

    SharedRenderer& shared() { return own_gl ? *own_gl : own_gl.emplace(); }

    Status draw(sf::RenderTarget& target, std::span<const Batch> batches,
                const sf::RenderStates& states) {
        std::size_t items = 0;
        for (const Batch& batch : batches) items += batch.size;
        if (items == 0) return {};
        // Drawing triangles with no area has SFML activate the target and apply its view and
        // stencil mode, and leaves it knowing that no texture is bound.
        const std::array<sf::Vertex, 6> nothing{};
        target.draw(nothing.data(), nothing.size(), sf::PrimitiveType::Triangles,
                    with_stencil_of(states));
        if (!options.instancing || states.shader != nullptr || draws_only_stencil(states) ||
            (items < options.least_instanced && !any_part(batches, needs_shaders)))
            return draw_vertex_arrays(target, batches, states);
        gl::Renderer& renderer = *shared().renderer;
        if (!own_gl->works)
            own_gl->works = static_cast<bool>(renderer.draw(std::span<const Batch>()));
        if (!*own_gl->works) return draw_vertex_arrays(target, batches, states);

        textures.for_each_atlas([&](const std::string& name, const CachedTexture& atlas) {
            const sf::Vector2u size = atlas.texture->getSize();
            renderer.use_atlas(
                name, {atlas.texture->getNativeHandle(), size.x, size.y, atlas.region,
                       atlas.alpha == Alpha::Premultiplied, is_upside_down(*atlas.texture)});
        });
        const sf::View& view = target.getView();
        const sf::Transform pixels =
            view.getTransform() *
            filling(view, glm::abs(glm::vec2(view.getSize().x, view.getSize().y)));
        Status status =
            renderer.draw(batches, {to_glm(view.getTransform() * states.transform),
                                    to_glm(pixels * states.transform * pixels.getInverse())});
        const gl::Traffic sent = renderer.take_traffic();
        traffic.instanced_calls += sent.calls;
        traffic.bytes += sent.bytes;
        return status;
    }

    Status draw_vertex_arrays(sf::RenderTarget& target, std::span<const Batch> batches,
                              const sf::RenderStates& states) {
        Status status;
        if (any_part(batches, is_on_gpu))
            status = Error{ErrorCode::InvalidArgument,
                           "particles that live on the card cannot be drawn as vertex arrays, "
                           "unless the collect reads them back"};
        const WithoutEncoding stored(states.shader == nullptr);
        const auto is_native = [](const Batch& batch) { return batch.space != nullptr; };
        sf::Transform projected = states.transform;
        if (std::ranges::any_of(batches, is_native)) {
            const sf::Vector2f size = target.getView().getSize();
            glm::vec2 viewport(size.x, size.y);
            for (const Batch& batch : batches) {
                for (const Batch& part : batch.parts.empty() ? std::span(&batch, 1) : batch.parts)
                    if (is_native(part) && part.space->dimensions == 3)
                        viewport = part.space->viewport;
            }
            projected = filling(target.getView(), viewport) * states.transform;
            flat.flatten(batches);
            batches = flat.batches();
        }
        for (Batch batch : batches) {
            const std::optional<CachedTexture> cached =
                batch.size > 0 ? textures.find(*batch.texture, batch.material.filter)
                               : std::nullopt;
            if (!cached && batch.size > 0)
                status = Error{ErrorCode::Graphics,
                               "the driver refused the texture '" + batch.texture->name + "'"};
            if (!cached) continue;
            // A flipbook's cells keep half a texel clear, of the picture that is really drawn.
            const Texture drawn{0,
                                static_cast<std::uint32_t>(cached->region.width),
                                static_cast<std::uint32_t>(cached->region.height),
                                {}};
            if (batch.primitive == Primitive::Sprites) batch.texture = &drawn;
            sf::RenderStates own = with_stencil_of(states);
            own.blendMode = to_sfml(batch.material.blend);
            // Only what came through the camera has a depth.
            own.transform = batch.depth.stride != 0 ? projected : states.transform;
            own.shader = states.shader;
            vertex_arrays.add(target, batch, *cached, own);
        }
        vertex_arrays.flush(target);
        return status;
    }

    RendererOptions options;
    Traffic traffic;
    TextureCache textures;
    VertexArrays vertex_arrays{traffic};
    std::optional<SharedRenderer>
        own_gl;  // made when it is first needed, since that needs a display
    std::shared_ptr<Simulator> simulator;
    DrawList list, flat;
    std::vector<Batch> pieces;
};

Renderer::Renderer() : Renderer(RendererOptions()) {}
Renderer::Renderer(const RendererOptions& options) : state_(std::make_unique<State>(options)) {}
Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

void collect(DrawList& list, const sf::RenderTarget& target, const World& world,
             const Camera& camera, const sf::RenderStates& states) {
    CollectOptions options = seen_by(target, states, camera);
    options.form = DrawForm::Native;
    world.collect(list, options);
}

Status Renderer::draw(sf::RenderTarget& target, const World& world,
                      const sf::RenderStates& states) {
    return draw(target, world, Camera(), states);
}

Status Renderer::draw(sf::RenderTarget& target, const World& world, const Camera& camera,
                      const sf::RenderStates& states) {
    collect(state_->list, target, world, camera, states);
    return draw(target, state_->list, states);
}

Status Renderer::draw(sf::RenderTarget& target, const DrawList& list,
                      const sf::RenderStates& states) {
    return state_->draw(target, list.batches(), states);
}

Status Renderer::draw(sf::RenderTarget& target, const Batch& batch,
                      const sf::RenderStates& states) {
    return state_->draw(target, {&batch, 1}, states);
}

Status Renderer::draw(sf::RenderTarget& target, std::span<const Batch> batches,
                      const sf::RenderStates& states) {
    return state_->draw(target, batches, states);
}

Status Renderer::draw_layer(sf::RenderTarget& target, const DrawList& list, int layer,
                            const sf::RenderStates& states) {
    const std::span<const Batch> all = list.batches();
    return state_->draw(target,
                        {std::ranges::lower_bound(all, layer, {}, &Batch::layer),
                         std::ranges::upper_bound(all, layer, {}, &Batch::layer)},
                        states);
}

Status Renderer::draw(sf::RenderTarget& target, DrawCursor& cursor,
                      const sf::RenderStates& states) {
    return draw_behind(target, cursor, std::numeric_limits<int>::max(),
                       std::numeric_limits<float>::infinity(), states);
}

Status Renderer::draw_behind(sf::RenderTarget& target, DrawCursor& cursor, int layer, float y,
                             const sf::RenderStates& states) {
    state_->pieces.clear();
    while (const std::optional<Batch> piece = cursor.next(layer, y))
        state_->pieces.push_back(*piece);
    return state_->draw(target, state_->pieces, states);
}

std::shared_ptr<Simulator> Renderer::simulator() {
    if (!state_->simulator && state_->options.instancing)
        state_->simulator =
            std::make_shared<SimulatorWithContext>(state_->shared().renderer->simulator());
    return state_->simulator;
}

Status Renderer::prepare(const Effect& effect) {
    if (state_->options.instancing &&
        state_->shared().with_context([&](gl::Renderer& own) { return own.prepare(effect); }))
        return {};
    for (const Effect::Look& image : effect.looks()) {
        if (!state_->textures.find(*image.texture, image.material.filter))
            return Error{ErrorCode::Graphics,
                         "the driver refused the texture '" + image.texture->name + "'"};
    }
    return {};
}

// Both ways of drawing are told, but only the vertex arrays' is sure to work.
Status Renderer::replace_texture(std::string_view name, const sf::Image& image) {
    const sf::Vector2u size = image.getSize();
    const std::size_t count = std::size_t{size.x} * size.y;
    const Texture texture = make_texture(
        size.x, size.y,
        {count > 0 ? reinterpret_cast<const Color*>(image.getPixelsPtr()) : nullptr, count});
    Status status = state_->textures.replace(name, texture);
    if (status)
        state_->shared().with_context(
            [&](gl::Renderer& own) { return own.replace_texture(name, texture); });
    return status;
}

Status Renderer::replace_texture(std::string_view name, const sf::Texture& texture) {
    return replace_texture(name, texture.getSize().x > 0 ? texture.copyToImage() : sf::Image());
}

Status Renderer::use_atlas(std::string_view name, const sf::Texture& atlas,
                           const TextureRegion& region, Alpha alpha) {
    return state_->textures.borrow(name, {&atlas, region, alpha});
}

void Renderer::restore_texture(std::string_view name) {
    state_->textures.restore(name);
    if (state_->own_gl)
        state_->own_gl->with_context([name](gl::Renderer& own) { own.restore_texture(name); });
}

void Renderer::release_textures() {
    state_->textures.release();
    if (state_->own_gl)
        state_->own_gl->with_context([](gl::Renderer& own) { own.release_textures(); });
}

Traffic Renderer::take_traffic() { return std::exchange(state_->traffic, {}); }

}  // namespace mote::sfml
