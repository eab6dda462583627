// Whole frames, as a game has them: an update of 1/60 s, and a draw to 1920 x 1080 with SFML. It
// uses only what the first release had, so that compare_commit.py can build it against any commit.
#include <benchmark/benchmark.h>

#include <SFML/Graphics/RenderTexture.hpp>
#include <algorithm>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <functional>
#include <iostream>
#include <mote/compiler.hpp>
#include <mote/sfml/renderer.hpp>

namespace {

namespace fs = std::filesystem;

mote::Effect compiled(const fs::path& file) {
    const mote::Compilation compilation = mote::compile_file(fs::path(MOTE_TESTS_DIR) / file);
    if (compilation) return *mote::Effect::from_bytes(compilation.bytes);
    std::cerr << to_text(compilation.diagnostics.front());
    std::exit(1);
}

// Evenly spread: over the screen in 2D, and over 20 x 20 m in 3D.
glm::vec3 spread_place(std::size_t number, int dimensions) {
    const double u = std::fmod(0.5 + static_cast<double>(number) * 0.7548776662, 1);
    const double v = std::fmod(0.5 + static_cast<double>(number) * 0.5698402910, 1);
    return dimensions == 2 ? glm::vec3(160 + 1600 * u, 140 + 800 * v, 0)
                           : glm::vec3(20 * u - 10, 0, 20 * v - 10);
}

// What the game does in each frame, before the update.
using Script = std::function<void(mote::World&, std::size_t frame)>;

Script one_of(const char* file) {
    return [effect = compiled(file)](mote::World& world, std::size_t frame) {
        if (frame == 0) world.spawn(effect, {.position = {960, 700, 0}});
    };
}

Script each_frame(std::size_t count, const char* file) {
    return [count, effect = compiled(file)](mote::World& world, std::size_t frame) {
        for (std::size_t i = frame * count; i < (frame + 1) * count; ++i)
            world.spawn(effect, {.position = spread_place(i, effect.dimensions())});
    };
}

// They start out of step with each other, and one that ends is spawned again.
Script ten_of_each(int dimensions) {
    std::vector<fs::path> files(fs::directory_iterator(MOTE_TESTS_DIR "/pinned/gallery"), {});
    std::ranges::sort(files);
    std::vector<mote::Effect> effects;
    for (const fs::path& file : files) {
        if (file.extension() != ".xml") continue;
        if (const mote::Effect effect = compiled(file); effect.dimensions() == dimensions)
            effects.push_back(effect);
    }
    return [=, playing = std::vector<mote::Handle>(10 * effects.size())](
               mote::World& world, std::size_t frame) mutable {
        for (std::size_t i = 0; i < playing.size() && i / effects.size() * 13 <= frame; ++i) {
            if (!world.alive(playing[i]))
                playing[i] = world.spawn(effects[i % effects.size()],
                                         {.position = spread_place(i, dimensions)});
        }
    };
}

Script circling(std::size_t count, const char* file) {
    return [effect = compiled(file), playing = std::vector<mote::Handle>(count)](
               mote::World& world, std::size_t frame) mutable {
        for (std::size_t i = 0; i < playing.size(); ++i) {
            const double turn = static_cast<double>(frame + 7 * i) / 30;
            const glm::vec3 place =
                spread_place(i, 2) + glm::vec3(120 * std::cos(turn), 120 * std::sin(turn), 0);
            if (frame == i % 60) {
                playing[i] = world.spawn(effect, {.position = place});
                world.set(playing[i], "Tint",
                          mote::Color{255, static_cast<std::uint8_t>(i), 40, 255});
            }
            world.move(playing[i], place);
        }
    };
}

void frame(benchmark::State& state, const std::function<Script()>& make_script) {
    if (std::getenv("DISPLAY") == nullptr) return state.SkipWithError("it needs a display");
    sf::RenderTexture target;
#if SFML_VERSION_MAJOR >= 3  // not versions.hpp, which a commit to compare with may lack
    const bool is_made = target.resize({1920, 1080});
#else
    const bool is_made = target.create(1920, 1080);
#endif
    if (!is_made) return state.SkipWithError("there is no render texture");
    const mote::Camera camera{.position = {0, 14, 26}, .target = {0, 1, 0}};
    const Script script = make_script();
    mote::sfml::Renderer renderer;
    mote::World world;
    std::size_t number = 0;
    for (constexpr std::size_t warm = 360; number < warm; ++number) {
        script(world, number);
        world.update(1.0 / 60);
        if (number + 10 >= warm) renderer.draw(target, world, camera);
    }
    renderer.take_traffic();

    using Clock = std::chrono::steady_clock;
    std::chrono::duration<double, std::milli> updating{};
    double live = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const Clock::time_point start = Clock::now();
        script(world, number++);
        world.update(1.0 / 60);
        updating += Clock::now() - start;
        renderer.draw(target, world, camera);
        live += static_cast<double>(world.particle_count());
    }
    const auto each = [](auto sum) {
        return benchmark::Counter(static_cast<double>(sum), benchmark::Counter::kAvgIterations);
    };
    const mote::sfml::Traffic traffic = renderer.take_traffic();
    state.counters["live"] = each(live);
    state.counters["update_ms"] = each(updating.count());
    state.counters["calls"] = each(traffic.instanced_calls + traffic.vertex_array_calls);
    state.counters["bytes_each"] = static_cast<double>(world.statistics().particle_bytes) /
                                   static_cast<double>(world.particle_count());
}

// Every commit then plays the same frames.
void fixed_frames(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(120)->Unit(benchmark::kMillisecond);
}

// clang-format off
BENCHMARK_CAPTURE(frame, trails, [] { return one_of("bench/scenes/trails.xml"); })->Apply(fixed_frames);
BENCHMARK_CAPTURE(frame, impacts, [] { return each_frame(20, "bench/scenes/impact.xml"); })->Apply(fixed_frames);
BENCHMARK_CAPTURE(frame, gallery_2d, [] { return ten_of_each(2); })->Apply(fixed_frames);
BENCHMARK_CAPTURE(frame, gallery_3d, [] { return ten_of_each(3); })->Apply(fixed_frames);
BENCHMARK_CAPTURE(frame, fountain, [] { return one_of("bench/scenes/fountain.xml"); })->Apply(fixed_frames);
BENCHMARK_CAPTURE(frame, missiles, [] { return circling(300, "bench/scenes/missile.xml"); })->Apply(fixed_frames);
BENCHMARK_CAPTURE(frame, debris, [] { return each_frame(5, "bench/scenes/debris.xml"); })->Apply(fixed_frames);
// clang-format on

}  // namespace
