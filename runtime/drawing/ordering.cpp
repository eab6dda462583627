#include "runtime/drawing/ordering.hpp"

#include <algorithm>
#include <cmath>
#include <glm/matrix.hpp>
#include <numeric>
#include <utility>

namespace mote::drawing {
namespace {

using graph::Sort;

std::uint32_t sort_key(float order) {
    const auto bits = std::bit_cast<std::uint32_t>(order + 0.0F);
    return (bits >> 31) != 0 ? ~bits : bits | 1U << 31;
}

float order_of(std::uint32_t key) {
    return std::bit_cast<float>((key >> 31) != 0 ? key ^ 1U << 31 : ~key);
}

// For memory that is about to be visited out of order. In order it arrives much faster, which helps
// if it fits the second-level cache.
template <class T>
void warm(const T* first, std::size_t count) {
    if (count * sizeof(T) <= std::size_t{1} << 20) prefetch(first, count);
}

// How many of the item's sprites all its looks have.
std::uint32_t count_in_all_looks(const Item& item, std::span<const Batch> parts) {
    std::size_t end = item.first + item.count;
    for (const Batch& look : parts.subspan(item.part, item.looks())) end = std::min(end, look.size);
    return static_cast<std::uint32_t>(end - std::min<std::size_t>(end, item.first));
}

}  // namespace

void Ordering::arrange(std::span<const Item> items, std::span<const Batch> parts,
                       Array<Batch>& out) {
    parts_ = parts;
    out_ = &out;
    bool by_y = false;
    bool by_depth = false;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const Sort sort = items[i].sort;
        if (!is_sorted(sort)) {
            add_unsorted(items[i]);
        } else if (!std::exchange(sort == Sort::Y ? by_y : by_depth, true)) {
            add_sorted(items.subspan(i), sort);
        }
    }
    flush_runs();
}

void Ordering::add_run(Run run) {
    if (run.count == 0) return;
    if (!runs_.empty() && runs_.back().part == run.part &&
        runs_.back().first + runs_.back().count == run.first) {
        runs_.back().count += run.count;
    } else {
        runs_.push_back(run);
    }
}

void Ordering::add_unsorted(const Item& item) {
    if (item.looks() == 1 && item.sort != Sort::Newest)
        return add_run({item.part, item.first, item.count});
    const std::uint32_t count = count_in_all_looks(item, parts_);
    for (std::uint32_t i = 0; i < count; ++i) {
        for (std::uint32_t look = 0; look < item.looks(); ++look)
            runs_.push_back({item.part + look,
                             item.first + (item.sort == Sort::Newest ? count - 1 - i : i), 1});
    }
}

void Ordering::flush_runs() {
    const auto is_long = [](const Run& run) { return run.count >= long_run; };
    for (auto first = runs_.begin(); first != runs_.end();) {
        const auto end = is_long(*first) ? first + 1 : std::find_if(first, runs_.end(), is_long);
        if (end == first + 1) {
            out_->push_back(parts_[first->part].slice(first->first, first->count));
        } else {
            std::size_t count = 0;
            for (const Run& run : std::span(first, end)) count += run.count;
            Pick* next = arenas_.picks.take(count);
            Pick* const picks = next;
            for (const Run& run : std::span(first, end)) {
                for (std::uint32_t i = 0; i < run.count; ++i) *next++ = {run.part, run.first + i};
            }
            add_mixed(picks, count);
        }
        first = end;
    }
    runs_.clear();
}

Batch& Ordering::add_mixed(const Pick* picks, std::size_t count) {
    const Batch& first = parts_[picks->part];
    Batch& batch = out_->emplace_back(blank_batch());
    batch.texture = first.texture;
    batch.layer = first.layer;
    batch.effect = first.effect;
    batch.space = first.space;
    batch.size = count;
    batch.primitive = Primitive::Mixed;
    batch.parts = parts_;
    batch.picks = picks;
    return batch;
}

