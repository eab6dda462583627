// How worlds are made, and instances spawned and moved.
#pragma once

#include <glm/ext/quaternion_float.hpp>
#include <memory_resource>
#include <mote/host.hpp>
#include <mote/value.hpp>
#include <optional>
#include <string>
#include <vector>

namespace mote {

struct WorldOptions {
    // Seconds. Where time cannot be skipped exactly, one update simulates at most this much, and
    // drops the rest.
    double max_catch_up = 10;
    // Live particles in the whole world. An instance's births are dropped while those of its own
    // and higher priorities fill this. If the world is still over it, particles are removed: from
    // the lowest priority, there from the latest instance, and there the oldest. Particles that
    // lead to an event are exempt from both, up to 100,000 beyond this.
    std::size_t max_particles = 16'000'000;

    std::pmr::memory_resource* memory = nullptr;  // null for new and delete; never used by two
                                                  // threads at once
    TaskSystem* tasks = nullptr;                  // null to work on the calling thread
    CollisionWorld* collisions = nullptr;         // null if a HostCollider hits nothing
    Profiler* profiler = nullptr;

    // The terms of a 2D game. All places, velocities and angles of its 2D effects are given and
    // returned in them, and each effect still looks as its author saw it.
    bool y_up = false;
    double units_per_pixel = 1;  // taken as 1 unless it is from 1e-9 to 1e9
};

// What lights meshes, and sprites that have Lighting. Colours multiply stored sRGB values.
struct Light {
    // The way that it shines. In 2D, z points to the viewer. Unless given it goes along with the
    // viewer, and comes from their upper left.
    std::optional<glm::vec3> direction{};
    glm::vec3 color{0.65F};
    glm::vec3 ambient{0.35F};
};

// Instances that are paused and slowed together, such as those of the level and those of the menu.
enum class Group : std::uint32_t {};

struct ParameterValue {
    std::string name;
    Value value;
};

// Where a HostEmitter's particles may be born: from the instance's place, before it is turned and
// scaled.
struct ShapePoint {
    glm::vec3 position{0};
    glm::vec3 normal{0};  // for Direction="Outward"; 0 for away from the instance's place
    Color color{255, 255, 255, 255};
};

struct NamedShape {
    std::string_view emitter;
    std::span<const ShapePoint> points;
};

// All of it applies before the first birth.
struct SpawnOptions {
    glm::vec3 position{0};
    float angle = 0;        // degrees from +x towards +y; in 3D about y, from +x towards -z
    glm::vec3 scale{1};     // a negative axis mirrors
    glm::vec3 velocity{0};  // units a second: what the first particles may inherit
    std::optional<std::uint64_t> seed{};       // different for each spawn unless given
    std::vector<ParameterValue> parameters{};  // as by World::set
    glm::quat orientation{1, 0, 0, 0};         // in 3D: turns the effect after `angle` has
    int layer = 0;                             // added to its emitters' layers
    int priority = 0;                          // for WorldOptions::max_particles
    Group group{};
    std::uint64_t user_data = 0;  // comes back in its events
    bool persistent = false;      // stays, even with nothing left to play, until it is stopped
    Color tint{255, 255, 255, 255};
    std::span<const NamedShape> shapes{};  // as by World::set_shape
};

struct MoveOptions {
    std::optional<float> angle{};         // degrees; turns the shorter way. Unchanged unless given
    std::optional<glm::vec3> velocity{};  // what particles inherit, until the next move; unless
                                          // given, the distance moved over the update's length
    std::optional<glm::quat> orientation{};  // in 3D. Unchanged unless given
};

}  // namespace mote
