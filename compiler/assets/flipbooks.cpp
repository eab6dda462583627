#include "compiler/assets/flipbooks.hpp"

#include <algorithm>

#include "lang/text/characters.hpp"
#include "runtime/graph/graph.hpp"
#include "system/paths.hpp"

namespace mote::compiler {
namespace {

constexpr std::size_t largest_atlas_file = std::size_t{4} << 20;
constexpr std::size_t most_frames_of_a_sheet = 4096;

std::optional<lang::Sprite> built_in_flipbook(const lang::ImageName& name) {
    const auto* keyword = std::get_if<lang::Keyword>(&name);
    const auto sprite = static_cast<lang::Sprite>(keyword != nullptr ? keyword->index : 0);
    return is_flipbook(sprite) ? std::optional(sprite) : std::nullopt;
}

lang::Grid grid_for(const lang::ImageName& name, const FlipbookRequest& request) {
    return request.grid.value_or(built_in_flipbook(name) ? lang::Grid{flipbook_side, flipbook_side}
                                                         : lang::Grid{1, 1});
}

}  // namespace

const Flipbook* Flipbooks::make(const FlipbookRequest& request) {
    const auto [entry, is_new] = made_.try_emplace(key_of(request));
    std::optional<Flipbook>& book = entry->second;
    if (is_new)
        book = request.images.size() == 1 && !request.atlas ? as_it_is(request) : repack(request);
    return book ? &*book : nullptr;
}

std::optional<std::uint32_t> Flipbooks::still(const lang::ImageName& name) {
    const std::optional<lang::Sprite> sprite = built_in_flipbook(name);
    if (!sprite) return assets_.texture(name);
    const auto [entry, is_new] = stills_.try_emplace(*sprite);
    if (!is_new) return entry->second;
    const Image* image = assets_.image(name);
    const std::array frame{
        SheetFrame{image, cut_by_grid(*image, glm::ivec2(flipbook_side))[flipbook_side + 1]}};
    return entry->second =
               assets_.add(paint_sheet(frame, {frame[0].place.size, {1, 1}}, Filter::Smooth), "");
}

std::string Flipbooks::key_of(const FlipbookRequest& request) {
    const auto file_of = [this](const lang::Text& path) {
        return to_text(files_.resolve(path.chars, path.span));
    };
    const lang::Grid grid = request.grid.value_or(lang::Grid{});
    std::string key =
        fmt::format("{} {} {}\n{}\n{}", grid.columns, grid.rows, request.filter == Filter::Nearest,
                    request.atlas ? file_of(*request.atlas) : "",
                    request.animation ? request.animation->chars : "");
    for (const lang::ImageName& name : request.images) {
        const auto* sprite = std::get_if<lang::Keyword>(&name);
        key += sprite != nullptr ? fmt::format("\nsprite {}", sprite->index)
                                 : "\nfile " + file_of(std::get<lang::Text>(name));
    }
    return key;
}

std::optional<Flipbook> Flipbooks::as_it_is(const FlipbookRequest& request) {
    const std::optional<std::uint32_t> texture = assets_.texture(request.images.front());
    if (!texture) return std::nullopt;
    const lang::Grid grid = grid_for(request.images.front(), request);
    return Flipbook{*texture,
                    grid,
                    {0},
                    {1.0 * grid.columns * grid.rows},
                    {assets_.aspect_of(*texture) * grid.rows / grid.columns}};
}

std::optional<Flipbook> Flipbooks::repack(const FlipbookRequest& request) {
    Flipbook book{.firsts = {}, .counts = {}};
    std::vector<const Image*> images;
    for (const lang::ImageName& name : request.images) images.push_back(assets_.image(name));
    std::optional<std::vector<Atlas::Frame>> listed;
    if (request.atlas) {
        const Atlas* atlas = read_atlas(*request.atlas);
        if (atlas == nullptr || !(listed = frames_played(*atlas, request))) return std::nullopt;
        if (images.empty() && atlas->image.empty()) {
            diagnostics_.report(lang::Code::BadImage, request.atlas->span,
                                "this atlas does not name its image", "name that in Texture");
            return std::nullopt;
        }
        const lang::Text& path = *request.atlas;
        if (images.empty())
            images.push_back(assets_.image(
                files_.resolve(path.chars, path.span).parent_path() / to_path(atlas->image),
                path.span));
        for (const Atlas::Frame& frame : *listed) book.seconds.push_back(frame.seconds);
        if (std::ranges::min(book.seconds) == 0) book.seconds.clear();
    }
    std::vector<SheetFrame> frames;
    for (std::size_t i = 0; i < images.size() && frames.size() <= most_frames_of_a_sheet; ++i) {
        if (images[i] == nullptr ||
            (request.atlas && listed && !lie_within(*images[i], *listed, *request.atlas)))
            return std::nullopt;
        book.firsts.push_back(static_cast<double>(frames.size()));
        if (listed) {
            for (const Atlas::Frame& frame : *listed) frames.push_back({images[i], frame.place});
        } else {
            const lang::Grid grid = grid_for(request.images[i], request);
            for (const FramePlace& place : cut_by_grid(*images[i], {grid.columns, grid.rows}))
                frames.push_back({images[i], place});
        }
        book.counts.push_back(static_cast<double>(frames.size()) - book.firsts.back());
    }
    return pack(std::move(book), frames, request);
}

std::optional<Flipbook> Flipbooks::pack(Flipbook book, std::span<const SheetFrame> frames,
                                        const FlipbookRequest& request) {
    const SheetLayout layout = lay_out_sheet(frames, request.filter);
    const glm::ivec2 size = layout.cell * layout.grid;
    if (frames.size() > most_frames_of_a_sheet ||
        std::max(size.x, size.y) > static_cast<int>(graph::limits::texture_side)) {
        diagnostics_.report(lang::Code::Limit, request.place,
                            fmt::format("a look's images make one sheet of at most {} frames and "
                                        "{} pixels a side, and these need {} "
                                        "frames of {} x {}",
                                        most_frames_of_a_sheet, graph::limits::texture_side,
                                        frames.size(), layout.cell.x, layout.cell.y),
                            "use fewer or smaller ones");
        return std::nullopt;
    }
    if (!assets_.has_room(request.place,
                          static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y)))
        return std::nullopt;
    book.texture = assets_.add(paint_sheet(frames, layout, request.filter), "");
    book.grid = {static_cast<std::uint16_t>(layout.grid.x),
                 static_cast<std::uint16_t>(layout.grid.y)};
    for (const SheetFrame& frame : frames)
        book.aspects.push_back(1.0 * frame.place.whole.x / frame.place.whole.y);
    return book;
}

