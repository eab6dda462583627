#include "compiler/assets/assets.hpp"

namespace mote::compiler {
namespace {

constexpr std::size_t most_pixels = std::size_t{128} << 20;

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
    const Image* found = image(path);
    if (found == nullptr) return std::nullopt;
    if (!of_images_.contains(found)) of_images_[found] = add(*found);
    return of_images_[found];
}

std::optional<std::uint32_t> Assets::texture(lang::Sprite sprite) {
    if (!of_sprites_.contains(sprite)) of_sprites_[sprite] = add(draw_sprite(sprite));
    return of_sprites_[sprite];
}

std::optional<std::uint32_t> Assets::texture(const OutlineSheet& sheet, lang::Span wanted_at) {
    for (const auto& [known, place] : of_sheets_) {
        if (known == sheet) return place;
    }
    if (!has_room(wanted_at)) return std::nullopt;
    const Image image = draw_sheet(sheet);
    pixels_ += image.pixels.size();
    return of_sheets_.emplace_back(sheet, add(image)).second;
}

std::uint32_t Assets::add(const Image& image) {
    textures_.push_back(premultiply(image));
    return static_cast<std::uint32_t>(textures_.size() - 1);
}

bool Assets::has_room(lang::Span wanted_at) {
    if (pixels_ < most_pixels) return true;
    diagnostics_.report(
        lang::Code::Limit, wanted_at,
        fmt::format("the effect's images already have {} million pixels", most_pixels >> 20));
    return false;
}

}  // namespace mote::compiler
