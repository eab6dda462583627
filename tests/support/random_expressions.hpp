// Random well-typed expressions, with an evaluator in doubles that shares nothing with Mote.
#pragma once

#include <functional>
#include <span>
#include <string>

namespace mote::test::formulas {

struct Inputs {
    double age = 0, id = 0, time = 0, u = 0, v = 0;
};

struct Name {
    const char* text;
    double (*value)(const Inputs&);
};

// A value, and a bound on how far floats may stray from it. Near a jump the bound is infinite.
struct Estimate {
    double exact, error;
};

struct Expression {
    std::string text;
    std::function<Estimate(const Inputs&)> evaluate;
};

// Only within rc::check.
Expression random_number(std::span<const Name> names, int depth);

}  // namespace mote::test::formulas
