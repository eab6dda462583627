// What a frame costs: an update of 1/60 s and a collect, on one core, in a steady state. The
// arguments are particles and instances.
#include <fmt/format.h>

#include <chrono>
#include <cstring>
#include <mote/compiler.hpp>

#include "tests/bench/scene.hpp"

namespace mote::bench {
namespace {

double wanted(const benchmark::State& state) { return static_cast<double>(state.range(0)); }

void play_effect(benchmark::State& state, const Effect& effect) {
    Scene scene;
    scene.looking.camera = {.position = {0, 60, 900}, .target = {0, 60, 0}};
    scene.spawn(effect, state.range(1));
    scene.warm_up();
    scene.measure(state);
}

void play(benchmark::State& state, std::string_view attributes, std::string_view children) {
    play_effect(state, make_effect(fountain(wanted(state), attributes, children)));
}

void play_in_3d(benchmark::State& state, std::string_view sort) {
    const std::string attributes =
        fmt::format(R"(Elevation="90" Gravity="0,-98,0" Drag="0.5" Sort="{}")", sort);
    play_effect(state, make_effect(fountain(wanted(state), attributes), R"(Dimensions="3")"));
}

// Triangles that hang from an anchor, and are reborn every few seconds.
void springs(benchmark::State& state) {
    play_effect(state, make_effect(fmt::format(
                           R"(<MeatballEmitter Rate="{}" LifeSpan="1..3" To="900,0" Anchors="1"
        PositionOffset="-5..5" Gravity="0,98" Drag="0.5" Size="{{Curve 9, 3}}"/>)",
                           wanted(state) / 2)));
}

// That many children a second, ten at each death, who live for half a second.
void child_births(benchmark::State& state) {
    play_effect(
        state,
        make_effect(
            fountain(wanted(state) / 5, falling, R"(<OnDeath Emit="spark" Count="10"/>)") +
            R"(<PointEmitter Name="spark" LifeSpan="0.5" Speed="20..60" Color="parent.color" Opacity="{Curve 1, 0}"/>)"));
}

void heavy(benchmark::State& state) {
    const std::string children =
        std::string(stirred) +
        R"(<PlaneCollider Position="0,10" Friction="0.2"/><OnCollide Emit="splash" Count="3"/>)";
    play_effect(
        state,
        make_effect(
            fountain(wanted(state), falling, children) +
            R"(<PointEmitter Name="splash" LifeSpan="0.2..0.5" Speed="20..60" Direction="parent.normal" Spread="120" Gravity="0,98"/>)"));
}

enum class Campfires : std::uint8_t { AllInView, OneInView, OneInViewAndRestAsleep };

void campfires(benchmark::State& state, Campfires which) {
    const Result<Effect> fire =
        Effect::from_bytes(compile_file(MOTE_TESTS_DIR "/pinned/gallery/campfire.xml").bytes);
    Scene scene;
    for (int i = 0; i < 500; ++i) {
        const Handle handle =
            scene.world.spawn(*fire, {.position = {i % 25 * 2000, i / 25 * 2000, 0}});
        scene.world.set_sleeps_unseen(handle, which == Campfires::OneInViewAndRestAsleep);
    }
    scene.looking.view = {{-960, -540},
                          which == Campfires::AllInView ? glm::vec2(1e5) : glm::vec2(960, 540)};
    for (int i = 0; i < 60; ++i) {
        scene.world.update(0.2);
        scene.frame();
    }
    using Clock = std::chrono::steady_clock;
    std::chrono::duration<double, std::micro> updating{};
    std::chrono::duration<double, std::micro> collecting{};
    for ([[maybe_unused]] const auto iteration : state) {
        const Clock::time_point start = Clock::now();
        scene.world.update(1.0 / 60);
        const Clock::time_point middle = Clock::now();
        scene.world.collect(scene.list, scene.looking);
        updating += middle - start;
        collecting += Clock::now() - middle;
    }
    state.counters["update_us"] = {updating.count(), benchmark::Counter::kAvgIterations};
    state.counters["collect_us"] = {collecting.count(), benchmark::Counter::kAvgIterations};
}

// Twenty new impacts a frame. Each frame counts with the quickest of its runs, so that the
// machine's own stalls drop out.
void steadiness(benchmark::State& state) {
    const Result<Effect> impact =
        Effect::from_bytes(compile_file(MOTE_TESTS_DIR "/bench/scenes/impact.xml").bytes);
    std::vector<std::chrono::duration<double>> frames(1000, std::chrono::hours(1));
    for ([[maybe_unused]] const auto iteration : state) {
        Scene scene;
        scene.world.reserve(*impact, 1100);
        scene.list.reserve(12'000);
        for (std::chrono::duration<double>& quickest : frames) {
            const auto start = std::chrono::steady_clock::now();
            for (int i = 0; i < 20; ++i) scene.world.spawn(*impact);
            scene.frame();
            quickest = std::min<std::chrono::duration<double>>(
                quickest, std::chrono::steady_clock::now() - start);
        }
    }
    std::ranges::sort(frames);
    state.counters["slowest_over_median"] = frames.back() / frames[frames.size() / 2];
}

// The floor: a fountain particle's 28 bytes, copied.
void plain_copy(benchmark::State& state) {
    const std::vector<char> from(static_cast<std::size_t>(state.range(0) * state.range(1)) * 28, 1);
    std::vector<char> to(from.size());
    for ([[maybe_unused]] const auto iteration : state) {
        std::memcpy(to.data(), from.data(), from.size());
        benchmark::DoNotOptimize(to.data());
        benchmark::ClobberMemory();
    }
    const auto particles = static_cast<double>(state.range(0) * state.range(1));
    state.counters["per_particle"] = {
        particles, benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
    state.counters["live"] = particles;
}

void large_sizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Args({100'000, 1})->Args({1'000'000, 1})->Unit(benchmark::kMicrosecond);
}

void all_sizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Args({10'000, 1})->Apply(large_sizes)->Args({50, 2000});
}

constexpr std::string_view as_force =
    R"(<Force Value="{Expr mass * vec(0, 98) - 0.5 * velocity}"/>)";
constexpr std::string_view floor_below = R"(<PlaneCollider Position="0,10"/>)";

}  // namespace

BENCHMARK_CAPTURE(play, fountain, falling, "")->Apply(all_sizes)->Args({10'000'000, 1});
BENCHMARK_CAPTURE(play, as_force_expression, R"(Angle="-90")", as_force)->Apply(all_sizes);
BENCHMARK_CAPTURE(play, with_turbulence, falling, stirred)->Apply(all_sizes);
BENCHMARK_CAPTURE(play, with_plane, falling, floor_below)->Apply(large_sizes);
BENCHMARK_CAPTURE(play, with_trails, falling, R"(<Trail Time="0.2"/>)")
    ->Args({10'000, 1})
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(play_in_3d, unsorted, "Oldest")->Apply(large_sizes);
BENCHMARK_CAPTURE(play_in_3d, by_depth, "Depth")->Apply(large_sizes);
BENCHMARK(springs)->Apply(large_sizes);
BENCHMARK(child_births)->Apply(large_sizes);
BENCHMARK(heavy)->Apply(all_sizes);
BENCHMARK_CAPTURE(campfires, all_in_view, Campfires::AllInView)->Iterations(300);
BENCHMARK_CAPTURE(campfires, one_in_view, Campfires::OneInView)->Iterations(300);
BENCHMARK_CAPTURE(campfires, rest_asleep, Campfires::OneInViewAndRestAsleep)->Iterations(300);
BENCHMARK(steadiness)->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK(plain_copy)->Apply(all_sizes);

}  // namespace mote::bench
