#include "compiler/ir/derivative.hpp"

#include <algorithm>
#include <map>
#include <numbers>

namespace mote::compiler {
namespace {

using graph::Input;
using graph::Op;

class Differentiator {
public:
    explicit Differentiator(Arena& arena) : arena_(arena), zero_(constant(arena, 0)) {}

    Scalar of(Scalar value) {
        const auto is_settled = [this](NodeId id) {
            return rates_.contains(id) ||
                   !arena_.facts(id).dependence.includes(Dependence::Clock | Dependence::Age);
        };
        NodeId root = value.id();
        std::vector<NodeId> ids = discover(arena_, std::array{&root}, is_settled);
        std::ranges::sort(ids);
        for (const NodeId id : ids) {
            if (!is_settled(id)) rates_[id] = differentiate({arena_, id});
        }
        return rate(value);
    }

private:
    Scalar rate(Scalar value) const {
        const auto known = rates_.find(value.id());
        return known != rates_.end() ? known->second : zero_;
    }

    // These keep a rate of 0 from leaving any work behind.
    Scalar plus(Scalar a, Scalar b) const { return a == zero_ ? b : b == zero_ ? a : a + b; }
    Scalar minus(Scalar a, Scalar b) const { return b == zero_ ? a : a - b; }
    Scalar times(Scalar change, Scalar factor) const {
        return change == zero_ ? zero_ : change * factor;
    }

    Scalar of_input(Input from) const {
        switch (from) {
            case Input::Time:
            case Input::CycleTime:
            case Input::Elapsed:
            case Input::ExactElapsed:
            case Input::StepElapsed: return constant(arena_, 1);
            case Input::Progress: return 1 / input(arena_, Input::Lifetime);
            default: return zero_;
        }
    }

    Scalar differentiate(Scalar value) const {
        const Node node = value.node();
        if (node.op == Op::Input) return of_input(node.input().input);
        std::array<Scalar, 3> operands{zero_, zero_, zero_};
        for (std::size_t i = 0; i < node.operands().size(); ++i) operands[i] = value.operand(i);
        const auto [a, b, c] = operands;
        const Scalar da = rate(a);
        const Scalar db = rate(b);
        const Scalar dc = rate(c);
        if (da == zero_ && db == zero_ && dc == zero_) return zero_;
        switch (node.op) {
            case Op::Narrow:
            case Op::Widen:
            case Op::Modulo: return da;
            case Op::Add: return plus(da, db);
            case Op::Subtract:
            case Op::DecayTail: return minus(da, db);
            case Op::Multiply: return plus(times(da, b), times(db, a));
            case Op::Divide: return minus(da, times(db, value)) / b;
            case Op::Min: return select(less(b, a), db, da);
            case Op::Max: return select(less(a, b), db, da);
            case Op::Abs: return select(less(a, 0), -da, da);
            case Op::Sqrt: return da / (2 * value);
            case Op::Select: return db == dc ? db : select(a, db, dc);
            case Op::Mix: return plus(plus(da, times(minus(db, da), c)), times(dc, b - a));
            case Op::Ramp:
                return plus(times(minus(da, db), c), times(dc, a - b)) *
                       (less(value, 1) - less((a - b) * c, 0));
            case Op::Sine: return apply(Op::Sine, {a + 0.25}) * (2 * std::numbers::pi) * da;
            case Op::Atan2: return minus(times(da, b), times(db, a)) / (a * a + b * b);
            case Op::Exp: return value * da;
            case Op::Log: return da / max(a, 0);
            case Op::Decay: return (1 - value) * da;
            case Op::Pow:
                if (db == zero_) return b * apply(Op::Pow, {a, b - 1}) * da;
                return by_differences(node, operands);
            case Op::Noise:
            case Op::ToLinear:
            case Op::ToSrgb:
            case Op::Sample: return by_differences(node, operands);
            default: return zero_;
        }
    }

    // For a smooth operation: from its values a little before and after, along its operands' way.
    Scalar by_differences(const Node& node, const std::array<Scalar, 3>& operands) const {
        constexpr double reach = 1.0 / 64;
        Scalar speed = zero_;
        for (const Scalar operand : operands)
            speed = plus(speed, rate(operand) == zero_ ? zero_ : abs(rate(operand)));
        const auto moved_by = [&](double distance) {
            Node moved = node;
            for (std::size_t i = 0; i < moved.operands().size(); ++i) {
                moved.slots[i] =
                    as_float(plus(operands[i], times(rate(operands[i]), distance / speed))).id();
            }
            return Scalar(arena_, arena_.add(moved));
        };
        return (moved_by(reach) - moved_by(-reach)) * (speed / (2 * reach));
    }

    Arena& arena_;
    Scalar zero_;
    std::map<NodeId, Scalar> rates_;
};

}  // namespace

Vector rate_of_change(Vector value) {
    Differentiator differentiator(value.x.arena());
    return value.each([&](std::uint32_t axis) { return differentiator.of(value[axis]); });
}

}  // namespace mote::compiler
