// Each operation's GLSL in a vertex shader, against its kernel.
#include "runtime/machine/machine.hpp"
#include "runtime/shading/particles.hpp"
#include "system/float_mode.hpp"
#include "tests/gl/screen.hpp"

namespace mote::test {
namespace {

using graph::Node;
using graph::Op;
using graph::Type;
using graph::Word;

constexpr std::uint32_t result_column = 3, record_words = 8;

// The operation on the first columns. A pair gives its first part plus twice its second.
graph::Program program_of(const graph::OpInfo& op) {
    graph::Program program;
    const auto add = [&program](Node node) {
        program.nodes.push_back(node);
        return static_cast<graph::NodeId>(program.nodes.size() - 1);
    };
    Node node{op.op, op.result};
    for (std::uint32_t i = 0; i < op.arity; ++i)
        node.slots[i] = add(Node::of_input({graph::Input::Column, i}, op.operands[i]));
    graph::NodeId result = add(node);
    if (op.result == Type::Pair) {
        const graph::NodeId first = add({Op::First, Type::Float, {result}}),
                            second = add({Op::Second, Type::Float, {result}});
        result =
            add({Op::Add, Type::Float, {first, add({Op::Add, Type::Float, {second, second}})}});
    }
    program.outputs.push_back({graph::Sink::Column, result_column, result});
    return program;
}

std::vector<Word> awkward(const graph::OpInfo& op, std::size_t operand) {
    if (operand >= op.arity) return {0};
    if (op.operands[operand] == Type::Bits)
        return {0, 1, 7, 255, 0x00FFFFFF, 0x80000000, 0x9E3779B1, 0xFFFFFFFF};
    std::vector<Word> all;
    for (const float value : {0.0F, -0.0F, 1e-6F, 0.003F, 0.19F, 0.25F, 0.5F, 1.0F, -1.0F, -0.3F,
                              1.5F, 2.0F, -2.0F, 2.5F, 3.0F, -7.25F, 90.0F, -200.0F, 1023.625F}) {
        if (op.op != Op::Remainder || value == std::floor(value))
            all.push_back(std::bit_cast<Word>(value));
    }
    return all;
}

Word by_kernel(const machine::Routine& routine, std::span<const graph::Table> tables,
               const Word* operands) {
    const system::FloatMode mode;
    std::array<Word, 4 * machine::group> columns{};
    for (std::size_t i = 0; i < 3; ++i) columns[i * machine::group] = operands[i];
    machine::Machine machine;
    machine.load(routine, tables);
    machine.run_once();
    machine.run_each(1, columns.data(), machine::group);
    return columns[result_column * machine::group];
}

}  // namespace

TEST_CASE("Each operation on the card gives what its kernel gives", "[slow]") {
    Screen screen(8, {Storage::Bytes, GENERATE(false, true)});
    const std::shared_ptr<Simulator> simulator = screen.renderer.simulator();
    std::vector<graph::Table> tables(1);
    for (int i = 0; i < 2500; ++i)
        tables[0].push_back(std::bit_cast<Word>(static_cast<float>(i) * 0.25F - 3));
    const shading::RecordLayout layout{
        .fixed_span = 1000, .first_of_programs = 2, .words = record_words};

    for (std::size_t number = 0; number < graph::stored_op_count; ++number) {
        const graph::OpInfo& op = info(static_cast<Op>(number));
        // The parts of a pair are tested with Curl, and a double is a float there.
        if (op.arity == 0 || op.op == Op::Texel || op.operands[0] == Type::Pair ||
            op.op == Op::Narrow || op.op == Op::Widen)
            continue;
        CAPTURE(op.name);
        const graph::Program program = program_of(op);
        GpuEmitter emitter{.words = record_words, .tables = {}, .updates = {}, .looks = {}};
        shading::ParticleTranslator(layout, tables, emitter)
            .add_update(program, {}, shading::Given::held);
        std::vector<Word> records;
        for (const Word a : awkward(op, 0)) {
            for (const Word b : awkward(op, 1)) {
                for (const Word c : awkward(op, 2))
                    records.insert(records.end(), {0, 0, a, b, c, 0, 0, 0});
            }
        }
        const Result<std::shared_ptr<GpuRing>> ring = simulator->make_ring(emitter);
        if (!ring) FAIL(ring.error().message);
        REQUIRE((*ring)->make_room(records.size() / record_words));
        (*ring)->add(records);
        (*ring)->update(emitter.updates.front(), std::array<Word, shading::Given::held>{});
        REQUIRE((*ring)->read(0, records));

        const machine::Routine routine = machine::link(program, {});
        for (std::size_t i = 2; i < records.size(); i += record_words) {
            const Word expected = by_kernel(routine, tables, &records[i]),
                       found = records[i + result_column];
            const auto number_of = [](Word bits) {
                return static_cast<double>(std::bit_cast<float>(bits));
            };
            const bool agrees =
                op.result == Type::Bits
                    ? found == expected
                    : std::abs(number_of(found) - number_of(expected)) <=
                          1e-4 * std::abs(number_of(expected)) + (op.op == Op::Curl    ? 5e-3
                                                                  : op.op == Op::Decay ? 0
                                                                                       : 2e-5);
            if (!agrees)
                FAIL(number_of(records[i])
                     << ", " << number_of(records[i + 1]) << ", " << number_of(records[i + 2])
                     << " give " << number_of(found) << ", not " << number_of(expected));
        }
    }
}

}  // namespace mote::test
