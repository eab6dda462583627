#include "runtime/sfml/vertex_arrays.hpp"

#include <SFML/Graphics/Vertex.hpp>

namespace mote::sfml {
namespace {

// SFML only hands the address to OpenGL, so Mote's vertices serve as they are.
static_assert(sizeof(Vertex) == sizeof(sf::Vertex) &&
              offsetof(Vertex, x) == offsetof(sf::Vertex, position) &&
              offsetof(Vertex, color) == offsetof(sf::Vertex, color) &&
              offsetof(Vertex, u) == offsetof(sf::Vertex, texCoords));

// Few enough that they are still in cache when the driver reads them.
constexpr std::size_t vertices_per_call = 2048 * vertices_per_sprite;

constexpr const char* premultiplying_shader = R"(
uniform sampler2D picture;
void main() {
    vec4 texel = texture2D(picture, gl_TexCoord[0].xy);
    gl_FragColor = vec4(texel.rgb * texel.a, texel.a) * gl_Color;
})";

bool same_states(const sf::RenderStates& a, const sf::RenderStates& b) {
    return a.texture == b.texture && a.blendMode == b.blendMode && a.shader == b.shader &&
           a.transform == b.transform;
}

}  // namespace

void VertexArrays::add(sf::RenderTarget& target, const Batch& batch, const CachedTexture& cached,
                       sf::RenderStates states) {
    states.texture = cached.texture;
    if (cached.alpha == Alpha::Straight && states.shader == nullptr)
        states.shader = premultiplier();
    if (!same_states(states, states_)) flush(target);
    states_ = states;

    const std::size_t each = vertices_per_item(batch);
    if (vertices_.size() < each) vertices_.resize(std::max(each, vertices_per_call));
    for (std::size_t first = 0; first < batch.size;) {
        if (vertices_.size() - waiting_ < each) flush(target);
        const std::size_t items = expand_to_triangles(batch, std::span(vertices_).subspan(waiting_),
                                                      first, cached.region);
        first += items;
        waiting_ += items * each;
    }
}

void VertexArrays::flush(sf::RenderTarget& target) {
    if (waiting_ == 0) return;
    target.draw(reinterpret_cast<const sf::Vertex*>(vertices_.data()), waiting_,
                sf::PrimitiveType::Triangles, states_);
    ++traffic_.vertex_array_calls;
    traffic_.bytes += waiting_ * sizeof(Vertex);
    waiting_ = 0;
}

const sf::Shader* VertexArrays::premultiplier() {
    if (!premultiplier_ && premultiplier_.emplace().loadFromMemory(premultiplying_shader,
                                                                   sf::Shader::Type::Fragment)) {
        premultiplier_->setUniform("picture", sf::Shader::CurrentTexture);
    }
    return &*premultiplier_;
}

}  // namespace mote::sfml
