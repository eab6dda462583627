// Draws Mote's effects with SFML.
#pragma once

#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Graphics/RenderTarget.hpp>
#include <mote/mote.hpp>

namespace mote::sfml {

// Keeps the textures that it has uploaded, so make one and keep it. It touches OpenGL only in draw.
class Renderer {
public:
    Renderer();
    Renderer(Renderer&&) noexcept;
    Renderer& operator=(Renderer&&) noexcept;
    ~Renderer();

    // Both draw through the target's view. Of the states, the transform and the shader are used;
    // each batch has its own texture and blend mode.
    void draw(sf::RenderTarget& target, const World& world,
              const sf::RenderStates& states = sf::RenderStates::Default);
    void draw(sf::RenderTarget& target, const DrawList& list,
              const sf::RenderStates& states = sf::RenderStates::Default);

    // Frees the uploaded textures. Those still in use are uploaded again.
    void release_textures();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace mote::sfml
