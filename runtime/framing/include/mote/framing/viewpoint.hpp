// Where the world is seen from, and the geometry between the world and a picture's pixels.
#pragma once

#include <array>
#include <mote/camera.hpp>
#include <variant>

namespace mote {

// A part of a 2D world.
struct Region {
    glm::vec2 corner, size;

    glm::vec2 centre() const { return corner + size / 2.0F; }
};

// Widened or heightened, about its centre, to the picture's proportions.
Region fit_to_picture(Region region, glm::uvec2 picture);

// A camera's unit axes, as the runtime chooses them.
struct Axes {
    glm::vec3 right, up, ahead;
};

Axes axes_of(const Camera& camera);
// Pixels to a unit at a depth of 1.
float focal_length(const Camera& camera);

// A region or a camera, with the picture that it fills.
class Viewpoint {
public:
    Viewpoint(Region region, glm::uvec2 picture) : eye_(region), picture_(picture) {}
    Viewpoint(Camera camera, glm::uvec2 picture);

    // One of the two is null.
    const Region* region() const { return std::get_if<Region>(&eye_); }
    const Camera* camera() const { return std::get_if<Camera>(&eye_); }
    glm::vec2 picture() const { return picture_; }
    // A camera has matrices, so the target's depth buffer must be cleared.
    CollectOptions collect_options(DrawForm form = DrawForm::Native) const;

    // Nothing for a point behind the camera.
    std::optional<glm::vec2> to_pixel(glm::vec3 point) const;
    // What is in front of the camera of a straight line.
    std::optional<std::array<glm::vec2, 2>> to_pixels(glm::vec3 from, glm::vec3 to) const;
    // The point under the pixel that is as far ahead as `beside`.
    glm::vec3 to_world(glm::vec2 pixel, glm::vec3 beside) const;
    // At the point looked at.
    float units_per_pixel() const;

    // What was in the picture stays in it.
    void resize(glm::uvec2 picture);
    // The scene follows a pointer that moves by so many pixels.
    void pan(glm::vec2 pixels);
    // Above 1 magnifies. What is under the pixel, or in 3D the target, stays where it is.
    void zoom(float factor, glm::vec2 pixel);
    // Turns a camera about its target: x to the right of it and y up, short of the poles.
    void orbit(glm::vec2 degrees);

private:
    std::variant<Region, Camera> eye_;
    glm::vec2 picture_;
};

}  // namespace mote
