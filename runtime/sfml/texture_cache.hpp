// Which of SFML's textures stands for each of an effect's.
#pragma once

#include <map>
#include <mote/sfml/renderer.hpp>
#include <tuple>

namespace mote::sfml {

struct CachedTexture {
    const sf::Texture* texture;
    TextureRegion region;  // texels
    Alpha alpha;
};

class TextureCache {
public:
    Status replace(std::string_view name, Texture texture);
    Status borrow(std::string_view name, const CachedTexture& cached);
    void restore(std::string_view name);
    // Calls `visit(name, atlas)` for each that is borrowed.
    template <class Visit>
    void for_each_atlas(Visit visit) const {
        for (const auto& [name, stand_in] : stand_ins_) {
            if (const auto* atlas = std::get_if<CachedTexture>(&stand_in)) visit(name, *atlas);
        }
    }
    void release() { uploads_.clear(); }

    // Uploads it if need be. Nothing if the driver refuses it, as SFML then says on sf::err.
    std::optional<CachedTexture> find(const Texture& texture, Filter filter);

private:
    // By whether it is the game's, its id and its filter.
    std::map<std::tuple<bool, std::uint64_t, Filter>, sf::Texture> uploads_;
    std::map<std::string, std::variant<Texture, CachedTexture>, std::less<>> stand_ins_;
};

}  // namespace mote::sfml
