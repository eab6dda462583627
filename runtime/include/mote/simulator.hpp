// Particles that live on the graphics card. A game only passes a renderer's simulator to
// World::set_simulator. The rest is for those who write a renderer.
#pragma once

#include <cstdint>
#include <memory>
#include <mote/result.hpp>
#include <span>
#include <vector>

namespace mote {

enum class GpuUse : std::uint8_t {
    AsWritten,  // the emitters with Simulation="Gpu"
    WhereverPossible,
};

// Part of a vertex shader, for GLSL 3.30 and GLSL ES 3.00. It is made from the effect's verified
// programs, and holds no text of the effect's author.
//
// It reads a particle's record from the attributes at 0 and on, each a uvec4; the numbers that it
// is given, from `uniform uvec4 given[]`; and GpuEmitter::tables, from `uniform usampler2D tables`.
struct GpuProgram {
    std::string glsl;
    std::uint64_t id = 0;  // of that text
};

struct GpuEmitter {
    static constexpr std::size_t most_words = 60;  // OpenGL ES promises 15 outputs of four
    static constexpr std::size_t table_width = 2048;

    std::size_t words = 0;              // of a record; a multiple of 4
    std::vector<std::uint32_t> tables;  // whole rows
    // Each has a `main` that writes the new record to `next0`, `next1` and so on.
    std::vector<GpuProgram> updates;
    // One for each way in which it is drawn. It defines `bool find_look(int which, out Look look)`,
    // which is false for the dead, and that type.
    std::vector<GpuProgram> looks;
};

// The records of one emitter of one instance, from the oldest on.
class GpuRing {
public:
    virtual ~GpuRing() = default;

    virtual Status make_room(std::size_t more_records) = 0;
    virtual void add(std::span<const std::uint32_t> records) = 0;  // for which there is room
    virtual void drop_oldest(std::size_t records) = 0;
    // Runs one of GpuEmitter::updates on them all.
    virtual void update(const GpuProgram& program, std::span<const std::uint32_t> given) = 0;
    virtual Status read(std::size_t first, std::span<std::uint32_t> records) const = 0;
};

// It is called on the thread that called the world. A ring may be destroyed at any time.
class Simulator {
public:
    virtual ~Simulator() = default;

    // Called before each series of other calls. It fails from the first failure of any on, and the
    // world then goes on without it.
    virtual Status check() = 0;
    virtual Result<std::shared_ptr<GpuRing>> make_ring(const GpuEmitter& emitter) = 0;
};

// What a Batch stands for whose particles live on the card.
struct GpuItems {
    const GpuRing* ring = nullptr;
    const GpuProgram* program = nullptr;  // one of GpuEmitter::looks
    std::span<const std::uint32_t> given{};
    std::size_t looks = 1;  // that each particle draws, one after the other
};

}  // namespace mote
