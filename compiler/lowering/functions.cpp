#include "compiler/lowering/terms.hpp"

#include <numbers>

namespace mote::compiler {
namespace {

using graph::Op;
using lang::Function;

constexpr double tau = 2 * std::numbers::pi;

// Wrapped first, since a float's 1 / tau would misplace a week's worth of turns.
Scalar to_turns(Scalar radians) { return wrap_phase(radians, tau) * (1 / tau); }

// Functions that treat each axis or channel alone.
Scalar lower_part(Function function, Scalar a, Scalar b, Scalar c) {
    switch (function) {
        case Function::Add: return a + b;
        case Function::Subtract: return a - b;
        case Function::Multiply: return a * b;
        case Function::Divide: return a / b;
        case Function::Modulo: return modulo(a, b);
        case Function::Negate: return -a;
        case Function::Less: return less(a, b);
        case Function::LessEqual: return 1 - less(b, a);
        case Function::Greater: return less(b, a);
        case Function::GreaterEqual: return 1 - less(a, b);
        case Function::And:
        case Function::Min: return min(a, b);
        case Function::Or:
        case Function::Max: return max(a, b);
        case Function::Not: return 1 - a;
        case Function::Abs: return abs(a);
        case Function::Clamp: return min(max(a, b), c);
        case Function::Step: return 1 - less(b, a);
        case Function::Smoothstep: {
            const Scalar x = select(equal(a, b), 1 - less(c, a), clamp((c - a) / (b - a), 0, 1));
            return clamp(x * x * (3 - 2 * x), 0, 1);
        }
        case Function::Floor: return floor(a);
        case Function::Ceil: return 0 - floor(-a);
        case Function::Round: return round(a);
        case Function::Saturate: return clamp(a, 0, 1);
        case Function::Log: return apply(Op::Log, {a});
        case Function::Tan:
            return lower_part(Function::Sin, a, b, c) / lower_part(Function::Cos, a, b, c);
        case Function::Asin: return apply(Op::Atan2, {a, sqrt((1 - a) * (1 + a))});
        case Function::Acos: return apply(Op::Atan2, {sqrt((1 - a) * (1 + a)), a});
        case Function::Fract: return modulo(a, 1);
        case Function::Sign: return sign(a);
        case Function::Sqrt: return sqrt(a);
        case Function::Pow: return pow(a, b);
        case Function::Exp: return exp(a);
        case Function::Sin: return apply(Op::Sine, {to_turns(a)});
        case Function::Cos: return apply(Op::Sine, {to_turns(a) + 0.25});
        case Function::Atan2: return apply(Op::Atan2, {a, b});
        case Function::Radians: return a * (tau / 360);
        default: return a * (360 / tau);
    }
}

class CallLowering {
public:
    CallLowering(const Term& call, const TermContext& context)
        : call_(call), context_(context), size_(context.size_of(call.type)) {
        for (const Term& operand : call.operands) arguments_.push_back(lower(operand, context));
    }

    Quantity lower_as(Function function) const {
        switch (function) {
            case Function::Equal: return all_equal();
            case Function::NotEqual: return 1 - all_equal();
            case Function::Conditional:
                return Quantity::generate(size_, [this](std::size_t i) {
                    return select(number(0), spread(1)[i], spread(2)[i]);
                });
            case Function::Vec:
                return Quantity::generate(size_, [this](std::size_t i) {
                    return number(std::min(i, arguments_.size() - 1));
                });
            case Function::Rgb:
            case Function::Rgba: return rgba();
            case Function::Hsv: return from_hsv(number(0), number(1), number(2), alpha_at(3));
            case Function::Mix: return blend(spread(0), spread(1), arguments_[2], context_);
            case Function::Length:
                return arguments_[0].size == 1 ? abs(number(0)) : length(vector(0));
            case Function::Normalize:
                return size_ == 1 ? Quantity(sign(number(0))) : normalize(vector(0));
            case Function::Distance:
                return arguments_[0].size == 1 ? abs(number(0) - number(1))
                                               : length(vector(0) - vector(1));
            case Function::Reflect:
                return vector(0) -
                       vector(1) * (2 * dot(vector(0), vector(1)) / dot(vector(1), vector(1)));
            case Function::Rotate: {
                const Scalar turns = wrap_phase(arguments_.back()[0], 720) / 360;
                if (arguments_.size() == 2) return rotate(vector(0), heading(turns));
                return Quaternion::about(normalize(vector(1)), turns).turn(vector(0));
            }
            case Function::Dot: return dot(vector(0), vector(1));
            case Function::Cross:
                return size_ == 3 ? Quantity(cross(vector(0), vector(1)))
                                  : dot(perpendicular(vector(0)), vector(1));
            case Function::Perp: return perpendicular(vector(0));
            case Function::Polar: return direction_at(wrap_phase(number(1), 360) / 360) * number(0);
            case Function::Noise: return noise();
            case Function::Rand: return random();
            case Function::Jitter: return jitter();
            case Function::InSphere:
                return on_unit_sphere() * (size_ == 2 ? sqrt(draw(1)) : pow(draw(1), 1.0 / 3));
            case Function::OnSphere: return on_unit_sphere();
            default: return part_by_part(function);
        }
    }

private:
    Scalar number(std::size_t i) const { return arguments_[i][0]; }
    Vector vector(std::size_t i) const { return arguments_[i].vector(); }
    Scalar alpha_at(std::size_t i) const {
        return i < arguments_.size() ? number(i) : context_.number(1);
    }
    Scalar draw(std::size_t part) const { return context_.draw(call_.draw, part); }

