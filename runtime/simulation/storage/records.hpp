// The small things that the parts of the simulation hand to each other.
#pragma once

#include <algorithm>
#include <glm/vec3.hpp>

#include "runtime/memory/array.hpp"
#include "runtime/simulation/plan/plan.hpp"

namespace mote::simulation {

struct Birth {
    Flicks time;
    Word id;
    std::uint32_t index, count;     // within its burst, population or child burst
    Word key = 0;                   // graph::Input::Kin
    std::uint32_t member = 0;       // of its group
    Word link = Layout::no_link;    // or, of a child, its parent as a Track names it
    Word strand = 0;                // graph::Input::Strand
    const float* parent = nullptr;  // a child's graph::Inherited values
};

// Of a group's first member, where groups are counted.
struct Death {
    Flicks time;
    Flicks birth;
    Word id;  // the group's
};

// Children that are about to be born of one event.
struct ChildBurst {
    Flicks time;
    std::uint32_t child, parent;  // emitters
    Word parent_id;
    std::uint32_t event;
    std::uint32_t count;
    Word key;
    std::size_t values;    // where the parent's begin, in EventResults::inherited
    Word source = 0;       // of a single child: the ribbon that it joins
    bool thinned = false;  // the quality has removed some of the parents, and spares these
    Flicks delay = 0;      // since the event
    bool is_nest = false;  // `child` is the number of a nest

    template <class Archive>
    void transfer(Archive& archive) {
        archive(time, parent, parent_id, event, count, key, source, thinned);
    }
};

// Where a particle that others follow is at an interval's end, or where it died.
struct Track {
    Word leader;
    bool has_died;
    Flicks time;
    glm::vec3 place, velocity;

    // Those of two emitters are a long way apart.
    static Word name_of(std::uint32_t emitter, Word id) { return id + emitter * 0x9E3779B1; }
};

// For a child that has no real parent: a white one of size 0, at rest at that place.
inline void make_plain_parent(const EmitterPlan& child, glm::vec3 place, glm::vec3 normal,
                              Array<float>& values) {
    values.assign(std::max(child.inherited, graph::Inherited::size), 0);
    std::ranges::copy(std::array{place.x, place.y, place.z}, &values[graph::Inherited::position]);
    std::ranges::copy(std::array{normal.x, normal.y, normal.z}, &values[graph::Inherited::normal]);
    std::fill_n(&values[graph::Inherited::color], 4, 1.0F);
}

// For the game.
struct Message {
    Flicks time = 0;
    std::uint32_t emitter = 0, event = 0;
    Word id = 0;
    glm::vec3 position{0}, velocity{0}, normal{0};
    std::uint32_t name = 0;  // in the effect's events
    float value = 0;
};

// What events lead to, while an instance's emitters pass the same time one after the other.
struct EventResults {
    EventResults(Array<Message>* messages, Allocator memory)
        : outbox(messages), children(memory), inherited(memory), tracks(memory) {}

    void forget_children() {
        children.clear();
        inherited.clear();
        tracks.clear();
    }
    const Track* find_track(Word leader) const {
        const auto found = std::ranges::lower_bound(tracks, leader, {}, &Track::leader);
        return found != tracks.end() && found->leader == leader ? &*found : nullptr;
    }

    Array<Message>* outbox;      // null if the game is not told
    Array<ChildBurst> children;  // parents add them, and each child emitter picks out its own
    Array<float> inherited;
    Array<Track> tracks;  // by leader
};

// Something that happens to a particle within the present step.
struct Occurrence {
    // The first four are graph::Occasion's. A Kill is a death that is not of old age. A Look is for
    // a Track.
    enum class Kind : std::uint8_t { Birth, Death, Collision, Life, Kill, Look };

    Flicks time = 0;
    std::uint32_t lane = 0;
    Kind kind = Kind::Birth;
    std::uint8_t which = 0;  // the collider, or the Life event
    glm::vec3 normal{0};

    template <class Archive>
    void transfer(Archive& archive) {
        archive(time, lane, kind, which, normal);
    }
};

// A straight piece of the path of a particle that is near a collider. Being straight, it cannot
// bulge through a wall.
struct PathPiece {
    Flicks begin = 0, end = 0;
    std::uint32_t lane = 0;
    float contact = graph::Contact::guided;
    glm::vec3 from{0}, to{0};
    glm::vec3 first_velocity{0}, last_velocity{0};

    template <class Archive>
    void transfer(Archive& archive) {
        archive(begin, end, lane, contact, from, to, first_velocity, last_velocity);
    }
};

// What is known of the present step as soon as it is entered, and takes effect as the clock passes.
struct StepSchedule {
    explicit StepSchedule(Allocator memory) : pieces(memory), occurrences(memory) {}

    void clear() {
        pieces.clear();
        occurrences.clear();
    }

    Array<PathPiece> pieces;  // by lane and then by time
    Array<Occurrence> occurrences;
};

}  // namespace mote::simulation
