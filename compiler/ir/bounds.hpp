// Interval arithmetic: what a value can be, whatever the inputs.
#pragma once

#include <cmath>
#include <limits>

#include "runtime/graph/program.hpp"

namespace mote::compiler {

struct Bounds {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();

    bool is(double value) const { return low == value && high == value; }
    bool finite() const { return std::isfinite(low) && std::isfinite(high); }
    // A guess at the usual value.
    double middle(double otherwise) const { return finite() ? (low + high) / 2 : otherwise; }
};

Bounds bounds_of(graph::Input input);
// Ignores rounding, so a float may stray from them by its last bit.
Bounds bounds_of(graph::Op op, std::span<const Bounds> operands, const graph::Table* table);

}  // namespace mote::compiler
