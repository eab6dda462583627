#include "compiler/lowering/shapes.hpp"

#include <algorithm>

#include "compiler/lowering/geometry.hpp"
#include "compiler/lowering/sampled_shapes.hpp"
#include "compiler/lowering/terms.hpp"

namespace mote::compiler {
namespace {

using graph::Op;
using lang::Kind;

class ShapeLowering {
public:
    ShapeLowering(const EmitterLowering& lowering, const TermContext& birth,
                  std::optional<Scalar> along)
        : lowering_(lowering),
          emitter_(lowering.emitter),
          context_(lowering.context()),
          birth_(birth),
          along_(along) {}

    ShapePoint lower() const {
        switch (emitter_.kind()) {
            case Kind::LineEmitter:
            case Kind::MeatballEmitter:
            case Kind::BranchEmitter: return line();
            case Kind::CircleEmitter: return circle();
            case Kind::SphereEmitter: return is_3d() ? sphere() : circle();
            case Kind::BoxEmitter: return box();
            case Kind::PolygonEmitter: return path(Property::Points);
            case Kind::PathEmitter: return path(Property::Data);
            case Kind::ImageEmitter:
            case Kind::TextEmitter: return picture();
            case Kind::MeshEmitter:
                return lower_mesh_shape(lowering_, birth_, picker()).value_or(point());
            case Kind::HostEmitter: return host_points();
            default: return point();
        }
    }

private:
    ShapePoint point() const { return around_centre(filled(context_.arena, 0)); }
    bool is_3d() const { return context_.arena.axes() == 3; }
    // In 3D a picture lies on the ground, with its top towards -z.
    Vector to_ground_plane(Vector flat) const {
        return is_3d() ? Vector{flat.x, context_.number(0), flat.y} : flat;
    }
    static Vector footprint(Vector extent) { return {extent.x, extent[extent.size() - 1]}; }
    static ShapePoint around_centre(Vector point) { return {point, point}; }

    Scalar number(Property property) const { return lower_number(emitter_, property, context_); }
    Vector vector(Property property) const { return lower_vector(emitter_, property, context_); }
    Scalar draw(std::size_t which) const { return birth_.draw("shape", which); }
    bool on_outline() const { return emitter_.given(Property::Along); }

    // From 0 to 1 along the outline.
    Scalar along(bool closed) const {
        if (!on_outline()) return draw(0);
        if (along_) return at_birth(*along_);
        const Scalar index = input(context_.arena, graph::Input::Index);
        const Scalar count = input(context_.arena, graph::Input::Count);
        return select(less(1, count), index / (closed ? count : count - 1), golden());
    }

    // Advances from birth to birth by a ratio of Fibonacci numbers, which leaves no large gap at
    // any count.
    Scalar golden() const {
        const bool by_group = lowering_.draft.emitter.springs && !emitter_.is_child;
        const Scalar id = apply(
            Op::Count, {input(context_.arena, by_group ? graph::Input::Kin : graph::Input::Id)});
        return modulo(modulo(id, 4181) * 2584, 4181) / 4181;
    }

    ShapePoint line() const {
        const Vector from = vector(Property::From);
        const Vector to = vector(Property::To);
        return {mix(from, to, along(false)),
                is_3d() ? tilt(direction_at(draw(1)), normalize(to - from))
                        : perpendicular(to - from) * select(less(draw(1), 0.5), 1, -1),
                {},
                true};
    }

    ShapePoint sphere() const {
        const Scalar outer = number(Property::Radius);
        const bool on_shell = on_outline() && !emitter_.given(Property::InnerRadius);
        const Scalar radius =
            on_shell ? outer
                     : outer * pow(mix(pow(number(Property::InnerRadius) / outer, 3), 1, draw(1)),
                                   1.0 / 3);
        const bool is_even = on_outline() && !along_;
        const Scalar round =
            is_even ? select(less(1, input(context_.arena, graph::Input::Count)), golden(), draw(2))
                    : draw(2);
        const Vector direction =
            on_sphere(1 - 2 * along(false),
                      (number(Property::ArcStart) + number(Property::Arc) * round) / 360);
        return {direction * radius, direction * max(radius, 1e-3)};
    }

    ShapePoint circle() const {
        const Scalar outer = number(Property::Radius);
        const Scalar inner = number(Property::InnerRadius);
        const Scalar arc = number(Property::Arc);
        const bool on_rim = on_outline() && !emitter_.given(Property::InnerRadius);
        const Scalar radius = on_rim ? outer : sqrt(mix(inner * inner, outer * outer, draw(1)));
        const Vector direction = direction_at(
            (number(Property::ArcStart) + arc * along(abs(arc).bounds().is(360))) / 360);
        return {direction * radius, direction * max(radius, 1e-3)};
    }

    ShapePoint box() const {
        const Vector sides = vector(Property::Extent);
        if (!on_outline())
            return around_centre(
                sides.each([&](std::uint32_t axis) { return (draw(axis) - 0.5) * sides[axis]; }));
        const Vector extent = footprint(sides);
        // Clockwise from the top left: each side adds as much of itself as has been walked.
        const Scalar half = extent.x + extent.y;
        const Scalar walked = along(true) * (2 * half);
        const auto of_side = [&](Operand start, Scalar side) {
            return min(max(walked - start, 0), side);
        };
        const Vector corner{of_side(0, extent.x) - of_side(half, extent.x),
                            of_side(extent.x, extent.y) - of_side(half + extent.x, extent.y)};
        return around_centre(to_ground_plane(corner - extent / 2));
    }

