#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <mote/framing/viewpoint.hpp>

namespace mote {
namespace {

glm::vec3 unit_or(glm::dvec3 vector, glm::vec3 otherwise) {
    return vector == glm::dvec3(0) ? otherwise : glm::vec3(glm::normalize(vector));
}

float depth_of(const Camera& camera, glm::vec3 point) {
    return glm::dot(point - camera.position, axes_of(camera).ahead);
}

}  // namespace

Region fit_to_picture(Region region, glm::uvec2 picture) {
    const glm::vec2 per_pixel = region.size / glm::vec2(picture);
    const glm::vec2 size = glm::vec2(picture) * std::max(per_pixel.x, per_pixel.y);
    return {region.centre() - size / 2.0F, size};
}

Axes axes_of(const Camera& camera) {
    const glm::vec3 ahead = unit_or(camera.target - camera.position, {0, 0, -1});
    const glm::vec3 right = unit_or(glm::cross(ahead, camera.up), glm::cross(ahead, {0, 0, -1}));
    return {right, glm::cross(right, ahead), ahead};
}

float focal_length(const Camera& camera) {
    return camera.viewport.y / (2 * std::tan(glm::radians(camera.field_of_view) / 2));
}

Viewpoint::Viewpoint(Camera camera, glm::uvec2 picture) : picture_(picture) {
    camera.viewport = picture_;
    // An effect may be in any unit.
    camera.nearest = std::max(glm::distance(camera.position, camera.target) / 1000, 1e-6F);
    eye_ = camera;
}

CollectOptions Viewpoint::collect_options(DrawForm form) const {
    if (region() != nullptr)
        return {.view = Rectangle{region()->corner, region()->corner + region()->size},
                .form = form};
    CollectOptions options{.camera = *camera(), .form = form};
    options.camera.matrices = matrices_of(*camera());
    return options;
}

std::optional<glm::vec2> Viewpoint::to_pixel(glm::vec3 point) const {
    if (const Region* own = region())
        return (glm::vec2(point) - own->corner) * picture_ / own->size;
    const Axes axes = axes_of(*camera());
    const glm::vec3 away = point - camera()->position;
    const float depth = glm::dot(away, axes.ahead);
    if (!(depth >= camera()->nearest)) return std::nullopt;
    return picture_ / 2.0F + glm::vec2(glm::dot(away, axes.right), -glm::dot(away, axes.up)) *
                                 (focal_length(*camera()) / depth);
}

std::optional<std::array<glm::vec2, 2>> Viewpoint::to_pixels(glm::vec3 from, glm::vec3 to) const {
    if (const Camera* own = camera()) {
        const float cut = 4 * own->nearest;
        const float start = depth_of(*own, from);
        const float end = depth_of(*own, to);
        if (start < cut && end < cut) return std::nullopt;
        if (start < cut || end < cut)
            (start < cut ? from : to) = glm::mix(from, to, (cut - start) / (end - start));
    }
    const std::optional<glm::vec2> first = to_pixel(from);
    const std::optional<glm::vec2> last = to_pixel(to);
    if (!first || !last) return std::nullopt;
    return std::array{*first, *last};
}

glm::vec3 Viewpoint::to_world(glm::vec2 pixel, glm::vec3 beside) const {
    if (const Region* own = region()) return {own->corner + pixel * own->size / picture_, 0};
    const Axes axes = axes_of(*camera());
    const glm::vec2 slope = (pixel - picture_ / 2.0F) / focal_length(*camera());
    return camera()->position +
           (axes.ahead + axes.right * slope.x - axes.up * slope.y) * depth_of(*camera(), beside);
}

float Viewpoint::units_per_pixel() const {
    if (const Region* own = region()) return own->size.y / picture_.y;
    return glm::distance(camera()->position, camera()->target) / focal_length(*camera());
}

void Viewpoint::resize(glm::uvec2 picture) {
    if (const Camera* own = camera()) {
        *this = {*own, picture};
        return;
    }
    // By the shorter side, so that resizing there and back again changes nothing.
    const float scale = units_per_pixel() * std::min(picture_.x, picture_.y) /
                        static_cast<float>(std::min(picture.x, picture.y));
    const glm::vec2 size = glm::vec2(picture) * scale;
    *this = {Region{region()->centre() - size / 2.0F, size}, picture};
}

void Viewpoint::pan(glm::vec2 pixels) {
    if (Region* own = std::get_if<Region>(&eye_)) {
        own->corner -= pixels * own->size / picture_;
        return;
    }
    Camera& own = std::get<Camera>(eye_);
    const Axes axes = axes_of(own);
    const glm::vec3 shift = (axes.up * pixels.y - axes.right * pixels.x) * units_per_pixel();
    own.position += shift;
    own.target += shift;
}

void Viewpoint::zoom(float factor, glm::vec2 pixel) {
    // Short of where floats could no longer tell neighbouring pixels apart.
    const glm::vec3 looked_at = camera() ? camera()->target : glm::vec3(region()->centre(), 0);
    const float finest = std::max(1e-6F, glm::length(looked_at) * 1e-6F);
    const float scale = units_per_pixel();
    factor = std::clamp(factor, std::min(scale / 1e7F, 1.0F), std::max(scale / finest, 1.0F));
    if (Region* own = std::get_if<Region>(&eye_)) {
        own->corner += pixel * own->size / picture_ * (1 - 1 / factor);
        own->size /= factor;
        return;
    }
    Camera own = *camera();
    own.position = own.target + (own.position - own.target) / factor;
    *this = {own, picture_};
}

void Viewpoint::orbit(glm::vec2 degrees) {
    Camera* own = std::get_if<Camera>(&eye_);
    if (own == nullptr) return;
    const glm::vec3 arm = own->position - own->target;
    const float steepest = glm::radians(89.0F);
    const float around = std::atan2(arm.x, arm.z) + glm::radians(degrees.x);
    const float above = std::clamp(
        std::atan2(arm.y, std::hypot(arm.x, arm.z)) + glm::radians(degrees.y), -steepest, steepest);
    own->position = own->target + glm::length(arm) * glm::vec3(std::cos(above) * std::sin(around),
                                                               std::sin(above),
                                                               std::cos(above) * std::cos(around));
}

}  // namespace mote
