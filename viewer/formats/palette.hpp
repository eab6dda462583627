// Reduces pictures to a few colours. Alpha plays no part.
#pragma once

#include <array>
#include <mote/value.hpp>
#include <span>
#include <vector>

namespace mote::viewer {

// Counts colours in a grid of 64 levels a channel, so its size does not depend on what is counted.
class Histogram {
public:
    void add(Color color);

    // At most `count` colours that stand for those counted with little squared error. A rare colour
    // counts for more than its share, so that a few sparks are not lost to a wide glow.
    std::vector<Color> choose_palette(std::size_t count) const;

private:
    struct Cell {
        std::array<std::uint64_t, 3> sums;
        std::uint64_t count;
    };

    std::vector<Cell> cells_ = std::vector<Cell>(std::size_t{64} * 64 * 64);
};

// From 0 to 63, each once in every 8 x 8 pixels, and evenly spread.
unsigned dither_threshold(unsigned x, unsigned y);

// Shows a colour as a pattern of two from the palette. The pattern depends only on the colour and
// the place, so what stands still in an animation does not shimmer.
class Ditherer {
public:
    // From 1 to 256 colours.
    explicit Ditherer(std::vector<Color> palette) : palette_(std::move(palette)) {}

    std::uint8_t index_at(Color color, unsigned x, unsigned y);

private:
    struct Mixture {
        Color color{0, 0, 0, 0};  // opaque once the entry is in use
        std::uint8_t nearest = 0, other = 0;
        std::uint8_t others_share = 0;  // of 64
    };

    Mixture mix(Color color) const;

    std::vector<Color> palette_;
    static constexpr unsigned cache_bits = 18;
    std::vector<Mixture> cache_ = std::vector<Mixture>(std::size_t{1} << cache_bits);
};

}  // namespace mote::viewer
