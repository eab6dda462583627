// Bounds the work of one compilation. Each stage charges for what it is about to do.
#pragma once

#include <array>

#include "lang/text/diagnostics.hpp"
#include "lang/vocabulary/vocabulary.hpp"

namespace mote::lang {

enum class Cost : std::uint8_t {
    SourceBytes,
    // A part is about as much work as reading one number: a tag, an attribute, a term, or a
    // dictionary that is searched.
    PartsRead,
    PartsLowered,
    Systems,
    Emitters,
    Includes,
    Forces,
    Bursts,
    Colliders,
    Events,
    Strips,
    Draws,
    KeyFrames,
    Pixels,
    NodesOfOneEmitter,
    Nodes,
    TableEntries,
    FillSteps,
};
inline constexpr std::size_t bytes_in_a_part = 32;
inline constexpr std::size_t path_points_in_a_part = 4;

std::size_t limit_of(Cost cost);

class Budget {
public:
    explicit Budget(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    // False once any limit has been passed. The first is reported, and stops the diagnostics.
    bool charge(Cost cost, std::size_t amount, Span place);
    bool charge(Family family, std::size_t elements, Span place);
    bool is_spent() const { return is_spent_; }

private:
    friend class Nesting;

    Diagnostics& diagnostics_;
    std::array<std::size_t, static_cast<std::size_t>(Cost::FillSteps) + 1> spent_{};
    bool is_spent_ = false;
    std::size_t depth_ = 0;
};

// One level of a value's nesting, for as long as it lives. It costs a part. Reports a refusal.
class Nesting {
public:
    Nesting(Budget& budget, Span place);
    ~Nesting() { --budget_.depth_; }
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;

    explicit operator bool() const { return granted_; }

private:
    Budget& budget_;
    bool granted_;
};

}  // namespace mote::lang
