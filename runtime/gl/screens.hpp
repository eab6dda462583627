// Pictures of the whole view that are drawn on the way: the depth of solids, glow, distortion,
// merged surfaces and pixel art.
#pragma once

#include "runtime/gl/host.hpp"
#include "runtime/gl/programs.hpp"

namespace mote::gl {

// A texture that is drawn to.
struct Screen {
    Name name = 0;
    glm::ivec2 size{0};
    Enum format = 0;
};

// They are kept from frame to frame, and made when they are first needed.
struct Screens {
    Screen depth, shifts, behind, cells, painted_cells;
    std::array<Screen, 8> glows;    // each half as wide as the one before
    std::array<Screen, 8> weights;  // of merged surfaces

    void release(const Api& gl) const;
};

// The cells of a PixelGrid that a viewport shows.
struct Cells {
    glm::ivec2 count;
    glm::mat4 to_clip;        // from a batch's places, for drawing to them
    glm::mat2 from_viewport;  // from a share of it to a cell, with the next
    glm::vec2 at_corner;
    glm::vec2 phase;  // the first one's number in the world, modulo 4
};

// For one draw. It needs a StateGuard, and itself puts back the rest of what it changes.
class ScreenPasses {
public:
    // In clip space: a tenth of the view.
    static constexpr float longest_shift = 0.2F;

    ScreenPasses(const Api& gl, Screens& screens, const Program& filters, const Target& target,
                 bool is_linear);
    ~ScreenPasses();
    ScreenPasses(const ScreenPasses&) = delete;
    ScreenPasses& operator=(const ScreenPasses&) = delete;

    // Each of these clears a screen, and leaves it to be drawn to.
    void begin_depth(float farthest);
    void begin_shifts();
    glm::ivec2 begin_glow();  // returns its size
    void begin_cells(const Cells& cells);
    void begin_weights(Screen& screen, glm::ivec2 size);
    // And these go back to the target.
    void back_to_target() const;
    void apply_shifts();
    void apply_glow();
    void apply_palette(const Cells& cells,
                       std::span<const Color> palette);             // but this leaves the cells
    void apply_cells(const Cells& cells, bool have_palette) const;  // with the blend that is set

private:
    enum class Filter : std::uint8_t { Shrink, Spread, AddGlow, Shift, Palette, Enlarge };

    void fit(Screen& screen, glm::ivec2 size, Enum format) const;
    void draw_to(const Screen& screen, glm::ivec2 corner, glm::ivec2 size) const;
    void run(Filter filter, float number, Name first, Name second, const Cells& cells = {}) const;

    const Api& gl_;
    Screens& screens_;
    Program filters_;
    const Target& target_;
    bool is_linear_;
    glm::ivec2 size_;  // of the viewport
    Name own_framebuffer_ = 0, drawn_framebuffer_, read_framebuffer_;
    bool scissors_;
    std::array<int, 4> color_mask_{};
};

}  // namespace mote::gl
