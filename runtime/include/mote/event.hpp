// What a world tells the game.
#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <string_view>

namespace mote {

// Names one playing instance. A stale or default handle is harmless: calls with it do nothing.
struct Handle {
    std::uint32_t slot = 0;
    std::uint32_t generation = 0;

    bool operator==(const Handle&) const = default;
};

enum class EventKind : std::uint8_t {
    Authored,  // a Cue; or an OnBirth, OnDeath or OnCollide with an Event
    Finished,  // the instance is gone. Each sends exactly one, however it ends
};

struct Event {
    EventKind kind = EventKind::Finished;
    Handle instance;
    std::uint64_t user_data = 0;  // the instance's
    double time = 0;              // seconds on the instance's clock
    glm::vec3 position{0};        // the particle's, or a finished instance's, in the world's frame

    // Of an authored event.
    std::string_view name{};  // null-terminated, and valid for as long as the event is
    std::uint32_t emitter = 0;
    std::uint32_t particle = 0;  // its id
    glm::vec3 velocity{0};       // at a collision, as it arrived
    glm::vec3 normal{0};         // of the surface that it hit; else 0
    float value = 0;             // its Value
};

}  // namespace mote
