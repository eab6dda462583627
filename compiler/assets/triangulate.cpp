// Ear clipping: an ear is a corner whose triangle lies within the face, so it can be cut off.
#include "compiler/assets/triangulate.hpp"

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>
#include <numeric>

namespace mote::compiler {
namespace {

// A sine. Corners on one line are only nearly so, once a file has rounded them.
constexpr double least_turn = 1e-5;

// What is left of a face, as seen along its normal.
class UncutFace {
public:
    UncutFace(std::span<const glm::vec3> face, std::vector<std::size_t> numbers)
        : numbers_(std::move(numbers)) {
        for (const std::size_t number : numbers_) points_.push_back(face[number]);
        const glm::dvec3 first(points_[0]);
        for (std::size_t i = 2; i < points_.size(); ++i) {
            normal_ +=
                glm::cross(glm::dvec3(points_[i - 1]) - first, glm::dvec3(points_[i]) - first);
        }
        if (glm::length(normal_) > 0) normal_ = glm::normalize(normal_);
    }

    std::size_t size() const { return points_.size(); }

    // The ear with the shortest cut, which avoids slivers and folds a bent face the least. A face
    // that crosses itself or has no area may have none.
    std::size_t choose_corner() const {
        std::vector<std::size_t> corners(size());
        std::iota(corners.begin(), corners.end(), 0);
        std::ranges::stable_sort(corners, {}, [this](std::size_t corner) {
            const glm::vec3 cut = after(corner) - before(corner);
            return glm::dot(cut, cut);
        });
        auto found = std::ranges::find_if(corners, [this](std::size_t c) { return is_ear(c); });
        if (found == corners.end()) {
            found = std::ranges::find_if(corners, [this](std::size_t c) {
                return side(before(c), points_[c], after(c)) == 0;
            });
        }
        return found != corners.end() ? *found : corners.front();
    }

    void cut_off(std::size_t corner, std::vector<std::size_t>& corners) {
        std::array triangle{(corner + size() - 1) % size(), corner, (corner + 1) % size()};
        std::ranges::sort(triangle);
        for (const std::size_t point : triangle) corners.push_back(numbers_[point]);
        numbers_.erase(numbers_.begin() + static_cast<std::ptrdiff_t>(corner));
        points_.erase(points_.begin() + static_cast<std::ptrdiff_t>(corner));
    }

private:
    glm::vec3 before(std::size_t corner) const { return points_[(corner + size() - 1) % size()]; }
    glm::vec3 after(std::size_t corner) const { return points_[(corner + 1) % size()]; }

    // 1 if the point lies to the left of the line, -1 to the right, and 0 on it.
    int side(glm::dvec3 from, glm::dvec3 to, glm::dvec3 point) const {
        const glm::dvec3 line = to - from;
        const glm::dvec3 way = point - from;
        const double turn = glm::dot(glm::cross(line, way), normal_);
        if (turn * turn <= least_turn * least_turn * glm::dot(line, line) * glm::dot(way, way))
            return 0;
        return turn > 0 ? 1 : -1;
    }

    bool is_ear(std::size_t corner) const {
        const glm::vec3 a = before(corner), b = points_[corner], c = after(corner);
        // A face with a hole comes by some points twice.
        const auto is_within = [&](glm::vec3 point) {
            return point != a && point != b && point != c && side(c, a, point) >= 0 &&
                   side(a, b, point) >= 0 && side(b, c, point) >= 0;
        };
        return side(a, b, c) > 0 && std::ranges::none_of(points_, is_within);
    }

    std::vector<std::size_t> numbers_;
    std::vector<glm::vec3> points_;
    glm::dvec3 normal_{0};
};

}  // namespace

std::vector<std::size_t> triangulate(std::span<const glm::vec3> face) {
    // A corner that is written twice in a row would hide which way the face turns there.
    std::vector<std::size_t> numbers;
    for (std::size_t i = 0; i < face.size(); ++i) {
        if (i == 0 || face[i] != face[i - 1]) numbers.push_back(i);
    }
    if (numbers.size() > 1 && face.front() == face.back()) numbers.pop_back();
    if (numbers.size() < 3) return {};
    std::vector<std::size_t> corners;
    UncutFace rest(face, std::move(numbers));
    while (rest.size() > 3) rest.cut_off(rest.choose_corner(), corners);
    rest.cut_off(0, corners);
    return corners;
}

}  // namespace mote::compiler
