// Draws Mote's effects with OpenGL 3.3 core, OpenGL ES 3.0 or WebGL 2. It links none of them.
#pragma once

#include <functional>
#include <mote/mote.hpp>

namespace mote::gl {

using Function = void (*)();
using Loader = std::function<Function(const char* name)>;

struct DrawOptions {
    // From a 2D effect's places, or a flat list's, to clip space. Without it the viewport shows
    // CollectOptions::view, or else its own pixels from the top left.
    std::optional<glm::mat4> transform_2d{};
    glm::mat4 after_camera{1};  // from the camera's clip space to the viewport's
    // Whether the target holds linear light, and not sRGB. Unless told, it does if it encodes to
    // sRGB itself or is of floating point.
    std::optional<bool> linear{};
    // A GL_TEXTURE_2D with the scene's depth, of the framebuffer's size and not attached to it,
    // with no comparison mode. Without one, Soft and bloom see only the opaque meshes of this draw.
    std::uint32_t depth_texture = 0;
};

// A part of a GL_TEXTURE_2D of the game's.
struct AtlasRegion {
    std::uint32_t texture = 0;
    std::uint32_t width = 0, height = 0;  // of all of it
    TextureRegion region{};               // in texels from its top left
    bool premultiplied = false;
    bool upside_down = false;  // its first row is the bottom one, as when it was drawn to
};

// What was handed to OpenGL, textures apart.
struct Traffic {
    std::size_t calls = 0, bytes = 0;
    std::size_t bytes_read = 0;  // back from it
};

// Keeps the textures and shaders that it has made, so make one and keep it. Its context, or one
// that shares objects with that, must be current for every call after the constructor, and for its
// end.
//
// It draws into the bound framebuffer, within the viewport, and obeys the scissor and stencil tests
// and the colour mask. All state is left as it was. If the camera has matrices and the framebuffer
// a depth buffer, 3D effects are tested against that, and opaque meshes write to it.
class Renderer {
public:
    // Takes SDL_GL_GetProcAddress, glfwGetProcAddress, eglGetProcAddress or the like.
    template <std::invocable<const char*> GetProcAddress>
    explicit Renderer(GetProcAddress get)
        : Renderer([get](const char* name) { return reinterpret_cast<Function>(get(name)); },
                   nullptr) {}
    Renderer(Renderer&&) noexcept;
    Renderer& operator=(Renderer&&) noexcept;
    ~Renderer();

    // Collects what the camera sees, and draws it. Camera::viewport is replaced by OpenGL's.
    Status draw(const World& world, const Camera& camera = {}, const DrawOptions& options = {});
    // Batches of either form: a list's, those of one layer, or the pieces that a DrawCursor gives.
    Status draw(std::span<const Batch> batches, const DrawOptions& options = {});

    // For World::set_simulator. Only this renderer can then draw that world's native lists, and
    // should do so before its next update. After `forget_context` it gives a new one.
    std::shared_ptr<Simulator> simulator();

    // Uploads the effect's textures and compiles shaders now, so that its first frame does not
    // stall.
    Status prepare(const Effect& effect);

    // From now on, draws this for every texture with that Texture::name. See make_texture.
    Status replace_texture(std::string_view name, Texture texture);
    // Likewise with a texture that stays the game's: its own filter applies, and it must outlive
    // its use.
    Status use_atlas(std::string_view name, const AtlasRegion& atlas);
    void restore_texture(std::string_view name);
    // Frees the uploaded textures. Those still in use are uploaded again.
    void release_textures();
    // After a context has been lost: forgets its objects, without a call to OpenGL.
    void forget_context();

    // Since the last call.
    Traffic take_traffic();

private:
    explicit Renderer(Loader load, std::nullptr_t /*chooses this one*/);

    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace mote::gl
