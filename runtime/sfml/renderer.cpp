#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>
#include <array>
#include <map>
#include <mote/sfml/renderer.hpp>

namespace mote::sfml {
namespace {

// Small enough that the vertices are still in cache when the driver reads them.
constexpr std::size_t sprites_per_call = 2048;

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

void copy(const Vertex& from, sf::Vertex& to) {
    to.position.x = from.x;
    to.position.y = from.y;
    to.color.r = from.color.r;
    to.color.g = from.color.g;
    to.color.b = from.color.b;
    to.color.a = from.color.a;
    to.texCoords.x = from.u;
    to.texCoords.y = from.v;
}

}  // namespace

struct Renderer::State {
    std::map<std::pair<std::uint64_t, Filter>, sf::Texture> textures;
    DrawList list;
    std::vector<Vertex> corners{sprites_per_call * vertices_per_sprite};
    std::vector<sf::Vertex> vertices{corners.size()};

    const sf::Texture& upload(const Texture& texture, Filter filter) {
        const auto [entry, is_new] = textures.try_emplace({texture.id, filter});
        sf::Texture& uploaded = entry->second;
        if (is_new && uploaded.create(texture.width, texture.height)) {
            uploaded.update(texture.pixels.data());
            uploaded.setSmooth(filter == Filter::Smooth);
            if (filter == Filter::Smooth) uploaded.generateMipmap();
        }
        return uploaded;
    }
};

Renderer::Renderer() : state_(std::make_unique<State>()) {}
Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

void Renderer::draw(sf::RenderTarget& target, const World& world, const sf::RenderStates& states) {
    world.collect(state_->list);
    draw(target, state_->list, states);
}

void Renderer::draw(sf::RenderTarget& target, const DrawList& list,
                    const sf::RenderStates& states) {
    sf::RenderStates batch_states = states;
    for (const Batch& batch : list.batches()) {
        batch_states.texture = &state_->upload(*batch.texture, batch.material.filter);
        batch_states.blendMode = to_sfml(batch.material.blend);
        for (std::size_t first = 0; first < batch.size; first += sprites_per_call) {
            const std::size_t count =
                expand_to_triangles(batch, state_->corners, first) * vertices_per_sprite;
            for (std::size_t i = 0; i < count; ++i) copy(state_->corners[i], state_->vertices[i]);
            target.draw(state_->vertices.data(), count, sf::PrimitiveType::Triangles, batch_states);
        }
    }
}

void Renderer::release_textures() { state_->textures.clear(); }

}  // namespace mote::sfml
