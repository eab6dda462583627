#include "runtime/simulation/storage/gather_block.hpp"

#include <algorithm>

namespace mote::simulation {

void GatherBlock::begin(const Layout& layout, const machine::Routine& routine) {
    layout_ = &layout;
    columns_ = routine.columns;
    size_ = 0;
    const std::size_t words = layout.shortfalls * pitch;
    if (words_.size() < words) words_.resize(words);
    moved_.resize(pitch);
    moments_.resize(machine::block);
    details_.resize(machine::block);
}

void GatherBlock::add(const Particles& particles, std::size_t lane, Flicks time, float moved,
                      glm::vec3 detail) {
    assert(room() > 0);
    for (const std::uint32_t column : columns_)
        words_[column * pitch + size_] = *particles.column(column, lane);
    const Flicks age = particles.age(lane, time);
    words_[Layout::birth * pitch + size_] = static_cast<Word>(-age);
    if (layout_->wide) words_[(Layout::birth + 1) * pitch + size_] = static_cast<Word>(-age >> 32);
    moved_[size_] = std::bit_cast<Word>(moved);
    moments_[size_] = {time, particles.id(lane), 0, 1, static_cast<Word>(age)};
    details_[size_++] = detail;
}

void GatherBlock::amend(std::uint32_t first_column, std::uint32_t axes, glm::vec3 value) {
    for (std::uint32_t axis = 0; axis < axes; ++axis) {
        words_[(first_column + axis) * pitch + size_ - 1] =
            std::bit_cast<Word>(value[static_cast<int>(axis)]);
    }
}

}  // namespace mote::simulation
