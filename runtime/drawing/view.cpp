#include "runtime/drawing/view.hpp"

#include <algorithm>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/matrix_access.hpp>

#include "runtime/simulation/collision/surface.hpp"

namespace mote {
namespace {

using simulation::unit;

// Of an angle below a right one, by Lambert's continued fraction: libraries' tan differ in the last
// bit.
double tangent(double radians) {
    double tail = 0;
    for (int odd = 25; odd > 1; odd -= 2) tail = radians * radians / (odd - tail);
    return radians / (1 - tail);
}

// A camera that says nothing useful, such as one that looks along its own up, still gets axes.
glm::dmat4 view_of(const Camera& camera) {
    if (camera.matrices) return camera.matrices->view;
    const glm::dvec3 position = camera.position;
    glm::dvec3 ahead = unit(glm::dvec3(camera.target) - position);
    if (ahead == glm::dvec3(0)) ahead = {0, 0, -1};
    glm::dvec3 right(0);
    for (const glm::dvec3 up : {glm::dvec3(camera.up), glm::dvec3(0, 0, -1), glm::dvec3(0, 1, 0)}) {
        if (right == glm::dvec3(0)) right = unit(glm::cross(ahead, up));
    }
    const glm::dmat3 axes(right, glm::cross(right, ahead), -ahead);
    return glm::translate(glm::dmat4(glm::transpose(axes)), -position);
}

glm::dmat4 projection_of(const Camera& camera) {
    if (camera.matrices) return camera.matrices->projection;
    const double zoom =
        1 / tangent(glm::radians(std::clamp<double>(camera.field_of_view, 0.01, 179)) / 2);
    glm::dmat4 projection(0);
    projection[0][0] = zoom * camera.viewport.y / camera.viewport.x;
    projection[1][1] = zoom;
    projection[2][2] = projection[2][3] = -1;
    projection[3][2] = -2 * std::max(1e-6F, camera.nearest);
    return projection;
}

// Seldom other than 0, so that places need no shift.
glm::dvec3 origin_near(glm::dvec3 place) {
    constexpr double grid = 4096;
    const glm::dvec3 origin = glm::trunc(place / grid) * grid;
    return std::isfinite(origin.x + origin.y + origin.z) ? origin : glm::dvec3(0);
}

}  // namespace

CameraMatrices matrices_of(const Camera& camera) {
    return camera.matrices.value_or(CameraMatrices{view_of(camera), projection_of(camera)});
}

namespace drawing {

View::View(const CollectOptions& options, const Light& light, glm::dvec2 to_world) {
    const Camera& camera = options.camera;
    const bool is_native = options.form == DrawForm::Native;
    flat_.to_world = to_world;
    if (const auto& view = options.view) {
        flat_.visible =
            Rectangle{glm::dvec2(view->min) / to_world, glm::dvec2(view->max) / to_world};
        if (to_world.y < 0) std::swap(flat_.visible->min.y, flat_.visible->max.y);
    }
    const Rectangle shown = flat_.visible.value_or(Rectangle{{0, 0}, camera.viewport});
    const glm::dvec3 centre((glm::dvec2(shown.min) + glm::dvec2(shown.max)) / 2.0, 0);
    const glm::dvec2 size = glm::dvec2(shown.max) - glm::dvec2(shown.min);
    if (is_native) flat_.origin = origin_near(centre);
    flat_.projection = glm::translate(glm::scale(glm::dmat4(1), {2 / size.x, -2 / size.y, 0}),
                                      flat_.origin - centre);

    // The view is made right-handed and of the world's scale, and the projection makes up for that.
    glm::dmat4 view = view_of(camera);
    glm::dmat4 projection = projection_of(camera);
    const bool looks_along_z = projection[2][3] != 0
                                   ? projection[2][3] > 0
                                   : camera.matrices && camera.matrices->left_handed;
    const glm::dvec3 scale =
        glm::dvec3(1, 1, looks_along_z ? -1 : 1) * glm::length(glm::dvec3(glm::row(view, 0)));
    view = glm::scale(glm::dmat4(1), 1.0 / scale) * view;
    projection = glm::scale(projection, scale);
    const glm::dvec3 origin = origin_near(-(glm::dvec3(view[3]) * glm::dmat3(view)));
    view = glm::translate(view, origin);
    deep_ = {3,
             origin,
             view,
             projection,
             camera.matrices.has_value(),
             camera.viewport,
             std::max(1e-6F, camera.nearest)};
    for (BatchSpace* space : {&flat_, &deep_}) {
        space->light.color = light.color;
        space->light.ambient = light.ambient;
    }
    if (light.direction) {
        const glm::dvec3 towards = -unit(*light.direction);
        flat_.light.towards = towards * glm::dvec3(1, to_world.y < 0 ? 1 : -1, 1);
        deep_.light.towards = glm::dmat3(view) * towards;
    }

    const glm::dmat4 rows = glm::transpose(projection * view);
    planes_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1], rows[3]};
    for (glm::dvec4& plane : planes_) {
        if (const double length = glm::length(glm::dvec3(plane)); length > 0) plane /= length;
    }
}

machine::Frustum View::frustum(glm::dvec3 offset) const {
    machine::Frustum frustum{};
    for (std::size_t i = 0; i < planes_.size(); ++i) {
        const glm::vec3 normal(planes_[i]);
        frustum[i] = {normal.x, normal.y, normal.z,
                      static_cast<float>(glm::dot(planes_[i], {offset - deep_.origin, 1}))};
    }
    return frustum;
}

std::optional<machine::Window> View::window(glm::dvec3 offset) const {
    return flat_.visible ? std::optional(window_of(*flat_.visible, offset)) : std::nullopt;
}

bool View::meets(const Box& box, glm::dvec3 offset, bool is_3d) const {
    if (box.min.x > box.max.x) return false;
    // Each test fails for NaN, which an infinite box may lead to.
    if (!is_3d) {
        if (!flat_.visible) return true;
        const glm::dvec2 low =
            glm::dvec2(glm::min(flat_.visible->min, flat_.visible->max)) - glm::dvec2(offset);
        const glm::dvec2 high =
            glm::dvec2(glm::max(flat_.visible->min, flat_.visible->max)) - glm::dvec2(offset);
        return !(box.max.x < low.x || box.max.y < low.y || box.min.x > high.x ||
                 box.min.y > high.y);
    }
    return std::ranges::none_of(planes_, [&](const glm::dvec4& plane) {
        const glm::dvec3 farthest_in =
            glm::mix(box.min, box.max, glm::greaterThan(glm::dvec3(plane), glm::dvec3(0)));
        return glm::dot(plane, {farthest_in + offset - deep_.origin, 1}) < 0;
    });
}

machine::Window window_of(const Rectangle& rectangle, glm::dvec3 offset) {
    const glm::dvec2 low(rectangle.min);
    const glm::dvec2 high(rectangle.max);
    const glm::vec2 centre = (low + high) / 2.0 - glm::dvec2(offset);
    const glm::vec2 half = glm::abs(high - low) / 2.0;
    return {centre.x, centre.y, half.x, half.y};
}

}  // namespace drawing
}  // namespace mote
