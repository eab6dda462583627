#include "runtime/simulation/programs/shared_block.hpp"

#include "runtime/simulation/programs/instance_inputs.hpp"

namespace mote::simulation {

SharedBlock::SharedBlock(const EmitterPlan& plan, Workspace& workspace)
    : layout_(plan.layout), workspace_(workspace), members_(&workspace.scratch) {
    Array<Word>& words = workspace.shared_columns;
    if (words.size() < layout_.shortfalls * pitch) words.resize(layout_.shortfalls * pitch);
    columns_ = words.data();
    members_.reserve(most_members);
}

void SharedBlock::clear() {
    size_ = 0;
    members_.clear();
    alive_ = {};
}

void SharedBlock::add(const SharedRoutine& routine, const Context& context, const Moment& moment,
                      const Particles& particles, std::size_t first, std::size_t count,
                      std::size_t number) {
    const std::size_t offset = size_;
    copy_columns(routine.lanes.columns, {particles.column(0, first), particles.pitch()},
                 {column(0, offset), pitch}, count);
    alive_.insert(offset, particles.alive_words(first), count);
    add_blank(context, moment, particles, first, count, number);
    // Births are counted from each lane's own moment.
    if (layout_.wide) {
        for (std::size_t i = 0; i < count; ++i)
            set_age(offset + i, particles.age(first + i, moment.time));
        return;
    }
    const Word* const births = particles.column(Layout::birth, first);
    const auto now = static_cast<Word>(moment.time);
    Word* const own = column(Layout::birth, offset);
    for (std::size_t i = 0; i < count; i += machine::group) {
        std::array<Word, machine::group> lanes;  // NOLINT(*-member-init): on the next line
        std::memcpy(lanes.data(), births + i, sizeof lanes);
        for (Word& birth : lanes) birth -= now;
        std::memcpy(own + i, lanes.data(), sizeof lanes);
    }
}

void SharedBlock::set_age(std::size_t lane, Flicks age) {
    *column(Layout::birth, lane) = static_cast<Word>(-age);
    if (layout_.wide) *column(Layout::birth + 1, lane) = static_cast<Word>(-age >> 32);
}

Execution SharedBlock::run(const SharedRoutine& routine, const Birth* births) {
    const Member& front = members_.front();
    machine::Machine& outer = workspace_.instance_machine;
    outer.load(routine.instances, front.context.effect.tables);
    for (const machine::InputPort& port : routine.instances.varying_inputs) {
        with_instance_input(port.from, [&, lanes = outer.lanes(port.to)](auto value_of) {
            for (std::size_t i = 0; i < members_.size(); ++i)
                put_lane(lanes, i, value_of(members_[i].context, members_[i].moment));
        });
    }
    outer.run_once();
    outer.run_each(members_.size());

    // NOLINTBEGIN(*-member-init): filled as far as they are used
    std::array<machine::Run, most_members> all_runs;
    std::array<Word, most_members> moved;
    std::array<Word, pitch> moved_each;
    std::array<const Placement*, machine::block> placements;
    // NOLINTEND(*-member-init)
    Flicks last_elapsed = 0;
    float last_moved = 0;
    for (std::uint32_t i = 0; i < members_.size(); ++i) {
        const Member& member = members_[i];
        all_runs[i] = {i, member.offset + member.count};
        if (const Flicks elapsed = member.moment.step_elapsed;
            std::exchange(last_elapsed, elapsed) != elapsed)
            last_moved = machine::lane_seconds(elapsed);
        moved[i] = std::bit_cast<Word>(last_moved);
        if (births != nullptr)
            std::fill_n(&placements[member.offset], member.count,
                        &member.context.controls.placement);
    }
    const std::span runs = std::span(all_runs).first(members_.size());
    const Execution execution(routine.lanes, front.context, front.moment);
    for (const machine::InputPort& port : routine.lanes.varying_inputs) {
        if (port.from.input == graph::Input::StepElapsed)
            outer.kernels().spread({moved.data(), 1}, runs, moved_each.data());
        if (port.from.input == graph::Input::Held)
            workspace_.machine.spread(
                port, outer.read(routine.instances.outputs[port.from.index].from), runs);
    }
    execution.run(
        {columns_, pitch, size_, 0, 0, moved_each.data(), births, nullptr, placements.data()});
    return execution;
}

}  // namespace mote::simulation
