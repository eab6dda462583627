// What a frame costs the processor when its particles live on the card. Run it with
// GALLIUM_NOOP=1, or a software driver does the card's work too.
#include <fmt/format.h>

#include "tests/bench/scene.hpp"
#include "viewer/platform/offscreen.hpp"

namespace mote::bench {
namespace {

// An update and a draw. The arguments are particles, and whether they are on the card.
void turbulent_frame(benchmark::State& state) {
    const Result<viewer::Offscreen> target = viewer::Offscreen::open({1920, 1080});
    if (!target) return state.SkipWithError(target.error().message.c_str());
    gl::Renderer renderer(viewer::Offscreen::find_function);
    World world;
    if (state.range(1) != 0) world.set_simulator(renderer.simulator());
    world.spawn(
        make_effect(fmt::format(
            R"(<CircleEmitter Simulation="Gpu" Radius="200" Rate="{}" LifeSpan="2" Speed="50..150" {} Size="{{Curve 3, 1}}"
                    Color="{{Curve White, Orange, #00FF0000}}">{}</CircleEmitter>)",
            state.range(0) / 2, falling, stirred)),
        {.position = {960, 540, 0}});
    const auto frame = [&] {
        world.update(1.0 / 60);
        if (const Status drawn = renderer.draw(world); !drawn)
            state.SkipWithError(drawn.error().message.c_str());
    };
    world.update(2);
    for (int i = 0; i < 30; ++i) frame();
    renderer.take_traffic();
    for ([[maybe_unused]] const auto round : state) frame();
    const gl::Traffic traffic = renderer.take_traffic();
    state.counters["on_gpu"] = static_cast<double>(world.statistics().gpu_particles);
    state.counters["sent"] = {static_cast<double>(traffic.bytes),
                              benchmark::Counter::kAvgIterations};
    state.counters["read"] = static_cast<double>(traffic.bytes_read);
}

BENCHMARK(turbulent_frame)
    ->Args({1'000'000, 0})
    ->Args({1'000'000, 1})
    ->Args({10'000'000, 1})
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace mote::bench
