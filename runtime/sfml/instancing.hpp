// Draws a batch in one instanced call, from its streams as they are.
#pragma once

#include "runtime/sfml/texture_cache.hpp"

namespace mote::sfml {

class Instancing {
public:
    explicit Instancing(Traffic& traffic);
    ~Instancing();

    // `states` has the batch's blend mode, and no shader. False, with nothing drawn, without
    // OpenGL 3.3 or its memory, and for a mesh whose faces need sorting.
    bool draw(sf::RenderTarget& target, const Batch& batch, const CachedTexture& cached,
              sf::RenderStates states);
    void release();

private:
    class Device;

    Traffic& traffic_;
    std::unique_ptr<Device> device_;  // made at the first draw, when there is a context
    bool unavailable_ = false;
};

}  // namespace mote::sfml
