#include "compiler/lowering/terms.hpp"

#include <algorithm>

namespace mote::compiler {
namespace {

using lang::Builtin;

Scalar curve_input(const Term& term, const Term::Curve& curve, const TermContext& context) {
    if (term.operands.size() > curve.keys.size()) return lower(term.operands.back(), context)[0];
    if (context.curve_input) return *context.curve_input;
    if (context.stage >= lang::Stage::Live) return context.particle->builtin(Builtin::T)[0];
    return (input(context.arena, graph::Input::CycleTime) + context.time_shift) /
           context.emitter->number(Property::Duration);
}

// How far x has come from one key to the next, from 0 to 1.
Scalar progress(Scalar x, Scalar from, Scalar to, const lang::Easing& easing) {
    const Scalar arrived = 1 - less(x, to);
    const Scalar length = to - from;
    if (easing.shape == lang::Easing::Shape::Discrete || length.bounds().high <= 0) return arrived;
    const Scalar share = ease(apply(graph::Op::Ramp, {x, from, 1 / length}), easing);
    return length.bounds().low > 0 ? share : select(arrived, 1, share);
}

struct Key {
    Scalar place;
    double usual_place;  // orders keys that mix times with shares of a life that varies
    Quantity value;
    const lang::Easing* easing;
};

}  // namespace

// Each segment blends from the result so far to its own key: before it that changes nothing, and
// after it leaves that key's value.
Quantity lower_curve(const Term& term, const Term::Curve& curve, const TermContext& context) {
    Scalar x = curve_input(term, curve, context);
    Scalar span = context.number(1);
    if (std::ranges::any_of(curve.keys,
                            [](const lang::CurveKey& key) { return key.seconds != 0; })) {
        x = context.particle->builtin(Builtin::Age)[0];
        span = context.particle->builtin(Builtin::Life)[0];
    }

    std::vector<Key> keys;
    for (std::size_t i = 0; i < curve.keys.size(); ++i) {
        const lang::CurveKey& key = curve.keys[i];
        const Scalar place =
            key.share == 0 ? context.number(key.seconds) : span * key.share + key.seconds;
        keys.push_back({place, key.share * span.usual().middle(1) + key.seconds,
                        to_blending_space(lower(term.operands[i], context), context), &key.easing});
    }
    std::ranges::stable_sort(keys, {}, &Key::usual_place);

    Quantity result = keys.front().value;
    for (std::size_t i = 1; i < keys.size(); ++i) {
        const Scalar share = progress(x, keys[i - 1].place, keys[i].place, *keys[i].easing);
        result = Quantity::generate(result.size, [&](std::size_t part) {
            return mix(result[part], keys[i].value[part], share);
        });
    }
    return from_blending_space(result, context);
}

}  // namespace mote::compiler