    ShapePoint path(Property property) const {
        const auto& outline = emitter_.get<lang::Path>(property);
        const bool filled = emitter_.flag(Property::Fill) && !on_outline();
        const auto pieces = filled ? cut_into_triangles(outline, lowering_.scope.effort->fill_steps)
                                   : cut_into_lines(outline);
        const lang::Span span = emitter_.find(property)->value;
        if (!pieces) {
            lowering_.diagnostics.report(lang::Code::Limit, span,
                                         "this shape is too intricate to fill",
                                         "split it over several emitters");
            return point();
        }
        if (pieces->empty()) {
            lowering_.diagnostics.report(
                lang::Code::EmptyShape, span,
                filled ? "this shape has no area" : "this shape has no length",
                filled ? "for its outline, write Fill=\"False\"" : "");
            return point();
        }
        const Vector point = on_pieces(
            *pieces, along(std::ranges::all_of(outline.figures, &lang::Figure::closed)), filled);
        const glm::dvec2 centre = centre_of_bounds(outline);
        return {to_ground_plane(point),
                to_ground_plane(point - constant(context_.arena, centre.x, centre.y))};
    }

    Vector on_pieces(const std::vector<Piece>& pieces, Scalar share, bool triangles) const {
        std::vector<double> starts{0};
        for (const Piece& piece : pieces) starts.push_back(starts.back() + piece.measure);
        for (double& start : starts) start /= starts.back();
        const Scalar index =
            read_table(Op::Search, share, std::span(starts).first(pieces.size())) - 1;
        const auto fetch = [&](glm::dvec2 Piece::*member) {
            Vector result;
            for (int axis = 0; axis < 2; ++axis) {
                std::vector<double> entries;
                entries.reserve(pieces.size());
                for (const Piece& piece : pieces) entries.push_back((piece.*member)[axis]);
                result[static_cast<std::size_t>(axis)] = read_table(Op::Fetch, index, entries);
            }
            return result;
        };
        if (triangles) {
            // A point beyond the parallelogram's diagonal is mirrored into the triangle.
            const Scalar beyond = less(1, draw(1) + draw(2));
            return fetch(&Piece::corner) + fetch(&Piece::first) * abs(beyond - draw(1)) +
                   fetch(&Piece::second) * abs(beyond - draw(2));
        }
        const Scalar start = read_table(Op::Fetch, index, starts);
        return fetch(&Piece::corner) +
               fetch(&Piece::first) *
                   ((share - start) / (read_table(Op::Fetch, index + 1, starts) - start));
    }

    Picker picker() const {
        return {
            on_outline() && !along_, [this](double places) {
                if (!on_outline()) return floor(draw(0) * places);
                if (along_) return min(floor(at_birth(*along_) * places), places - 1);
                const Scalar count = input(context_.arena, graph::Input::Count);
                return floor(select(less(1, count),
                                    input(context_.arena, graph::Input::Index) * (places / count),
                                    golden() * places));
            }};
    }

    ShapePoint picture() const {
        std::optional<ShapePoint> flat = lower_picture_shape(lowering_, birth_, picker());
        if (!flat) return point();
        flat->point = flat->outward = to_ground_plane(flat->point);
        return *flat;
    }

    ShapePoint host_points() const {
        using graph::HostField;
        const auto field = [this](std::uint32_t index) {
            return input(context_.arena, graph::Input::HostPoint, index);
        };
        const Vector place =
            input_vector(context_.arena, graph::Input::HostPoint, HostField::position);
        const Vector normal =
            input_vector(context_.arena, graph::Input::HostPoint, HostField::normal);
        return {place, select(dot(normal, normal), normal, place),
                Quantity::generate(
                    4,
                    [&](std::size_t i) {
                        return clamp(field(HostField::color + static_cast<std::uint32_t>(i)), 0, 1);
                    }),
                true};
    }

    const EmitterLowering& lowering_;
    const Element& emitter_;
    TermContext context_;
    const TermContext& birth_;
    std::optional<Scalar> along_;
};

}  // namespace

ShapePoint lower_shape(const EmitterLowering& lowering, const TermContext& birth,
                       std::optional<Scalar> along) {
    ShapePoint shape = ShapeLowering(lowering, birth, along).lower();
    const TermContext context = lowering.context();
    const Vector scale = lower_vector(lowering.emitter, Property::ShapeScale, context);
    const Vector turn =
        heading(lower_number(lowering.emitter, Property::ShapeRotation, context) / 360);
    shape.point = rotate(shape.point * scale, turn);
    // A normal stretches the other way.
    const Vector dual = scale.size() == 2
                            ? Vector{scale.y, scale.x}
                            : Vector{scale.y * scale.z, scale.z * scale.x, scale.x * scale.y};
    shape.outward = rotate(shape.outward * (shape.is_normal ? dual : scale), turn);
    if (lowering.emitter.given(Property::Facing)) {
        const Vector up = normalize(lower_vector(lowering.emitter, Property::Facing, context));
        shape.point = tilt(shape.point, up);
        shape.outward = tilt(shape.outward, up);
    }
    return shape;
}

}  // namespace mote::compiler