std::optional<std::vector<Atlas::Frame>> Flipbooks::frames_played(const Atlas& atlas,
                                                                  const FlipbookRequest& request) {
    if (!request.animation) return atlas.frames;
    const auto found = atlas.animations.find(request.animation->chars);
    if (found == atlas.animations.end()) {
        lang::Suggester suggester(request.animation->chars);
        for (const auto& [name, order] : atlas.animations) suggester.consider(name);
        diagnostics_.report(lang::Code::UnknownName, request.animation->span,
                            fmt::format("the atlas has no tag or animation {}",
                                        lang::quoted(request.animation->chars)),
                            suggester.fix(atlas.animations.empty()
                                              ? "it has none; export it with its tags"
                                              : "it has, for one, " +
                                                    lang::quoted(atlas.animations.begin()->first)));
        return std::nullopt;
    }
    std::vector<Atlas::Frame> frames;
    for (const std::size_t frame : found->second) frames.push_back(atlas.frames[frame]);
    return frames;
}

bool Flipbooks::lie_within(const Image& image, std::span<const Atlas::Frame> frames,
                           const lang::Text& atlas) {
    const auto outside = std::ranges::find_if(frames, [&image](const Atlas::Frame& frame) {
        const glm::ivec2 size = frame.place.size;
        const glm::uvec2 end =
            frame.place.corner + (frame.place.is_turned ? glm::ivec2(size.y, size.x) : size);
        return end.x > image.width || end.y > image.height;
    });
    if (outside == frames.end()) return true;
    diagnostics_.report(lang::Code::BadImage, atlas.span,
                        fmt::format("the frame {} reaches outside the image, which is {} x {}",
                                    lang::quoted(outside->name), image.width, image.height),
                        "export the image and the atlas together");
    return false;
}

const Atlas* Flipbooks::read_atlas(const lang::Text& path) {
    const std::filesystem::path file = files_.resolve(path.chars, path.span);
    const auto [entry, is_new] = atlases_.try_emplace(file);
    std::optional<Atlas>& atlas = entry->second;
    if (!is_new) return atlas ? &*atlas : nullptr;
    const auto bytes = files_.read(file, largest_atlas_file, lang::Code::BadImage, path.span);
    if (!bytes || !assets_.has_room(path.span, 8 * bytes->size())) return nullptr;
    Result<Atlas> decoded = decode_atlas(as_text(*bytes));
    if (decoded) return &atlas.emplace(*std::move(decoded));
    diagnostics_.report(
        lang::Code::BadImage, path.span,
        fmt::format("cannot use the atlas '{}': {}", to_text(file), decoded.error().message));
    return nullptr;
}

}  // namespace mote::compiler
