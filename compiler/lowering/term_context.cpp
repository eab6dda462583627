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
    return {arena, scope, path, hash(input(arena, Input::Seed), constant_bits(arena, path.word()))};
}

TermContext TermContext::within(ElementPath inner) const {
    TermContext context = *this;
    context.path = inner;
    return context;
}

Scalar TermContext::time() const {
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
    TermContext including = of_instance(arena, *scope.outer, scope.path);
    including.time_shift = time_shift;
    const Frame outer = including.frame();
    return known[when] = {
               outer.apply_to_point(lower_vector(*scope.include, Property::Position, including)),
               outer.turn, outer.scale * lower_vector(*scope.include, Property::Scale, including),
               outer.orientation};
}

}  // namespace mote::compiler
