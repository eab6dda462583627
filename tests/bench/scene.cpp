#include "tests/bench/scene.hpp"

#include <fmt/format.h>

#include <mote/compiler.hpp>

namespace mote::bench {

std::string fountain(double particles, std::string_view attributes, std::string_view children) {
    return fmt::format(R"(<PointEmitter Rate="{}" LifeSpan="1..3" Speed="100..200" Spread="30" {}
        Color="{{Curve White, LightSkyBlue 25%, DodgerBlue 60%, #000A2A8C}}"
        Size="{{Curve 2, 4 30%, 1.5}}">{}</PointEmitter>)",
                       particles / 2, attributes, children);
}

Effect make_effect(const std::string& emitters, std::string_view root) {
    const Compilation compilation =
        compile_source(fmt::format("<ParticleSystem {}>{}</ParticleSystem>", root, emitters));
    if (compilation) return *Effect::from_bytes(compilation.bytes);
    fmt::print(stderr, "{}", to_text(compilation.diagnostics.front()));
    std::exit(1);
}

void Scene::spawn(const Effect& effect, std::int64_t instances) {
    for (std::int64_t i = 0; i < instances; ++i) {
        world.spawn(effect);
        world.update(0.37 / static_cast<double>(instances));
    }
}

double Scene::frame() {
    world.update(1.0 / 60);
    world.collect(list, looking);
    return static_cast<double>(world.particle_count());
}

void Scene::warm_up(int frames) {
    for (int i = 1; i < frames; ++i) world.update(1.0 / 60);
    frame();
    frame();
}

void Scene::measure(benchmark::State& state) {
    using benchmark::Counter;
    double particles = 0;
    for ([[maybe_unused]] const auto iteration : state) particles += frame();
    const Statistics statistics = world.statistics();
    state.counters["per_particle"] = {particles, Counter::kIsRate | Counter::kInvert};
    state.counters["live"] = {particles, Counter::kAvgIterations};
    state.counters["bytes_each"] =
        static_cast<double>(statistics.particle_bytes) / static_cast<double>(statistics.particles);
}

}  // namespace mote::bench
