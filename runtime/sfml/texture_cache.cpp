#include "runtime/sfml/texture_cache.hpp"

#include <SFML/Graphics/Shader.hpp>
#include <mote/sfml/versions.hpp>

namespace mote::sfml {
namespace {

void upload(const Texture& from, Filter filter, sf::Texture& to) {
    if (!resize(to, from.width, from.height)) return;
    to.update(from.pixels.data());
    to.setSmooth(filter == Filter::Smooth);
    // Without mipmaps it is still drawn, only less smoothly when small.
    if (filter == Filter::Smooth) static_cast<void>(to.generateMipmap());
}

Error refusal(std::string_view name, std::string_view cause) {
    return {ErrorCode::InvalidArgument,
            "the picture for '" + std::string(name) + "' " + std::string(cause)};
}

}  // namespace

Status TextureCache::replace(std::string_view name, Texture texture) {
    if (texture.pixels.empty()) return refusal(name, "is empty");
    if (const unsigned most = sf::Texture::getMaximumSize();
        std::max(texture.width, texture.height) > most)
        return Error{ErrorCode::Graphics,
                     refusal(name, "is larger than the " + std::to_string(most) +
                                       " pixels a side that this driver takes")
                         .message};
    restore(name);
    stand_ins_.emplace(name, std::move(texture));
    return {};
}

Status TextureCache::borrow(std::string_view name, const CachedTexture& cached) {
    const sf::Vector2f size(cached.texture->getSize());
    const TextureRegion& region = cached.region;
    const bool fits = region.left >= 0 && region.top >= 0 && region.width >= 1 &&
                      region.height >= 1 && region.left + region.width <= size.x &&
                      region.top + region.height <= size.y;
    if (!fits) return refusal(name, "is empty, or reaches outside its atlas");
    if (cached.alpha == Alpha::Straight && !sf::Shader::isAvailable())
        return refusal(name, "has straight alpha, which without shaders needs replace_texture");
    restore(name);
    stand_ins_.emplace(name, cached);
    return {};
}

void TextureCache::restore(std::string_view name) {
    const auto found = stand_ins_.find(name);
    if (found == stand_ins_.end()) return;
    if (const Texture* copy = std::get_if<Texture>(&found->second)) {
        for (const Filter filter : {Filter::Smooth, Filter::Nearest})
            uploads_.erase({true, copy->id, filter});
    }
    stand_ins_.erase(found);
}

std::optional<CachedTexture> TextureCache::find(const Texture& texture, Filter filter) {
    const Texture* source = &texture;
    if (const auto found = stand_ins_.find(texture.name); found != stand_ins_.end()) {
        if (const CachedTexture* borrowed = std::get_if<CachedTexture>(&found->second))
            return *borrowed;
        source = std::get_if<Texture>(&found->second);
    }
    const auto [entry, is_new] = uploads_.try_emplace({source != &texture, source->id, filter});
    if (is_new) upload(*source, filter, entry->second);
    const sf::Vector2f size(entry->second.getSize());
    if (size.x == 0) return std::nullopt;
    return CachedTexture{&entry->second, {0, 0, size.x, size.y}, Alpha::Premultiplied};
}

}  // namespace mote::sfml
