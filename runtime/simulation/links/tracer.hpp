// Works out the points of trails, a block at a time.
#pragma once

#include "runtime/simulation/programs/shared_block.hpp"

namespace mote::simulation {

// Lines of points, each from its tail to its head.
struct Traced {
    std::span<const machine::Run> lines;  // their sources are lanes of `heads`
    const std::uint32_t* owners;          // for each line, the number that it was added with
    const Execution& heads;               // has each particle's Tile and Scroll
    machine::PointArrays<machine::Lanes> points;
    const machine::Machine& looks;  // has the points' other results

    std::size_t size() const { return lines.back().end; }
};

// Traces one strip, in as many instances as are added.
class Tracer {
public:
    class Receiver {
    public:
        virtual void receive(const Traced& traced) = 0;

    protected:
        ~Receiver() = default;
    };

    Tracer(const EmitterPlan& plan, const StripPlan& strip, Workspace& workspace,
           Receiver& receiver);

    void add(const Context& context, const Moment& now, const Particles& particles,
             std::size_t number);
    void finish();

private:
    // Times are flicks before now. Sample 0 is the latest.
    struct Path {
        Flicks head, tail;
        std::uint32_t first, end;  // the samples between them
        float span;                // seconds

        std::uint32_t points() const { return end - first + 2; }
    };
    static constexpr std::size_t room = machine::block + 2 * machine::group;
    static constexpr std::size_t most_samples = 66 + 2 * machine::group;

    void trace(const SharedBlock::Member& member, const Execution& heads);
    void prepare_samples(const SharedBlock::Member& member);
    Flicks time_of(std::uint32_t sample) const { return latest_ + sample * layout_.interval; }
    std::uint32_t samples_after(Flicks time) const;
    void work_out_times(const Path& path);
    void put_times(std::size_t points);
    void put_places(const Particles& particles, std::size_t lane, const Path& path, glm::vec3 head,
                    Flicks age);
    void end_line(std::size_t source, std::uint32_t owner, std::size_t points);
    void end_lines_at_jumps(const SharedBlock::Member& member, std::size_t i, const Path& path,
                            Flicks age);
    void deliver(const Execution& heads);

    const StripPlan& strip_;
    const TrailLayout& layout_;
    Workspace& workspace_;
    Receiver& receiver_;
    SharedBlock block_;
    std::uint32_t axes_ = 2;

    // Of the instance that is being traced, from the oldest sample on.
    Flicks latest_ = 0;
    std::array<float, most_samples> sample_seconds_;
    std::array<std::size_t, most_samples> sample_words_;  // from the first column
    // Of the trail that is being traced.
    struct {
        std::array<float, most_samples> along{}, ago{};
    } times_;

    std::size_t size_ = 0, line_count_ = 0;
    std::array<machine::Run, machine::block / 2> lines_;
    std::array<std::uint32_t, machine::block / 2> owners_;
    Word *along_ = nullptr,
         *ago_ = nullptr;  // the program's own lanes. Null if it does not read them
    std::array<std::array<Word, room>, 3> places_;
};

}  // namespace mote::simulation
