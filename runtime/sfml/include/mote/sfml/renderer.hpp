// Draws Mote's effects with SFML.
#pragma once

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <mote/mote.hpp>

namespace mote::sfml {

struct RendererOptions {
    // It draws through mote::gl, unless this is false, OpenGL is older than 3.3, or the render
    // states have a shader. Then it draws the flat list as vertex arrays.
    bool instancing = true;
    // So it does a draw that has fewer items than this, and no pixel stage.
    std::size_t least_instanced = 0;
};

// What was handed to OpenGL, textures apart.
struct Traffic {
    std::size_t instanced_calls = 0, vertex_array_calls = 0;
    std::size_t bytes = 0;
};

enum class Alpha : std::uint8_t {
    Straight,       // as in an image file
    Premultiplied,  // as in an sf::RenderTexture that was cleared to Transparent and drawn to
};

// Keeps the textures that it has uploaded, so make one and keep it. One serves any number of worlds
// and targets. Making one needs no display.
//
// Drawing goes through the target's view. Of the states, the transform, the shader and SFML 3's
// stencil mode are used; each batch has its own texture and blend mode. The target and OpenGL are
// left as after any of SFML's own draws.
class Renderer {
public:
    Renderer();
    explicit Renderer(const RendererOptions& options);
    Renderer(Renderer&&) noexcept;
    Renderer& operator=(Renderer&&) noexcept;
    ~Renderer();

    // Collects what the view shows, and draws it. For 3D effects the camera's picture fills the
    // view, wherever that has scrolled to: Camera::viewport is replaced by the view's size.
    Status draw(sf::RenderTarget& target, const World& world,
                const sf::RenderStates& states = sf::RenderStates::Default);
    Status draw(sf::RenderTarget& target, const World& world, const Camera& camera,
                const sf::RenderStates& states = sf::RenderStates::Default);

    // These draw what the game has collected. In a flat list a camera's pixels are taken as the
    // view's units; in a native one its picture fills the view.
    Status draw(sf::RenderTarget& target, const DrawList& list,
                const sf::RenderStates& states = sf::RenderStates::Default);
    Status draw(sf::RenderTarget& target, const Batch& batch,
                const sf::RenderStates& states = sf::RenderStates::Default);
    Status draw(sf::RenderTarget& target, std::span<const Batch> batches,
                const sf::RenderStates& states = sf::RenderStates::Default);
    Status draw_layer(sf::RenderTarget& target, const DrawList& list, int layer,
                      const sf::RenderStates& states = sf::RenderStates::Default);
    // All that the cursor has left; or only what lies behind a thing of the game's in that layer at
    // that y.
    Status draw(sf::RenderTarget& target, DrawCursor& cursor,
                const sf::RenderStates& states = sf::RenderStates::Default);
    Status draw_behind(sf::RenderTarget& target, DrawCursor& cursor, int layer, float y,
                       const sf::RenderStates& states = sf::RenderStates::Default);

    // For World::set_simulator, and null without `instancing`. A draw with a shader of the game's
    // reads the particles back, which is slow.
    std::shared_ptr<Simulator> simulator();

    // Uploads the effect's textures and compiles shaders now, so that its first frame does not
    // stall.
    Status prepare(const Effect& effect);

    // From now on, draws this picture for every texture with that Texture::name. It has straight
    // alpha and any size, and is copied.
    Status replace_texture(std::string_view name, const sf::Image& image);
    Status replace_texture(std::string_view name, const sf::Texture& texture);
    // Likewise with a region, in texels, of a texture that stays the game's: it is not copied, its
    // own filter applies, and it must outlive its use.
    Status use_atlas(std::string_view name, const sf::Texture& atlas, const TextureRegion& region,
                     Alpha alpha = Alpha::Straight);
    Status use_atlas(std::string_view, const sf::Texture&&, const TextureRegion&,
                     Alpha = Alpha::Straight) = delete;
    // Goes back to the effects' own texture.
    void restore_texture(std::string_view name);

    // Frees the uploaded textures. Those still in use are uploaded again.
    void release_textures();

    // Since the last call.
    Traffic take_traffic();

private:
    struct State;
    std::unique_ptr<State> state_;
};

// For drawing in parts: collects what Renderer::draw would draw of the world, as a native list.
void collect(DrawList& list, const sf::RenderTarget& target, const World& world,
             const Camera& camera = {}, const sf::RenderStates& states = sf::RenderStates::Default);

// For World::collect: what the target's view shows of a world that is drawn with these states. With
// a shader, which might move vertices, no 2D effect is left out.
CollectOptions seen_by(const sf::RenderTarget& target,
                       const sf::RenderStates& states = sf::RenderStates::Default,
                       const Camera& camera = {});

}  // namespace mote::sfml
