// What a frame costs: an update of 1/60 s and a collect, on one core, in a steady state. The
// arguments are particles and instances.
#include <fmt/format.h>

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

// That many instances of every 2D effect in the gallery.
void gallery(benchmark::State& state) {
    Scene scene;
    std::vector<std::filesystem::path> files(
        std::filesystem::directory_iterator(MOTE_TESTS_DIR "/pinned/gallery"), {});
    std::ranges::sort(files);
    for (const std::filesystem::path& file : files) {
        if (file.extension() != ".xml") continue;
        const Result<Effect> effect = Effect::from_bytes(compile_file(file).bytes);
        if (effect && effect->dimensions() == 2) scene.spawn(*effect, state.range(0));
    }
    scene.warm_up();
    scene.measure(state);
    state.counters["batches"] = static_cast<double>(scene.list.batches().size());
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
BENCHMARK(gallery)->Arg(10)->Unit(benchmark::kMicrosecond);
BENCHMARK(plain_copy)->Apply(all_sizes);

}  // namespace mote::bench
