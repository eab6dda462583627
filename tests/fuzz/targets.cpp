#include "tests/fuzz/targets.hpp"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <mote/import.hpp>
#include <mote/triangles.hpp>

#include "compiler/assets/atlas.hpp"
#include "compiler/assets/font.hpp"
#include "compiler/assets/meshes.hpp"
#include "runtime/graph/envelope.hpp"
#include "runtime/graph/read.hpp"
#include "tests/support/scene.hpp"

namespace mote::fuzz {
namespace {

namespace fs = std::filesystem;

void promise(bool holds, std::string_view what) {
    if (holds) return;
    std::cerr << "broken promise: " << what << '\n';
    std::abort();
}

// The only folder from which an input may have files read.
class Sandbox {
public:
    Sandbox() {
        fs::create_directories(folder);
        fs::copy_file(MOTE_FIXTURES_DIR "/cells.png", folder / "cells.png",
                      fs::copy_options::overwrite_existing);
        fs::create_directory(file.parent_path());
    }
    ~Sandbox() {
        std::error_code ignored;
        fs::remove_all(folder, ignored);
    }

    const fs::path folder = fs::temp_directory_path() / ("mote-fuzz-" + std::to_string(getpid()));
    const fs::path file = folder / "effects/input.xml";
    const CompileOptions options{.root = folder};
};

const Sandbox& sandbox() {
    static const Sandbox only;
    return only;
}

World small_world() {
    static test::Floor floor;
    return World({.max_catch_up = 0.1, .max_particles = 400, .collisions = &floor});
}

void look_at(const World& world, Handle instance) {
    for (const Particle& p : world.particles(instance))
        promise(std::isfinite(p.age) && std::isfinite(p.velocity.x), "particles are finite");
    world.bounds(instance);
    DrawList list;
    world.collect(list, {.view = Rectangle{{-2000, -2000}, {2000, 2000}}});
    std::array<Vertex, 600> corners;
    for (const Batch& batch : list.batches()) expand_to_triangles(batch, corners);
    promise(world.particle_count() == world.statistics().particles, "the counts agree");
    promise(world.particle_count() <= 400 + 100'000, "the budget and its reserve hold");
}

// A valid effect may ask for millions of births, which is no fault but would stall the search.
bool is_modest(const graph::Emitter& emitter) {
    return emitter.population <= 2000 && emitter.capacity <= 100'000;
}

void play(std::span<const std::byte> file, const Effect& loaded) {
    const graph::Effect stored = *graph::read(file);
    if (stored.prewarm > flicks_per_second || !std::ranges::all_of(stored.emitters, is_modest))
        return;
    World world = small_world();
    const Handle instance = world.spawn(loaded, {.seed = 1});
    for (const std::string& trigger : loaded.triggers()) world.trigger(instance, trigger);
    world.update(0.03);
    world.move(instance, {5, 2, 1}, {.angle = 20});
    world.emit(instance, loaded.emitter_name(loaded.emitter_count() - 1), 3, {1, 1, 1});
    world.update(0.09);
    look_at(world, instance);
    promise(bool(world.restore(test::snapshot_of(world), {&loaded, 1})), "its snapshot restores");
    world.reload(loaded, loaded);
    world.stop(instance);
    world.update(0.02);
    world.start(instance);
    world.update(0.02);
    promise(bool(world.restore(test::snapshot_of(world), {&loaded, 1})), "its snapshot restores");
}

void compile_and_play(std::string_view text) {
    const Compilation compiled = compile_source(text, sandbox().file, sandbox().options);
    for (const Diagnostic& diagnostic : compiled.diagnostics)
        promise(!to_text(diagnostic).empty(), "a diagnostic has words");
    if (!compiled) return;
    const Result<Effect> loaded = Effect::from_bytes(compiled.bytes);
    promise(bool(loaded), "what compiles loads");
    play(compiled.bytes, *loaded);
}

}  // namespace

void source(std::string_view input) { compile_and_play(input); }

// The first byte chooses where the rest goes.
void values(std::string_view input) {
    if (input.empty()) return;
    constexpr std::array places{"<PointEmitter Burst='2' Size",
                                "<PointEmitter Burst='2' Offset",
                                "<PointEmitter Burst='2' Color",
                                "<PointEmitter Burst='2' LifeSpan",
                                "<PointEmitter Rate",
                                "<PolygonEmitter Burst='2' Points",
                                "<PathEmitter Burst='2' Data",
                                "<PathEmitter Burst='2' Fill='True' Data"};
    const std::size_t choice = static_cast<unsigned char>(input.front());
    input.remove_prefix(1);
    std::ignore = parse_value(input, static_cast<ValueType>(choice % 4));
    compile_and_play(std::string("<ParticleSystem><Parameter Name='P' Default='2'/>") +
                     places[choice % places.size()] + "=\"" + std::string(input) +
                     "\" Sprite='None'/></ParticleSystem>");
}

void imports(std::string_view input) {
    std::ignore = compiler::decode_obj(input, true);
    std::ignore = compiler::decode_atlas(input);
    const std::span bytes = std::as_bytes(std::span(input));
    if (const auto font = compiler::decode_font({bytes.begin(), bytes.end()}))
        std::ignore = (*font)->draw('A');
    std::ignore = compiler::decode_gltf(input, [](const std::string& /*name*/) {
        return Error{ErrorCode::Damaged, "there is no such file"};
    });
    const Sandbox& box = sandbox();
    std::ofstream(box.file, std::ios::binary) << input;
    const Import imported = import_file(box.file, box.folder / "effects/out.xml", box.options);
    if (imported && imported.images.empty()) {
        promise(bool(compile_source(imported.source, box.file, box.options)),
                "imported source compiles");
    }
}

void effect(std::string_view input) {
    const std::vector<std::byte> file = graph::seal(std::as_bytes(std::span(input)));
    const Result<Effect> loaded = Effect::from_bytes(file);
    if (!loaded) return;
    promise(bool(explain(file)), "what loads can be explained");
    play(file, *loaded);
}

void snapshot(std::string_view input) {
    static const std::vector<Effect> effects = test::fixture_effects();
    World world = small_world();
    if (!world.restore(test::seal_snapshot(std::as_bytes(std::span(input))), effects)) return;
    const Handle first{0, 1};
    look_at(world, first);
    world.update(0.03);
    world.start(first);
    world.trigger(first, "go");
    world.spawn(effects.front());
    world.update(0.1);
    look_at(world, first);
    world.reload(effects.front(), effects.back());
    world.seek(first, 0.02);
}

}  // namespace mote::fuzz
