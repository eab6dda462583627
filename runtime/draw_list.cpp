#include <algorithm>
#include <cmath>
#include <mote/draw_list.hpp>

#include "runtime/drawing/list_storage.hpp"

namespace mote {

Batch Batch::slice(std::size_t first, std::size_t count) const {
    Batch part = *this;
    part.size = count;
    for (const drawing::Channel channel : drawing::all_channels) {
        Stream<float>& stream = stream_of(part, channel);
        stream.data += first * stream.stride;
    }
    part.order.data += first * order.stride;
    if (picks != nullptr) part.picks += first;
    part.color.data += first * color.stride;
    if (passed != nullptr) part.passed += first;
    if (quads != nullptr) part.quads += first;
    return part;
}

DrawList::DrawList() = default;
DrawList::DrawList(std::pmr::memory_resource* memory)
    : storage_(std::make_unique<drawing::ListStorage>(memory)) {}
DrawList::DrawList(DrawList&&) noexcept = default;
DrawList& DrawList::operator=(DrawList&&) noexcept = default;
DrawList::~DrawList() = default;

drawing::ListStorage& DrawList::storage() {
    if (!storage_) storage_ = std::make_unique<drawing::ListStorage>(nullptr);
    return *storage_;
}

void DrawList::reserve(std::size_t items) {
    storage().reserve(std::min<std::size_t>(items, graph::limits::particles));
}

std::span<const Batch> DrawList::batches() const {
    return storage_ ? storage_->batches : std::span<const Batch>();
}

const BatchSpace* DrawList::space(int dimensions) const {
    return storage_ ? &storage_->collector.view().space(dimensions == 3) : nullptr;
}

void DrawList::flatten(std::span<const Batch> native) {
    const system::FloatMode mode;
    storage().clear();
    storage_->batches = storage_->flattener.flatten(native);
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
        if (batch.y_up && std::isfinite(order)) order = -order;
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
