// An effect's images and meshes, each read or drawn once.
#pragma once

#include <map>

#include "compiler/assets/sprites.hpp"
#include "compiler/files.hpp"
#include "lang/values/budget.hpp"

namespace mote::compiler {

class Assets {
public:
    Assets(Files& files, lang::Budget& budget, lang::Diagnostics& diagnostics)
        : files_(files), budget_(budget), diagnostics_(diagnostics) {}

    // Null once it has reported why not.
    const Image* image(const lang::Text& path);

    // A place among the effect's textures; nothing once it has reported why not.
    std::optional<std::uint32_t> texture(const lang::Text& path);
    std::optional<std::uint32_t> texture(lang::Sprite sprite);
    std::optional<std::uint32_t> texture(const OutlineSheet& sheet, lang::Span wanted_at);

    // For meshes, which show no picture: a batch always has a texture.
    std::uint32_t white_texel();
    // A place among its meshes: a built-in solid, or an OBJ file.
    std::optional<std::uint32_t> mesh(const lang::Text& name);

    std::vector<Texture> take_textures() { return std::move(textures_); }
    std::vector<Mesh> take_meshes() { return std::move(meshes_); }

private:
    std::uint32_t add(const Image& image, std::string name);
    std::optional<Mesh> read_mesh(const lang::Text& path, const std::filesystem::path& file);
    bool has_room(lang::Span wanted_at);

    Files& files_;
    lang::Budget& budget_;
    lang::Diagnostics& diagnostics_;
    std::map<std::filesystem::path, std::optional<Image>> images_;
    std::map<const Image*, std::uint32_t> of_images_;
    std::map<lang::Sprite, std::uint32_t> of_sprites_;
    std::vector<std::pair<OutlineSheet, std::uint32_t>> of_sheets_;
    std::optional<std::uint32_t> of_white_;
    std::vector<Texture> textures_;
    std::map<std::filesystem::path, std::optional<std::uint32_t>> of_meshes_;
    std::vector<Mesh> meshes_;
    std::size_t pixels_ = 0;  // not yet charged for: the image that passes the limit is still read
};

}  // namespace mote::compiler
