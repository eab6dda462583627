// How an emitter's particles are drawn.
#pragma once

#include <mote/material.hpp>
#include <optional>

#include "runtime/graph/program.hpp"

namespace mote::graph {

struct PixelImage {
    std::uint32_t texture = 0;
    bool repeats = false;

    bool operator==(const PixelImage&) const = default;
};

// Of the sum of all the Weights of a look, at one pixel.
struct MergedField {
    static constexpr std::uint32_t color = 0, alpha = 3;  // the colour is their mean
    static constexpr std::uint32_t slope = 4;             // of that alpha, along the world's axes
    static constexpr std::uint32_t change = 7;            // by that slope, from pixel to pixel
    static constexpr std::uint32_t count = 8;
};

// Gives each pixel its colour. With an empty program that is the texel times the item's colour.
struct Pixels {
    Program program{};
    bool repeats = false;              // the item's own image, which is number 0
    std::vector<PixelImage> images{};  // the others
    std::uint32_t passed = 0;          // numbers, from the look to the program
    // One of those, for renderers that cannot run the program: the share of alpha that is gone.
    std::optional<std::uint32_t> fade{};
    std::string summary{};  // what the author would miss without it
};

enum class Sort : std::uint8_t { Oldest, Newest, Y, Depth };

// How a sprite stands in 3D, unless its look gives a Heading or an Orientation.
enum class Stance : std::uint8_t { Facing, Flat, Upright };

// Sprites or meshes.
struct Drawing {
    // Each draws one for each particle, one after the other.
    std::vector<Program> looks{};
    std::optional<std::uint32_t> texture{};  // without one, nothing is drawn
    Material material{};
    Sort sort = Sort::Oldest;
    std::int32_t layer = 0;
    Stance stance = Stance::Facing;
    std::optional<std::uint32_t> mesh{};
    Pixels pixels{};
    bool is_text = false;  // which no flip of the instance mirrors
};

enum class StripKind : std::uint8_t { Trail, Ribbon, Springs };

// A trail whose Position reads Input::Ago is retraced from that formula. Any other remembers where
// its particle has been.
struct Strip {
    StripKind kind = StripKind::Trail;
    Program look{};
    std::uint32_t texture = 0;
    Material material{};
    Pixels pixels{};
};

}  // namespace mote::graph
