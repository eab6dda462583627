// What a frame of an export costs: reading the particles out of the world, and writing the file.
#include <benchmark/benchmark.h>

#include <mote/compiler.hpp>
#include <random>

#include "viewer/formats/particle_formats.hpp"

namespace {

using namespace mote::viewer;

void export_frame(benchmark::State& state, void (*write)(const PointCloud&, Output&)) {
    const std::string source = R"(<ParticleSystem Gravity="0,98" Drag="0.5">
        <PointEmitter LifeSpan="2..3" Speed="100..200" Color="{Curve White, DodgerBlue}"
                      Size="{Curve 2, 4}" Burst=")" +
                               std::to_string(state.range(0)) + R"("/></ParticleSystem>)";
    const auto effect = mote::Effect::from_bytes(mote::compile_source(source).bytes);
    if (!effect) return state.SkipWithError(effect.error().message.c_str());
    mote::World world;
    const mote::Handle instance = world.spawn(*effect);
    world.update(1);

    const mote::system::TemporaryPath file(
        std::filesystem::temp_directory_path() /
        ("mote-bench-" + std::to_string(std::random_device()())));
    std::uint64_t bytes = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        Output output(file.path(), FileKind::Editable, {.force = true});
        write(PointCloud(world.particles(instance), *effect), output);
        if (const mote::Status status = output.commit(); !status)
            return state.SkipWithError(status.error().message.c_str());
        bytes += output.size();
    }
    state.SetBytesProcessed(static_cast<std::int64_t>(bytes));
}

void a_million_points(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(1'000'000)->Unit(benchmark::kMillisecond)->UseRealTime();
}

}  // namespace

BENCHMARK_CAPTURE(export_frame, bgeo, write_bgeo)->Apply(a_million_points);
BENCHMARK_CAPTURE(export_frame, ply, write_ply)->Apply(a_million_points);
BENCHMARK_CAPTURE(export_frame, geo, write_geo)->Apply(a_million_points);
