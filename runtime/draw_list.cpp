#include <algorithm>
#include <mote/draw_list.hpp>

#include "runtime/drawing/collector.hpp"

namespace mote {

Batch Batch::slice(std::size_t first, std::size_t count) const {
    Batch part = *this;
    part.size = count;
    for (Stream<float>* stream : {&part.x, &part.y, &part.width, &part.height, &part.rotation,
                                  &part.frame, &part.depth, &part.order}) {
        stream->data += first * stream->stride;
    }
    for (Stream<float>& stream : part.orientation) stream.data += first * stream.stride;
    part.color.data += first * color.stride;
    if (quads != nullptr) part.quads += first;
    return part;
}

DrawList::DrawList() = default;
DrawList::DrawList(std::pmr::memory_resource* memory)
    : collector_(std::make_unique<drawing::Collector>(memory)) {}
DrawList::DrawList(DrawList&&) noexcept = default;
DrawList& DrawList::operator=(DrawList&&) noexcept = default;
DrawList::~DrawList() = default;

void DrawList::reserve(std::size_t items) {
    if (!collector_) collector_ = std::make_unique<drawing::Collector>();
    collector_->begin();
    collector_->reserve(std::min<std::size_t>(items, graph::limits::particles));
}

std::span<const Batch> DrawList::batches() const {
    return collector_ ? collector_->batches() : std::span<const Batch>();
}

std::size_t DrawList::sprite_count() const {
    std::size_t count = 0;
    for (const Batch& batch : batches()) count += batch.size;
    return count;
}

std::optional<Batch> DrawCursor::next(int layer, float order) {
    if (rest_.empty() || rest_.front().layer > layer) return std::nullopt;
    const Batch& batch = rest_.front();
    std::size_t end = batch.size;
    if (batch.sorted && batch.layer == layer) {
        const std::span orders(batch.order.data, batch.size);
        end = static_cast<std::size_t>(std::ranges::upper_bound(orders, order) - orders.begin());
    }
    if (end <= taken_) return std::nullopt;
    const Batch piece = batch.slice(taken_, end - taken_);
    taken_ = end < batch.size ? end : 0;
    if (taken_ == 0) rest_ = rest_.subspan(1);
    return piece;
}

}  // namespace mote
