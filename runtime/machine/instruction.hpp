// The machine's instructions, and the memory that they work on.
#pragma once

#include <cmath>
#include <cstring>

#include "runtime/graph/program.hpp"

namespace mote::machine {

using graph::Word;

// Kernels work on whole groups of lanes, so every array of lanes has a group of slack at its end.
inline constexpr std::size_t group = 16;
// Lanes that run through a routine together: enough to hide the dispatch, few enough for L1.
inline constexpr std::size_t block = 512;

constexpr std::size_t whole_groups(std::size_t lanes) {
    return (lanes + group - 1) / group * group;
}

enum class Bank : std::uint8_t {
    Constant,  // one group of equal lanes, like Uniform
    Uniform,   // the same for all particles of an instance
    Narrow,    // a block of one-word lanes
    Wide,      // a block of two-word lanes: doubles and pairs
    Column,    // the particles' own storage
};

inline constexpr std::size_t bank_count = 5;
inline constexpr std::size_t uniform_words = 2 * group;

struct Operand {
    Bank bank = Bank::Constant;
    std::uint32_t index = 0;

    bool varies() const { return bank > Bank::Uniform; }
    bool operator==(const Operand&) const = default;
};

// A stride of 0 lets one kernel serve uniform and varying operands alike.
struct Lanes {
    const Word* words = nullptr;
    std::size_t stride = 0;  // words from one lane to the next

    Word bits(std::size_t lane) const { return words[lane * stride]; }
    float as_float(std::size_t lane) const { return std::bit_cast<float>(bits(lane)); }
    // With 0 for NaN, infinity and -0.
    float as_finite(std::size_t lane) const {
        return std::isfinite(as_float(lane)) ? as_float(lane) + 0.0F : 0;
    }
    double as_double(std::size_t lane) const {
        double value = 0;
        std::memcpy(&value, words + lane * stride, sizeof value);
        return value;
    }
};

inline void put_double(Word* lanes, std::size_t lane, double value) {
    std::memcpy(lanes + 2 * lane, &value, sizeof value);
}

struct Memory {
    std::array<Word*, bank_count> base{};  // the Constant bank's is unused
    // A cache line apart, or a load would wait for a store to the same place in another 4 KiB page.
    std::array<std::size_t, bank_count> pitch{uniform_words, uniform_words, block + 16,
                                              2 * block + 16, 0};
    const Word* constants = nullptr;
    std::span<const graph::Table> tables;

    Word* write(Operand to) const {
        const auto bank = static_cast<std::size_t>(to.bank);
        return base[bank] + to.index * pitch[bank];
    }

    Lanes read(Operand from) const {
        static constexpr std::array<std::size_t, bank_count> stride{0, 0, 1, 2, 1};
        if (from.bank == Bank::Constant) return {constants + from.index * uniform_words, 0};
        return {write(from), stride[static_cast<std::size_t>(from.bank)]};
    }
};

// Names a kernel: an operation on floats, the same on doubles, or one of the machine's own.
enum class Opcode : std::uint8_t {
    MultiplyAdd = 2 * graph::stored_op_count,  // a b + c, rounded twice as the two would be
    MixByRamp,                                 // Mix(a, b, Ramp(c, d, e)): a curve's segment
    FetchScaled,                               // Fetch(a b)
    StoreFloat,                                // with 0 for NaN, infinity and the tiny
    StoreBits,
};

inline constexpr std::size_t opcode_count = static_cast<std::size_t>(Opcode::StoreBits) + 1;

constexpr Opcode on_floats(graph::Op op) { return static_cast<Opcode>(op); }
constexpr Opcode on_doubles(graph::Op op) {
    return static_cast<Opcode>(graph::stored_op_count + static_cast<std::size_t>(op));
}

constexpr Opcode opcode_of(const graph::Node& node) {
    return node.type == graph::Type::Double ? on_doubles(node.op) : on_floats(node.op);
}

struct Instruction {
    Opcode opcode{};
    std::uint32_t table = 0;
    Operand result;
    std::array<Operand, 5> operands{};
};

// Computes at least `count` lanes. The result may be one of the operands.
using Kernel = void (*)(const Instruction&, const Memory&, std::size_t count);

}  // namespace mote::machine
