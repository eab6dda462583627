#include "runtime/machine/scalar_kernels.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mote::machine {
namespace {

using graph::Op;

double add(double a, double b) { return a + b; }
double subtract(double a, double b) { return a - b; }
double multiply(double a, double b) { return a * b; }
double divide(double a, double b) { return b == 0 ? 0 : a / b; }
double lesser(double a, double b) { return a < b ? a : b; }
double greater(double a, double b) { return a > b ? a : b; }
double absolute(double a) { return std::fabs(a); }
double round_down(double a) { return std::floor(a); }
double square_root(double a) { return a > 0 ? std::sqrt(a) : 0; }
double less(double a, double b) { return a < b ? 1 : 0; }
double equal(double a, double b) { return a == b ? 1 : 0; }
double select(double a, double b, double c) { return a == 0 ? c : b; }

double modulo(double a, double b) {
    double rest = a - b * std::floor(a / b);
    if (rest * b < 0) rest += b;
    return std::fabs(rest) < std::fabs(b) && rest * b > 0 ? rest : 0;
}

template <class... Operands>
constexpr std::size_t arity(double (*)(Operands...)) {
    return sizeof...(Operands);
}

template <auto Function, std::size_t... I>
void each_double(const Instruction& instruction, const Memory& memory, std::size_t count,
                 std::index_sequence<I...> /*operands*/) {
    const std::array in{memory.read(instruction.operands[I])...};
    Word* out = memory.write(instruction.result);
    for (std::size_t i = 0; i < count; ++i) put_double(out, i, Function(in[I].as_double(i)...));
}

template <auto Function>
void lanewise(const Instruction& instruction, const Memory& memory, std::size_t count) {
    each_double<Function>(instruction, memory, count, std::make_index_sequence<arity(Function)>{});
}

void narrow(const Instruction& instruction, const Memory& memory, std::size_t count) {
    const Lanes in = memory.read(instruction.operands[0]);
    Word* out = memory.write(instruction.result);
    for (std::size_t i = 0; i < whole_groups(count); ++i) {
        out[i] = std::bit_cast<Word>(static_cast<float>(in.as_double(i)));
    }
}

void widen(const Instruction& instruction, const Memory& memory, std::size_t count) {
    const Lanes in = memory.read(instruction.operands[0]);
    Word* out = memory.write(instruction.result);
    for (std::size_t i = 0; i < count; ++i) put_double(out, i, in.as_float(i));
}

void remainder(const Instruction& instruction, const Memory& memory, std::size_t count) {
    const Lanes dividends = memory.read(instruction.operands[0]);
    const Lanes divisors = memory.read(instruction.operands[1]);
    Word* out = memory.write(instruction.result);
    for (std::size_t i = 0; i < whole_groups(count); ++i) {
        const double rest = modulo(dividends.bits(i), divisors.as_float(i));
        out[i] = std::bit_cast<Word>(static_cast<float>(rest));
    }
}

void search(const Instruction& instruction, const Memory& memory, std::size_t count) {
    const graph::Table& table = memory.tables[instruction.table];
    const Lanes in = memory.read(instruction.operands[0]);
    Word* out = memory.write(instruction.result);
    for (std::size_t i = 0; i < whole_groups(count); ++i) {
        const float wanted = in.as_float(i);
        // Not std::upper_bound, which may assume that the table is sorted; a file's need not be.
        std::size_t passed = 0;
        for (std::size_t step = std::bit_floor(table.size()); step > 0; step /= 2) {
            const std::size_t next = passed + step;
            if (next <= table.size() && std::bit_cast<float>(table[next - 1]) <= wanted) {
                passed = next;
            }
        }
        out[i] = std::bit_cast<Word>(static_cast<float>(passed));
    }
}

}  // namespace

void add_scalar_kernels(Kernels& kernels) {
    const auto set = [&kernels](Opcode opcode, Kernel kernel) {
        kernels.instructions[static_cast<std::size_t>(opcode)] = kernel;
    };
    set(on_doubles(Op::Add), lanewise<add>);
    set(on_doubles(Op::Subtract), lanewise<subtract>);
    set(on_doubles(Op::Multiply), lanewise<multiply>);
    set(on_doubles(Op::Divide), lanewise<divide>);
    set(on_doubles(Op::Modulo), lanewise<modulo>);
    set(on_doubles(Op::Min), lanewise<lesser>);
    set(on_doubles(Op::Max), lanewise<greater>);
    set(on_doubles(Op::Abs), lanewise<absolute>);
    set(on_doubles(Op::Floor), lanewise<round_down>);
    set(on_doubles(Op::Sqrt), lanewise<square_root>);
    set(on_doubles(Op::Less), lanewise<less>);
    set(on_doubles(Op::Equal), lanewise<equal>);
    set(on_doubles(Op::Select), lanewise<select>);
    set(on_doubles(Op::Widen), widen);
    set(on_floats(Op::Narrow), narrow);
    set(on_floats(Op::Remainder), remainder);
    set(on_floats(Op::Search), search);
}

}  // namespace mote::machine
