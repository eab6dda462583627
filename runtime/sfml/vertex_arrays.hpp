// Draws batches as triangles, through SFML alone.
#pragma once

#include <SFML/Graphics/Shader.hpp>

#include "runtime/sfml/texture_cache.hpp"

namespace mote::sfml {

// Batches in a row that share their states, as those of one atlas may, share a call.
class VertexArrays {
public:
    explicit VertexArrays(Traffic& traffic) : traffic_(traffic) {}

    // `states` has the batch's blend mode. Flush before the target changes or anything else draws.
    void add(sf::RenderTarget& target, const Batch& batch, const CachedTexture& cached,
             sf::RenderStates states);
    void flush(sf::RenderTarget& target);

private:
    const sf::Shader* premultiplier();

    Traffic& traffic_;
    std::vector<Vertex> vertices_;
    std::size_t waiting_ = 0;  // of them
    sf::RenderStates states_;  // of those
    std::optional<sf::Shader> premultiplier_;
};

}  // namespace mote::sfml
