// Interval arithmetic: what a value can be, whatever the inputs.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "runtime/graph/program.hpp"

namespace mote::graph {

struct Bounds {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();

    bool is(double value) const { return low == value && high == value; }
    bool finite() const { return std::isfinite(low) && std::isfinite(high); }
    // A guess at the usual value.
    double middle(double otherwise) const { return finite() ? (low + high) / 2 : otherwise; }
};

inline Bounds hull(Bounds a, Bounds b) {
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
}

Bounds bounds_of(Input input);
Bounds bounds_of(const Table& table);
// `entries` are those of its table, if it reads one. Ignores rounding, so a float may stray from
// them by its last bit.
Bounds bounds_of(Op op, std::span<const Bounds> operands, Bounds entries);

}  // namespace mote::graph
