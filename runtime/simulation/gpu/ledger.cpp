#include "runtime/simulation/gpu/ledger.hpp"

namespace mote::simulation {

namespace {

constexpr std::size_t page_lanes = machine::block;

}  // namespace

void Ledger::add(const Particles& from, std::span<const std::uint32_t> lanes) {
    living_ += lanes.size();
    while (!lanes.empty()) {
        if (end_ == pages_.size() * page_lanes)
            pages_.push_back({Array<Word>(columns() * page_lanes, pages_.get_allocator())});
        Page& page = pages_.back();
        const std::size_t first = end_ % page_lanes,
                          count = std::min(page_lanes - first, lanes.size());
        for (std::uint32_t index = 0; index < columns(); ++index)
            std::ranges::transform(
                lanes.first(count), &page.columns[index * page_lanes + first],
                [column = from.column(index, 0)](std::uint32_t lane) { return column[lane]; });
        set_bits(page.alive.words, first, count);
        end_ += count;
        lanes = lanes.subspan(count);
    }
}

void Ledger::end_lives(const Interval& interval, Array<Death>& deaths) {
    const Layout& layout = plan_.layout;
    for (Page& page : pages_) {
        // They are in birth order, so once one is too young to die, the rest are too.
        if (page.alive[0] &&
            interval.to - birth_of(page, 0, interval.to) < plan_.graph.shortest_life)
            break;
        BlockMask expired;
        interval.context.kernels().expired(layout.lives(page.columns.data(), page_lanes),
                                           interval.to, expired.bytes(), page_lanes);
        expired.keep(page.alive);
        for (std::size_t i = 0; i < expired.words.size(); ++i)
            page.alive.words[i] ^= expired.words[i];
        living_ -= expired.count(0, page_lanes);
        if (!plan_.counts_deaths()) continue;
        expired.for_each([&](std::size_t lane) {
            const Flicks birth = birth_of(page, lane, interval.to);
            const Flicks span = layout.span ? time_in(page, *layout.span, lane) : layout.fixed_span;
            deaths.push_back({std::max(birth + span, interval.from), birth, page.columns[lane]});
        });
    }
}

void Ledger::evict(std::size_t count, Flicks now, Array<Death>& deaths) {
    for (std::size_t slot = first_; slot < end_ && count > 0; ++slot) {
        Page& page = pages_[slot / page_lanes];
        const std::size_t lane = slot % page_lanes;
        if (!page.alive[lane]) continue;
        page.alive.words[lane / 64] ^= std::uint64_t{1} << lane % 64;
        --living_;
        --count;
        if (plan_.counts_deaths())
            deaths.push_back({now + 1, birth_of(page, lane, now), page.columns[lane]});
    }
}

std::size_t Ledger::drop_oldest_dead() {
    const std::size_t before = size();
    while (first_ < end_) {
        const std::size_t rest = std::min({std::size_t{64}, page_lanes - first_, size()});
        const std::uint64_t alive = pages_.front().alive.word_from(first_, rest);
        first_ += alive != 0 ? static_cast<std::size_t>(std::countr_zero(alive)) : rest;
        if (alive != 0) break;
        if (first_ < page_lanes) continue;
        pages_.pop_front();
        first_ = 0;
        end_ -= page_lanes;
    }
    return before - size();
}

Flicks Ledger::time_in(const Page& page, std::uint32_t column, std::size_t lane) const {
    const std::uint64_t high =
        plan_.layout.wide ? page.columns[(column + 1) * page_lanes + lane] : 0;
    return static_cast<Flicks>(high << 32 | page.columns[column * page_lanes + lane]);
}

Flicks Ledger::birth_of(const Page& page, std::size_t lane, Flicks now) const {
    const Flicks stored = time_in(page, Layout::birth, lane);
    return plan_.layout.wide ? stored : now - static_cast<Word>(now - stored);
}

}  // namespace mote::simulation
