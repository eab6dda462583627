// Enough of an effect to read its saved state without it, and to tell what an edit has changed.
// Snapshots hold outlines, so how their hashes are made is part of that format.
#pragma once

#include "runtime/simulation/plan/layout.hpp"

namespace mote::simulation {

// Hashes of a formula. They do not depend on where its parts stand in a file.
struct Signature {
    std::uint64_t exact = 0;
    std::uint64_t form = 0;  // without its constants

    template <class Archive>
    void transfer(Archive& archive) {
        archive(exact, form);
    }
};

struct EmitterOutline {
    std::uint64_t name = 0;  // with its place among those of that name
    // Of all that says when its particles are born and die, and what links them. If they are
    // stepped, also of how they set out.
    std::uint64_t births = 0;
    Contents contents;
    std::vector<Signature> columns;  // the programs'; each `exact` differs
    std::uint32_t held = 0;
    std::uint64_t latch = 0;
    std::uint32_t nest = 0;

    template <class Archive>
    void transfer(Archive& archive) {
        archive(name, births, contents, columns, held, latch, nest);
        archive.require(columns.size() == contents.of_programs && held <= graph::limits::held);
    }
};

struct ParameterOutline {
    std::uint64_t name = 0;  // ParameterId::hash
    ValueType type = ValueType::Number;

    bool operator==(const ParameterOutline&) const = default;
    template <class Archive>
    void transfer(Archive& archive) {
        archive(name, type);
    }
};

struct EffectOutline {
    std::vector<ParameterOutline> parameters;
    std::vector<EmitterOutline> emitters;
    std::vector<std::uint64_t> nests;  // of each one's name and place, and how it begins

    template <class Archive>
    void transfer(Archive& archive) {
        archive(parameters, emitters, nests);
        archive.require(emitters.size() <= graph::limits::emitters);
    }
};

// Gives signatures to the nodes of an effect's programs.
class Signer {
public:
    explicit Signer(const graph::Effect& effect);

    // `columns` has a signature for each that the program reads.
    std::vector<Signature> sign(const graph::Program& program,
                                std::span<const Signature> columns = {}) const;

private:
    std::uint64_t identify(graph::InputRef from) const;

    std::vector<std::uint64_t> tables_, parameters_;
};

EffectOutline outline_of(const graph::Effect& effect);

}  // namespace mote::simulation
