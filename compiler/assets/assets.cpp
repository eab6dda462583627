#include "compiler/assets/assets.hpp"

#include "compiler/assets/meshes.hpp"
#include "lang/text/characters.hpp"
#include "lang/vocabulary/vocabulary.hpp"

#include <algorithm>

namespace mote::compiler {
namespace {

constexpr std::size_t largest_mesh_file = std::size_t{16} << 20;  // each byte counts as a pixel

std::optional<std::string_view> find_built_in(std::span<const std::string_view> names,
                                              std::string_view written) {
    const auto found = std::ranges::find_if(
        names, [written](std::string_view name) { return lang::same_word(name, written); });
    return found != names.end() ? std::optional(*found) : std::nullopt;
}

// For the name of a built-in that stands in the wrong property.
std::optional<std::string> fix_for_built_in(std::string_view written) {
    if (const auto sprite = find_built_in(lang::sprite_names(), written))
        return fmt::format("for the built-in sprite, write Sprite=\"{}\"", *sprite);
    if (const auto solid = find_built_in(solid_names(), written))
        return fmt::format("for the built-in mesh, write Mesh=\"{}\"", *solid);
    return std::nullopt;
}

}  // namespace

const Image* Assets::image(const lang::Text& path) {
    const std::filesystem::path file = files_.resolve(path.chars, path.span);
    const auto [entry, is_new] = images_.try_emplace(file);
    std::optional<Image>& image = entry->second;
    if (!is_new || !has_room(path.span)) return image ? &*image : nullptr;

    const auto bytes = files_.read(file, largest_image_bytes, lang::Code::BadImage, path.span);
    if (!bytes) return nullptr;
    Result<Image> decoded = decode_image(*bytes);
    if (!decoded) {
        diagnostics_.report(
            lang::Code::BadImage, path.span,
            fmt::format("cannot use the image '{}': {}", file.string(), decoded.error().message));
        return nullptr;
    }
    pixels_ += decoded->pixels.size();
    return &image.emplace(*std::move(decoded));
}

std::optional<std::uint32_t> Assets::texture(const lang::Text& path) {
    // A file may have a built-in's name.
    if (const auto fix = fix_for_built_in(path.chars);
        fix && !files_.read(files_.resolve(path.chars, path.span), largest_image_bytes)) {
        diagnostics_.report(lang::Code::BadImage, path.span,
                            fmt::format("there is no image file {}", lang::quoted(path.chars)),
                            *fix);
        return std::nullopt;
    }
    const Image* found = image(path);
    if (found == nullptr) return std::nullopt;
    if (!of_images_.contains(found))
        of_images_[found] = add(*found, files_.resolve(path.chars, path.span).filename().string());
    return of_images_[found];
}

std::optional<std::uint32_t> Assets::texture(lang::Sprite sprite) {
    if (!of_sprites_.contains(sprite))
        of_sprites_[sprite] =
            add(draw_sprite(sprite),
                std::string(lang::sprite_names()[static_cast<std::size_t>(sprite)]));
    return of_sprites_[sprite];
}

std::optional<std::uint32_t> Assets::texture(const OutlineSheet& sheet, lang::Span wanted_at) {
    for (const auto& [known, place] : of_sheets_) {
        if (known == sheet) return place;
    }
    if (!has_room(wanted_at)) return std::nullopt;
    const Image image = draw_sheet(sheet);
    pixels_ += image.pixels.size();
    return of_sheets_.emplace_back(sheet, add(image, "")).second;
}

std::uint32_t Assets::white_texel() {
    if (!of_white_) of_white_ = add({1, 1, {Color{255, 255, 255, 255}}}, "White");
    return *of_white_;
}

std::optional<std::uint32_t> Assets::mesh(const lang::Text& name) {
    const auto solid = find_built_in(solid_names(), name.chars);
    const auto [entry, is_new] =
        of_meshes_.try_emplace(solid ? *solid : files_.resolve(name.chars, name.span));
    if (!is_new) return entry->second;
    if (std::optional<Mesh> made = solid ? make_solid(*solid) : read_mesh(name, entry->first)) {
        entry->second = static_cast<std::uint32_t>(meshes_.size());
        meshes_.push_back(*std::move(made));
    }
    return entry->second;
}

std::optional<Mesh> Assets::read_mesh(const lang::Text& path, const std::filesystem::path& file) {
    if (!file.has_extension()) {
        diagnostics_.report(lang::Code::BadMesh, path.span,
                            fmt::format("there is no built-in mesh {}", lang::quoted(path.chars)),
                            fix_for_built_in(path.chars)
                                .value_or(fmt::format("name an OBJ file, or write {}",
                                                      lang::list_alternatives(solid_names()))));
        return std::nullopt;
    }
    const auto bytes = has_room(path.span)
                           ? files_.read(file, largest_mesh_file, lang::Code::BadMesh, path.span)
                           : std::nullopt;
    if (!bytes) return std::nullopt;
    pixels_ += bytes->size();
    Result<Mesh> decoded = decode_obj(as_text(*bytes));
    if (decoded) return *std::move(decoded);
    diagnostics_.report(
        lang::Code::BadMesh, path.span,
        fmt::format("cannot use the mesh '{}': {}", file.string(), decoded.error().message));
    return std::nullopt;
}

std::uint32_t Assets::add(const Image& image, std::string name) {
    textures_.emplace_back(make_texture(image.width, image.height, image.pixels)).name =
        std::move(name);
    return static_cast<std::uint32_t>(textures_.size() - 1);
}

bool Assets::has_room(lang::Span wanted_at) {
    return budget_.charge(lang::Cost::Pixels, std::exchange(pixels_, 0), wanted_at);
}

}  // namespace mote::compiler
