#include "tests/support/effects.hpp"

#include <hwy/targets.h>

#include <glm/geometric.hpp>

#include "compiler/write.hpp"
#include "runtime/graph/read.hpp"
#include "tests/support/files.hpp"

namespace mote {

std::ostream& operator<<(std::ostream& stream, const Color& color) {
    return stream << int{color.r} << ',' << int{color.g} << ',' << int{color.b} << ','
                  << int{color.a};
}

}  // namespace mote

namespace mote::test {
namespace {

std::vector<std::byte> bytes_of(Compilation compilation) {
    std::string messages;
    for (const Diagnostic& diagnostic : compilation.diagnostics) messages += to_text(diagnostic);
    if (!compilation) FAIL(messages);
    return std::move(compilation.bytes);
}

Effect from_bytes(const std::vector<std::byte>& bytes) {
    Result<Effect> effect = Effect::from_bytes(bytes);
    if (!effect) FAIL(effect.error().message);
    return *std::move(effect);
}

}  // namespace

std::string in_system(const std::string& children, const std::string& attributes) {
    return "<ParticleSystem " + attributes + ">" + children + "</ParticleSystem>";
}

std::vector<std::byte> compile_bytes(const std::string& source, const CompileOptions& options) {
    return bytes_of(compile_source(source, "effect.xml", options));
}

Effect compile(const std::string& source, const CompileOptions& options) {
    return from_bytes(compile_bytes(source, options));
}

Effect load(const std::filesystem::path& file) { return from_bytes(bytes_of(compile_file(file))); }

std::string gallery_source(const fs::path& file) {
    std::string source = read_text(file);
    constexpr std::string_view millions = R"(Name="Millions" Default=")";
    if (const std::size_t place = source.find(millions); place != std::string::npos)
        source.insert(place + millions.size(), "0.00");
    return source;
}

double moment_alive(const Effect& effect, double seconds) {
    for (int i = 0; i < 3 && Player(effect).play_to(seconds, 0.5).particles().empty(); ++i)
        seconds /= 2;
    return seconds;
}

const std::map<std::string, Effect>& gallery() {
    static const std::map<std::string, Effect> all = [] {
        std::map<std::string, Effect> effects;
        for (const fs::path& file : files_in(project_folder() / "effects", ".xml"))
            effects.emplace(file.filename(),
                            from_bytes(bytes_of(compile_source(gallery_source(file), file))));
        return effects;
    }();
    return all;
}

std::vector<std::byte> without_file_names(std::span<const std::byte> compiled) {
    Result<graph::Effect> effect = graph::read(compiled);
    REQUIRE(effect);
    effect->key.clear();
    for (Texture& texture : effect->textures) texture.name.clear();
    return compiler::write(*effect);
}

Player::Player(const Effect& effect, SpawnOptions options, const WorldOptions& world_options)
    : world(world_options), start_(options.position) {
    options.seed = options.seed.value_or(1);
    handle = world.spawn(effect, options);
}

Player& Player::play_to(double seconds, double fps) {
    const std::int64_t end = std::llround(seconds * flicks_per_second);
    while (now_ < end) {
        const std::int64_t next =
            std::min<std::int64_t>(now_ + std::llround(flicks_per_second / fps), end);
        if (velocity != glm::dvec3(0))
            world.move(handle, start_ + velocity * (static_cast<double>(next) / flicks_per_second));
        world.update(static_cast<double>(next - now_) / flicks_per_second);
        for (Event event : world.events()) {
            event.name = {};
            if (event.kind == EventKind::Authored) events.push_back(event);
        }
        now_ = next;
    }
    return *this;
}

std::vector<Sprite> Player::sprites() const {
    DrawList list;
    world.collect(list, looking);
    std::vector<Sprite> all;
    for (const Batch& batch : list.batches()) {
        for (std::size_t i = 0; i < batch.size && batch.primitive != Primitive::Quads; ++i)
            all.push_back(batch[i]);
    }
    return all;
}

