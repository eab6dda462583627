#include "runtime/graph/operations.hpp"

namespace mote::graph {
namespace {

using enum Type;

constexpr OpInfo arithmetic(Op op, std::string_view name, std::uint8_t arity) {
    return {op, name, arity, Float, {Float, Float, Float}, true};
}

constexpr OpInfo on_floats(Op op, std::string_view name, std::uint8_t arity, Type result = Float) {
    return {op, name, arity, result, {Float, Float, Float}};
}

constexpr OpInfo on_table(Op op, std::string_view name, Type result = Float) {
    return {op, name, 1, result, {Float}, false, true};
}

constexpr std::array<OpInfo, stored_op_count> operations{{
    on_floats(Op::Constant, "constant", 0),
    on_floats(Op::Input, "input", 0),
    arithmetic(Op::Add, "add", 2),
    arithmetic(Op::Subtract, "subtract", 2),
    arithmetic(Op::Multiply, "multiply", 2),
    arithmetic(Op::Divide, "divide", 2),
    arithmetic(Op::Modulo, "modulo", 2),
    arithmetic(Op::Min, "min", 2),
    arithmetic(Op::Max, "max", 2),
    arithmetic(Op::Abs, "abs", 1),
    arithmetic(Op::Floor, "floor", 1),
    arithmetic(Op::Sqrt, "sqrt", 1),
    arithmetic(Op::Less, "less", 2),
    arithmetic(Op::Equal, "equal", 2),
    arithmetic(Op::Select, "select", 3),
    {Op::Narrow, "narrow", 1, Float, {Double}},
    on_floats(Op::Widen, "widen", 1, Double),
    on_floats(Op::Mix, "mix", 3),
    on_floats(Op::Ramp, "ramp", 3),
    on_floats(Op::Sine, "sine", 1),
    on_floats(Op::Atan2, "atan2", 2),
    on_floats(Op::Exp, "exp", 1),
    on_floats(Op::Pow, "pow", 2),
    on_floats(Op::Decay, "decay", 1),
    on_floats(Op::DecayTail, "decay_tail", 2),
    on_floats(Op::Noise, "noise", 3),
    on_floats(Op::Curl, "curl", 3, Pair),
    {Op::First, "first", 1, Float, {Pair}},
    {Op::Second, "second", 1, Float, {Pair}},
    on_floats(Op::ToLinear, "to_linear", 1),
    on_floats(Op::ToSrgb, "to_srgb", 1),
    {Op::Hash, "hash", 2, Bits, {Bits, Bits}},
    {Op::Unit, "unit", 1, Float, {Bits}},
    {Op::Count, "count", 1, Float, {Bits}},
    {Op::Remainder, "remainder", 2, Float, {Bits, Float}},
    on_floats(Op::PackRgb, "pack_rgb", 3, Bits),
    {Op::PackAlpha, "pack_alpha", 2, Bits, {Bits, Float}},
    on_table(Op::Fetch, "fetch"),
    on_table(Op::FetchBits, "fetch_bits", Bits),
    on_table(Op::Search, "search"),
    on_table(Op::Sample, "sample"),
    on_floats(Op::Texel, "texel", 3),
    on_floats(Op::Log, "log", 1),
}};

constexpr OpInfo at_birth = on_floats(Op::AtBirth, "at_birth", 1);

constexpr std::array<InputInfo, input_count> inputs{{
    {Input::Seed, "seed", Bits, Pace::Instance},
    {Input::Scale, "scale", Float, Pace::Control, true},
    {Input::Place, "place", Float, Pace::Clock, true},
    {Input::Velocity, "velocity", Float, Pace::Control, true},
    {Input::Travel, "travel", Float, Pace::Control, true},
    {Input::Turn, "turn", Float, Pace::Clock},
    {Input::TurnRate, "turn_rate", Float, Pace::Control},
    {Input::Time, "time", Double, Pace::Clock},
    {Input::CycleTime, "cycle_time", Double, Pace::Clock},
    {Input::Step, "step", Bits, Pace::Clock},
    {Input::Parameter, "parameter", Double, Pace::Control, true},
    {Input::Held, "held", Float, Pace::Clock, true},
    {Input::Round, "round", Bits, Pace::Clock},
    {Input::Id, "id", Bits, Pace::Birth},
    {Input::Index, "index", Float, Pace::Birth},
    {Input::Count, "count", Float, Pace::Birth},
    {Input::Elapsed, "elapsed", Float, Pace::Live},
    {Input::Lifetime, "lifetime", Float, Pace::Live},
    {Input::Progress, "progress", Float, Pace::Live},
    {Input::StepElapsed, "step_elapsed", Float, Pace::Live},
    {Input::StepLength, "step_length", Float, Pace::Live},
    {Input::Column, "column", Float, Pace::Live, true},
    {Input::Orientation, "orientation", Float, Pace::Clock, true},
    {Input::Parent, "parent", Float, Pace::Birth, true},
    {Input::Kin, "kin", Bits, Pace::Birth},
    {Input::Member, "member", Bits, Pace::Birth},
    {Input::Generation, "generation", Float, Pace::Birth},
    {Input::Strand, "strand", Bits, Pace::Birth},
    {Input::Normal, "normal", Float, Pace::Live, true},
    {Input::Along, "along", Float, Pace::Live},
    {Input::ExactElapsed, "exact_elapsed", Double, Pace::Live},
    {Input::Ago, "ago", Float, Pace::Live},
    {Input::Passed, "passed", Float, Pace::Pixel, true},
    {Input::Uv, "uv", Float, Pace::Pixel, true},
    {Input::Tint, "color", Float, Pace::Pixel, true},
    {Input::Axis, "axis", Float, Pace::Pixel, true},
    {Input::ToViewer, "to_viewer", Float, Pace::Pixel, true},
    {Input::Light, "light", Float, Pace::Pixel, true},
    {Input::Gap, "gap", Float, Pace::Pixel},
    {Input::Distance, "distance", Float, Pace::Pixel},
    {Input::Cause, "cause", Double, Pace::Control, true},
    {Input::NestSeed, "nest_seed", Bits, Pace::Instance, true},
    {Input::HostPoint, "host_point", Float, Pace::Birth, true},
    {Input::Other, "other", Float, Pace::Pixel, true},
    {Input::Merged, "merged", Float, Pace::Pixel, true},
}};

constexpr std::array<SinkInfo, sink_count> sinks{{
    {Sink::Rate, "rate", Double},
    {Sink::Population, "population", Double},
    {Sink::BurstTime, "time", Double},
    {Sink::BurstCount, "count", Double},
    {Sink::BurstInterval, "interval", Double},
    {Sink::Held, "held", Float, true},
    {Sink::Lifetime, "lifetime", Float},
    {Sink::Column, "column", Float, true},
    {Sink::Kill, "kill", Float},
    {Sink::Position, "position", Float, true},
    {Sink::Size, "size", Float, true},
    {Sink::Rotation, "rotation", Float},
    {Sink::Frame, "frame", Float},
    {Sink::Color, "color", Bits},
    {Sink::Velocity, "velocity", Float, true},
    {Sink::Age, "age", Float},
    {Sink::Life, "life", Float},
    {Sink::Heading, "heading", Float, true},
    {Sink::Orientation, "orientation", Float, true},
    {Sink::Near, "near", Float},
    {Sink::Medium, "medium", Float, true},
    {Sink::Surface, "surface", Float, true},
    {Sink::EventRate, "event_rate", Float, true},
    {Sink::Count, "count", Float},
    {Sink::Key, "key", Bits},
    {Sink::Parent, "parent", Float, true},
    {Sink::Span, "span", Float},
    {Sink::Across, "across", Float, true},
    {Sink::Strand, "strand", Bits},
    {Sink::Tile, "tile", Float},
    {Sink::Scroll, "scroll", Float},
    {Sink::Opacity, "opacity", Float},
    {Sink::Pivot, "pivot", Float, true},
    {Sink::Passed, "passed", Float, true},
    {Sink::Shade, "shade", Float, true},
    {Sink::Additive, "additive", Float},
    {Sink::Glow, "glow", Float},
    {Sink::Shift, "shift", Float, true},
    {Sink::Value, "value", Float},
    {Sink::Delay, "delay", Float},
    {Sink::Launch, "launch", Float, true},
    {Sink::Fall, "fall", Float, true},
    {Sink::Sum, "sum", Float, true},
    {Sink::Weight, "weight", Float, true},
}};

template <class Entry, std::size_t Size, class Code>
constexpr bool in_order(const std::array<Entry, Size>& table, Code Entry::*code) {
    for (std::size_t i = 0; i < Size; ++i) {
        if (static_cast<std::size_t>(table[i].*code) != i) return false;
    }
    return true;
}

static_assert(in_order(operations, &OpInfo::op));
static_assert(in_order(inputs, &InputInfo::input));
static_assert(in_order(sinks, &SinkInfo::sink));

}  // namespace

const OpInfo& info(Op op) {
    if (op == Op::AtBirth) return at_birth;
    return operations[static_cast<std::size_t>(op)];
}

const InputInfo& info(Input input) { return inputs[static_cast<std::size_t>(input)]; }

const SinkInfo& info(Sink sink) { return sinks[static_cast<std::size_t>(sink)]; }

}  // namespace mote::graph
