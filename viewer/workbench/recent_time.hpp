#pragma once

#include <algorithm>
#include <array>

namespace mote::viewer {

// The median of the last few frames, which one stall does not move.
class RecentTime {
public:
    void add(double seconds) { samples_[count_++ % samples_.size()] = seconds; }

    double seconds() const {
        auto sorted = samples_;
        const auto known = static_cast<std::ptrdiff_t>(std::min(count_, sorted.size()));
        const auto middle = sorted.begin() + (known - 1) / 2;
        std::nth_element(sorted.begin(), middle, sorted.begin() + known);
        return *middle;
    }

private:
    std::array<double, 31> samples_{};
    std::size_t count_ = 0;
};

}  // namespace mote::viewer
