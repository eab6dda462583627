#include "runtime/gl/textures.hpp"

#include <algorithm>
#include <cstring>
#include <glm/common.hpp>
#include <utility>

#include "runtime/gl/host.hpp"

namespace mote::gl {
namespace {

constexpr std::uint32_t most_layers = 256;  // that every driver has
constexpr std::uint32_t texels_in_a_page = 1 << 20;

// Images of about one size share a page. Up to this side, which is a power of two.
glm::uvec2 layer_size_for(glm::uvec2 image) {
    constexpr std::uint32_t least = 128;
    constexpr std::uint32_t most_shared = 512;
    const std::uint32_t side = std::max({image.x, image.y, least});
    return side <= most_shared ? glm::uvec2(std::bit_ceil(side)) : image;
}

Placed place_in_atlas(const AtlasRegion& atlas, glm::uvec2 grid) {
    const glm::vec2 whole(atlas.width, atlas.height);
    const glm::vec2 size(atlas.region.width, atlas.region.height);
    glm::vec4 region(glm::vec2(atlas.region.left, atlas.region.top) / whole, size / whole);
    if (atlas.upside_down) region = {region.x, 1 - region.y, region.z, -region.w};
    return {atlas.texture, true, !atlas.premultiplied, false, 0, region, size / glm::vec2(grid)};
}

}  // namespace

Status check_size(const Api& gl, const Texture& texture) {
    const auto most = static_cast<std::uint32_t>(gl.integer(code::max_texture_size));
    if (texture.pixels.empty() ||
        texture.pixels.size() != std::size_t{4} * texture.width * texture.height)
        return Error{
            ErrorCode::InvalidArgument,
            "the image '" + texture.name + "' is empty, or has the wrong number of pixels"};
    if (std::max(texture.width, texture.height) <= most) return {};
    return failure("the image '" + texture.name + "' is " + std::to_string(texture.width) + " x " +
                   std::to_string(texture.height) + " pixels, and this driver takes at most " +
                   std::to_string(most) + " a side");
}

void Textures::replace(std::string_view name, std::variant<Texture, AtlasRegion> stand_in) {
    stand_ins_.insert_or_assign(std::string(name), std::move(stand_in));
}

bool Textures::restore(std::string_view name) {
    const auto found = stand_ins_.find(name);
    return found != stand_ins_.end() &&
           std::holds_alternative<Texture>(stand_ins_.extract(found).mapped());
}

Result<Placed> Textures::find(const Api& gl, const Texture& texture, glm::uvec2 grid) {
    const Texture* source = &texture;
    if (const auto found = stand_ins_.find(texture.name); found != stand_ins_.end()) {
        if (const auto* atlas = std::get_if<AtlasRegion>(&found->second))
            return place_in_atlas(*atlas, grid);
        source = std::get_if<Texture>(&found->second);
    }
    const std::tuple key(source->id, grid.x, grid.y);
    if (const auto known = uploaded_.find(key); known != uploaded_.end()) return known->second;
    if (const Status fits = check_size(gl, *source); !fits) return fits.error();
    return uploaded_[key] = upload(gl, *source, grid);
}

// A frame lies in its layer's top left, and its edges are repeated to fill the rest. So no mipmap
// mixes it with another.
Placed Textures::upload(const Api& gl, const Texture& texture, glm::uvec2 grid) {
    const glm::uvec2 whole(texture.width, texture.height);
    const bool is_layered =
        grid.x * grid.y <= most_layers && grid.x <= whole.x && grid.y <= whole.y;
    const glm::uvec2 cut = is_layered ? grid : glm::uvec2(1);
    const glm::uvec2 frame = whole / cut;
    Page& page = page_with_room(gl, layer_size_for(frame), cut.x * cut.y);
    const Placed placed{page.texture,
                        false,
                        false,
                        is_layered,
                        page.used,
                        {0, 0, glm::vec2(frame) / glm::vec2(page.size)},
                        glm::vec2(frame) * glm::vec2(cut) / glm::vec2(grid)};
    std::vector<std::uint32_t> layer(std::size_t{page.size.x} * page.size.y);
    for (std::uint32_t i = 0; i < cut.x * cut.y; ++i) {
        const glm::uvec2 corner = glm::uvec2(i % cut.x, i / cut.x) * whole / cut;
        for (std::size_t y = 0; y < page.size.y; ++y) {
            const std::span row = std::span(layer).subspan(y * page.size.x, page.size.x);
            const std::size_t from =
                (corner.y + std::min<std::size_t>(y, frame.y - 1)) * whole.x + corner.x;
            std::memcpy(row.data(), &texture.pixels[4 * from], std::size_t{4} * frame.x);
            std::ranges::fill(row.subspan(frame.x), row[frame.x - 1]);
        }
        const glm::ivec2 size = page.size;
        gl.sub_image_3d(code::texture_2d_array, 0, 0, 0, static_cast<int>(page.used++), size.x,
                        size.y, 1, code::rgba, code::unsigned_byte, layer.data());
    }
    page.needs_mipmaps = true;
    return placed;
}

Textures::Page& Textures::page_with_room(const Api& gl, glm::uvec2 size, std::uint32_t layers) {
    gl.active_texture(code::texture0 + Unit::first_page);
    for (Page& page : pages_) {
        if (page.size != size || page.used + layers > page.layers) continue;
        gl.bind_texture(code::texture_2d_array, page.texture);
        return page;
    }
    Page& page = pages_.emplace_back(
        Page{0, size, std::clamp(texels_in_a_page / (size.x * size.y), layers, most_layers)});
    gl.make_textures(1, &page.texture);
    gl.bind_texture(code::texture_2d_array, page.texture);
    const glm::ivec3 extent(size, page.layers);
    gl.image_3d(code::texture_2d_array, 0, code::rgba8, extent.x, extent.y, extent.z, 0, code::rgba,
                code::unsigned_byte, nullptr);
    gl.set_texture_parameter(code::texture_2d_array, code::min_filter, code::linear_mipmap_linear);
    gl.set_texture_parameter(code::texture_2d_array, code::mag_filter, code::linear);
    for (const Enum axis : {code::wrap_s, code::wrap_t})
        gl.set_texture_parameter(code::texture_2d_array, axis, code::clamp_to_edge);
    return page;
}

void Textures::finish_uploads(const Api& gl) {
    for (Page& page : pages_) {
        if (!std::exchange(page.needs_mipmaps, false)) continue;
        gl.active_texture(code::texture0 + Unit::first_page);
        gl.bind_texture(code::texture_2d_array, page.texture);
        gl.generate_mipmap(code::texture_2d_array);
    }
}

void Textures::release(const Api& gl) {
    for (const Page& page : pages_) gl.delete_textures(1, &page.texture);
    forget();
}

void Textures::forget() {
    pages_.clear();
    uploaded_.clear();
}

}  // namespace mote::gl
