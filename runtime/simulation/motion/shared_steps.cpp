#include "runtime/simulation/motion/shared_steps.hpp"

#include "runtime/simulation/motion/step_results.hpp"

namespace mote::simulation {

SharedSteps::SharedSteps(const EmitterPlan& plan, Workspace& workspace)
    : step_(plan.step.shared), block_(plan, workspace), states_(&workspace.scratch) {
    states_.reserve(machine::block);
}

void SharedSteps::add(const Context& context, const Moment& moment, EmitterState& state) {
    if (state.particles.size() > block_.room()) finish();
    block_.add(step_, context, moment, state.particles, 0, state.particles.size(), states_.size());
    states_.push_back(&state);
}

void SharedSteps::finish() {
    if (states_.empty()) return;
    const Execution step = block_.run(step_);
    const BlockMask killed = marked(step, graph::Sink::Kill, block_.alive(), block_.size());
    const BlockMask near = marked(step, graph::Sink::Near, block_.alive(), block_.size());
    for (const SharedBlock::Member& member : block_.members()) {
        EmitterState& state = *states_[member.number];
        copy_columns(step_.stored, {block_.column(0, member.offset), SharedBlock::pitch},
                     {state.particles.column(0, 0), state.particles.pitch()}, member.count);
        const std::size_t end = member.offset + member.count;
        if (!killed.any(member.offset, end) && !near.any(member.offset, end)) continue;
        schedule_step({member.context, step.from_lane(member.offset), state.particles, 0,
                       member.count, member.moment.time, nullptr},
                      state.particles.alive_block(0, member.count), 0, state.schedule);
    }
    block_.clear();
    states_.clear();
}

}  // namespace mote::simulation
