#include "viewer/playback/loading.hpp"

#include "system/paths.hpp"
#include "viewer/platform/console.hpp"

namespace mote::viewer {

Compilation compile_aloud(const std::filesystem::path& file, const CompileOptions& options) {
    Compilation compilation = compile_file(file, options);
    print(compilation.diagnostics);
    return compilation;
}

Loaded load_scene_quietly(const PlayOptions& options) {
    Compilation compilation = compile_file(options.file, options.compile);
    Loaded loaded{std::nullopt, std::move(compilation.files), compilation.diagnostics,
                  std::move(compilation.guides), std::move(compilation.emitters)};
    if (!compilation) return loaded;
    loaded.compiled = true;
    if (Result<Scene> scene = Scene::make(compilation.bytes, options)) {
        loaded.scene = *std::move(scene);
    } else {
        Diagnostic& refusal = loaded.diagnostics.emplace_back();
        refusal.message = scene.error().message;
        refusal.location.file = to_text(options.file);
    }
    return loaded;
}

Loaded load_scene(const PlayOptions& options) {
    Loaded loaded = load_scene_quietly(options);
    const bool is_refused = loaded.compiled && !loaded.scene;
    print(std::span(loaded.diagnostics).first(loaded.diagnostics.size() - (is_refused ? 1 : 0)));
    if (is_refused) fail(loaded.diagnostics.back().message);
    if (!loaded.scene) return loaded;
    for (const std::string& warning : loaded.scene->warnings) warn(warning);
    return loaded;
}

bool warn_of_dropped_births(const World& world) {
    const Statistics statistics = world.statistics();
    if (statistics.dropped_births == 0) return false;
    const std::size_t most = WorldOptions().max_particles;
    warn(std::to_string(statistics.dropped_births) + " births were dropped" +
         (statistics.particles >= most
              ? ": the limit of " + std::to_string(most) + " live particles was reached"
              : ", by an emitter's MaxParticles or by the limit on children"));
    return true;
}

}  // namespace mote::viewer