std::vector<Quad> Player::quads() const {
    DrawList list;
    world.collect(list, looking);
    std::vector<Quad> all;
    for (const Batch& batch : list.batches()) {
        if (batch.primitive == Primitive::Quads)
            all.insert(all.end(), batch.quads, batch.quads + batch.size);
    }
    return all;
}

std::string Player::bytes() const {
    const auto text = [](const auto& items) {
        return std::string(reinterpret_cast<const char*>(items.data()),
                           items.size() * sizeof(items[0]));
    };
    return text(sprites()) + text(quads()) + text(particles());
}

Particles play(const std::string& source, double seconds, double fps) {
    return Player(compile(source)).play_to(seconds, fps).particles();
}

Particles emit(const std::string& emitter, double seconds, const std::string& system_attributes) {
    return play(in_system(emitter, system_attributes), seconds);
}

Particle emit_one(const std::string& attributes, double seconds, const std::string& children) {
    const Particles particles =
        emit("<PointEmitter Burst='1' " + attributes + ">" + children + "</PointEmitter>", seconds);
    REQUIRE(particles.size() == 1);
    return particles.front();
}

double share(const Particles& particles, const std::function<bool(const Particle&)>& holds) {
    return mean(particles, [&holds](const Particle& particle) { return holds(particle) ? 1 : 0; });
}

double mean(const Particles& particles, const std::function<double(const Particle&)>& measure) {
    REQUIRE(!particles.empty());
    double sum = 0;
    for (const Particle& particle : particles) sum += measure(particle);
    return sum / static_cast<double>(particles.size());
}

double radius(const Particle& particle) { return glm::length(particle.position); }

double speed(const Particle& particle) { return glm::length(particle.velocity); }

bool is_finite(const Particle& p) {
    const std::array values{p.age,        p.life,  p.position.x, p.position.y, p.velocity.x,
                            p.velocity.y, p.width, p.height,     p.rotation};
    return std::ranges::all_of(values, [](float value) { return std::isfinite(value); });
}

bool is_close(Color a, Color b, int levels) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b),
                     std::abs(a.a - b.a)}) <= levels;
}

Particles of_emitter(const Particles& particles, std::uint32_t emitter) {
    Particles own = particles;
    std::erase_if(own, [emitter](const Particle& particle) { return particle.emitter != emitter; });
    return own;
}

std::vector<std::tuple<std::uint32_t, std::uint32_t, float, float, float, float>> whereabouts(
    const Particles& particles) {
    decltype(whereabouts(particles)) all;
    for (const Particle& p : particles)
        all.emplace_back(p.emitter, p.id, p.age, p.position.x, p.position.y, p.position.z);
    return all;
}

bool is_cut_proof(const Effect& effect, double seconds, const WorldOptions& options) {
    const auto outcome = [&](double fps) {
        Player player(effect, {}, options);
        std::string bytes = player.play_to(seconds, fps).bytes();
        for (const Event& event : player.events) {
            const std::array<double, 4> facts{event.time, event.position.x, event.velocity.y,
                                              static_cast<double>(event.particle)};
            bytes.append(reinterpret_cast<const char*>(facts.data()), sizeof facts);
        }
        return bytes;
    };
    const std::string expected = outcome(1 / seconds);
    REQUIRE(!expected.empty());
    return std::ranges::all_of(frame_rates, [&](double fps) { return outcome(fps) == expected; });
}

void on_every_instruction_set(const std::function<void(const std::string& name)>& run) {
    struct Restore {
        ~Restore() { hwy::SetSupportedTargetsForTest(0); }
    } const restore;
    for (std::int64_t targets = hwy::SupportedTargets(); targets != 0; targets &= targets - 1) {
        // With the lesser sets too, for a set that the runtime leaves out.
        hwy::SetSupportedTargetsForTest(targets);
        run(hwy::TargetName(targets & -targets));
    }
}

}  // namespace mote::test
