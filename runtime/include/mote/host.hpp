// What a game may lend to a world. Each must outlive the world.
#pragma once

#include <cstddef>
#include <cstdint>
#include <glm/vec3.hpp>
#include <span>

namespace mote {

// The game's threads. Results are the same bits with any number of them.
class TaskSystem {
public:
    class Task {
    public:
        virtual void run(std::size_t part) const = 0;

    protected:
        ~Task() = default;
    };

    virtual ~TaskSystem() = default;

    // How many parts work is cut into, the calling thread's included. Read once.
    virtual std::size_t threads() const = 0;
    // Runs task.run(0) to task.run(parts - 1), in any order and on any threads, and returns when
    // all have. Calls never nest.
    virtual void parallel_for(std::size_t parts, const Task& task) = 0;
};

struct Segment {
    glm::vec3 from, to;  // in the world's frame
};

struct SegmentHit {
    float share = 1;      // of the way from `from` to `to`; 1 for a miss
    glm::vec3 normal{0};  // of the surface, at any length
};

// Who asks about a segment.
struct SegmentSource {
    std::uint64_t user_data;  // its instance's
    std::uint32_t mask;       // its HostCollider's Mask
};

// The game's own geometry, which a HostCollider asks.
class CollisionWorld {
public:
    virtual ~CollisionWorld() = default;

    // Override one of these, to fill in each segment's first hit; they come as misses. It is called
    // on the thread that called the world, and must not call the world.
    virtual void cast(std::span<const Segment> /*segments*/, std::span<SegmentHit> /*hits*/) {}
    virtual void cast_with_sources(std::span<const Segment> segments, std::span<SegmentHit> hits,
                                   std::span<const SegmentSource> /*sources*/) {
        cast(segments, hits);
    }
};

// Marks where time goes. With a TaskSystem it is called from several threads.
class Profiler {
public:
    enum class Work : std::uint8_t { Update, Collect };

    virtual ~Profiler() = default;

    // `effect` is an Effect::id. Zones do not nest.
    virtual void enter(Work work, std::uint64_t effect, std::uint32_t emitter) = 0;
    virtual void leave() = 0;
    // For a progress bar: how many seconds a prewarm or a seek has played, and of how many. It is
    // called between zones, on the thread that called the world.
    virtual void replayed(double /*seconds*/, double /*total*/) {}
};

}  // namespace mote
