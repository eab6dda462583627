// The place where effects play.
#pragma once

#include <glm/vec3.hpp>
#include <mote/draw_list.hpp>
#include <mote/effect.hpp>
#include <mote/time.hpp>
#include <vector>

namespace mote {

// Names one playing instance. A stale or default handle is harmless: calls with it do nothing.
struct Handle {
    std::uint32_t slot = 0;
    std::uint32_t generation = 0;

    bool operator==(const Handle&) const = default;
};

struct WorldOptions {
    // Seconds. Where time cannot be skipped exactly, one update or prewarm simulates at most this
    // much, and drops the rest.
    double max_catch_up = 10;
    // Live particles in the whole world. Births beyond it are dropped, and which those are depends
    // on how time is cut into updates.
    std::size_t max_particles = 16'000'000;
};

struct ParameterValue {
    std::string name;
    Value value;
};

// All of it applies before the first birth.
struct SpawnOptions {
    glm::vec3 position{0};
    float angle = 0;                      // degrees from +x towards +y
    glm::vec3 scale{1};                   // a negative axis mirrors
    glm::vec3 velocity{0};                // units a second: what the first particles may inherit
    std::optional<std::uint64_t> seed{};  // different for each spawn unless given
    std::vector<ParameterValue> parameters{};  // as by World::set
};

struct MoveOptions {
    std::optional<float> angle{};         // degrees; turns the shorter way. Unchanged unless given
    std::optional<glm::vec3> velocity{};  // what particles inherit, until the next move; unless
                                          // given, the distance moved over the update's length
};

// One live particle as it is drawn now, in the world's frame.
struct Particle {
    std::uint32_t emitter = 0;  // its place in the effect, from 0
    std::uint32_t id = 0;       // counts the emitter's births from 0, modulo 2^32
    float age = 0, life = 0;    // seconds; a life of Forever is the largest float
    glm::vec3 position{0}, velocity{0};
    float width = 0, height = 0;
    float rotation = 0;  // degrees
    Color color;

    bool operator==(const Particle&) const = default;
};

struct Statistics {
    std::size_t instances = 0;
    std::size_t particles = 0;
    std::size_t particle_bytes = 0;    // storage held for particles, spare room included
    std::uint64_t dropped_births = 0;  // by a cap or by max_particles, since the world began
    double dropped_seconds = 0;        // by max_catch_up, summed over instances likewise
};

// A world is for one thread at a time, its const functions included. Worlds share nothing.
class World {
public:
    explicit World(const WorldOptions& options = {});
    World(World&&) noexcept;
    World& operator=(World&&) noexcept;
    ~World();

    // Starts an instance, which goes away by itself once it has finished. Options that hold NaN or
    // infinity, or a parameter that `set` would refuse, give a stale handle.
    Handle spawn(const Effect& effect, const SpawnOptions& options = {});
    // Says why spawn would refuse the options.
    static Status check(const Effect& effect, const SpawnOptions& options);
    bool alive(Handle instance) const;
    Status stop(Handle instance);  // no more births; the living finish
    Status kill(Handle instance);  // gone now

    // Travels in a straight line over the next update, emitting along the way.
    Status move(Handle instance, glm::vec3 position, const MoveOptions& options = {});
    // Jumps there now, emitting nothing along the way.
    Status teleport(Handle instance, glm::vec3 position);

    // Sets a parameter of that instance, or of the whole world if its scope is World.
    Status set(Handle instance, std::string_view parameter, Value value);
    // Sets a parameter of World scope, for the instances that declare it now and later.
    Status set(std::string_view parameter, Value value);
    // Fires the instance's bursts with that Trigger, now.
    Status trigger(Handle instance, std::string_view name);

    // Lets `seconds` pass, to the nearest flick. The result does not depend on how time is cut into
    // updates.
    Status update(double seconds);
    // Replaces the list's content with the world as it looks now.
    void collect(DrawList& list) const;

    std::size_t particle_count() const;
    Statistics statistics() const;
    // The live particles by emitter and then by birth, for tools and tests. Too slow for drawing.
    std::vector<Particle> particles(Handle instance) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace mote
