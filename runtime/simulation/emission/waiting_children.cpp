#include "runtime/simulation/emission/waiting_children.hpp"

namespace mote::simulation {

void WaitingChildren::exchange(const Interval& interval, Array<ChildBurst>& own) {
    Array<float>& inherited = interval.results.inherited;
    const std::uint32_t read = interval.plan().inherited;
    if (width_ < read) {
        Array<float> wider(bursts_.size() * read, 0, values_.get_allocator());
        for (std::size_t i = 0; i < bursts_.size(); ++i)
            std::copy_n(values_.data() + i * width_, width_, &wider[i * read]);
        values_ = std::move(wider);
        width_ = read;
    }

    std::size_t kept = 0;
    for (std::size_t i = 0; i < bursts_.size(); ++i) {
        const std::span values(&values_[i * width_], width_);
        if (bursts_[i].time <= interval.to) {
            own.emplace_back(bursts_[i]).values = inherited.size();
            inherited.insert(inherited.end(), values.begin(), values.end());
        } else if (kept++ != i) {
            bursts_[kept - 1] = bursts_[i];
            std::ranges::copy(values, &values_[(kept - 1) * width_]);
        }
    }
    bursts_.resize(kept);
    values_.resize(kept * width_);

    const auto is_later = [&interval](const ChildBurst& burst) { return burst.time > interval.to; };
    for (const ChildBurst& burst : own) {
        if (!is_later(burst)) continue;
        if (bursts_.size() == most) {
            interval.state.dropped += burst.count;
            continue;
        }
        bursts_.push_back(burst);
        values_.resize(values_.size() + width_);
        std::copy_n(&inherited[burst.values], read, &values_[values_.size() - width_]);
    }
    std::erase_if(own, is_later);
}

}  // namespace mote::simulation
