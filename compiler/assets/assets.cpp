#include "compiler/assets/assets.hpp"

#include "compiler/assets/meshes.hpp"
#include "compiler/assets/solids.hpp"
#include "lang/text/characters.hpp"
#include "lang/vocabulary/vocabulary.hpp"

#include <algorithm>

#include "system/paths.hpp"

namespace mote::compiler {
namespace {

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

lang::ImageName built_in_or_file(const lang::Text& name) {
    const std::vector<std::string_view>& names = lang::sprite_names();
    const auto sprite = find_built_in(names, name.chars);
    if (!sprite) return name;
    return lang::Keyword{
        static_cast<std::uint8_t>(std::ranges::find(names, *sprite) - names.begin())};
}

const Image* Assets::image(const std::filesystem::path& file, lang::Span named_at) {
    const auto [entry, is_new] = images_.try_emplace(file);
    std::optional<Image>& image = entry->second;
    if (!is_new || !has_room(named_at)) return image ? &*image : nullptr;

    const auto bytes = files_.read(file, largest_image_bytes, lang::Code::BadImage, named_at);
    if (!bytes) return nullptr;
    Result<Image> decoded = decode_image(*bytes);
    if (!decoded) {
        diagnostics_.report(
            lang::Code::BadImage, named_at,
            fmt::format("cannot use the image '{}': {}", to_text(file), decoded.error().message));
        return nullptr;
    }
    pixels_ += decoded->pixels.size();
    return &image.emplace(*std::move(decoded));
}

const Image* Assets::image(const lang::ImageName& name) {
    if (const auto* keyword = std::get_if<lang::Keyword>(&name)) {
        const auto [entry, is_new] =
            sprites_.try_emplace(static_cast<lang::Sprite>(keyword->index));
        if (is_new) entry->second = draw_sprite(entry->first);
        return &entry->second;
    }
    const auto& path = std::get<lang::Text>(name);
    const std::filesystem::path file = files_.resolve(path.chars, path.span);
    // A file may have a built-in's name.
    const auto fix = fix_for_built_in(path.chars);
    if (!fix || files_.read(file, largest_image_bytes)) return image(file, path.span);
    diagnostics_.report(lang::Code::BadImage, path.span,
                        fmt::format("there is no image file {}", lang::quoted(path.chars)), *fix);
    return nullptr;
}

std::optional<std::uint32_t> Assets::texture(const lang::ImageName& name) {
    const Image* found = image(name);
    if (found == nullptr) return std::nullopt;
    if (of_images_.contains(found)) return of_images_[found];
    const auto* path = std::get_if<lang::Text>(&name);
    return of_images_[found] =
               add(*found,
                   path != nullptr
                       ? to_text(files_.resolve(path->chars, path->span).filename())
                       : std::string(lang::sprite_names()[std::get<lang::Keyword>(name).index]));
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

const Mesh* Assets::read_only_mesh(const lang::Text& name, bool wants_surface) {
    const auto solid = find_built_in(solid_names(), name.chars);
    const auto [entry, is_new] = read_meshes_.try_emplace(
        {solid ? *solid : files_.resolve(name.chars, name.span), wants_surface});
    if (is_new)
        entry->second = solid ? make_solid(*solid, wants_surface)
                              : read_mesh(name, entry->first.first, wants_surface);
    return entry->second ? &*entry->second : nullptr;
}

std::optional<std::uint32_t> Assets::mesh(const lang::Text& name, bool wants_surface) {
    const Mesh* read = read_only_mesh(name, wants_surface);
    if (read == nullptr) return std::nullopt;
    const auto [entry, is_new] =
        of_meshes_.try_emplace(read, static_cast<std::uint32_t>(meshes_.size()));
    if (is_new) meshes_.push_back(*read);
    return entry->second;
}

std::optional<Mesh> Assets::read_mesh(const lang::Text& path, const std::filesystem::path& file,
                                      bool wants_surface) {
    if (!file.has_extension()) {
        diagnostics_.report(lang::Code::BadMesh, path.span,
                            fmt::format("there is no built-in mesh {}", lang::quoted(path.chars)),
                            fix_for_built_in(path.chars)
                                .value_or(fmt::format("name an OBJ or glTF file, or write {}",
                                                      lang::list_alternatives(solid_names()))));
        return std::nullopt;
    }
    const auto bytes = has_room(path.span)
                           ? files_.read(file, largest_mesh_file, lang::Code::BadMesh, path.span)
                           : std::nullopt;
    if (!bytes) return std::nullopt;
    pixels_ += bytes->size();  // each byte counts as a pixel
    const auto read_beside = [&](const std::string& name) {
        Result<std::vector<std::byte>> read =
            files_.read(file.parent_path() / to_path(name), largest_mesh_file);
        pixels_ += read ? read->size() : 0;
        return read;
    };
    const std::string extension = to_text(file.extension());
    Result<Mesh> decoded = lang::same_word(extension, ".gltf") || lang::same_word(extension, ".glb")
                               ? decode_gltf(as_text(*bytes), read_beside)
                               : decode_obj(as_text(*bytes), wants_surface);
    if (decoded) return *std::move(decoded);
    diagnostics_.report(
        lang::Code::BadMesh, path.span,
        fmt::format("cannot use the mesh '{}': {}", to_text(file), decoded.error().message));
    return std::nullopt;
}

std::uint32_t Assets::add(const Image& image, std::string name) {
    textures_.emplace_back(make_texture(image.width, image.height, image.pixels)).name =
        std::move(name);
    are_opaque_.push_back(
        std::ranges::all_of(image.pixels, [](Color pixel) { return pixel.a == 255; }));
    return static_cast<std::uint32_t>(textures_.size() - 1);
}

bool Assets::has_room(lang::Span wanted_at, std::size_t pixels) {
    return budget_.charge(lang::Cost::Pixels, std::exchange(pixels_, 0) + pixels, wanted_at);
}

}  // namespace mote::compiler
