#include <mote/draw_list.hpp>

#include "runtime/drawing/collector.hpp"

namespace mote {

DrawList::DrawList() = default;
DrawList::DrawList(DrawList&&) noexcept = default;
DrawList& DrawList::operator=(DrawList&&) noexcept = default;
DrawList::~DrawList() = default;

std::span<const Batch> DrawList::batches() const {
    return collector_ ? collector_->batches() : std::span<const Batch>();
}

std::size_t DrawList::sprite_count() const {
    std::size_t count = 0;
    for (const Batch& batch : batches()) count += batch.size;
    return count;
}

}  // namespace mote