    Vector on_unit_sphere() const {
        return size_ == 2 ? heading(draw(0)) : on_sphere(1 - 2 * draw(2), draw(0));
    }

    // Among colours, a number is an opaque grey.
    Quantity spread(std::size_t i) const {
        const Quantity& given = arguments_[i];
        return Quantity::generate(size_, [&](std::size_t part) {
            return part == 3 && !given.is_color() ? context_.number(1) : given[part];
        });
    }

    // Arithmetic works on a colour's r, g and b. The alpha is the first colour's, or in a product
    // of colours the product of theirs.
    Quantity part_by_part(Function function) const {
        const auto argument = [this](std::size_t i, std::size_t part) {
            return arguments_[std::min(i, arguments_.size() - 1)][part];
        };
        return Quantity::generate(size_, [&](std::size_t part) {
            if (part < 3)
                return lower_part(function, argument(0, part), argument(1, part),
                                  argument(2, part));
            if (function == Function::Multiply) return spread(0)[3] * spread(1)[3];
            std::size_t first = 0;
            while (!arguments_[first].is_color()) ++first;
            return arguments_[first][3];
        });
    }

    Scalar all_equal() const {
        Scalar all = context_.number(1);
        for (std::size_t i = 0; i < std::max(arguments_[0].size, arguments_[1].size); ++i)
            all = all * equal(arguments_[0][i], arguments_[1][i]);
        return all;
    }

    Quantity rgba() const {
        const Quantity& first = arguments_[0];
        if (first.is_color()) return {first[0], first[1], first[2], number(1)};
        return {number(0), number(1), number(2), alpha_at(3)};
    }

    Scalar noise() const {
        std::vector<Scalar> place;
        for (const Quantity& argument : arguments_) {
            for (std::size_t i = 0; i < argument.size; ++i)
                place.push_back(wrap_phase(argument[i], graph::noise_period));
        }
        // The lattice has three axes, so a fourth slides along its diagonal.
        for (std::size_t i = 0; place.size() == 4 && i < 3; ++i) place[i] = place[i] + place[3];
        place.resize(3, context_.number(0));
        return apply(Op::Noise, {place[0], place[1], place[2]});
    }

    Quantity random() const {
        if (arguments_.empty()) return draw(0);
        return Quantity::generate(
            size_, [this](std::size_t i) { return mix(spread(0)[i], spread(1)[i], draw(i)); });
    }

    Scalar jitter() const {
        TermContext stepped = context_;
        stepped.key = hash(context_.key, hash(input(context_.arena, graph::Input::Step),
                                              constant_bits(context_.arena, call_.draw)));
        return stepped.draw(call_.draw);
    }

    const Term& call_;
    const TermContext& context_;
    std::size_t size_;
    std::vector<Quantity> arguments_;
};

}  // namespace

Quantity lower_call(const Term& call, Function function, const TermContext& context) {
    if (function != Function::Birth) return CallLowering(call, context).lower_as(function);
    TermContext then = context;
    then.curve_input.reset();
    then.particle = &context.particle->at_its_birth();
    return at_birth(lower(call.operands[0], then));
}

}  // namespace mote::compiler
