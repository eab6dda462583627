#include "runtime/drawing/ordering.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "runtime/drawing/pen.hpp"

namespace mote::drawing {
namespace {

std::uint32_t sort_key(float order) {
    const auto bits = std::bit_cast<std::uint32_t>(order + 0.0F);
    return (bits >> 31) != 0 ? ~bits : bits | 1U << 31;
}

float order_of(std::uint32_t key) {
    return std::bit_cast<float>((key >> 31) != 0 ? key ^ 1U << 31 : ~key);
}

bool draw_alike(const Batch& a, const Batch& b) {
    return &a == &b || (a.texture->id == b.texture->id && a.material == b.material &&
                        a.primitive == b.primitive && a.mesh == b.mesh);
}

}  // namespace

void Ordering::reserve(std::size_t items) {
    picks_.reserve(items);
    sorted_picks_.reserve(items);
    keys_.reserve(items);
    spare_.reserve(items);
}

void Ordering::add(std::span<const Batch> looks, graph::Sort sort) {
    const auto first_source = static_cast<std::uint32_t>(sources_.size());
    sources_.insert(sources_.end(), looks.begin(), looks.end());
    const auto count =
        static_cast<std::uint32_t>(std::ranges::min_element(looks, {}, &Batch::size)->size);
    const bool by_depth = sort == graph::Sort::Depth;
    const Stream<float> order = by_depth ? looks.front().depth : looks.front().y;
    std::size_t next = picks_.size();
    picks_.resize(next + count * looks.size());
    keys_.resize(picks_.size());
    for (std::uint32_t i = 0; i < count; ++i) {
        const std::uint32_t item = sort == graph::Sort::Newest ? count - 1 - i : i;
        const std::uint32_t key = sort_key(by_depth ? -order[item] : order[item]);
        for (std::uint32_t look = 0; look < looks.size(); ++look, ++next) {
            picks_[next] = {first_source + look, item};
            keys_[next] = {key, static_cast<std::uint32_t>(next)};
        }
    }
}

void Ordering::sort() {
    sorted_ = true;
    sort_keys();
    sorted_picks_.resize(picks_.size());
    // A lone source's picks are in the order of its items, and need not be looked up.
    const bool is_lone = sources_.size() == 1;
    for (std::size_t i = 0; i < keys_.size(); ++i)
        sorted_picks_[i] = is_lone ? Pick{0, keys_[i].pick} : picks_[keys_[i].pick];
    picks_.swap(sorted_picks_);
}

// By digits, of only the bits in which the keys differ.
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
        for (const Key& key : keys_) spare_[place[digit(key)]++] = key;
        keys_.swap(spare_);
    }
}

template <class T, class Of>
Stream<T> Ordering::gather(StreamArena<T>& arena, Of stream_of_source) {
    const Stream<T> first = stream_of_source(sources_.front());
    const auto is_like_first = [&](Batch& source) {
        return stream_of_source(source).stride == 0 && stream_of_source(source)[0] == first[0];
    };
    if (std::ranges::all_of(sources_, is_like_first)) return first;
    T* const items = arena.take(picks_.size());
    T* next = items;
    if (sources_.size() == 1) {
        for (const Pick& pick : picks_) *next++ = first.data[pick.item];
    } else {
        for (const Pick& pick : picks_)
            *next++ = stream_of_source(sources_[pick.source])[pick.item];
    }
    return {items, 1};
}

void Ordering::flush(Arenas& arenas, Array<Batch>& batches) {
    const Batch all = picks_.empty() ? Batch() : gather(arenas);
    for (std::size_t first = 0, end = 0; first < picks_.size(); first = end) {
        const Batch& model = sources_[picks_[first].source];
        if (sources_.size() == 1) end = picks_.size();
        while (end < picks_.size() && draw_alike(model, sources_[picks_[end].source])) ++end;
        Batch& batch = batches.emplace_back(all.slice(first, end - first));
        std::tie(batch.texture, batch.material, batch.primitive, batch.mesh, batch.effect) =
            std::tie(model.texture, model.material, model.primitive, model.mesh, model.effect);
        if (model.primitive != Primitive::Quads) continue;
        Quad* quads = arenas.quads.take(batch.size);
        for (std::size_t i = first; i < end; ++i)
            quads[i - first] = sources_[picks_[i].source].quads[picks_[i].item];
        batch.quads = quads;
    }
    sources_.clear();
    picks_.clear();
    keys_.clear();
    sorted_ = false;
}

// The streams of all the picks, for the batches to share.
Batch Ordering::gather(Arenas& arenas) {
    Batch all = sources_.front();
    all.size = picks_.size();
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
