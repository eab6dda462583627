#include "viewer/formats/gif.hpp"

#include <gif_lib.h>

#include <cmath>
#include <glm/common.hpp>
#include <memory>

#include "viewer/formats/output.hpp"
#include "viewer/formats/palette.hpp"

namespace mote::viewer {
namespace {

// The palette's last entry: a hole in a transparent GIF, and in an opaque one "as it was".
constexpr GifPixelType clear_index = 255;

// A GIF's pixel is opaque or absent, so alpha becomes the share of pixels that are there.
bool is_present(const Clip& clip, Color pixel, unsigned x, unsigned y) {
    return clip.is_opaque() || pixel.a > dither_threshold(x, y) * 4 + 2;
}

template <class Visit>
void for_each_pixel(const Picture& picture, Visit visit) {
    std::size_t i = 0;
    for (unsigned y = 0; y < picture.size.y; ++y) {
        for (unsigned x = 0; x < picture.size.x; ++x, ++i) visit(i, x, y);
    }
}

// The background comes first and is exact, so that the GIF has no edge on a page of that colour.
Result<std::vector<Color>> choose_gif_palette(const Clip& clip) {
    Histogram histogram;
    const Status played = clip.play("choosing colours", [&](std::uint32_t, const Picture& picture) {
        for_each_pixel(picture, [&](std::size_t i, unsigned x, unsigned y) {
            const Color pixel = picture.pixels[i];
            if (pixel != clip.background && is_present(clip, pixel, x, y)) histogram.add(pixel);
        });
        return Status();
    });
    if (!played) return played.error();
    std::vector<Color> palette = histogram.choose_palette(clear_index - 1);
    palette.insert(palette.begin(), clip.background);
    return palette;
}

// giflib, writing to an Output, which also keeps its failures.
class GifStream {
public:
    GifStream(glm::uvec2 size, std::span<const Color> palette, Output& output)
        : output_(output), gif_(EGifOpen(&output, pass_on, nullptr)), width_(size.x) {
        if (!gif_) throw std::bad_alloc();
        std::array<GifColorType, 256> colors{};
        for (std::size_t i = 0; i < palette.size(); ++i)
            colors[i] = {palette[i].r, palette[i].g, palette[i].b};
        const ColorMapObject map{static_cast<int>(colors.size()), 8, false, colors.data()};
        EGifSetGifVersion(gif_.get(), true);
        check(EGifPutScreenDesc(gif_.get(), static_cast<int>(size.x), static_cast<int>(size.y), 8,
                                clear_index, &map));
        constexpr std::string_view application = "NETSCAPE2.0";
        constexpr std::array<GifByteType, 3> repeat_forever{1, 0, 0};
        check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(gif_.get(), application.size(), application.data()));
        check(EGifPutExtensionBlock(gif_.get(), repeat_forever.size(), repeat_forever.data()));
        check(EGifPutExtensionTrailer(gif_.get()));
    }

    // Stores the rectangle of `indices` from `low` to `high`, both included.
    void add_frame(std::span<GifPixelType> indices, glm::uvec2 low, glm::uvec2 high,
                   const GraphicsControlBlock& control) {
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(),
                               extension.data()));
        const glm::ivec2 corner(low);
        const glm::ivec2 size(high - low + 1U);
        check(EGifPutImageDesc(gif_.get(), corner.x, corner.y, size.x, size.y, false, nullptr));
        for (std::size_t y = low.y; y <= high.y && !has_failed_; ++y)
            check(EGifPutLine(gif_.get(), &indices[y * width_ + low.x], size.x));
    }

    void close() { gif_.reset(); }

private:
    struct Closer {
        void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
    };

    static int pass_on(GifFileType* gif, const GifByteType* bytes, int count) {
        static_cast<Output*>(gif->UserData)
            ->write(std::as_bytes(std::span(bytes, static_cast<std::size_t>(count))));
        return count;
    }

    void check(int result) {
        if (result == GIF_OK) return;
        has_failed_ = true;
        const char* cause = GifErrorString(gif_->Error);
        output_.abandon(cause != nullptr ? cause : "the GIF encoder failed");
    }

    Output& output_;
    std::unique_ptr<GifFileType, Closer> gif_;
    std::size_t width_;
    bool has_failed_ = false;
};

// Each frame ends at the hundredth nearest to its true end, so the roundings do not add up.
int hundredths_of_frame(std::uint32_t frame, double fps) {
    return static_cast<int>(std::llround((frame + 1) * 100 / fps) -
                            std::llround(frame * 100 / fps));
}

}  // namespace

Status write_gif(const Clip& clip, const std::filesystem::path& file, const Overwrite& overwrite) {
    Output output(file, FileKind::Gif, overwrite);
    if (Status opened = output.flush(); !opened) return opened;
    const Result<std::vector<Color>> palette = choose_gif_palette(clip);
    if (!palette) return palette.error();

    GifStream stream(clip.size, *palette, output);
    Ditherer ditherer(*palette);
    std::vector<GifPixelType> stored(std::size_t{clip.size.x} * clip.size.y);
    std::vector<GifPixelType> on_screen(stored.size(), clear_index);
    const Status played = clip.play("writing", [&](std::uint32_t frame, const Picture& picture) {
        // An opaque frame stores what has changed. A transparent one has to start afresh.
        glm::uvec2 low = clip.is_opaque() ? clip.size - 1U : glm::uvec2(0);
        glm::uvec2 high = clip.is_opaque() ? glm::uvec2(0) : clip.size - 1U;
        for_each_pixel(picture, [&](std::size_t i, unsigned x, unsigned y) {
            const Color pixel = picture.pixels[i];
            const GifPixelType index =
                is_present(clip, pixel, x, y) ? ditherer.index_at(pixel, x, y) : clear_index;
            stored[i] = index == on_screen[i] ? clear_index : index;
            if (!clip.is_opaque() || index == on_screen[i]) return;
            on_screen[i] = index;
            low = glm::min(low, {x, y});
            high = glm::max(high, {x, y});
        });
        stream.add_frame(stored, glm::min(low, high), high,
                         {clip.is_opaque() ? DISPOSE_DO_NOT : DISPOSE_BACKGROUND, false,
                          hundredths_of_frame(frame, clip.fps), clear_index});
        return output.flush();
    });
    stream.close();
    return played ? output.commit() : played;
}

}  // namespace mote::viewer
