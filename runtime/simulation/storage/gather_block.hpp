// Gathers particles from here and there into one block, so that a routine can run on them together.
#pragma once

#include "runtime/simulation/storage/particles.hpp"
#include "runtime/simulation/storage/records.hpp"
#include "system/hints.hpp"

namespace mote::simulation {

class Placement;

// Lanes that a routine is about to run on.
struct Block {
    Word* columns = nullptr;  // the first lane of the first
    std::size_t pitch = 0, count = 0;
    Flicks now = 0;                                // ages are measured up to this
    float moved = 0;                               // the most that StepElapsed can be
    const Word* moved_each = nullptr;              // or that for each lane
    const Birth* births = nullptr;                 // each lane's own moment, where they differ
    const glm::vec3* details = nullptr;            // its Normal
    const Placement* const* placements = nullptr;  // its instance's, where they differ
};

class GatherBlock {
public:
    explicit GatherBlock(Allocator memory)
        : words_(memory), moved_(memory), moments_(memory), details_(memory) {}

    // Empties it. The routine must have been linked for gathering.
    void begin(const Layout& layout, const machine::Routine& routine);
    std::size_t size() const { return size_; }
    std::size_t room() const { return machine::block - size_; }

    // Starts fetching what adding that particle will read.
    void prefetch(const Particles& particles, std::size_t lane) const {
        for (const std::uint32_t column : columns_) mote::prefetch(particles.column(column, lane));
        mote::prefetch(particles.column(Layout::id, lane));
    }
    // One particle as it is at `time`, when the settled ones have moved for `moved` seconds.
    void add(const Particles& particles, std::size_t lane, Flicks time, float moved,
             glm::vec3 detail);
    // Replaces some columns of the one added last.
    void amend(std::uint32_t first_column, std::uint32_t axes, glm::vec3 value);

    Block block() {
        return {words_.data(), pitch, size_, 0, 0, moved_.data(), moments_.data(), details_.data()};
    }

private:
    static constexpr std::size_t pitch = machine::block + 16;

    const Layout* layout_ = nullptr;
    std::span<const std::uint32_t> columns_;
    std::size_t size_ = 0;
    Array<Word> words_;  // births are counted from each lane's own moment
    Array<Word> moved_;
    Array<Birth> moments_;
    Array<glm::vec3> details_;
};

}  // namespace mote::simulation
