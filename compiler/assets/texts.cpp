#include "compiler/assets/texts.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "lang/text/characters.hpp"
#include "runtime/graph/graph.hpp"
#include "system/paths.hpp"

namespace mote::compiler {
namespace {

constexpr std::size_t largest_font_file = std::size_t{64} << 20;
constexpr std::size_t most_characters = 256;
constexpr double line_pitch = 1.55 * Font::capital;
constexpr int text_margin = 3;  // so that filtering finds no neighbour

// Hebrew, Arabic, and the scripts of India and South-East Asia, whose letters join or change
// places.
bool needs_shaping(char32_t c) {
    return (c >= 0x590 && c < 0x10A0) || (c >= 0x1780 && c < 0x1800) || (c >= 0xFB1D && c < 0xFF00);
}

// Without the spaces around each.
std::vector<std::u32string> lines_of(std::string_view text) {
    std::vector<std::u32string> lines(1);
    for (const char32_t c : lang::to_code_points(text)) {
        if (c == U'\n') {
            lines.emplace_back();
        } else if (c != U'\r' && (!lines.back().empty() || (c != U' ' && c != U'\t'))) {
            lines.back() += c == U'\t' ? U' ' : c;
        }
    }
    for (std::u32string& line : lines) line.erase(line.find_last_not_of(U' ') + 1);
    return lines;
}

Image clear_image(glm::ivec2 size) {
    const glm::uvec2 sides = size;
    return {sides.x, sides.y, std::vector(std::size_t{sides.x} * sides.y, Color{255, 255, 255, 0})};
}

}  // namespace

Texts::Loaded* Texts::load(const lang::Text* font) {
    const auto [entry, is_new] =
        fonts_.try_emplace(font != nullptr ? files_.resolve(font->chars, font->span) : "");
    std::unique_ptr<Font>& loaded = entry->second.font;
    if (is_new && font == nullptr) loaded = built_in_font();
    if (is_new && font != nullptr) {
        auto bytes = files_.read(entry->first, largest_font_file, lang::Code::BadImage, font->span);
        if (!bytes || !assets_.has_room(font->span, bytes->size() / 4)) return nullptr;
        Result<std::unique_ptr<Font>> decoded = decode_font(*std::move(bytes));
        if (decoded)
            loaded = *std::move(decoded);
        else
            diagnostics_.report(lang::Code::BadImage, font->span,
                                fmt::format("cannot use the font '{}': {}", to_text(entry->first),
                                            decoded.error().message));
    }
    return loaded ? &entry->second : nullptr;
}

const Glyph* Texts::glyph_of(char32_t character, const lang::Text& text, Loaded& font) {
    const auto [entry, is_new] = font.glyphs.try_emplace(character);
    if (is_new && !needs_shaping(character)) entry->second = font.font->draw(character);
    if (entry->second) return &*entry->second;
    const std::string named = fmt::format("{} (U+{:04X})", lang::quoted(lang::to_utf8(character)),
                                          std::uint32_t{character});
    diagnostics_.report(
        lang::Code::BadValue, text.span,
        needs_shaping(character) ? named + " is of a script whose letters Mote cannot arrange"
                                 : "the font has no " + named,
        needs_shaping(character) ? "draw the text in an image, and name that in Texture"
                                 : "name a TTF or OTF file that has it in Font");
    return nullptr;
}

std::optional<Texts::Setting> Texts::set(const lang::Text& text, Loaded& font) {
    if (lang::count_characters(text.chars) > most_characters) {
        diagnostics_.report(lang::Code::Limit, text.span,
                            fmt::format("a text may have at most {} characters", most_characters));
        return std::nullopt;
    }
    const std::vector<std::u32string> lines = lines_of(text.chars);
    Setting setting;
    setting.block.y = Font::capital + line_pitch * static_cast<double>(lines.size() - 1);
    double baseline = Font::capital - setting.block.y / 2;
    for (const std::u32string& line : lines) {
        std::vector<std::pair<const Glyph*, double>> pens;
        double pen = 0;
        for (std::size_t i = 0; i < line.size(); ++i) {
            const Glyph* glyph = glyph_of(line[i], text, font);
            if (glyph == nullptr) return std::nullopt;
            if (i > 0) pen += font.font->kerning(line[i - 1], line[i]);
            pens.emplace_back(glyph, std::exchange(pen, pen + glyph->advance));
        }
        setting.block.x = std::max(setting.block.x, pen);
        for (const auto& [glyph, x] : pens) {
            const glm::ivec2 corner =
                glm::ivec2(glm::floor(glm::dvec2(x - pen / 2, baseline) + 0.5)) + glyph->corner;
            setting.glyphs.push_back({glyph, corner});
            setting.reach = glm::max(setting.reach, glm::max(-corner, corner + glyph->size));
        }
        baseline += line_pitch;
    }
    return setting;
}

// An outline is the ink, and a disc about each pixel of its edge.
void Texts::paint(const Setting& setting, glm::ivec2 middle, double outline, Image& image) {
    const auto cover = [&image](glm::ivec2 at, double alpha) {
        std::uint8_t& own = image
                                .pixels[static_cast<std::size_t>(at.y) * image.width +
                                        static_cast<std::size_t>(at.x)]
                                .a;
        own = std::max(own, static_cast<std::uint8_t>(std::clamp(alpha, 0.0, 255.0)));
    };
    const int reach = outline > 0 ? static_cast<int>(outline) + 1 : 0;
    for (const auto& [glyph, corner] : setting.glyphs) {
        const auto ink = [&own = *glyph](int x, int y) {
            const bool is_within = x >= 0 && y >= 0 && x < own.size.x && y < own.size.y;
            return is_within ? own.ink[static_cast<std::size_t>(y) *
                                           static_cast<std::size_t>(own.size.x) +
                                       static_cast<std::size_t>(x)]
                             : 0;
        };
        for (int i = 0; i < glyph->size.x * glyph->size.y; ++i) {
            const int x = i % glyph->size.x;
            const int y = i / glyph->size.x;
            const glm::ivec2 at = middle + corner + glm::ivec2(x, y);
            cover(at, ink(x, y));
            if (reach == 0 || ink(x, y) == 0 ||
                std::min({ink(x - 1, y), ink(x + 1, y), ink(x, y - 1), ink(x, y + 1)}) == 255)
                continue;
            for (int down = -reach; down <= reach; ++down) {
                for (int across = -reach; across <= reach; ++across)
                    cover(at + glm::ivec2(across, down),
                          255 * (outline - glm::length(glm::dvec2(across, down))) + ink(x, y));
            }
        }
    }
}

bool Texts::fits(glm::ivec2 size, lang::Span place) {
    if (std::max(size.x, size.y) <= static_cast<int>(graph::limits::texture_side))
        return assets_.has_room(
            place, static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
    diagnostics_.report(lang::Code::Limit, place,
                        fmt::format("this would be a picture of more than {} pixels a side",
                                    graph::limits::texture_side),
                        "use shorter lines, or fewer texts");
    return false;
}

const Image* Texts::picture(const lang::Text& text, const lang::Text* font) {
    Loaded* const loaded = load(font);
    if (loaded == nullptr) return nullptr;
    const auto [entry, is_new] = pictures_.try_emplace({loaded, text.chars});
    if (const auto setting = is_new ? set(text, *loaded) : std::nullopt;
        setting && fits(2 * setting->reach, text.span))
        paint(*setting, setting->reach, 0, entry->second.emplace(clear_image(2 * setting->reach)));
    return entry->second ? &*entry->second : nullptr;
}

const TextSheet* Texts::sheet(std::span<const lang::Text> texts, const lang::Text* font,
                              double outline) {
    Loaded* const loaded = load(font);
    if (loaded == nullptr) return nullptr;
    std::vector<std::string> all;
    for (const lang::Text& text : texts) all.push_back(text.chars);
    const double thickness = std::ceil(outline * Font::capital * 2) / 2;
    const auto [entry, is_new] = sheets_.try_emplace({loaded, thickness, std::move(all)});
    if (!is_new) return entry->second ? &*entry->second : nullptr;

    std::vector<Setting> settings;
    glm::ivec2 reach(0);
    glm::dvec2 block(0);
    for (const lang::Text& text : texts) {
        std::optional<Setting> setting = set(text, *loaded);
        if (!setting) return nullptr;
        reach = glm::max(reach, setting->reach + static_cast<int>(thickness) + text_margin);
        block = glm::max(block, setting->block);
        settings.push_back(*std::move(setting));
    }
    const int count = static_cast<int>(texts.size());
    const int frames = thickness > 0 ? 2 * count : count;
    const int columns =
        std::clamp(static_cast<int>(graph::limits::texture_side) / (2 * reach.x), 1, count);
    const glm::ivec2 grid(columns, (frames + columns - 1) / columns);
    if (!fits(2 * reach * grid, texts.front().span)) return nullptr;
    Image image = clear_image(2 * reach * grid);
    for (int i = 0; i < frames; ++i)
        paint(settings[static_cast<std::size_t>(i % count)],
              reach * (2 * glm::ivec2(i % columns, i / columns) + 1), i < count ? 0 : thickness,
              image);
    return &entry->second.emplace(
        TextSheet{assets_.add(image, ""),
                  {static_cast<std::uint16_t>(grid.x), static_cast<std::uint16_t>(grid.y)},
                  glm::dvec2(2 * reach) / (1.0 * Font::capital),
                  block / (1.0 * Font::capital)});
}

}  // namespace mote::compiler
