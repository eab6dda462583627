// One thread's working memory. Emitters use it one after the other, and it holds nothing between
// calls to the world.
#pragma once

#include <mote/host.hpp>
#include <utility>

#include "runtime/machine/float_mode.hpp"
#include "runtime/machine/machine.hpp"
#include "runtime/simulation/flight.hpp"
#include "runtime/simulation/tray.hpp"

namespace mote::simulation {

struct Workspace {
    explicit Workspace(Allocator memory);

    machine::Machine machine;
    Tray tray;
    Array<Birth> births, rebirths;
    Array<Death> deaths;
    Array<Litter> litters, own_litters;
    Array<float> inheritance;
    Array<Occurrence> due;
    Array<Word> ranks;
    Array<Surface> surfaces;
    Array<Flight> flights;
    Array<Segment> segments;
    Array<SegmentHit> hits;
    Itinerary share_of_step;

    CollisionWorld* collisions = nullptr;
    Profiler* profiler = nullptr;
    // Only the calling thread's workspace has these, and not while it works with the others.
    TaskSystem* tasks = nullptr;
    std::span<Workspace> crew;  // itself first

    // Into how many parts work on that many lanes is worth cutting.
    std::size_t parts_for(std::size_t lanes) const {
        return tasks == nullptr
                   ? 1
                   : std::clamp<std::size_t>(lanes / lanes_worth_a_thread, 1, crew.size());
    }

    // Calls work(part, a workspace of its own) for each part.
    template <class Work>
    void share(std::size_t parts, const Work& work) {
        if (parts <= 1) return work(0, *this);
        struct Shared final : TaskSystem::Task {
            Shared(const Work& given, std::span<Workspace> all) : job(given), workspaces(all) {}
            void run(std::size_t part) const override {
                const machine::FloatMode mode;
                job(part, workspaces[part]);
            }
            const Work& job;
            std::span<Workspace> workspaces;
        };
        TaskSystem* system = std::exchange(tasks, nullptr);
        system->parallel_for(parts, Shared(work, crew));
        tasks = system;
    }

    static constexpr std::size_t lanes_worth_a_thread = 8192;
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

inline Workspace::Workspace(Allocator memory)
    : machine(memory),
      tray(memory),
      births(memory),
      rebirths(memory),
      deaths(memory),
      litters(memory),
      own_litters(memory),
      inheritance(memory),
      due(memory),
      ranks(memory),
      surfaces(memory),
      flights(memory),
      segments(memory),
      hits(memory),
      share_of_step(memory) {}

}  // namespace mote::simulation
