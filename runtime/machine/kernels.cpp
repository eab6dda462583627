#include "runtime/machine/kernels.hpp"

#include <cstring>
#include <utility>

#include "runtime/machine/scalar_kernels.hpp"
#include "system/hints.hpp"

// Highway compiles the rest of this file once for each instruction set. A group is sixteen lanes,
// so sets with wider or scalable vectors would add nothing, nor would the extensions of AVX-512.
// A WebAssembly module cannot choose as it runs.
#ifndef __wasm__
#define HWY_COMPILE_ALL_ATTAINABLE
#endif
#define HWY_DISABLED_TARGETS ((HWY_AVX3 - 1) | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/machine/kernels.cpp"
#include <hwy/foreach_target.h>

#include "runtime/machine/liquid-inl.hpp"
#include "runtime/machine/lives-inl.hpp"
#include "runtime/machine/math-inl.hpp"
#include "runtime/machine/noise-inl.hpp"
#include "runtime/machine/pack-inl.hpp"
#include "runtime/machine/runs-inl.hpp"
#include "runtime/machine/screen-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace mote::machine::HWY_NAMESPACE {
namespace {

using graph::Op;

template <class... Operands>
constexpr std::size_t arity(Floats (*)(Operands...)) {
    return sizeof...(Operands);
}

struct AnyOperand {
    Lanes lanes;
    HWY_INLINE Floats operator[](std::size_t lane) const { return load(lanes, lane); }
};

struct UniformOperand {
    Floats value;
    HWY_INLINE Floats operator[](std::size_t /*lane*/) const { return value; }
};

struct VaryingOperand {
    const Word* words;
    HWY_INLINE Floats operator[](std::size_t lane) const { return load({words, 1}, lane); }
};

// A simple operation is bound by its loads and stores, so it gets a loop for each mix of uniform
// and varying operands. The others are not worth the code.
template <auto Function, bool Simple, class... Known>
HWY_INLINE void each_vector(const Instruction& instruction, const Memory& memory, std::size_t count,
                            Known... known) {
    if constexpr (sizeof...(known) == arity(Function)) {
        Word* out = memory.write(instruction.result);
        MOTE_UNROLL(2)
        for (std::size_t i = 0; i < count; i += width) store(Function(known[i]...), out + i);
    } else {
        const Lanes next = memory.read(instruction.operands[sizeof...(known)]);
        if constexpr (!Simple) {
            each_vector<Function, Simple>(instruction, memory, count, known..., AnyOperand{next});
        } else if (next.stride == 0) {
            each_vector<Function, Simple>(instruction, memory, count, known...,
                                          UniformOperand{load(next, 0)});
        } else {
            each_vector<Function, Simple>(instruction, memory, count, known...,
                                          VaryingOperand{next.words});
        }
    }
}

template <auto Function>
void simple(const Instruction& instruction, const Memory& memory, std::size_t count) {
    each_vector<Function, true>(instruction, memory, count);
}

template <auto Function>
void lanewise(const Instruction& instruction, const Memory& memory, std::size_t count) {
    each_vector<Function, false>(instruction, memory, count);
}

void curl_pair(const Instruction& instruction, const Memory& memory, std::size_t count) {
    const Lanes x = memory.read(instruction.operands[0]);
    const Lanes y = memory.read(instruction.operands[1]);
    const Lanes phase = memory.read(instruction.operands[2]);
    Word* out = memory.write(instruction.result);
    for (std::size_t i = 0; i < count; i += width) {
        const Flow flow = curl(load(x, i), load(y, i), load(phase, i));
        store(flow.x, out + 2 * i);
        store(flow.y, out + 2 * i + width);
    }
}

template <std::size_t Which>
void part_of_pair(const Instruction& instruction, const Memory& memory, std::size_t count) {
    Lanes part = memory.read(instruction.operands[0]);
    part.words += Which * width;
    Word* out = memory.write(instruction.result);
    for (std::size_t i = 0; i < count; i += width) store(load(part, i), out + i);
}

// The linker fuses a curve's segment only where the key that it leads to is the same for all.
void curve_segment(const Instruction& instruction, const Memory& memory, std::size_t count) {
    const auto any = [&](std::size_t i) {
        return AnyOperand{memory.read(instruction.operands[i])};
    };
    const auto uniform = [&](std::size_t i) HWY_ATTR { return UniformOperand{any(i)[0]}; };
    each_vector<mix_by_ramp, false>(instruction, memory, count, any(0), uniform(1), any(2),
                                    uniform(3), uniform(4));
}

// Reads the table a lane at a time, which beats the gather instructions even with AVX-512.
template <bool Scaled>
void fetch(const Instruction& instruction, const Memory& memory, std::size_t count) {
    const graph::Table& table = memory.tables[instruction.table];
    const Word* entries = table.data();
    const auto last = static_cast<float>(table.size() - 1);
    const Lanes in = memory.read(instruction.operands[0]);
    const Lanes scale = memory.read(instruction.operands[Scaled ? 1 : 0]);
    Word* out = memory.write(instruction.result);
    for (std::size_t i = 0; i < count; i += width) {
        const Floats place = Scaled ? load(in, i) * load(scale, i) : load(in, i);
        // Adding 2^23 rounds to a whole number, and leaves it in the low bits.
        const Words index = bits_of(clamp(place, 0, last) + all(0x1p23F)) & all_words(0x7FFFFF);
        hn::StoreU(index, WordTag{}, out + i);
    }
    // Two at a time, which halves the loads and stores that are not the table's.
    const std::size_t end = (count + width - 1) / width * width;
    MOTE_UNROLL(4)
    for (std::size_t i = 0; i + 1 < end; i += 2) {
        std::uint64_t pair = 0;
        std::memcpy(&pair, out + i, sizeof pair);
        pair = entries[static_cast<Word>(pair)] | std::uint64_t{entries[pair >> 32]} << 32;
        std::memcpy(out + i, &pair, sizeof pair);
    }
    if (end % 2 != 0) out[end - 1] = entries[out[end - 1]];
}

void sample(const Instruction& instruction, const Memory& memory, std::size_t count) {
    const graph::Table& table = memory.tables[instruction.table];
    const auto last = static_cast<float>(table.size() - 1);
    const Lanes in = memory.read(instruction.operands[0]);
    Word* out = memory.write(instruction.result);
    for (std::size_t i = 0; i < count; i += width) {
        const Floats place = clamp(load(in, i), 0, 1) * all(last);
        const Words below = truncate(place);
        const Words above = truncate(lesser(to_float(below) + all(1), all(last)));
        const Words a = hn::GatherIndex(WordTag{}, table.data(), hn::BitCast(IntTag{}, below));
        const Words b = hn::GatherIndex(WordTag{}, table.data(), hn::BitCast(IntTag{}, above));
        store(between(from_bits(a), from_bits(b), place - to_float(below)), out + i);
    }
}

Kernels make_kernels() {
    const std::initializer_list<std::pair<Opcode, Kernel>> instructions{
        {on_floats(Op::Add), simple<add>},
        {on_floats(Op::Subtract), simple<subtract>},
        {on_floats(Op::Multiply), simple<multiply>},
        {on_floats(Op::Divide), simple<divide>},
        {on_floats(Op::Modulo), lanewise<modulo>},
        {on_floats(Op::Min), simple<lesser<Floats>>},
        {on_floats(Op::Max), simple<greater<Floats>>},
        {on_floats(Op::Abs), lanewise<absolute>},
        {on_floats(Op::Floor), lanewise<floor>},
        {on_floats(Op::Sqrt), lanewise<square_root>},
        {on_floats(Op::Less), simple<less>},
        {on_floats(Op::Equal), lanewise<equal>},
        {on_floats(Op::Select), simple<select>},
        {on_floats(Op::Mix), simple<mix>},
        {on_floats(Op::Ramp), simple<ramp>},
        {on_floats(Op::Sine), lanewise<sine>},
        {on_floats(Op::Atan2), lanewise<arctangent>},
        {on_floats(Op::Exp), lanewise<exponential>},
        {on_floats(Op::Log), lanewise<logarithm>},
        {on_floats(Op::Pow), lanewise<power>},
        {on_floats(Op::Decay), lanewise<decay>},
        {on_floats(Op::DecayTail), lanewise<decay_tail>},
        {on_floats(Op::Noise), lanewise<noise>},
        {on_floats(Op::Curl), curl_pair},
        {on_floats(Op::First), part_of_pair<0>},
        {on_floats(Op::Second), part_of_pair<1>},
        {on_floats(Op::ToLinear), lanewise<to_linear>},
        {on_floats(Op::ToSrgb), lanewise<to_srgb>},
        {on_floats(Op::Hash), lanewise<hash>},
        {on_floats(Op::Unit), lanewise<unit>},
        {on_floats(Op::Count), lanewise<count_of>},
        {on_floats(Op::PackRgb), lanewise<pack_rgb>},
        {on_floats(Op::PackAlpha), lanewise<pack_alpha>},
        {on_floats(Op::Fetch), fetch<false>},
        {on_floats(Op::FetchBits), fetch<false>},
        {Opcode::FetchScaled, fetch<true>},
        {Opcode::MixByRamp, curve_segment},
        {on_floats(Op::Sample), sample},
        {Opcode::MultiplyAdd, simple<multiply_add>},
        {Opcode::StoreFloat, simple<storable>},
        {Opcode::StoreBits, lanewise<same>},
    };
    Kernels kernels{width};
    for (const auto& [opcode, kernel] : instructions) {
        kernels.instructions[static_cast<std::size_t>(opcode)] = kernel;
    }
    add_scalar_kernels(kernels);
    kernels.elapsed = measure<Measure::Elapsed>;
    kernels.lifetime = measure<Measure::Lifetime>;
    kernels.progress = measure<Measure::Progress>;
    kernels.expired = expired;
    kernels.nonzero = nonzero;
    kernels.pack = pack;
    kernels.spread = spread;
    kernels.limit = limit;
    kernels.range = range;
    kernels.copy_points = copy_points;
    kernels.cull = cull;
    kernels.cull_in_3d = cull_in_3d;
    kernels.project = project;
    kernels.headings = headings;
    kernels.liquid = {{{liquid::measure_pressure<false>, liquid::apply_pressure<false>},
                       {liquid::measure_pressure<true>, liquid::apply_pressure<true>}}};
    return kernels;
}

const Kernels* target_kernels() {
    static const Kernels kernels = make_kernels();
    return &kernels;
}

}  // namespace
}  // namespace mote::machine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mote::machine {

HWY_EXPORT(target_kernels);

const Kernels& best_kernels() { return *HWY_DYNAMIC_DISPATCH(target_kernels)(); }

}  // namespace mote::machine
#endif
