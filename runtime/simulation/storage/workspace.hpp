// One thread's tools and scratch memory. It carries no results from one function to another.
#pragma once

#include <cassert>
#include <mote/host.hpp>
#include <mote/simulator.hpp>
#include <utility>

#include "runtime/machine/machine.hpp"
#include "runtime/memory/pool.hpp"
#include "runtime/simulation/storage/gather_block.hpp"
#include "system/float_mode.hpp"

namespace mote::simulation {

struct Workspace {
    using allocator_type = Allocator;
    explicit Workspace(const Allocator& memory)
        : machine(memory),
          instance_machine(memory),
          point_machine(memory),
          shared_columns(memory),
          gather_block(memory),
          scratch(memory.resource(), memory::Pool::Use::Scratch) {}

    machine::Machine machine;  // its lanes are particles
    machine::Machine instance_machine, point_machine;
    Array<Word> shared_columns;  // of a SharedBlock
    GatherBlock gather_block;
    memory::Pool scratch;  // for local arrays

    CollisionWorld* collisions = nullptr;
    Profiler* profiler = nullptr;
    // Only the calling thread's workspace has these, and not while it works with the others.
    TaskSystem* tasks = nullptr;
    std::span<Workspace> of_all_threads;  // itself first
    // Only the calling thread's has this, and only that thread plays the instances that use it.
    Simulator* simulator = nullptr;
    GpuUse gpu_use = GpuUse::AsWritten;

    bool gives_gpu(bool is_asked_for) const {
        return simulator != nullptr && (is_asked_for || gpu_use == GpuUse::WhereverPossible);
    }

    // Into how many parts work on that many lanes is worth cutting.
    std::size_t parts_for(std::size_t lanes) const {
        return tasks == nullptr ? 1
                                : std::clamp<std::size_t>(lanes / lanes_worth_a_thread, 1,
                                                          of_all_threads.size());
    }

    // Calls work(part, a workspace of its own) for each part.
    template <class Work>
    void share(std::size_t parts, const Work& work) {
        assert(parts <= 1 || (tasks != nullptr && parts <= of_all_threads.size()));
        if (parts <= 1) return work(0, *this);
        struct Shared final : TaskSystem::Task {
            Shared(const Work& given, std::span<Workspace> all) : job(given), workspaces(all) {}
            void run(std::size_t part) const override {
                const system::FloatMode mode;
                job(part, workspaces[part]);
            }
            const Work& job;
            std::span<Workspace> workspaces;
        };
        TaskSystem* system = std::exchange(tasks, nullptr);
        system->parallel_for(parts, Shared(work, of_all_threads));
        tasks = system;
    }

    // Calls work(first, end, a workspace of its own) for ranges that together are [0, count). A
    // thread that has done its own share takes from the others', which may be slower or costlier.
    template <class Work>
    void share_evenly(std::size_t parts, std::size_t count, const Work& work) {
        if (parts <= 1) return work(0, count, *this);
        constexpr std::size_t pieces_each = 16;
        const std::size_t pieces = parts * pieces_each;
        Array<std::atomic<std::size_t>> taken(parts, &scratch);
        share(parts, [&](std::size_t part, Workspace& own) {
            for (std::size_t i = 0; i < parts; ++i) {
                const std::size_t owner = (part + i) % parts;
                for (std::size_t next = 0; (next = taken[owner]++) < pieces_each;) {
                    const std::size_t piece = owner * pieces_each + next;
                    work(count * piece / pieces, count * (piece + 1) / pieces, own);
                }
            }
        });
    }

    static constexpr std::size_t lanes_worth_a_thread = 8192;
    static constexpr std::size_t cost_in_a_crowd = 8;  // of a particle, in such lanes
};

// The lanes of one of `parts` nearly equal shares begin here, at a whole block.
inline std::size_t first_lane_of(std::size_t part, std::size_t parts, std::size_t lanes) {
    return part == parts ? lanes : lanes * part / parts / machine::block * machine::block;
}

// Tells the profiler, if there is one, whose time this is.
class Zone {
public:
    Zone(const Workspace& workspace, Profiler::Work work, const EffectPlan& effect,
         const EmitterPlan& emitter)
        : profiler_(workspace.profiler) {
        if (profiler_ != nullptr) profiler_->enter(work, effect.id, emitter.number);
    }
    ~Zone() {
        if (profiler_ != nullptr) profiler_->leave();
    }
    Zone(const Zone&) = delete;
    Zone& operator=(const Zone&) = delete;

private:
    Profiler* profiler_;
};

}  // namespace mote::simulation
