#include "runtime/simulation/storage/gather_block.hpp"

#include <algorithm>

namespace mote::simulation {

void GatherBlock::begin(const Layout& layout, const machine::Routine& routine) {
    layout_ = &layout;
    columns_ = routine.columns;
    size_ = 0;
    const std::size_t words = (layout.trail ? layout.trail->birthplace : layout.columns) * pitch;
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
    moved_[size_] = moved;
    moments_[size_] = {time, particles.id(lane), 0, 1, static_cast<Word>(age)};
    details_[size_++] = detail;
}

void GatherBlock::add_trail(const Particles& particles, std::size_t lane, Flicks time, float moved,
                            std::span<const TrailPoint> points) {
    assert(room() >= points.size());
    // By whole groups, which takes a few vector stores.
    const auto repeat = [&](auto* lanes, auto value) {
        for (std::size_t i = 0; i < points.size(); i += machine::group)
            std::fill_n(lanes + size_ + i, machine::group, value);
    };
    for (const std::uint32_t column : columns_)
        repeat(&words_[column * pitch], *particles.column(column, lane));
    const Flicks age = particles.age(lane, time);
    repeat(&words_[Layout::birth * pitch], static_cast<Word>(-age));
    if (layout_->wide) repeat(&words_[(Layout::birth + 1) * pitch], static_cast<Word>(-age >> 32));
    repeat(moved_.data(), moved);
    for (const TrailPoint& point : points) details_[size_++].x = point.along;
}

void GatherBlock::amend(std::uint32_t first_column, std::uint32_t axes, glm::vec3 value) {
    for (std::uint32_t axis = 0; axis < axes; ++axis) {
        words_[(first_column + axis) * pitch + size_ - 1] =
            std::bit_cast<Word>(value[static_cast<int>(axis)]);
    }
}

void GatherBlock::add_living(const Particles& particles, Flicks now, float moved,
                             const machine::Kernels& kernels) {
    assert(room() >= particles.living() && !layout_->wide);
    std::array<machine::Packing<Word>, 8> packings;
    for (std::size_t next = 0; next < columns_.size();) {
        std::size_t count = 0;
        for (; count < packings.size() && next < columns_.size(); ++next) {
            packings[count++] = {{particles.column(columns_[next], 0), 1},
                                 &words_[columns_[next] * pitch + size_]};
        }
        kernels.pack({}, {packings.data(), count}, particles.alive_bytes(), particles.size());
    }
    Word* births = &words_[Layout::birth * pitch + size_];
    float* moves = &moved_[size_];
    for (std::size_t i = 0, end = machine::whole_groups(particles.living()); i < end; ++i) {
        births[i] -= static_cast<Word>(now);
        moves[i] = moved;
    }
    size_ += particles.living();
}

}  // namespace mote::simulation
