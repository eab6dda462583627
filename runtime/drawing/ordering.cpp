#include "runtime/drawing/ordering.hpp"

#include <algorithm>
#include <cmath>
#include <glm/matrix.hpp>
#include <utility>

namespace mote::drawing {
namespace {

using graph::Sort;

// How many of the item's sprites all its looks have.
std::uint32_t count_in_all_looks(const Item& item, std::span<const Batch> parts) {
    std::size_t end = item.first + item.count;
    for (const Batch& look : parts.subspan(item.part, item.looks())) end = std::min(end, look.size);
    return static_cast<std::uint32_t>(end - std::min<std::size_t>(end, item.first));
}

// What rises in drawing order, for each of a part's places. Those always vary.
void find_orders(const Batch& part, const Item& item, std::span<float> orders) {
    const Sort sort = item.sort;
    const BatchSpace& space = *part.space;
    const float* const x = part.x.data;
    const float* const y = part.y.data;
    const float* const z = part.z.data;
    if (space.dimensions == 2) {
        const bool is_top_down = item.effect().is_top_down;
        const float* const down = is_top_down ? z : y;
        const auto origin = static_cast<float>(is_top_down ? 0 : space.origin.y);
        const auto unit = static_cast<float>(space.to_world.x);
        for (std::size_t i = 0; i < orders.size(); ++i)
            orders[i] = sort == Sort::Y ? (down[i] + origin) * unit : 0;
        return;
    }
    if (sort == Sort::Y) {
        for (std::size_t i = 0; i < orders.size(); ++i) {
            const glm::vec4 clip = space.projection * (space.view * glm::vec4(x[i], y[i], z[i], 1));
            orders[i] = (1 - clip.y / std::max(clip.w, 1e-9F)) * space.viewport.y / 2;
        }
        return;
    }
    const glm::vec4 row = glm::transpose(space.view)[2];
    for (std::size_t i = 0; i < orders.size(); ++i)
        orders[i] = x[i] * row.x + y[i] * row.y + z[i] * row.z + row.w;
    if (part.facing != Facing::Ground) return;
    // One that lies on the ground goes by its far edge, so that what stands on it is drawn over it.
    const float reach = glm::length(glm::vec2(row.x, row.z)) / 2;
    for (std::size_t i = 0; i < orders.size(); ++i)
        orders[i] -= reach * std::max(part.width[i], part.height[i]);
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
    batch.y_up = first.y_up;
    batch.size = count;
    batch.primitive = Primitive::Mixed;
    batch.parts = parts_;
    batch.picks = picks;
    return batch;
}

void Ordering::add_sorted(std::span<const Item> items, Sort sort) {
    const auto adds_light = [sort](const Item& item) {
        return item.sort != sort || (item.material.blend.mode == BlendMode::Add &&
                                     (item.pixels() == nullptr || !item.pixels()->distorts));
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
    sorter_.clear();
    for (const Item& item : items) {
        if (item.sort == sort) add_keys(item);
    }
    if (sorter_.size() == 0) return;
    Pick* picks = arenas_.picks.take(sorter_.size());
    float* order = arenas_.floats.take(sorter_.size());
    sorter_.sort(sort == Sort::Depth ? Sorter::Precision::Coarse : Sorter::Precision::Exact, picks,
                 order);
    Batch& batch = add_mixed(picks, sorter_.size());
    batch.order = {order, 1};
    batch.sorted = true;
}

void Ordering::add_keys(const Item& item) {
    const Batch part = parts_[item.part].slice(item.first, count_in_all_looks(item, parts_));
    const bool is_strip = part.primitive == Primitive::Strips;
    if (orders_.size() <= part.size) orders_.resize(2 * part.size + 1);
    find_orders(part, item, std::span(orders_).first(part.size + (is_strip ? 1 : 0)));
    const float* const orders = orders_.data();
    const auto looks = static_cast<std::uint32_t>(item.looks());
    for (std::uint32_t first = 0; first < part.size; first += Sorter::row_length) {
        const std::uint32_t row = sorter_.add_row({item.part, item.first + first});
        for (std::uint32_t look = 1; look < looks; ++look)
            sorter_.add_row({item.part + look, item.first + first});
        const auto count =
            std::min(static_cast<std::uint32_t>(part.size) - first, Sorter::row_length);
        sorter_.add(std::size_t{count} * looks,
                    [=, own = orders + first, widths = part.width.data](auto add) {
                        for (std::uint32_t i = 0; is_strip && i < count; ++i) {
                            if (!std::signbit(widths[first + i]))
                                add((own[i] + own[i + 1]) / 2, row + i);
                        }
                        for (std::uint32_t i = 0; !is_strip && i < count; ++i) {
                            for (std::uint32_t look = 0; look < looks; ++look)
                                add(own[i], row + look * Sorter::row_length + i);
                        }
                    });
    }
}

}  // namespace mote::drawing
