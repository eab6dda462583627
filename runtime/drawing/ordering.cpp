#include "runtime/drawing/ordering.hpp"

#include <numeric>

namespace mote::drawing {
namespace {

std::uint32_t sort_key(float y) {
    const auto bits = std::bit_cast<std::uint32_t>(y + 0.0F);
    return (bits >> 31) != 0 ? ~bits : bits | 1U << 31;
}

}  // namespace

void Ordering::add(std::span<const Batch> looks, bool newest_first) {
    const auto first_source = static_cast<std::uint32_t>(sources_.size());
    sources_.insert(sources_.end(), looks.begin(), looks.end());
    const auto count = static_cast<std::uint32_t>(looks.front().size);
    for (std::uint32_t i = 0; i < count; ++i) {
        const std::uint32_t sprite = newest_first ? count - 1 - i : i;
        const std::uint32_t key = sort_key(looks.front().y[sprite]);
        for (std::uint32_t source = first_source; source < sources_.size(); ++source) {
            picks_.push_back({source, sprite, key});
        }
    }
}

void Ordering::sort_by_y() {
    spare_.resize(picks_.size());
    for (int shift = 0; shift < 32; shift += 8) {
        const auto digit = [shift](const Pick& pick) { return pick.key >> shift & 0xFF; };
        std::array<std::size_t, 256> place{};
        for (const Pick& pick : picks_) ++place[digit(pick)];
        std::exclusive_scan(place.begin(), place.end(), place.begin(), std::size_t{0});
        for (const Pick& pick : picks_) spare_[place[digit(pick)]++] = pick;
        picks_.swap(spare_);
    }
}

void Ordering::flush(Arenas& arenas, std::vector<Batch>& batches) {
    for (auto begin = picks_.begin(); begin != picks_.end();) {
        const Batch& model = sources_[begin->source];
        const auto end = std::find_if(begin, picks_.end(), [&](const Pick& pick) {
            const Batch& source = sources_[pick.source];
            return source.texture->id != model.texture->id || source.material != model.material;
        });
        batches.push_back(gather({begin, end}, arenas));
        begin = end;
    }
    sources_.clear();
    picks_.clear();
}

Batch Ordering::gather(std::span<const Pick> picks, Arenas& arenas) const {
    Batch batch = sources_[picks.front().source];
    batch.size = picks.size();
    const auto copy = [&](auto stream, auto& arena) {
        auto* items = arena.take(picks.size());
        for (std::size_t i = 0; i < picks.size(); ++i) {
            items[i] = (sources_[picks[i].source].*stream)[picks[i].sprite];
        }
        batch.*stream = {items, 1};
    };
    for (const auto stream :
         {&Batch::x, &Batch::y, &Batch::width, &Batch::height, &Batch::rotation, &Batch::frame}) {
        copy(stream, arenas.floats);
    }
    copy(&Batch::color, arenas.words);
    return batch;
}

}  // namespace mote::drawing
