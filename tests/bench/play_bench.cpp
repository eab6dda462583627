// What a frame costs: an update of 1/60 s and a collect, on one core, in a steady state.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <mote/compiler.hpp>
#include <mote/mote.hpp>

namespace {

// The mean life is 2 s, so half the wanted count is born each second.
std::string fountain(double particles, std::string_view medium, std::string_view forces) {
    return fmt::format(R"(<ParticleSystem {}>
        <PointEmitter Rate="{}" LifeSpan="1..3" Speed="100..200" Angle="-90" Spread="30"
                      Color="{{Curve White, LightSkyBlue 25%, DodgerBlue 60%, #000A2A8C}}"
                      Size="{{Curve 2, 4 30%, 1.5}}">{}</PointEmitter></ParticleSystem>)",
                       medium, particles / 2, forces);
}

void play(benchmark::State& state, std::string_view medium, std::string_view forces) {
    const auto particles = static_cast<double>(state.range(0));
    const auto instances = static_cast<int>(state.range(1));
    const auto effect =
        mote::Effect::from_bytes(mote::compile_source(fountain(particles, medium, forces)).bytes);
    if (!effect) return state.SkipWithError(effect.error().message.c_str());

    mote::World world;
    for (int i = 0; i < instances; ++i) {
        world.spawn(*effect);
        // Out of step with each other, as instances in a game are.
        world.update(0.37 / instances);
    }
    mote::DrawList list;
    const auto frame = [&] {
        world.update(1.0 / 60);
        world.collect(list);
        return static_cast<double>(list.sprite_count());
    };
    for (int i = 0; i < 240; ++i) frame();

    double sprites = 0;
    for ([[maybe_unused]] const auto iteration : state) sprites += frame();

    const mote::Statistics statistics = world.statistics();
    state.counters["per_particle"] = {sprites,
                                      benchmark::Counter::kIsRate | benchmark::Counter::kInvert};
    state.counters["live"] = {sprites, benchmark::Counter::kAvgIterations};
    state.counters["bytes_each"] =
        static_cast<double>(statistics.particle_bytes) / static_cast<double>(statistics.particles);
}

void sizes(benchmark::internal::Benchmark* benchmark) {
    for (const int particles : {10'000, 100'000, 1'000'000}) benchmark->Args({particles, 1});
    benchmark->Unit(benchmark::kMicrosecond);
}

constexpr std::string_view built_in = R"(Gravity="0,98" Drag="0.5")";

}  // namespace

BENCHMARK_CAPTURE(play, fountain, built_in, "")->Apply(sizes)->Args({50, 2000});
BENCHMARK_CAPTURE(play, as_force_expression, "",
                  R"(<Force Value="{Expr mass * vec(0, 98) - 0.5 * velocity}"/>)")
    ->Apply(sizes);
BENCHMARK_CAPTURE(play, with_turbulence, built_in, R"(<Turbulence Strength="140" Scale="40"/>)")
    ->Apply(sizes);
