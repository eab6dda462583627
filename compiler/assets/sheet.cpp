#include "compiler/assets/sheet.hpp"

#include <glm/common.hpp>
#include <glm/vec4.hpp>
#include <numeric>

namespace mote::compiler {
namespace {

std::size_t index_of(glm::ivec2 at, std::uint32_t width) {
    return static_cast<std::size_t>(at.y) * width + static_cast<std::size_t>(at.x);
}

Color texel_of(const SheetFrame& frame, glm::ivec2 at) {
    const FramePlace& place = frame.place;
    at = glm::clamp(at, glm::ivec2(0), place.whole - 1) - place.offset;
    if (at.x < 0 || at.y < 0 || at.x >= place.size.x || at.y >= place.size.y) return {0, 0, 0, 0};
    if (place.is_turned) at = {place.size.y - 1 - at.y, at.x};
    return frame.image->pixels[index_of(place.corner + at, frame.image->width)];
}

Color blended_texel_of(const SheetFrame& frame, glm::dvec2 at) {
    const glm::dvec2 first = glm::floor(at - 0.5);
    glm::dvec4 sum(0);
    for (const glm::dvec2 step : {glm::dvec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        const glm::dvec2 weight = 1.0 - glm::abs(first + step + 0.5 - at);
        const Color texel = texel_of(frame, first + step);
        sum += glm::dvec4(texel.r, texel.g, texel.b, 1) * (weight.x * weight.y * texel.a);
    }
    const glm::vec<4, std::uint8_t> bytes(
        glm::dvec4(glm::dvec3(sum) / std::max(sum.a, 1e-9), sum.a) + 0.5);
    return {bytes.r, bytes.g, bytes.b, bytes.a};
}

}  // namespace

std::vector<FramePlace> cut_by_grid(const Image& image, glm::ivec2 grid) {
    const glm::ivec2 whole(image.width, image.height);
    std::vector<FramePlace> places;
    places.reserve(index_of({0, grid.y}, static_cast<std::uint32_t>(grid.x)));
    for (int i = 0; i < grid.x * grid.y; ++i)
        places.push_back(
            {glm::ivec2(i % grid.x, i / grid.x) * whole / grid, glm::max(whole / grid, 1)});
    return places;
}

SheetLayout lay_out_sheet(std::span<const SheetFrame> frames, Filter filter) {
    SheetLayout layout{glm::ivec2(1), glm::ivec2(1)};
    for (int axis = 0; axis < 2; ++axis) {
        // Pixel art keeps its even pixels where the cell is a whole multiple of each frame.
        constexpr int largest_multiple = 256;
        int multiple = 1;
        for (const SheetFrame& frame : frames) {
            layout.cell[axis] = std::max(layout.cell[axis], frame.place.whole[axis]);
            if (multiple <= largest_multiple)
                multiple = std::lcm(multiple, frame.place.whole[axis]);
        }
        if (filter == Filter::Nearest && multiple <= largest_multiple) layout.cell[axis] = multiple;
    }
    const auto count = static_cast<int>(frames.size());
    while (layout.grid.x < count && std::int64_t{layout.grid.x} * layout.grid.x * layout.cell.x <
                                        std::int64_t{count} * layout.cell.y)
        ++layout.grid.x;
    layout.grid.y = (count + layout.grid.x - 1) / layout.grid.x;
    return layout;
}

Image paint_sheet(std::span<const SheetFrame> frames, SheetLayout layout, Filter filter) {
    const glm::uvec2 size = layout.cell * layout.grid;
    Image sheet{size.x, size.y, std::vector(std::size_t{size.x} * size.y, Color{0, 0, 0, 0})};
    for (int i = 0; const SheetFrame& frame : frames) {
        const glm::ivec2 corner = glm::ivec2(i % layout.grid.x, i / layout.grid.x) * layout.cell;
        const glm::dvec2 scale = glm::dvec2(frame.place.whole) / glm::dvec2(layout.cell);
        const bool blends = filter == Filter::Smooth && frame.place.whole != layout.cell;
        for (int k = 0; k < layout.cell.x * layout.cell.y; ++k) {
            const glm::ivec2 at(k % layout.cell.x, k / layout.cell.x);
            const glm::dvec2 from = (glm::dvec2(at) + 0.5) * scale;
            sheet.pixels[index_of(corner + at, size.x)] =
                blends ? blended_texel_of(frame, from) : texel_of(frame, from);
        }
        ++i;
    }
    return sheet;
}

}  // namespace mote::compiler
