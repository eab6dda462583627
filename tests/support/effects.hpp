// Compiling and playing small effects.
#pragma once

#include <functional>
#include <map>
#include <mote/compiler.hpp>
#include <mote/mote.hpp>

#include "tests/support/catch.hpp"

namespace mote::test {

using Particles = std::vector<Particle>;

inline constexpr std::array frame_rates{10.0, 60.0, 144.0, 250.0};

// The emitters and forces in a root ParticleSystem with these attributes.
std::string in_system(const std::string& children, const std::string& attributes = {});

// These fail the test on an error.
std::vector<std::byte> compile_bytes(const std::string& source, const CompileOptions& options = {});
Effect compile(const std::string& source, const CompileOptions& options = {});
Effect load(const std::filesystem::path& file);
// Of a file of the gallery, with thousands in place of millions.
std::string gallery_source(const std::filesystem::path& file);
// Every effect of the gallery so, by its file's name.
const std::map<std::string, Effect>& gallery();
// That moment; or for an effect that is over by then, a half, a quarter or an eighth of it.
double moment_alive(const Effect& effect, double seconds);
std::vector<std::byte> without_file_names(std::span<const std::byte> compiled);

// One instance, with seed 1 unless given, in a world that never drops time unless told to.
class Player {
public:
    explicit Player(const Effect& effect, SpawnOptions options = {},
                    const WorldOptions& world_options = {.max_catch_up = 1e9});

    // In updates of 1 / fps, the last one shorter, while travelling at `velocity`.
    Player& play_to(double seconds, double fps = 60);
    Particles particles() const { return world.particles(handle); }
    std::vector<Sprite> sprites() const;
    std::vector<Quad> quads() const;
    // All that it shows and exports, to compare with another's.
    std::string bytes() const;

    World world;
    Handle handle;
    glm::dvec3 velocity{0};
    CollectOptions looking;
    std::vector<Event> events;  // the authored ones of all updates so far, without their names

private:
    glm::dvec3 start_;
    std::int64_t now_ = 0;
};

Particles play(const std::string& source, double seconds, double fps = 60);
// Of a system with one emitter.
Particles emit(const std::string& emitter, double seconds = 0,
               const std::string& system_attributes = {});
Particle emit_one(const std::string& attributes, double seconds = 0,
                  const std::string& children = {});

double share(const Particles& particles, const std::function<bool(const Particle&)>& holds);
double mean(const Particles& particles, const std::function<double(const Particle&)>& measure);
double radius(const Particle& particle);
double speed(const Particle& particle);
bool is_finite(const Particle& particle);
// Each channel within `levels`.
bool is_close(Color a, Color b, int levels = 1);

Particles of_emitter(const Particles& particles, std::uint32_t emitter);
// Who the particles are, how old, and where; not how they look.
std::vector<std::tuple<std::uint32_t, std::uint32_t, float, float, float, float>> whereabouts(
    const Particles& particles);
// Whether playing to that time gives the same bytes and events at every frame rate.
bool is_cut_proof(const Effect& effect, double seconds,
                  const WorldOptions& options = {.max_catch_up = 1e9});

// Calls it once for each instruction set that this machine can run, with that set in force.
void on_every_instruction_set(const std::function<void(const std::string& name)>& run);

}  // namespace mote::test
