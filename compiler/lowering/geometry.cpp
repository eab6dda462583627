#include "compiler/lowering/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <map>

namespace mote::compiler {
namespace {

using Point = glm::dvec2;

template <class Visit>
void for_each_line(const lang::Path& path, bool close_all, Visit visit) {
    for (const lang::Figure& figure : path.figures) {
        for (std::size_t i = 1; i < figure.points.size(); ++i)
            visit(figure.points[i - 1], figure.points[i]);
        if (close_all || figure.closed) visit(figure.points.back(), figure.points.front());
    }
}

struct Edge {
    Point top, bottom;
    int winding;

    double x_at(double y) const {
        return top.x + (bottom.x - top.x) * ((y - top.y) / (bottom.y - top.y));
    }
};

// Sweeps down the path in slabs in which no edge begins, ends or crosses another. There the inside
// is a row of trapezoids, and each grows for as long as the same two edges bound it.
class Sweep {
public:
    explicit Sweep(const lang::Path& path) : non_zero_(path.non_zero) {
        for_each_line(path, true, [this](Point a, Point b) {
            if (a.y != b.y) edges_.push_back(a.y < b.y ? Edge{a, b, 1} : Edge{b, a, -1});
        });
        std::ranges::stable_sort(edges_, {}, [](const Edge& edge) { return edge.top.y; });
    }

    std::size_t work() const { return work_; }

    std::optional<std::vector<Piece>> run() {
        constexpr std::size_t most_work = 4'000'000;
        std::size_t next = 0;
        for (double y = edges_.empty() ? 0 : edges_.front().top.y;;) {
            for (; next < edges_.size() && edges_[next].top.y <= y; ++next) active_.push_back(next);
            std::erase_if(active_, [&](std::size_t edge) { return edges_[edge].bottom.y <= y; });
            double end = next < edges_.size() ? edges_[next].top.y : INFINITY;
            for (const std::size_t edge : active_) end = std::min(end, edges_[edge].bottom.y);
            end = order_edges(y, end);
            if (work_ > most_work) return std::nullopt;
            update_trapezoids(y);
            if (std::isinf(end)) return std::move(triangles_);
            y = end;
        }
    }

private:
    using Sides = std::pair<std::size_t, std::size_t>;

    // Sorts them from left to right, and shortens the slab until it holds no crossing.
    double order_edges(double y, double end) {
        const double least_height = (end - y) * 1e-6 + std::fabs(y) * 1e-12;
        for (double tried = INFINITY; end < tried;) {
            tried = end;
            work_ += active_.size();
            std::ranges::stable_sort(
                active_, {}, [&](std::size_t edge) { return edges_[edge].x_at((y + tried) / 2); });
            for (std::size_t i = 1; i < active_.size(); ++i) {
                const auto gap = [&](double at) {
                    return edges_[active_[i]].x_at(at) - edges_[active_[i - 1]].x_at(at);
                };
                if (gap(y) * gap(tried) >= 0) continue;
                const double crossing = y + (tried - y) * gap(y) / (gap(y) - gap(tried));
                if (crossing > y + least_height && crossing < end - least_height) end = crossing;
            }
        }
        return end;
    }

    void update_trapezoids(double y) {
        std::map<Sides, double> still_open;
        int winding = 0;
        for (std::size_t i = 1; i < active_.size(); ++i) {
            winding += edges_[active_[i - 1]].winding;
            if (non_zero_ ? winding == 0 : winding % 2 == 0) continue;
            const Sides sides{active_[i - 1], active_[i]};
            const auto earlier = open_.extract(sides);
            still_open[sides] = earlier ? earlier.mapped() : y;
        }
        for (const auto& [sides, top] : open_) {
            const auto corner = [this](std::size_t edge, double at) {
                return Point(edges_[edge].x_at(at), at);
            };
            add_triangle(corner(sides.first, top), corner(sides.second, top),
                         corner(sides.first, y));
            add_triangle(corner(sides.second, y), corner(sides.first, y),
                         corner(sides.second, top));
        }
        open_ = std::move(still_open);
    }

    void add_triangle(Point a, Point b, Point c) {
        const double area = std::fabs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2;
        if (area > 1e-18) triangles_.push_back({a, b - a, c - a, area});
    }

    bool non_zero_;
    std::vector<Edge> edges_;
    std::vector<std::size_t> active_;
    std::map<Sides, double> open_;  // each trapezoid's top
    std::vector<Piece> triangles_;
    std::size_t work_ = 0;
};

}  // namespace

std::vector<Piece> cut_into_lines(const lang::Path& path) {
    std::vector<Piece> lines;
    for_each_line(path, false, [&lines](Point a, Point b) {
        if (const double length = glm::distance(a, b); length > 1e-12)
            lines.push_back({a, b - a, Point(0), length});
    });
    return lines;
}

std::optional<std::vector<Piece>> cut_into_triangles(const lang::Path& path, std::size_t& steps) {
    Sweep sweep(path);
    auto triangles = sweep.run();
    steps += sweep.work();
    return triangles;
}

glm::dvec2 centre_of_bounds(const lang::Path& path) {
    Point low(INFINITY);
    Point high(-INFINITY);
    for_each_line(path, true, [&](Point a, Point /*b*/) {
        low = glm::min(low, a);
        high = glm::max(high, a);
    });
    return (low + high) / 2.0;
}

}  // namespace mote::compiler
