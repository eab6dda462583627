// An effect's texts, each drawn once. All that gives null has reported why.
#pragma once

#include "compiler/assets/assets.hpp"
#include "compiler/assets/font.hpp"

namespace mote::compiler {

// A flipbook with a frame for each text, and after those one for each outline. Its lengths are in
// capitals' heights.
struct TextSheet {
    std::uint32_t texture = 0;
    lang::Grid grid{};
    glm::dvec2 cell{0};  // about the middle of the capitals
    glm::dvec2 block{
        0};  // of the widest text: its advance, and from its first line's top to its last baseline
};

class Texts {
public:
    Texts(Assets& assets, Files& files, lang::Diagnostics& diagnostics)
        : assets_(assets), files_(files), diagnostics_(diagnostics) {}

    // A null font is the built-in one. `outline` is a thickness; 0 for none.
    const TextSheet* sheet(std::span<const lang::Text> texts, const lang::Text* font,
                           double outline);
    const Image* picture(const lang::Text& text, const lang::Text* font);

private:
    struct Loaded {
        std::unique_ptr<Font> font;
        std::map<char32_t, std::optional<Glyph>> glyphs{};
    };
    struct Placed {
        const Glyph* glyph;
        glm::ivec2 corner;  // from the text's middle
    };
    struct Setting {
        std::vector<Placed> glyphs;
        glm::ivec2 reach{1};  // of its ink, either way
        glm::dvec2 block{0};
    };

    Loaded* load(const lang::Text* font);
    std::optional<Setting> set(const lang::Text& text, Loaded& font);
    const Glyph* glyph_of(char32_t character, const lang::Text& text, Loaded& font);
    static void paint(const Setting& setting, glm::ivec2 middle, double outline, Image& image);
    bool fits(glm::ivec2 size, lang::Span place);

    Assets& assets_;
    Files& files_;
    lang::Diagnostics& diagnostics_;
    std::map<std::filesystem::path, Loaded> fonts_;
    std::map<std::tuple<const Loaded*, double, std::vector<std::string>>, std::optional<TextSheet>>
        sheets_;
    std::map<std::pair<const Loaded*, std::string>, std::optional<Image>> pictures_;
};

}  // namespace mote::compiler
