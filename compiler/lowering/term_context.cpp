#include "compiler/lowering/term_context.hpp"

#include "compiler/lowering/terms.hpp"
#include "runtime/graph/envelope.hpp"

namespace mote::compiler {
namespace {

using graph::Input;

std::uint64_t combine(std::uint64_t a, std::uint64_t b) {
    const std::array words{a, b};
    return graph::digest(std::as_bytes(std::span(words)));
}

std::uint32_t first_cause(const Scope& scope, std::uint32_t nest) {
    return scope.effect->causes_of(scope.effect->nests[nest].owner);
}

// Where the Include's origin stands, before its Position.
Vector origin_of_include(const TermContext& inner, const Frame& outer) {
    const Scope& scope = inner.scope;
    if (!scope.begins_nest() || !scope.include->is_child) return outer.origin;
    using graph::Cause;
    const Scalar elapsed = inner.clock_of(scope.nest) - inner.cause(scope.nest, Cause::since);
    return outer.origin.each([&](std::uint32_t axis) {
        const Scalar place = inner.cause(scope.nest, Cause::place + axis);
        return as_float(scope.effect->nests[scope.nest].follows
                            ? place + inner.cause(scope.nest, Cause::velocity + axis) * elapsed
                            : place);
    });
}

}  // namespace

ElementPath ElementPath::child(const Element& element, std::size_t place) const {
    ElementPath path = child(element.name());
    path.hash_ = combine(path.hash_, place << 8 | static_cast<std::size_t>(element.family()));
    return path;
}

ElementPath ElementPath::child(std::string_view label) const {
    ElementPath path;
    path.hash_ = combine(hash_, graph::digest(std::as_bytes(std::span(label))));
    return path;
}

graph::Word ElementPath::word(std::uint64_t salt) const {
    return static_cast<graph::Word>(combine(hash_, salt));
}

TermContext TermContext::of_instance(Arena& arena, const Scope& scope, ElementPath path) {
    const Scalar seed =
        scope.nest == 0
            ? input(arena, Input::Seed)
            : input(arena, Input::NestSeed, first_cause(scope, scope.nest) + graph::Cause::seed);
    return {arena, scope, path, hash(seed, constant_bits(arena, path.word()))};
}

TermContext TermContext::of_include() const {
    TermContext including = of_instance(arena, *scope.outer, scope.path);
    including.key = of_instance(arena, scope, scope.path).key;  // so that each play draws anew
    including.time_shift = time_shift;
    including.child_scope = &scope;
    return including;
}

TermContext TermContext::within(ElementPath inner) const {
    TermContext context = *this;
    context.path = inner;
    return context;
}

Scalar TermContext::cause(std::uint32_t nest, std::size_t field) const {
    return input(arena, Input::Cause, first_cause(scope, nest) + static_cast<std::uint32_t>(field));
}

Scalar TermContext::clock_of(std::uint32_t nest) const {
    Scalar clock = input(arena, Input::Time) + time_shift;
    for (std::uint32_t own = scope.effort->nest; own != nest; own = scope.effect->nests[own].owner)
        clock = cause(own, graph::Cause::start) + clock / scope.effect->nests[own].time_scale;
    return clock;
}

Scalar TermContext::time() const {
    if (scope.nest != scope.effort->nest)
        return clock_of(scope.nest) - graph::to_seconds(scope.delay);
    return input(arena, Input::Time) + (time_shift - graph::to_seconds(scope.delay));
}

Scalar TermContext::draw(std::uint32_t which, std::size_t part) const {
    return apply(
        graph::Op::Unit,
        {hash(key, constant_bits(arena, path.word(std::uint64_t{part + 1} << 32 | which)))});
}

Frame TermContext::frame() const {
    if (scope.outer == nullptr) {
        Frame frame{input_vector(arena, Input::Place), input(arena, Input::Turn),
                    input_vector(arena, Input::Scale)};
        if (arena.axes() == 3)
            frame.orientation = {input_vector(arena, Input::Orientation),
                                 input(arena, Input::Orientation, 3)};
        return frame;
    }
    auto& known = scope.effort->frames;
    const std::tuple when{&scope, time_shift};
    if (const auto found = known.find(when); found != known.end()) return found->second;
    const TermContext including = of_include();
    Frame own = including.frame();
    own.origin = own.apply_to_vector(lower_vector(*scope.include, Property::Position, including)) +
                 origin_of_include(*this, own);
    if (scope.include->given(Property::Rotation)) {
        const Scalar is_mirrored = less(own.scale.x * own.scale[arena.axes() - 1], 0);
        own.turn = own.turn +
                   wrap_phase(lower_number(*scope.include, Property::Rotation, including), 360) *
                       select(is_mirrored, -1 / 360.0, 1 / 360.0);
    }
    own.scale = own.scale * lower_vector(*scope.include, Property::Scale, including);
    return known[when] = own;
}

}  // namespace mote::compiler
