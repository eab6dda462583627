// Lending a world the graphics card, and going on without it.
#include "runtime/world/state.hpp"

namespace mote {

void world::State::check_simulator() {
    if (workspace().simulator == nullptr) return;
    simulator_status = simulator->check();
    if (!simulator_status) leave_gpu();
}

void world::State::leave_gpu() {
    if (std::exchange(workspace().simulator, nullptr) == nullptr) return;
    const system::FloatMode mode;
    content.instances.for_each([this](Playing& playing) {
        Array<std::uint32_t> lost(&pool);
        play(playing, [&lost](simulation::Instance& instance,
                              simulation::UpdateContext& /*update*/) { instance.leave_gpu(lost); });
        if (lost.empty()) return;
        // As if an edit had changed how they are born.
        const SharedPlan same = playing.instance.plan();
        simulation::Edit edit(same->outline, *same);
        for (const std::uint32_t emitter : lost) edit.emitters[emitter].conversion.reset();
        reload(playing, same, edit);
    });
    simulator.reset();
}

void World::set_simulator(std::shared_ptr<Simulator> simulator, GpuUse use) {
    simulation::Workspace& workspace = state_->workspace();
    if (simulator != state_->simulator || use != workspace.gpu_use) {
        state_->check_simulator();
        state_->leave_gpu();
    }
    state_->simulator = std::move(simulator);
    state_->simulator_status = {};
    workspace.simulator = state_->simulator.get();
    workspace.gpu_use = use;
}

Status World::simulator_status() const {
    state_->check_simulator();
    return state_->simulator_status;
}

}  // namespace mote
