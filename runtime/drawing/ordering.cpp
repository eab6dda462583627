#include "runtime/drawing/ordering.hpp"

#include <numeric>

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
    for (std::uint32_t i = 0; i < count; ++i) {
        const std::uint32_t item = sort == graph::Sort::Newest ? count - 1 - i : i;
        const std::uint32_t key = sort_key(by_depth ? -order[item] : order[item]);
        for (std::uint32_t look = 0; look < looks.size(); ++look)
            picks_[next++] = {key, first_source + look, item};
    }
}

void Ordering::sort() {
    sorted_ = true;
    if (picks_.size() < 64) {
        for (auto next = picks_.begin(); next != picks_.end(); ++next) {
            std::rotate(std::ranges::upper_bound(picks_.begin(), next, next->key, {}, &Pick::key),
                        next, next + 1);
        }
        return;
    }
    constexpr std::size_t bits = 11;
    const auto digit = [](const Pick& pick, std::size_t pass) {
        return pick.key >> pass * bits & ((1U << bits) - 1);
    };
    std::array<std::array<std::uint32_t, 1 << bits>, 3> places{};
    for (const Pick& pick : picks_) {
        for (std::size_t pass = 0; pass < places.size(); ++pass) ++places[pass][digit(pick, pass)];
    }
    spare_.resize(picks_.size());
    for (std::size_t pass = 0; pass < places.size(); ++pass) {
        auto& place = places[pass];
        std::exclusive_scan(place.begin(), place.end(), place.begin(), 0U);
        for (const Pick& pick : picks_) spare_[place[digit(pick, pass)]++] = pick;
        picks_.swap(spare_);
    }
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
        streams_.clear();
        for (Batch& source : sources_) streams_.push_back(stream_of(source, channel));
        stream_of(all, channel) = channel == Height && is_round ? all.width : gather_floats(arenas);
    }
    graph::Word* colors = arenas.words.take(all.size);
    for (std::size_t i = 0; i < all.size; ++i)
        colors[i] = sources_[picks_[i].source].color[picks_[i].item];
    all.color = {colors, 1};
    if (!sorted_) return all;

    float* order = arenas.floats.take(all.size);
    for (std::size_t i = 0; i < all.size; ++i) order[i] = order_of(picks_[i].key);
    all.order = {order, 1};
    all.sorted = true;
    return all;
}

Stream<float> Ordering::gather_floats(Arenas& arenas) {
    const Stream<float> first = streams_.front();
    const auto is_like_first = [first](Stream<float> stream) {
        return stream.stride == 0 && stream[0] == first[0];
    };
    if (std::ranges::all_of(streams_, is_like_first)) return first;
    float* items = arenas.floats.take(picks_.size());
    if (streams_.size() == 1) {
        for (std::size_t i = 0; i < picks_.size(); ++i) items[i] = first.data[picks_[i].item];
    } else {
        for (std::size_t i = 0; i < picks_.size(); ++i)
            items[i] = streams_[picks_[i].source][picks_[i].item];
    }
    return {items, 1};
}

}  // namespace mote::drawing
