#include "viewer/formats/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "viewer/formats/png.hpp"
#include "viewer/limits.hpp"

namespace mote::viewer {
namespace {

glm::uvec2 corner_of(std::uint32_t frame, glm::uvec2 frame_size, glm::uvec2 grid) {
    return glm::uvec2(frame % grid.x, frame / grid.x) * frame_size;
}

// Keys are sorted, so the numbers in the frames' names all have the same length.
std::string describe_atlas(const Clip& clip, glm::uvec2 grid, const std::filesystem::path& sheet) {
    using nlohmann::json;
    const auto size = [](glm::uvec2 sides) { return json{{"w", sides.x}, {"h", sides.y}}; };
    const auto rectangle = [&clip](glm::uvec2 corner) {
        return json{{"x", corner.x}, {"y", corner.y}, {"w", clip.size.x}, {"h", clip.size.y}};
    };
    const std::string animation = sheet.stem().string();
    const std::size_t digits =
        std::max<std::size_t>(4, std::to_string(clip.frame_count - 1).size());
    json atlas;
    for (std::uint32_t frame = 0; frame < clip.frame_count; ++frame) {
        const std::string name = fmt::format("{}_{:0{}}", animation, frame, digits);
        atlas["animations"][animation].push_back(name);
        atlas["frames"][name] = {{"frame", rectangle(corner_of(frame, clip.size, grid))},
                                 {"rotated", false},
                                 {"trimmed", false},
                                 {"spriteSourceSize", rectangle({0, 0})},
                                 {"sourceSize", size(clip.size)},
                                 {"duration", std::llround((frame + 1) * 1000 / clip.fps) -
                                                  std::llround(frame * 1000 / clip.fps)}};
    }
    atlas["meta"] = {{"app", "Mote"},        {"image", sheet.filename().string()},
                     {"format", "RGBA8888"}, {"size", size(grid * clip.size)},
                     {"scale", "1"},         {"frameRate", clip.fps},
                     {"columns", grid.x},    {"rows", grid.y}};
    return atlas.dump(1, ' ', true, json::error_handler_t::replace) + '\n';
}

}  // namespace

Result<glm::uvec2> lay_out_sheet(glm::uvec2 frame_size, std::uint32_t frame_count,
                                 std::optional<std::uint32_t> columns) {
    const auto rows_for = [frame_count](std::uint32_t across) {
        return (frame_count + across - 1) / across;
    };
    const auto longer_side = [&](std::uint32_t across) {
        return std::max(std::uint64_t{across} * frame_size.x,
                        std::uint64_t{rows_for(across)} * frame_size.y);
    };
    std::uint32_t best = columns.value_or(1);
    for (std::uint32_t across = 2; !columns && across <= frame_count; ++across) {
        const bool is_fuller = across * rows_for(across) <= best * rows_for(best);
        if (longer_side(across) < longer_side(best) ||
            (longer_side(across) == longer_side(best) && is_fuller))
            best = across;
    }
    if (longer_side(best) <= longest_side) return glm::uvec2(best, rows_for(best));
    return Error{
        ErrorCode::InvalidArgument,
        fmt::format("a sheet of {} frames of {} x {} would have a side of {} pixels, and "
                    "the limit is {}; lower --size, --fps or --duration",
                    frame_count, frame_size.x, frame_size.y, longer_side(best), longest_side)};
}

std::filesystem::path atlas_path(const std::filesystem::path& sheet) {
    return std::filesystem::path(sheet).replace_extension(".json");
}

Status write_sheet(const Clip& clip, std::optional<std::uint32_t> columns,
                   const std::filesystem::path& file) {
    const Result<glm::uvec2> grid = lay_out_sheet(clip.size, clip.frame_count, columns);
    if (!grid) return grid.error();
    Output image(file);
    if (Status opened = image.flush(); !opened) return opened;
    Output atlas(atlas_path(file));
    atlas.write(describe_atlas(clip, *grid, file));
    if (Status written = atlas.flush(); !written) return written;

    Picture sheet{*grid * clip.size, {}};
    sheet.pixels.resize(std::size_t{sheet.size.x} * sheet.size.y, Color{0, 0, 0, 0});
    Status status = clip.play("drawing", [&](std::uint32_t frame, const Picture& picture) {
        const glm::uvec2 corner = corner_of(frame, clip.size, *grid);
        for (std::size_t y = 0; y < clip.size.y; ++y) {
            std::copy_n(&picture.pixels[y * clip.size.x], clip.size.x,
                        &sheet.pixels[(corner.y + y) * sheet.size.x + corner.x]);
        }
        return Status();
    });
    if (!status) return status;
    write_png(sheet, image);
    status = image.commit();
    return status ? atlas.commit() : status;
}

}  // namespace mote::viewer
