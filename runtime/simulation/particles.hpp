// One emitter's particles in birth order, a column for each value. The dead stay in place, masked,
// until there are enough of them to be worth packing away.
#pragma once

#include "runtime/machine/aligned_array.hpp"
#include "runtime/machine/kernels.hpp"
#include "runtime/simulation/plan.hpp"

namespace mote::simulation {

using graph::Word;
using machine::Kernels;
using machine::Mask;

// A bit for each lane of a block.
struct BlockMask {
    std::array<std::uint64_t, machine::block / 64> words{};

    Mask* bytes() { return reinterpret_cast<Mask*>(words.data()); }
    bool operator[](std::size_t lane) const { return (words[lane / 64] >> lane % 64 & 1) != 0; }

    template <class Visit>
    void for_each(Visit visit) const {
        for (std::size_t word = 0; word < words.size(); ++word) {
            for (std::uint64_t rest = words[word]; rest != 0; rest &= rest - 1) {
                visit(word * 64 + static_cast<std::size_t>(std::countr_zero(rest)));
            }
        }
    }
};

class Particles {
public:
    explicit Particles(const EmitterPlan& plan)
        : layout_(&plan.layout),
          first_capacity_(plan.graph.capacity),
          fixed_span_(plan.layout.fixed_span) {}

    std::size_t size() const { return size_; }  // the dead included
    std::size_t living() const { return living_; }
    std::size_t bytes() const;

    std::size_t pitch() const { return pitch_; }
    Word* column(std::uint32_t index, std::size_t lane) { return &words_[index * pitch_ + lane]; }
    const Word* column(std::uint32_t index, std::size_t lane) const {
        return &words_[index * pitch_ + lane];
    }
    machine::Lives lives(std::size_t first) const;
    // `first` begins a group.
    const Mask* alive_mask(std::size_t first) const;
    bool is_alive(std::size_t lane) const { return (alive_[lane / 64] >> lane % 64 & 1) != 0; }

    Word id(std::size_t lane) const { return *column(Layout::id, lane); }
    Flicks age(std::size_t lane, Flicks now) const;
    Flicks span(std::size_t lane) const;
    // The lanes before the result, a multiple of 64, hold nobody born after `since`.
    std::size_t settled_lanes(Flicks since, Flicks now) const;

    // Adds dead lanes and returns the first. It may move the others.
    std::size_t append(std::size_t count, const Kernels& kernels);
    void set_birth(std::size_t lane, Word id, Flicks time);
    void set_span(std::size_t lane, Flicks span);
    void bring_to_life(std::size_t lane);

    // Kills the marked ones among `count` lanes, and leaves only those that were alive marked.
    void kill(std::size_t first, std::size_t count, BlockMask& marked);
    void tidy(const Kernels& kernels);
    void clear();

private:
    void set_time(std::uint32_t low_column, std::size_t lane, Flicks time);
    Flicks time(std::uint32_t low_column, std::size_t lane) const;
    void compact(const Kernels& kernels);
    void grow(std::size_t least);

    const Layout* layout_;
    std::size_t first_capacity_;
    machine::UniformFlicks fixed_span_;
    machine::AlignedArray<Word> words_;
    std::vector<std::uint64_t> alive_;  // 0 from size_ on
    std::size_t pitch_ = machine::group;
    std::size_t size_ = 0;
    std::size_t living_ = 0;
};

}  // namespace mote::simulation
