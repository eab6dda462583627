// A C host's callbacks, as the interfaces of <mote/host.hpp>. Each gives null if it was not lent.
#pragma once

#include <cstdlib>

#include "runtime/c/convert.hpp"

namespace mote::c {

class LentMemory final : public std::pmr::memory_resource {
public:
    explicit LentMemory(const mote_allocator& host) : host_(host) {}
    memory_resource* if_lent() { return host_.allocate != nullptr ? this : nullptr; }

private:
    void* do_allocate(std::size_t size, std::size_t alignment) override {
        void* memory = host_.allocate(host_.context, size, alignment);
        if (memory == nullptr) std::abort();  // as `new` does without exceptions
        return memory;
    }
    void do_deallocate(void* memory, std::size_t size, std::size_t alignment) override {
        if (host_.release != nullptr) host_.release(host_.context, memory, size, alignment);
    }
    bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }

    mote_allocator host_;
};

class LentTasks final : public TaskSystem {
public:
    explicit LentTasks(const mote_task_system& host) : host_(host) {}
    TaskSystem* if_lent() { return host_.parallel_for != nullptr ? this : nullptr; }

    std::size_t threads() const override { return host_.threads; }
    void parallel_for(std::size_t parts, const Task& task) override {
        const auto run = [](const void* work, std::size_t part) {
            static_cast<const Task*>(work)->run(part);
        };
        host_.parallel_for(host_.context, parts, run, &task);
    }

private:
    mote_task_system host_;
};

class LentCollisions final : public CollisionWorld {
public:
    explicit LentCollisions(const mote_world_options& options)
        : host_(options.collisions), cast_with_sources_(options.cast_with_sources) {}
    CollisionWorld* if_lent() {
        return host_.cast != nullptr || cast_with_sources_ != nullptr ? this : nullptr;
    }

    void cast_with_sources(std::span<const Segment> segments, std::span<SegmentHit> hits,
                           std::span<const SegmentSource> sources) override {
        static_assert(sizeof(Segment) == sizeof(mote_segment) &&
                      sizeof(SegmentHit) == sizeof(mote_segment_hit) &&
                      offsetof(SegmentHit, normal) == offsetof(mote_segment_hit, normal) &&
                      sizeof(SegmentSource) == sizeof(mote_segment_source));
        const auto* asked = reinterpret_cast<const mote_segment*>(segments.data());
        auto* answers = reinterpret_cast<mote_segment_hit*>(hits.data());
        if (cast_with_sources_ == nullptr)
            return host_.cast(host_.context, asked, answers, segments.size());
        cast_with_sources_(host_.context, asked, answers,
                           reinterpret_cast<const mote_segment_source*>(sources.data()),
                           segments.size());
    }

private:
    mote_collision_world host_;
    decltype(mote_world_options::cast_with_sources) cast_with_sources_;
};

class LentProfiler final : public Profiler {
public:
    explicit LentProfiler(const mote_profiler& host) : host_(host) {}
    Profiler* if_lent() {
        return host_.enter != nullptr || host_.replayed != nullptr ? this : nullptr;
    }

    void enter(Work work, std::uint64_t effect, std::uint32_t emitter) override {
        if (host_.enter != nullptr) host_.enter(host_.context, to_c(work), effect, emitter);
    }
    void leave() override {
        if (host_.leave != nullptr) host_.leave(host_.context);
    }
    void replayed(double seconds, double total) override {
        if (host_.replayed != nullptr) host_.replayed(host_.context, seconds, total);
    }

private:
    mote_profiler host_;
};

}  // namespace mote::c
