// Letters as pictures, all at one size.
#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <memory>
#include <mote/result.hpp>
#include <optional>
#include <vector>

namespace mote::compiler {

struct Glyph {
    double advance = 0;
    glm::ivec2 corner{0}, size{0};    // from the pen on the baseline, with y down
    std::vector<std::uint8_t> ink{};  // rows from the top
};

class Font {
public:
    static constexpr int capital = 64;  // its height, in pixels

    virtual ~Font() = default;

    // Nothing if it has none.
    virtual std::optional<Glyph> draw(char32_t character) const = 0;
    virtual double kerning(char32_t /*left*/, char32_t /*right*/) const { return 0; }
};

std::unique_ptr<Font> built_in_font();
// An error completes the sentence "cannot use the font: ".
Result<std::unique_ptr<Font>> decode_font(std::vector<std::byte> file);

}  // namespace mote::compiler
