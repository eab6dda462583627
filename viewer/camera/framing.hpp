// Chooses what to show of an effect when the user has not.
#pragma once

#include <glm/common.hpp>
#include <mote/framing/choice.hpp>

#include "viewer/playback/playback.hpp"

namespace mote::viewer {

// What the user has chosen.
struct PictureOptions {
    std::optional<glm::uvec2> size;
    std::optional<Color> background;
    std::optional<Region> region;
    std::optional<glm::vec3> camera, target;
    std::optional<float> field_of_view;
    std::optional<bool> grid;
    bool ground = false;
    std::filesystem::path backdrop{};  // an image, or empty
    float scale = 1;                   // the picture has so many times the pixels on each side
    bool flat = false;                 // as a renderer of the flat list would draw it
};

// Refuses options that are for the other number of dimensions, or that contradict each other.
Status check_picture_options(const PictureOptions& options, const Effect& effect);

// The options' view, or else the effect's own. What both leave open is chosen to hold all but the
// stragglers of what is visible from `start` to `end`, and in the first few seconds.
Viewpoint frame_effect(const Scene& scene, const PictureOptions& options, glm::uvec2 picture,
                       double start = 0, double end = 0);

inline constexpr Color default_background{0, 0, 0, 255};

// What the options and the effect say of the picture, before anything is played.
struct Canvas {
    glm::uvec2 size;
    Color background;

    glm::uvec2 scaled(float scale) const {
        return glm::max(glm::round(glm::vec2(size) * scale), 1.0F);
    }
};
Canvas choose_canvas(const Scene& scene, const PictureOptions& options);

// When a still picture shows the effect well: once it is under way, and before a short one fades.
double typical_time(const Scene& scene);

}  // namespace mote::viewer
