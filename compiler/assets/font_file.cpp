// TrueType and OpenType files, through FreeType and without hinting.
#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include <algorithm>
#include <span>

#include "compiler/assets/font.hpp"

namespace mote::compiler {
namespace {

class FileFont final : public Font {
public:
    explicit FileFont(std::vector<std::byte> file) : file_(std::move(file)) {}
    ~FileFont() override { FT_Done_FreeType(library_); }
    FileFont(const FileFont&) = delete;
    FileFont& operator=(const FileFont&) = delete;

    bool open() {
        if (FT_Init_FreeType(&library_) != 0 ||
            FT_New_Memory_Face(library_, reinterpret_cast<const FT_Byte*>(file_.data()),
                               static_cast<FT_Long>(file_.size()), 0, &face_) != 0 ||
            !FT_IS_SCALABLE(face_) || face_->charmap == nullptr)
            return false;
        // A font of digits or symbols may have no capital to measure.
        FT_Pos height = face_->units_per_EM * 7 / 10;
        for (const FT_ULong measured : {FT_ULong{'1'}, FT_ULong{'H'}}) {
            if (FT_Get_Char_Index(face_, measured) != 0 &&
                FT_Load_Char(face_, measured, FT_LOAD_NO_SCALE) == 0)
                height = std::max<FT_Pos>(face_->glyph->metrics.height, face_->units_per_EM / 4);
        }
        FT_Size_RequestRec size{FT_SIZE_REQUEST_TYPE_SCALES, 0,
                                (FT_Long{capital} << 22) / std::max<FT_Pos>(height, 1), 0, 0};
        size.width = size.height;
        return FT_Request_Size(face_, &size) == 0;
    }

    std::optional<Glyph> draw(char32_t character) const override {
        if (FT_Get_Char_Index(face_, character) == 0 ||
            FT_Load_Char(face_, character, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0 ||
            face_->glyph->format != FT_GLYPH_FORMAT_OUTLINE)
            return std::nullopt;
        FT_GlyphSlotRec& slot = *face_->glyph;
        FT_BBox box{};
        FT_Outline_Get_CBox(&slot.outline, &box);
        constexpr FT_Pos farthest = FT_Pos{8} * capital * 64;
        if (std::max({-box.xMin, -box.yMin, box.xMax, box.yMax, std::abs(slot.advance.x)}) >
                farthest ||
            FT_Render_Glyph(&slot, FT_RENDER_MODE_NORMAL) != 0)
            return std::nullopt;
        Glyph glyph{static_cast<double>(slot.advance.x) / 64,
                    {slot.bitmap_left, -slot.bitmap_top},
                    {slot.bitmap.width, slot.bitmap.rows}};
        for (std::ptrdiff_t row = 0; row < glyph.size.y; ++row) {
            const std::span line(slot.bitmap.buffer + row * slot.bitmap.pitch, slot.bitmap.width);
            glyph.ink.insert(glyph.ink.end(), line.begin(), line.end());
        }
        return glyph;
    }

    double kerning(char32_t left, char32_t right) const override {
        FT_Vector shift{};
        FT_Get_Kerning(face_, FT_Get_Char_Index(face_, left), FT_Get_Char_Index(face_, right),
                       FT_KERNING_UNFITTED, &shift);
        return std::clamp<double>(static_cast<double>(shift.x) / 64, -capital, capital);
    }

private:
    std::vector<std::byte> file_;
    FT_Library library_ = nullptr;
    FT_Face face_ = nullptr;
};

}  // namespace

Result<std::unique_ptr<Font>> decode_font(std::vector<std::byte> file) {
    auto font = std::make_unique<FileFont>(std::move(file));
    if (!font->open())
        return Error{ErrorCode::Damaged,
                     "it is not a TTF or OTF file with outlines and Unicode characters"};
    return std::unique_ptr<Font>(std::move(font));
}

}  // namespace mote::compiler
