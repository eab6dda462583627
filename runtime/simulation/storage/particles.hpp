// One emitter's particles in birth order, a column for each value. The dead stay in place, masked,
// until there are enough of them to be worth packing away.
#pragma once

#include <algorithm>
#include <cassert>
#include <glm/vec3.hpp>

#include "runtime/memory/array.hpp"
#include "runtime/simulation/plan/layout.hpp"
#include "runtime/simulation/storage/block_mask.hpp"
#include "system/hints.hpp"

namespace mote::simulation {

struct Workspace;

class Particles {
public:
    Particles(const StoragePlan& plan, Allocator memory)
        : plan_(&plan), words_(memory), alive_(memory), lingering_(memory) {}

    std::size_t size() const { return size_; }  // the dead included
    std::size_t living() const { return living_; }
    // The living, and the dead whose trails are still draining.
    std::size_t kept() const { return living_ + lingerers_; }
    std::size_t bytes() const;

    std::size_t pitch() const { return pitch_; }
    Word* column(std::uint32_t index, std::size_t lane) {
        return words_.data() + index * pitch_ + lane;
    }
    const Word* column(std::uint32_t index, std::size_t lane) const {
        return words_.data() + index * pitch_ + lane;
    }
    float number(std::uint32_t index, std::size_t lane) const {
        return std::bit_cast<float>(*column(index, lane));
    }
    void set_number(std::uint32_t index, std::size_t lane, float value) {
        *column(index, lane) = std::bit_cast<Word>(value);
    }
    glm::vec3 vector(std::uint32_t first, std::uint32_t axes, std::size_t lane) const {
        return {number(first, lane), number(first + 1, lane),
                axes == 3 ? number(first + 2, lane) : 0};
    }
    void set_vector(std::uint32_t first, std::uint32_t axes, std::size_t lane, glm::vec3 value) {
        set_number(first, lane, value.x);
        set_number(first + 1, lane, value.y);
        if (axes == 3) set_number(first + 2, lane, value.z);
    }

    const Mask* alive_bytes() const { return reinterpret_cast<const Mask*>(alive_.data()); }
    // For the next four, `first` is a multiple of 64.
    const std::uint64_t* alive_words(std::size_t first) const { return &alive_[first / 64]; }
    BlockMask alive_block(std::size_t first, std::size_t count) const {
        assert(first % 64 == 0 && first + count <= size_);
        BlockMask mask;
        // A copy of a known size needs no call.
        if (count == machine::block) {
            std::memcpy(mask.words.data(), &alive_[first / 64], sizeof mask.words);
        } else {
            std::copy_n(&alive_[first / 64], (count + 63) / 64, mask.words.begin());
        }
        return mask;
    }
    std::span<const std::uint64_t> lingering_words(std::size_t first, std::size_t count) const {
        return lingerers_ > 0 ? std::span(lingering_).subspan(first / 64, (count + 63) / 64)
                              : std::span<const std::uint64_t>();
    }
    std::size_t living_before(std::size_t first) const;
    bool is_alive(std::size_t lane) const { return (alive_[lane / 64] >> lane % 64 & 1) != 0; }
    bool lingers(std::size_t lane) const {
        return lingerers_ > 0 && (lingering_[lane / 64] >> lane % 64 & 1) != 0;
    }
    template <class Visit>
    void for_each_living(Visit visit) const {
        for_each_bit(std::span(alive_).first((size_ + 63) / 64), visit);
    }
    template <class Visit>
    void for_each_lingering(Visit visit) const {
        for_each_bit(lingering_, visit);
    }

    Word id(std::size_t lane) const { return *column(Layout::id, lane); }
    // Flicks from the time in that column until `now`.
    Flicks since(std::uint32_t low_column, std::size_t lane, Flicks now) const {
        const auto difference = static_cast<std::uint64_t>(now) - time(low_column, lane);
        return static_cast<Flicks>(plan_->layout.wide ? difference : static_cast<Word>(difference));
    }
    Flicks age(std::size_t lane, Flicks now) const { return since(Layout::birth, lane, now); }
    Flicks span(std::size_t lane) const {
        const Layout& layout = plan_->layout;
        return layout.span ? static_cast<Flicks>(time(*layout.span, lane)) : layout.fixed_span;
    }
    void set_time(std::uint32_t low_column, std::size_t lane, Flicks time) {
        *column(low_column, lane) = static_cast<Word>(time);
        if (plan_->layout.wide) *column(low_column + 1, lane) = static_cast<Word>(time >> 32);
    }
    // The lanes before the result, a multiple of 64, hold nobody born after `since`.
    std::size_t settled_lanes(Flicks since, Flicks now) const;

    // Of few enough particles that the processor would not see them coming.
    void prefetch(std::span<const std::uint32_t> columns) const {
        if (size_ == 0 || size_ > machine::block / 2) return;
        mote::prefetch(alive_.data());
        for (const std::uint32_t index : columns) mote::prefetch(column(index, 0), size_);
    }

    // Adds dead lanes and returns the first. Unless the plan keeps lanes, it may move the others.
    std::size_t append(std::size_t count, Workspace& workspace);
    void bring_to_life(std::size_t lane) {
        assert(lane < size_ && !is_alive(lane));
        alive_[lane / 64] |= std::uint64_t{1} << lane % 64;
        ++living_;
    }
    void bring_to_life(std::size_t first, std::size_t count) {
        set_bits(alive_, first, count);
        living_ += count;
    }
    void kill(std::size_t lane) {
        assert(is_alive(lane));
        alive_[lane / 64] &= ~(std::uint64_t{1} << lane % 64);
        --living_;
    }
    // Kills the marked ones among `count` lanes, and leaves only those that were alive marked.
    void kill(std::size_t first, std::size_t count, BlockMask& marked);
    void set_lingering(std::size_t lane, bool lingering);
    // Packs the dead away, if there are enough.
    void compact_if_needed(Workspace& workspace) {
        if (kept() == 0) size_ = 0;
        if (size_ - kept() > size_ / 12 + 8) compact(workspace);
    }
    void clear();
    // For one that only passes its newborns on: also frees storage that is far more than they need.
    void clear_and_shrink();

    template <class Archive>
    void transfer(Archive& archive, Flicks now) {
        const Layout& layout = plan_->layout;
        const std::size_t size = archive.count(size_, layout.columns * sizeof(Word));
        if (Archive::reads && size > 0) grow(size);
        size_ = size;
        for (std::uint32_t index = 0; size > 0 && index < layout.columns; ++index)
            archive.numbers(std::span(column(index, 0), size));
        archive.numbers(std::span(alive_).first((size + 63) / 64));
        if (layout.trail) archive.numbers(std::span(lingering_).first((size + 63) / 64));
        if constexpr (Archive::reads) archive.require(recount(now));
    }

private:
    std::uint64_t time(std::uint32_t low_column, std::size_t lane) const {
        const std::uint64_t high = plan_->layout.wide ? *column(low_column + 1, lane) : 0;
        return high << 32 | *column(low_column, lane);
    }
    void compact(Workspace& workspace);
    void relink(std::span<const std::uint64_t> kept, Workspace& workspace);
    void grow(std::size_t least);
    // After the masks were read from outside. Whether they and the times make sense.
    bool recount(Flicks now);

    const StoragePlan* plan_;
    std::size_t size_ = 0, living_ = 0, lingerers_ = 0;
    std::size_t pitch_ = 0;  // whole groups
    bool has_shrunk_ = false;
    Array<Word> words_;
    Array<std::uint64_t> alive_, lingering_;  // 0 from size_ on
};

}  // namespace mote::simulation
