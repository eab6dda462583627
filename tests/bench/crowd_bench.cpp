// What liquids and flocks cost.
#include <fmt/format.h>

#include "tests/bench/scene.hpp"
#include "viewer/platform/thread_pool.hpp"

namespace mote::bench {
namespace {

// A block 50 particles deep collapses into a tank of twice its length. The first 5 s are timed,
// with no collect. The arguments are particles and threads.
void dam_break(benchmark::State& state) {
    const std::int64_t columns = state.range(0) / 50;
    const Effect effect = make_effect(fmt::format(
        R"(<PointEmitter Burst="{0}" LifeSpan="Forever" Gravity="0,500" PositionOffset="{{Expr vec(index % {1} + 0.5, -floor(index / {1}) - 0.5) * 5}}">
        <Fluid/><BoxCollider Position="{2},-1000" Extent="{3},2000" Inside="True"/></PointEmitter>)",
        state.range(0), columns, 5 * columns, 10 * columns));
    viewer::ThreadPool threads(static_cast<std::size_t>(state.range(1)));
    constexpr int frames = 300;
    for ([[maybe_unused]] const auto round : state) {
        World world({.tasks = state.range(1) > 1 ? &threads : nullptr});
        world.spawn(effect);
        for (int frame = 0; frame < frames; ++frame) world.update(1.0 / 60);
    }
    state.counters["per_particle"] = {
        static_cast<double>(state.range(0) * frames),
        benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

void flock(benchmark::State& state) {
    Scene scene;
    scene.spawn(
        make_effect(fmt::format(
            R"(<BoxEmitter Burst="{}" Extent="2000" LifeSpan="Forever"><Flock/></BoxEmitter>)",
            state.range(0))),
        1);
    scene.warm_up();
    scene.measure(state);
}

BENCHMARK(dam_break)
    ->Args({10'000, 1})
    ->Args({10'000, 2})
    ->Args({100'000, 1})
    ->Args({100'000, 2})
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
// What the machine gives two threads that share nothing, which is the most that two can gain.
BENCHMARK(dam_break)->Args({10'000, 1})->Threads(2)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(flock)->Arg(10'000);

}  // namespace
}  // namespace mote::bench
