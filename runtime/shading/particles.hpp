// Turns step and look programs into GLSL, for particles that live on the card.
#pragma once

#include <map>
#include <mote/simulator.hpp>

#include "runtime/graph/graph.hpp"

namespace mote::shading {

// Which word of a particle's record holds what. It begins with the id and the birth, as its columns
// do on the processor.
struct RecordLayout {
    std::uint32_t axes = 2;
    bool wide = false;  // a time takes two words
    std::optional<std::uint32_t> span{};
    graph::Flicks fixed_span = 0;
    std::uint32_t first_of_programs = 0;
    graph::Body body{};  // counted among all words
    // If it can be killed: how many seconds into the present step that happens; else `never`.
    std::optional<std::uint32_t> ends{};
    // With colliders: its mean velocity through a step in which it is near one, and else 0. Its
    // position is then already that of the step's end.
    std::optional<std::uint32_t> drift{};
    std::uint32_t words = 0;

    static constexpr float never = 1e30F;
};

// The words of `given`. All that a program holds follows them.
struct Given {
    static constexpr std::uint32_t now = 0;                            // in flicks: two words
    static constexpr std::uint32_t step_elapsed = 2, step_length = 3;  // in seconds
    static constexpr std::uint32_t shift = 4;                          // added to a look's place
    static constexpr std::uint32_t held = 8;
};

// The programs read only a particle's own inputs, and Input::Held with the number of a word of
// `given`, which has that many: a multiple of 4.
class ParticleTranslator {
public:
    // It adds the tables that the programs read to the emitter's.
    ParticleTranslator(const RecordLayout& layout, std::span<const graph::Table> tables,
                       GpuEmitter& out)
        : layout_(layout), tables_(tables), out_(out) {}

    void add_update(const graph::Program& program, std::span<const graph::Collider> colliders,
                    std::size_t given);
    void add_looks(std::span<const graph::Program> looks, bool is_mesh, std::size_t given);

private:
    class Body;

    std::string head(std::size_t given) const;
    std::string table_text(std::size_t table);

    const RecordLayout& layout_;
    std::span<const graph::Table> tables_;
    GpuEmitter& out_;
    std::map<std::size_t, std::size_t> table_starts_;
    std::size_t entries_ = 0;  // of all those
};

}  // namespace mote::shading
