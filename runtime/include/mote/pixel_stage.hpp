// What gives a look's pixels their colours, where that is more than the texel times a colour.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace mote {

struct Texture;

// Made from the effect's verified program as it is loaded. It holds no text of the effect's author.
struct PixelStage {
    static constexpr std::size_t most_passed = 24, most_images = 3;

    struct Image {
        const Texture* texture;
        bool repeats;
    };

    // For GLSL 3.30 and GLSL ES 3.00. It defines `Shaded shade(Pixel p)` and those two types, and
    // reads `uniform vec4 numbers[]`. It calls a function that the renderer must declare before it:
    //     vec4 texel(int image, vec2 uv, float frames_later, bool repeats)
    // which gives premultiplied colour. Image 0 is the batch's own, and the rest are `images`.
    std::string glsl;
    std::uint64_t id = 0;        // of that text, so equal for looks that differ only in numbers
    std::vector<float> numbers;  // four for each of the uniform's
    std::vector<Image> images;
    std::size_t passed = 0;      // streams: see Batch::passed
    std::size_t operations = 0;  // for each pixel

    bool glows = false,
         distorts = false;   // Shaded::glow may be above 1; Shaded::shift may not be 0
    bool needs_gap = false;  // it reads Pixel::gap
    // Shaded::weight is first summed over all its sprites. Pixel::merged is then their mean colour
    // and summed alpha, and that alpha's slope in the world and from pixel to pixel.
    bool merges = false;

    // A flat list leaves all this out, but fades by this passed stream if there is one.
    std::optional<std::size_t> fade;
    std::string summary;  // the properties that it stands for, such as "Ramp, Intensity"
};

}  // namespace mote
