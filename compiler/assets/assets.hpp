// An effect's images and meshes, each read or drawn once.
#pragma once

#include <map>

#include "compiler/assets/sprites.hpp"
#include "compiler/files.hpp"
#include "lang/document.hpp"
#include "lang/values/budget.hpp"

namespace mote::compiler {

// For a property that takes both: the built-in image of that name, or else the file.
lang::ImageName built_in_or_file(const lang::Text& name);

class Assets {
public:
    Assets(Files& files, lang::Budget& budget, lang::Diagnostics& diagnostics)
        : files_(files), budget_(budget), diagnostics_(diagnostics) {}

    // Null once it has reported why not.
    const Image* image(const std::filesystem::path& file, lang::Span named_at);
    const Image* image(const lang::ImageName& name);

    // A place among the effect's textures; nothing once it has reported why not.
    std::optional<std::uint32_t> texture(const lang::ImageName& name);
    std::optional<std::uint32_t> texture(const OutlineSheet& sheet, lang::Span wanted_at);
    std::uint32_t add(const Image& image, std::string name);
    // For meshes that show no picture: a batch always has a texture.
    std::uint32_t white_texel();
    double aspect_of(std::uint32_t texture) const {
        return 1.0 * textures_[texture].width / textures_[texture].height;
    }
    bool is_opaque(std::uint32_t texture) const { return are_opaque_[texture]; }

    // A place among its meshes: a built-in solid, or a file. One that can do without its normals
    // and UVs has them only if they are wanted.
    std::optional<std::uint32_t> mesh(const lang::Text& name, bool wants_surface);
    // Likewise, for one that the effect need not store. Null once it has reported why not.
    const Mesh* read_only_mesh(const lang::Text& name, bool wants_surface);
    bool has_surface(std::uint32_t mesh) const { return !meshes_[mesh].surface.empty(); }

    // Whether the budget allows so many more pixels. Reports it if not.
    bool has_room(lang::Span wanted_at, std::size_t pixels = 0);

    std::vector<Texture> take_textures() { return std::move(textures_); }
    std::vector<Mesh> take_meshes() { return std::move(meshes_); }

private:
    std::optional<Mesh> read_mesh(const lang::Text& path, const std::filesystem::path& file,
                                  bool wants_surface);

    Files& files_;
    lang::Budget& budget_;
    lang::Diagnostics& diagnostics_;
    std::map<std::filesystem::path, std::optional<Image>> images_;
    std::map<const Image*, std::uint32_t> of_images_;
    std::map<lang::Sprite, Image> sprites_;
    std::vector<std::pair<OutlineSheet, std::uint32_t>> of_sheets_;
    std::optional<std::uint32_t> of_white_;
    std::vector<Texture> textures_;
    std::vector<bool> are_opaque_;
    std::map<std::pair<std::filesystem::path, bool>, std::optional<Mesh>> read_meshes_;
    std::map<const Mesh*, std::uint32_t> of_meshes_;
    std::vector<Mesh> meshes_;
    std::size_t pixels_ = 0;  // not yet charged for: the image that passes the limit is still read
};

}  // namespace mote::compiler
