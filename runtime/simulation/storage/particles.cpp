#include "runtime/simulation/storage/particles.hpp"

#include <algorithm>

#include "runtime/simulation/storage/workspace.hpp"

namespace mote::simulation {
namespace {

using machine::group;

std::size_t mask_words(std::size_t lanes) { return (lanes + 63) / 64; }

std::size_t count_all_bits(std::span<const std::uint64_t> words) {
    std::size_t count = 0;
    for (const std::uint64_t word : words) count += count_bits(word);
    return count;
}

}  // namespace

std::size_t Particles::bytes() const {
    return words_.size() * sizeof(Word) +
           (alive_.size() + lingering_.size()) * sizeof(std::uint64_t);
}

std::size_t Particles::living_before(std::size_t first) const {
    return count_all_bits(std::span(alive_).first(first / 64));
}

std::size_t Particles::settled_lanes(Flicks since, Flicks now) const {
    std::size_t end = size_;
    while (end > 0 && age(end - 1, now) < now - since) end = (end - 1) / 64 * 64;
    return end;
}

std::size_t Particles::append(std::size_t count, Workspace& workspace) {
    const auto fits = [&] { return size_ + machine::whole_groups(count) <= pitch_; };
    if (!fits()) {
        const bool cramped = plan_->keeps_lanes || size_ - living_ <= size_ / 24;
        if (!plan_->keeps_lanes) compact(workspace);
        if (cramped || !fits()) grow(size_ + machine::whole_groups(count));
    }
    assert(fits());
    // Most of these are written only later, and until then a snapshot would show old memory.
    if (const std::optional<TrailLayout>& trail = plan_->layout.trail) {
        for (std::uint32_t index = trail->places ? trail->places->death : trail->death;
             index < plan_->layout.columns; ++index)
            std::fill_n(column(index, size_), count, 0);
    }
    size_ += count;
    return size_ - count;
}

void Particles::kill(std::size_t first, std::size_t count, BlockMask& marked) {
    assert(first % 64 == 0 && first + count <= size_);
    for (std::size_t i = 0; i < mask_words(count); ++i) {
        std::uint64_t& alive = alive_[first / 64 + i];
        marked.words[i] &= alive;
        alive ^= marked.words[i];
        living_ -= count_bits(marked.words[i]);
    }
}

void Particles::set_lingering(std::size_t lane, bool lingering) {
    if (lingers(lane) == lingering) return;
    lingering_[lane / 64] ^= std::uint64_t{1} << lane % 64;
    lingerers_ = lingering ? lingerers_ + 1 : lingerers_ - 1;
}

void Particles::clear() {
    std::fill_n(alive_.begin(), mask_words(size_), 0);
    std::ranges::fill(lingering_, 0);
    size_ = living_ = lingerers_ = 0;
}

void Particles::clear_and_shrink() {
    const bool is_oversized = pitch_ > 8 * size_ + 16384;
    if (is_oversized) *this = Particles(*plan_, words_.get_allocator());
    has_shrunk_ = true;
    clear();
}

void Particles::compact(Workspace& workspace) {
    if (kept() == size_) return;
    const std::size_t words = mask_words(size_);
    for (std::size_t i = 0; lingerers_ > 0 && i < words; ++i) alive_[i] |= lingering_[i];
    const std::span<const std::uint64_t> keep(alive_.data(), words);
    if (plan_->layout.link) relink(keep, workspace);

    const std::size_t parts = workspace.parts_for(size_);
    workspace.share(parts, [&](std::size_t part, Workspace& own) {
        const auto bound = [&](std::size_t n) {
            return static_cast<std::uint32_t>(plan_->layout.columns * n / parts);
        };
        std::array<machine::Packing<Word>, 4> columns;
        for (std::uint32_t index = bound(part); index < bound(part + 1);) {
            std::size_t count = 0;
            for (; count < columns.size() && index < bound(part + 1); ++index)
                columns[count++] = {{column(index, 0), 1}, column(index, 0)};
            own.machine.kernels().pack({}, {columns.data(), count}, alive_bytes(), size_);
        }
    });

    if (lingerers_ > 0) {
        std::size_t to = 0;
        for_each_bit(keep, [&](std::size_t from) {
            const bool lingered = lingers(from);
            lingering_[from / 64] &= ~(std::uint64_t{1} << from % 64);
            if (lingered) lingering_[to / 64] |= std::uint64_t{1} << to % 64;
            ++to;
        });
    }
    assert(count_all_bits(keep) == kept());
    size_ = kept();
    std::fill_n(alive_.begin(), words, 0);
    set_bits(alive_, 0, size_);
    for (std::size_t i = 0; lingerers_ > 0 && i < words; ++i) alive_[i] &= ~lingering_[i];
}

// A kept lane's new number is the count of kept lanes before it.
void Particles::relink(std::span<const std::uint64_t> kept, Workspace& workspace) {
    Array<Word> before(1, &workspace.scratch);
    before.reserve(kept.size() + 1);
    for (const std::uint64_t word : kept)
        before.push_back(before.back() + static_cast<Word>(count_bits(word)));
    for (Word& link : std::span(column(*plan_->layout.link, 0), size_)) {
        const std::uint64_t bit = std::uint64_t{1} << link % 64;
        const bool stays = link < size_ && (kept[link / 64] & bit) != 0;
        link = stays
                   ? before[link / 64] + static_cast<Word>(count_bits(kept[link / 64] & (bit - 1)))
                   : Layout::no_link;
    }
}

void Particles::grow(std::size_t least) {
    // A file's estimate is believed only once the births bear it out.
    const std::size_t expected =
        plan_->is_one_burst || has_shrunk_ ? 0 : std::min(plan_->capacity + group / 2, least * 128);
    const std::size_t capacity = std::max({least, expected, words_.empty() ? 0 : pitch_ * 5 / 4});
    // An odd number of cache lines keeps long columns out of each other's cache sets.
    const std::size_t pitch = machine::whole_groups(capacity) | (capacity > 128 ? group : 0);
    const std::uint32_t columns = plan_->layout.columns;
    Array<Word> words(pitch * columns, words_.get_allocator());
    for (std::uint32_t index = 0; size_ > 0 && index < columns; ++index) {
        std::copy_n(column(index, 0), size_, &words[index * pitch]);
    }
    words_ = std::move(words);
    pitch_ = pitch;
    alive_.resize(mask_words(pitch));
    if (plan_->layout.trail) lingering_.resize(alive_.size());
}

bool Particles::recount(Flicks now) {
    const Layout& layout = plan_->layout;
    living_ = count_all_bits(alive_);
    lingerers_ = count_all_bits(lingering_);
    for (std::size_t lane = size_; lane % 64 != 0; ++lane) {
        if (is_alive(lane) || lingers(lane)) return false;
    }
    for (std::size_t i = 0; i < lingering_.size(); ++i) {
        if ((alive_[i] & lingering_[i]) != 0) return false;
    }
    const auto is_past = [&](std::uint32_t index, std::size_t lane) {
        return time(index, lane) <= static_cast<std::uint64_t>(now);
    };
    for (std::size_t lane = 0; layout.wide && lane < size_; ++lane) {
        if (!is_past(Layout::birth, lane) || span(lane) < 0 || span(lane) > graph::forever)
            return false;
        if (lingers(lane) && !is_past(layout.trail->death, lane)) return false;
    }
    return true;
}

}  // namespace mote::simulation
