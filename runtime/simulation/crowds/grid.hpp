// Finds who may be whose neighbour, in time and memory that grow with the count alone.
//
// Points are sorted into rows that are a radius high and deep, and along each row by x. A point's
// neighbours then lie in three runs of that order, or in 3D in nine.
#pragma once

#include "runtime/simulation/storage/workspace.hpp"

namespace mote::simulation {

class NeighborGrid {
public:
    struct Points {
        std::array<const float*, 3> axes;        // the third is null in 2D
        std::span<const std::uint32_t> present;  // places in those; at least one
    };

    // Beyond `most_tests` pairs in all, those in a crush are only sampled.
    NeighborGrid(const Points& points, float radius, std::size_t most_tests, Workspace& workspace);

    // For each lane, its place among the points.
    std::span<const std::uint32_t> order() const { return order_; }
    std::size_t huddles() const { return (order_.size() + machine::huddle - 1) / machine::huddle; }
    std::size_t rows() const { return rows_; }
    // `rows` for each huddle, ascending. They lead no further than two huddles beyond the lanes.
    std::span<const machine::Offsets> offsets() const { return offsets_; }
    glm::dvec3 middle() const { return middle_; }  // a place amid most of the points

private:
    void sort(const Points& points, float radius, std::size_t parts, Workspace& workspace);
    void find_offsets(std::size_t first_huddle, std::size_t end_huddle);
    void thin_crushes(std::size_t most_tests);

    std::size_t rows_;
    glm::dvec3 middle_{0};
    std::int64_t row_pitch_ = 0, layer_pitch_ = 0;  // in keys
    Array<std::int64_t> keys_;                      // with a margin at each end
    Array<std::uint32_t> order_;
    Array<machine::Offsets> offsets_;
};

}  // namespace mote::simulation