void Ordering::add_sorted(std::span<const Item> items, Sort sort) {
    const auto adds_light = [sort](const Item& item) {
        return item.sort != sort || item.material.blend.mode == BlendMode::Add;
    };
    if (sort == Sort::Depth && std::ranges::all_of(items, adds_light)) {
        // The order would not show, so the first of each group of siblings brings them all.
        for (const Item& item : items) {
            for (std::uint32_t look = 0;
                 item.sort == sort && item.first == 0 && item.count > 0 && look < item.looks();
                 ++look)
                add_run({item.part + look, 0,
                         static_cast<std::uint32_t>(parts_[item.part + look].size)});
        }
        return;
    }
    flush_runs();
    picks_.clear();
    keys_.clear();
    for (const Item& item : items) {
        if (item.sort == sort) add_keys(item);
    }
    if (keys_.empty()) return;
    sort_keys();
    Pick* picks = arenas_.picks.take(keys_.size());
    float* order = arenas_.floats.take(keys_.size());
    for (std::size_t i = 0; i < keys_.size(); ++i) {
        picks[i] = picks_[keys_[i].pick];
        order[i] = order_of(keys_[i].order);
    }
    Batch& batch = add_mixed(picks, keys_.size());
    batch.order = {order, 1};
    batch.sorted = true;
}

void Ordering::add_keys(const Item& item) {
    const Batch& part = parts_[item.part];
    const BatchSpace& space = *part.space;
    // What rises in drawing order, as row . (x, y, z, 1).
    glm::vec4 row(0, 1, 0, space.origin.y);
    if (item.sort == Sort::Depth)
        row = space.dimensions == 3 ? glm::transpose(space.view)[2] : glm::vec4(0);
    const bool by_pixel_row = space.dimensions == 3 && item.sort == Sort::Y;
    const auto order_at = [&](std::size_t i) {
        const glm::vec4 place(part.x[i], part.y[i], part.z[i], 1);
        if (!by_pixel_row) return place.x * row.x + place.y * row.y + place.z * row.z + row.w;
        const glm::vec4 clip = space.projection * (space.view * place);
        return (1 - clip.y / std::max(clip.w, 1e-9F)) * space.viewport.y / 2;
    };
    // One that lies on the ground goes by its far edge, so that what stands on it is drawn over it.
    const float reach = part.facing == Facing::Ground && item.sort == Sort::Depth
                            ? glm::length(glm::vec2(row.x, row.z)) / 2
                            : 0;
    const auto looks = static_cast<std::uint32_t>(item.looks());
    const bool is_strip = part.primitive == Primitive::Strips;
    for (std::uint32_t i = item.first, end = i + count_in_all_looks(item, parts_); i < end; ++i) {
        if (is_strip && std::signbit(part.width[i])) continue;
        const float order = is_strip
                                ? (order_at(i) + order_at(i + 1)) / 2
                                : order_at(i) - reach * std::max(part.width[i], part.height[i]);
        for (std::uint32_t look = 0; look < looks; ++look) {
            keys_.push_back({sort_key(order), static_cast<std::uint32_t>(picks_.size())});
            picks_.push_back({item.part + look, i});
        }
    }
}

// Stable, and linear: by digits, of only the bits in which the keys differ.
void Ordering::sort_keys() {
    if (keys_.size() < 64) {
        for (auto next = keys_.begin(); next != keys_.end(); ++next) {
            std::rotate(std::ranges::upper_bound(keys_.begin(), next, next->order, {}, &Key::order),
                        next, next + 1);
        }
        return;
    }
    std::uint32_t least = keys_.front().order;
    std::uint32_t most = least;
    for (const Key& key : keys_) {
        least = std::min(least, key.order);
        most = std::max(most, key.order);
    }
    constexpr unsigned widest = 12;
    const auto bits = static_cast<unsigned>(std::bit_width(most - least));
    const unsigned wanted = keys_.size() < 2048 ? 8 : widest;
    const unsigned passes = (bits + wanted - 1) / wanted;
    spare_.resize(keys_.size());
    std::array<std::uint32_t, 1 << widest>
        counts;  // NOLINT(*-member-init): cleared as far as it is used
    for (unsigned pass = 0; pass < passes; ++pass) {
        const unsigned width = (bits + passes - 1) / passes;
        const auto digit = [=](const Key& key) {
            return (key.order - least) >> pass * width & ((1U << width) - 1);
        };
        const std::span place = std::span(counts).first(std::size_t{1} << width);
        std::ranges::fill(place, 0);
        for (const Key& key : keys_) ++place[digit(key)];
        std::exclusive_scan(place.begin(), place.end(), place.begin(), 0U);
        warm(spare_.data(), spare_.size());
        for (const Key& key : keys_) spare_[place[digit(key)]++] = key;
        keys_.swap(spare_);
    }
}

}  // namespace mote::drawing
