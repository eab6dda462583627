// Numbers that are drawn for each particle, and the shortest way to write them in Mote.
#pragma once

#include <limits>
#include <string>

namespace mote::compiler::designer {

struct Interval {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();

    bool holds(Interval other) const { return low <= other.low && other.high <= high; }
};

// Drawn evenly from middle - variance to middle + variance, and then held within the limits.
struct Sample {
    double middle = 0;
    double variance = 0;  // never negative
    Interval limits{};

    // Of the result, in the digits that are written.
    Interval outcomes() const;
    bool is_fixed() const { return outcomes().low == outcomes().high; }
    bool is(double value) const { return is_fixed() && outcomes().low == value; }

    Sample negated() const { return {-middle, variance, {-limits.high, -limits.low}}; }
    Sample within(Interval bounds) const { return {middle, variance, bounds}; }
};

// From its start to its finish over a particle's life. The two are drawn apart.
struct Change {
    Sample start, finish;
};

// Five significant digits, and at most four decimals: finer than any slider of the editors, and
// without the noise of their floats.
double rounded(double value);
std::string write_number(double value);

// For use within an expression: "3", "rand(1, 5)", "max(0, rand(-1, 5))".
std::string write_expression(const Sample& sample);
// As a property's value: "3", "1..5", or an {Expr} where a constant would not be `allowed`.
std::string write_value(const Sample& sample, Interval allowed = {});
std::string write_value(const Change& change, Interval allowed = {});

}  // namespace mote::compiler::designer
