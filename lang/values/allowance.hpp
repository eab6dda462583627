// Bounds the work that reading an effect can ask for, however its styles and resources multiply.
#pragma once

#include "lang/text/diagnostics.hpp"

namespace mote::lang {

// A part is about as much work as reading one number: a tag, an attribute, a term, or a dictionary
// that is searched.
inline constexpr std::size_t most_parts = 1'000'000;
inline constexpr std::size_t bytes_in_a_part = 32;
inline constexpr std::size_t path_points_in_a_part = 4;

class Allowance {
public:
    explicit Allowance(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    // False once the limit has been passed, which stops the diagnostics.
    bool spend(std::size_t parts, Span place);
    bool is_spent() const { return spent_ > most_parts; }

private:
    friend class Nesting;

    Diagnostics& diagnostics_;
    std::size_t spent_ = 0;
    std::size_t depth_ = 0;
};

// One level of a value's nesting, for as long as it lives. It costs a part. Reports a refusal.
class Nesting {
public:
    Nesting(Allowance& allowance, Span place);
    ~Nesting() { --allowance_.depth_; }
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;

    explicit operator bool() const { return granted_; }

private:
    Allowance& allowance_;
    bool granted_;
};

}  // namespace mote::lang
