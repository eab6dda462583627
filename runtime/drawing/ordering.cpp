#include "runtime/drawing/ordering.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "runtime/drawing/sprite_writer.hpp"

namespace mote::drawing {
namespace {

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

bool draw_alike(const Batch& a, const Batch& b) {
    return &a == &b || (a.texture->id == b.texture->id && a.material == b.material &&
                        a.primitive == b.primitive && a.mesh == b.mesh);
}

}  // namespace

void Ordering::reserve(std::size_t items) {
    origins_.reserve(items);
    items_.reserve(items);
    owners_.reserve(items);
    keys_.reserve(items);
    spare_.reserve(items);
}

void Ordering::add(std::span<const Batch> looks, graph::Sort sort) {
    sources_.insert(sources_.end(), looks.begin(), looks.end());
    const auto count =
        static_cast<std::uint32_t>(std::ranges::min_element(looks, {}, &Batch::size)->size);
    const bool by_depth = sort == graph::Sort::Depth;
    const Stream<float> order = by_depth ? looks.front().depth : looks.front().y;
    const auto each = static_cast<std::uint32_t>(looks.size());
    queued_.push_back({count, each});
    const auto first = static_cast<std::uint32_t>(keys_.size());
    keys_.resize(first + std::size_t{count} * each);
    for (std::uint32_t look = 0; look < each; ++look) {
        for (std::uint32_t i = 0; i < count; ++i) {
            const std::uint32_t item = sort == graph::Sort::Newest ? count - 1 - i : i;
            keys_[first + i * each + look] = {sort_key(by_depth ? -order[item] : order[item]),
                                              first + item * each + look};
        }
    }
}

// By digits, of only the bits in which the keys differ.
void Ordering::sort() {
    sorted_ = true;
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

void Ordering::find_items() {
    items_.resize(keys_.size());
    if (sources_.size() == 1) {
        owners_.clear();
        std::ranges::transform(keys_, items_.begin(), &Key::number);
        return;
    }
    origins_.resize(keys_.size());
    auto entry = origins_.begin();
    std::uint32_t source = 0;
    for (const Queued& queued : queued_) {
        for (std::uint32_t item = 0; item < queued.particles; ++item) {
            for (std::uint32_t look = 0; look < queued.looks; ++look)
                *entry++ = {source + look, item};
        }
        source += queued.looks;
    }
    owners_.resize(keys_.size());
    for (std::size_t i = 0; i < keys_.size(); ++i) {
        const Origin origin = origins_[keys_[i].number];
        owners_[i] = origin.source;
        items_[i] = origin.item;
    }
}

template <class T, class Of>
Stream<T> Ordering::gather(StreamArena<T>& arena, Of stream_of_source) {
    const Stream<T> first = stream_of_source(sources_.front());
    const auto is_like_first = [&](Batch& source) {
        return stream_of_source(source).stride == 0 && stream_of_source(source)[0] == first[0];
    };
    if (std::ranges::all_of(sources_, is_like_first)) return first;
    T* const values = arena.take(items_.size());
    if (owners_.empty()) {
        warm(first.data, items_.size());
        for (std::size_t i = 0; i < items_.size(); ++i) values[i] = first.data[items_[i]];
    } else {
        for (std::size_t i = 0; i < items_.size(); ++i)
            values[i] = stream_of_source(sources_[owners_[i]])[items_[i]];
    }
    return {values, 1};
}

void Ordering::flush(Arenas& arenas, Array<Batch>& batches) {
    find_items();
    const Batch all = keys_.empty() ? Batch() : gather(arenas);
    for (std::size_t first = 0, end = 0; first < keys_.size(); first = end) {
        const Batch& model = sources_[owner(first)];
        if (sources_.size() == 1) end = keys_.size();
        while (end < keys_.size() && draw_alike(model, sources_[owner(end)])) ++end;
        Batch& batch = batches.emplace_back(all.slice(first, end - first));
        std::tie(batch.texture, batch.material, batch.primitive, batch.mesh, batch.effect) =
            std::tie(model.texture, model.material, model.primitive, model.mesh, model.effect);
        if (model.primitive != Primitive::Quads) continue;
        Quad* quads = arenas.quads.take(batch.size);
        for (std::size_t i = first; i < end; ++i)
            quads[i - first] = sources_[owner(i)].quads[items_[i]];
        batch.quads = quads;
    }
    sources_.clear();
    queued_.clear();
    keys_.clear();
    sorted_ = false;
}

// The streams of all the items, for the batches to share.
Batch Ordering::gather(Arenas& arenas) {
    Batch all = sources_.front();
    all.size = keys_.size();
    all.quads = nullptr;
    const bool is_round = std::ranges::all_of(
        sources_, [](const Batch& source) { return source.width.data == source.height.data; });
    for (std::size_t index = 0; index < channel_count; ++index) {
        const auto channel = static_cast<Channel>(index);
        const auto stream = [channel](Batch& source) { return stream_of(source, channel); };
        stream_of(all, channel) =
            channel == Height && is_round ? all.width : gather(arenas.floats, stream);
    }
    all.color = gather(arenas.words, [](const Batch& source) { return source.color; });
    if (!sorted_) return all;

    float* order = arenas.floats.take(all.size);
    for (std::size_t i = 0; i < all.size; ++i) order[i] = order_of(keys_[i].order);
    all.order = {order, 1};
    all.sorted = true;
    return all;
}

}  // namespace mote::drawing
