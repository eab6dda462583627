// What the processor pays to hand a collected list to OpenGL, and to expand it for other renderers.
// Where Mesa draws in software, GALLIUM_NOOP=1 leaves the drawing itself out.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <SFML/Graphics/RenderTexture.hpp>
#include <mote/compiler.hpp>
#include <mote/sfml/renderer.hpp>
#include <mote/sfml/versions.hpp>

#include "system/desktop.hpp"

namespace {

constexpr std::string_view round_dots = "Size='1..3'";
constexpr std::string_view tumbling_cards =
    "Spin='-90..90' ParticleWidth='1..3' ParticleHeight='1..3'";

// A cloud of as many sprites as the benchmark's argument says.
bool collect_cloud(benchmark::State& state, std::string_view looks, mote::DrawForm form,
                   mote::DrawList& list) {
    const std::string source = fmt::format(
        "<ParticleSystem><BoxEmitter Position='256,256' Extent='500' Burst='{}' "
        "Color='Red..Gold' Opacity='0.2..1' {}/></ParticleSystem>",
        state.range(0), looks);
    const auto effect = mote::Effect::from_bytes(mote::compile_source(source).bytes);
    if (!effect) {
        state.SkipWithError(effect.error().message.c_str());
        return false;
    }
    mote::World world;
    world.spawn(*effect);
    world.update(0.5);
    world.collect(list, {.form = form});
    state.counters["per_sprite"] = {
        static_cast<double>(list.sprite_count()),
        benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
    return true;
}

void submit(benchmark::State& state, std::string_view looks, bool instancing) {
    static const auto display = mote::system::Display::connect();
    if (!display) return state.SkipWithError(display.error().message.c_str());
    mote::DrawList list;
    if (!collect_cloud(state, looks, instancing ? mote::DrawForm::Native : mote::DrawForm::Flat,
                       list))
        return;
    sf::RenderTexture target;
    if (!mote::sfml::resize(target, 512, 512))
        return state.SkipWithError("there is no render texture");

    mote::sfml::Renderer renderer({.instancing = instancing});
    renderer.draw(target, list);
    if (instancing && renderer.take_traffic().instanced_calls == 0)
        return state.SkipWithError("there is no OpenGL 3.3");
    renderer.take_traffic();
    for ([[maybe_unused]] const auto iteration : state) renderer.draw(target, list);

    const mote::sfml::Traffic traffic = renderer.take_traffic();
    state.counters["bytes_each"] = {
        static_cast<double>(traffic.bytes) / static_cast<double>(list.sprite_count()),
        benchmark::Counter::kAvgIterations};
    state.counters["calls"] = {
        static_cast<double>(traffic.instanced_calls + traffic.vertex_array_calls),
        benchmark::Counter::kAvgIterations};
}

void expand(benchmark::State& state, std::string_view looks) {
    mote::DrawList list;
    if (!collect_cloud(state, looks, mote::DrawForm::Flat, list)) return;
    std::vector<mote::Vertex> vertices(2048 * mote::vertices_per_sprite);
    for ([[maybe_unused]] const auto iteration : state) {
        for (const mote::Batch& batch : list.batches()) {
            for (std::size_t first = 0; first < batch.size; benchmark::ClobberMemory())
                first += mote::expand_to_triangles(batch, vertices, first);
        }
    }
}

void cloud_sizes(benchmark::internal::Benchmark* benchmark) {
    for (const int sprites : {16, 64, 256, 1024, 10'000, 1'000'000}) benchmark->Arg(sprites);
    benchmark->Unit(benchmark::kMicrosecond);
}

BENCHMARK_CAPTURE(submit, dots_instanced, round_dots, true)->Apply(cloud_sizes);
BENCHMARK_CAPTURE(submit, dots_as_vertex_arrays, round_dots, false)->Apply(cloud_sizes);
BENCHMARK_CAPTURE(submit, cards_instanced, tumbling_cards, true)->Arg(10'000)->Arg(1'000'000);
BENCHMARK_CAPTURE(submit, cards_as_vertex_arrays, tumbling_cards, false)
    ->Arg(10'000)
    ->Arg(1'000'000);
BENCHMARK_CAPTURE(expand, dots, round_dots)->Arg(10'000)->Arg(1'000'000);
BENCHMARK_CAPTURE(expand, cards, tumbling_cards)->Arg(10'000)->Arg(1'000'000);

}  // namespace
