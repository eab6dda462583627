// Keeps effects' images as layers of a few array textures, so that one call can draw from many.
#pragma once

#include <map>
#include <variant>

#include "runtime/gl/api.hpp"

namespace mote::gl {

// Where the shader finds an image.
struct Placed {
    Name texture = 0;
    bool is_atlas = false;  // a GL_TEXTURE_2D of the game's, and no array
    bool is_straight = false;
    bool is_layered = false;  // each frame has a layer. If not, the frames lie in a grid
    std::uint32_t layer = 0;
    glm::vec4 region{
        0};  // of the grid, or of each frame: its corner and size, as shares of the texture
    glm::vec2 texels{0};  // of one frame
};

class Textures {
public:
    void replace(std::string_view name, std::variant<Texture, AtlasRegion> stand_in);
    // Whether that was a copy, which may have been uploaded.
    bool restore(std::string_view name);

    // Uploads it if need be, which binds a page.
    Result<Placed> find(const Api& gl, const Texture& texture, glm::uvec2 grid);
    // Before what has been found is drawn.
    void finish_uploads(const Api& gl);

    void release(const Api& gl);
    void forget();

private:
    struct Page {
        Name texture;
        glm::uvec2 size;
        std::uint32_t layers, used = 0;
        bool needs_mipmaps = false;
    };

    Placed upload(const Api& gl, const Texture& texture, glm::uvec2 grid);
    Page& page_with_room(const Api& gl, glm::uvec2 size, std::uint32_t layers);

    std::vector<Page> pages_;
    std::map<std::tuple<std::uint64_t, unsigned, unsigned>, Placed> uploaded_;  // by id and grid
    std::map<std::string, std::variant<Texture, AtlasRegion>, std::less<>> stand_ins_;
};

Status check_size(const Api& gl, const Texture& texture);

}  // namespace mote::gl
