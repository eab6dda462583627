#include "viewer/formats/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "viewer/formats/atlas.hpp"
#include "viewer/formats/limits.hpp"
#include "viewer/formats/png.hpp"

namespace mote::viewer {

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

Status write_sheet(const Clip& clip, const SheetOptions& options, const std::filesystem::path& file,
                   const Overwrite& overwrite) {
    const Result<glm::uvec2> grid = lay_out_sheet(clip.size, clip.frame_count, options.columns);
    if (!grid) return grid.error();
    Output image(file, FileKind::Png, overwrite);
    if (Status opened = image.flush(); !opened) return opened;
    Output json(std::filesystem::path(file).replace_extension(".json"), FileKind::Atlas, overwrite);
    if (Status opened = json.flush(); !opened) return opened;

    Atlas atlas{file, clip.size, *grid, clip.fps, options.keys_are_numbers};
    Picture sheet{*grid * clip.size, {}};
    sheet.pixels.resize(std::size_t{sheet.size.x} * sheet.size.y, Color{0, 0, 0, 0});
    Status status = clip.play("drawing", [&](std::uint32_t frame, const Picture& picture) {
        const glm::uvec2 corner = glm::uvec2(frame % grid->x, frame / grid->x) * clip.size;
        atlas.frames.push_back({corner, picture.origin});
        for (std::size_t y = 0; y < clip.size.y; ++y) {
            std::copy_n(&picture.pixels[y * clip.size.x], clip.size.x,
                        &sheet.pixels[(corner.y + y) * sheet.size.x + corner.x]);
        }
        return Status();
    });
    if (!status) return status;
    json.write(to_json_text(atlas));
    if (Status written = json.flush(); !written) return written;
    write_png(sheet, image);
    status = image.commit();
    return status ? json.commit() : status;
}

}  // namespace mote::viewer
