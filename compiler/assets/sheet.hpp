// Frames from any images, laid out as one flipbook of equal cells.
#pragma once

#include "compiler/assets/decoders/image.hpp"

namespace mote::compiler {

// Where a frame lies in an image, which must hold all of that place.
struct FramePlace {
    glm::ivec2 corner, size;  // the size is as it is shown, before any turn
    glm::ivec2 whole = size;  // with the clear margin that has been trimmed away
    glm::ivec2 offset{0};     // of what is left, within that
    bool is_turned = false;   // it lies a quarter turn clockwise
};

struct SheetFrame {
    const Image* image;
    FramePlace place;
};

// Row by row.
std::vector<FramePlace> cut_by_grid(const Image& image, glm::ivec2 grid);

struct SheetLayout {
    glm::ivec2 cell, grid;
};

SheetLayout lay_out_sheet(std::span<const SheetFrame> frames, Filter filter);
// Each frame is stretched to fill its cell.
Image paint_sheet(std::span<const SheetFrame> frames, SheetLayout layout, Filter filter);

}  // namespace mote::compiler
