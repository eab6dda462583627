// Each emitter's colour over a life, found by following a few of its particles. So it is what is
// drawn, whatever the colour depends on.
#pragma once

#include "viewer/playback/playback.hpp"

namespace mote::viewer {

struct ColorStop {
    float share;  // of the life
    Color color;
};

// Of one particle, in order and never empty.
using ColorCurve = std::vector<ColorStop>;

class ColorCurves {
public:
    static constexpr std::size_t most_particles = 3;

    // Forgets whom it followed. The old curves stand until there are new ones.
    void begin(std::size_t emitters);
    // Call it as time passes.
    void look(const Playback& playback);
    // Makes do with the lives that are not over yet.
    void finish();

    // None for an emitter that has had no birth.
    std::span<const ColorCurve> of(std::size_t emitter) const {
        return emitters_.at(emitter).shown;
    }

private:
    struct Followed {
        std::uint32_t id;
        ColorCurve curve;
        bool is_over = false;
    };

    struct Emitter {
        std::vector<Followed> followed;
        std::vector<ColorCurve> shown;

        bool is_following() const;
        bool is_done() const;
        void look(std::span<const Particle> particles);
        void publish();
    };

    std::vector<Emitter> emitters_;
    std::size_t looks_to_skip_ = 0;
};

}  // namespace mote::viewer
