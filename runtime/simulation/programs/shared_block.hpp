// Runs one emitter's routine on the particles of many instances at once.
#pragma once

#include "runtime/simulation/programs/execution.hpp"

namespace mote::simulation {

template <class MaybeConstWord>
struct Columns {
    MaybeConstWord* first;
    std::size_t pitch;
};

// At least `count` lanes, and at most their whole groups. Copies of a known size need no call.
inline void copy_columns(std::span<const std::uint32_t> which, Columns<const Word> from,
                         Columns<Word> to, std::size_t count) {
    const auto copy = [&]<std::size_t Lanes>(std::size_t i) {
        for (const std::uint32_t index : which)
            std::memcpy(to.first + index * to.pitch + i, from.first + index * from.pitch + i,
                        Lanes * sizeof(Word));
    };
    std::size_t i = 0;
    for (; i + machine::group / 2 < count; i += machine::group) copy.operator()<machine::group>(i);
    if (i + machine::group / 4 < count) return copy.operator()<machine::group / 2>(i);
    if (i < count) copy.operator()<machine::group / 4>(i);
}

// A thread has one at a time.
class SharedBlock {
public:
    static constexpr std::size_t pitch = machine::block + machine::group;
    // More lanes than this are quicker where they are.
    static constexpr std::size_t worth_copying = 320;

    // The lanes [first, first + count) of one instance, which are here from `offset` on.
    struct Member {
        // Made in place: a copy would wait for the stores that have just filled its source.
        Member(const Context& c, const Moment& m, const Particles& own, std::uint32_t from,
               std::uint32_t lanes, std::uint32_t here, std::uint32_t given)
            : context{c.effect, c.plan, c.controls, {c.held.data(), c.held.size()}, c.workspace},
              moment{m.time, m.step, m.step_elapsed},
              particles(&own),
              first(from),
              count(lanes),
              offset(here),
              number(given) {}

        Context context;
        Moment moment;
        const Particles* particles;
        std::uint32_t first, count, offset;
        std::uint32_t number;  // the caller's
    };

    SharedBlock(const EmitterPlan& plan, Workspace& workspace);

    void clear();
    std::size_t size() const { return size_; }
    std::size_t room() const { return members_.size() < most_members ? machine::block - size_ : 0; }
    std::span<const Member> members() const { return members_; }
    const BlockMask& alive() const { return alive_; }
    Word* column(std::uint32_t index, std::size_t lane) const {
        return columns_ + index * pitch + lane;
    }

    // Lanes whose columns the caller fills.
    void add_blank(const Context& context, const Moment& moment, const Particles& particles,
                   std::size_t first, std::size_t count, std::size_t number) {
        assert(count <= room());
        const auto narrow = [](std::size_t value) { return static_cast<std::uint32_t>(value); };
        members_.emplace_back(context, moment, particles, narrow(first), narrow(count),
                              narrow(size_), narrow(number));
        size_ += count;
    }
    // Copies what the routine reads. `first` is a multiple of 64, and so is `count` unless the
    // particles end there.
    void add(const SharedRoutine& routine, const Context& context, const Moment& moment,
             const Particles& particles, std::size_t first, std::size_t count, std::size_t number);
    // All of them, with a call to `use()` and a `clear` whenever the block is full.
    template <class Use>
    void add_all(const SharedRoutine& routine, const Context& context, const Moment& moment,
                 const Particles& particles, std::size_t number, Use use) {
        for (std::size_t first = 0; first < particles.size();) {
            const std::size_t left = particles.size() - first;
            if (const std::size_t count = left <= room() ? left : room() / 64 * 64; count > 0) {
                add(routine, context, moment, particles, first, count, number);
                first += count;
            } else {
                use();
                clear();
            }
        }
    }

    void set_age(std::size_t lane, Flicks age);

    // `births` are for lanes that are newborns. It must have a member.
    Execution run(const SharedRoutine& routine, const Birth* births = nullptr);

private:
    static constexpr std::size_t most_members = 128;

    const Layout& layout_;
    Workspace& workspace_;
    Word* columns_;
    std::size_t size_ = 0;
    Array<Member> members_;
    BlockMask alive_;
};

}  // namespace mote::simulation
