// What lies behind the effect in the window.
#pragma once

#include <filesystem>
#include <mote/result.hpp>
#include <mote/value.hpp>

#include "viewer/rendering/scenery.hpp"

namespace mote::viewer {

class Backdrop {
public:
    enum class Kind : std::uint8_t { Own, Dark, Light, Chequered, Image };

    Kind kind = Kind::Own;

    // Shows that image from now on. A failure changes nothing.
    Status load(const std::filesystem::path& file);
    bool has_image() const { return image_.has_value(); }
    // The next kind that there is something to show of.
    void cycle();

    // `own` is the effect's background; a chequer shows through it.
    std::vector<Batch> batches(Scenery& scenery, const Viewpoint& viewpoint, Color own) const;

private:
    std::optional<Texture> image_;
};

}  // namespace mote::viewer
