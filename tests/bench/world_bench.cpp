// What a game's other calls cost.
#include "tests/bench/scene.hpp"
#include "viewer/platform/thread_pool.hpp"

namespace mote::bench {
namespace {

// With its first birth, into a world that holds up to a thousand others.
void spawn(benchmark::State& state) {
    const Effect effect = make_effect(fountain(50, falling));
    World world;
    std::vector<Handle> handles;
    for ([[maybe_unused]] const auto iteration : state) {
        handles.push_back(world.spawn(effect));
        if (handles.size() < 1000) continue;
        state.PauseTiming();
        for (const Handle handle : handles) world.kill(handle);
        handles.clear();
        world.update(0);
        state.ResumeTiming();
    }
}

// Spawning that many, each with a priority and a slowed group of its own, in a world that has room
// for half of them; and a frame. With one priority and group for all, it shows what the cache adds.
void priorities(benchmark::State& state, bool distinct) {
    const Effect effect = make_effect("<PointEmitter Burst='2'/>");
    const auto count = static_cast<std::uint32_t>(state.range(0));
    for ([[maybe_unused]] const auto iteration : state) {
        World world({.max_particles = count});
        for (std::uint32_t i = 0; i < count; ++i) {
            const std::uint32_t scattered = distinct ? i * 7919 % count : 0;
            world.set_time_scale(Group{scattered}, 0.5);
            world.spawn(effect,
                        {.priority = static_cast<int>(scattered), .group = Group{scattered}});
        }
        world.update(1.0 / 60);
    }
}

void keep(benchmark::State& state, bool restores) {
    Scene scene;
    scene.spawn(make_effect(fountain(1e6, falling)));
    scene.warm_up();
    std::vector<std::byte> bytes;
    scene.world.snapshot(bytes);
    for ([[maybe_unused]] const auto iteration : state) {
        if (!restores) scene.world.snapshot(bytes);
        if (restores && !scene.world.restore(bytes))
            return state.SkipWithError("the snapshot was refused");
    }
    state.counters["bytes"] = static_cast<double>(bytes.size());
}

// The arguments are threads and instances, which share a turbulent million.
void threads(benchmark::State& state) {
    viewer::ThreadPool pool(static_cast<std::size_t>(state.range(0)));
    Scene scene({.tasks = &pool});
    scene.spawn(make_effect(fountain(1e6 / static_cast<double>(state.range(1)), falling, stirred)),
                state.range(1));
    scene.warm_up();
    scene.measure(state);
}

void at_quality(benchmark::State& state) {
    Scene scene;
    scene.world.set_quality(static_cast<float>(state.range(0)) / 100);
    scene.spawn(make_effect(fountain(1e5, falling, stirred)));
    scene.warm_up();
    scene.measure(state);
}

}  // namespace

BENCHMARK(spawn);
BENCHMARK_CAPTURE(priorities, distinct, true)
    ->Arg(2000)
    ->Arg(20'000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(priorities, shared, false)->Arg(2000)->Arg(20'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(keep, snapshot, false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(keep, restore, true)->Unit(benchmark::kMillisecond);
BENCHMARK(threads)->ArgsProduct({{1, 2}, {1, 1000}})->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(at_quality)->Arg(100)->Arg(25)->Unit(benchmark::kMicrosecond);

}  // namespace mote::bench
