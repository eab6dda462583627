#include "compiler/guides/outlines.hpp"

namespace mote::compiler {
namespace {

using Form = Guide::Form;
using lang::Kind;

Vector to_world(const Sketch& sketch, Vector point) {
    return sketch.lowering().context().frame().apply_to_point(point);
}

// In 3D a picture lies on the ground.
Vector as_picture(const Sketch& sketch, Vector corner) {
    return sketch.is_3d() ? Vector{corner.x, corner.z, corner.y} : Vector{corner.x, corner.y};
}

Vector on_round(const Sketch& sketch, Scalar turns, Scalar height) {
    return sketch.is_3d() ? on_sphere(height, turns) : heading(turns);
}

Vector box_corner(Sketch& sketch) {
    return sketch.is_3d() ? sketch.corner_of(cube_wire())
                          : as_picture(sketch, sketch.corner_of(square_wire()));
}

// Shapes.

Vector on_emitter(Sketch& sketch, Vector point) {
    point = rotate(point * sketch.vector(Property::ShapeScale),
                   heading(sketch.number(Property::ShapeRotation) / 360));
    if (sketch.element().given(Property::Facing))
        point = tilt(point, normalize(sketch.vector(Property::Facing)));
    return to_world(sketch, sketch.place() + point);
}

Vector emitter_point(Sketch& sketch) { return to_world(sketch, sketch.place()); }

Vector emitter_line(Sketch& sketch) {
    return on_emitter(
        sketch, mix(sketch.vector(Property::From), sketch.vector(Property::To), sketch.end()));
}

Vector emitter_round(Sketch& sketch) {
    const Element& emitter = sketch.element();
    const Scalar arc = sketch.number(Property::Arc);
    const bool is_rim = emitter.given(Property::Along) && !emitter.given(Property::InnerRadius);
    const Vector corner = sketch.corner_of(
        round_wire({.is_sphere = sketch.is_3d() && emitter.kind() == Kind::SphereEmitter,
                    .is_hollow = emitter.given(Property::InnerRadius),
                    .is_cut = !arc.bounds().is(360) && !is_rim}));
    const Scalar turns = (sketch.number(Property::ArcStart) + arc * corner.x) / 360;
    const Scalar radius =
        mix(sketch.number(Property::InnerRadius), sketch.number(Property::Radius), corner.z);
    return on_emitter(sketch, on_round(sketch, turns, corner.y) * radius);
}

Vector emitter_box(Sketch& sketch) {
    const Vector corner = sketch.element().given(Property::Along)
                              ? as_picture(sketch, sketch.corner_of(square_wire()))
                              : box_corner(sketch);
    return on_emitter(sketch, corner * sketch.vector(Property::Extent));
}

Vector emitter_path(Sketch& sketch) {
    const Element& emitter = sketch.element();
    const auto& path = emitter.get<lang::Path>(
        emitter.kind() == Kind::PathEmitter ? Property::Data : Property::Points);
    return on_emitter(sketch, as_picture(sketch, sketch.corner_of(path_wire(path))));
}

Vector emitter_image(Sketch& sketch) {
    const Element& emitter = sketch.element();
    const Vector corner = as_picture(sketch, sketch.corner_of(square_wire()));
    if (emitter.given(Property::Extent))
        return on_emitter(sketch, corner * sketch.vector(Property::Extent));
    const Image& image = *sketch.lowering().assets.image(emitter.get<lang::Text>(Property::Source));
    const Vector size = constant(sketch.lowering().arena(), image.width, image.height, 0);
    return on_emitter(sketch, corner * as_picture(sketch, size));
}

// Forces and colliders.

Vector from_position(Sketch& sketch, Vector offset) {
    return to_world(sketch, sketch.vector(Property::Position) + offset);
}

Vector own_point(Sketch& sketch) { return to_world(sketch, sketch.vector(Property::Position)); }

template <Property Radius>
Vector ball_of(Sketch& sketch) {
    const Vector corner = sketch.corner_of(round_wire({.is_sphere = sketch.is_3d()}));
    return from_position(sketch, on_round(sketch, corner.x, corner.y) * sketch.number(Radius));
}

Vector vortex_ring(Sketch& sketch) {
    const Vector corner = sketch.corner_of(whirl_wire());
    const Scalar way = select(less(sketch.number(Property::Strength), 0), -1, 1);
    const Vector flat = direction_at(corner.x * way) * corner.z * sketch.number(Property::Radius);
    return from_position(
        sketch, sketch.is_3d() ? tilt(flat, normalize(sketch.vector(Property::Axis))) : flat);
}

Vector vortex_axis(Sketch& sketch) {
    return from_position(sketch, sketch.vector(Property::Axis) * sketch.end());
}

Vector force_arrow(Sketch& sketch) {
    return to_world(sketch, sketch.place() + sketch.vector(Property::Value) * sketch.end());
}

// These keep the world's directions.
template <Property Medium>
Vector medium_arrow(Sketch& sketch) {
    return emitter_point(sketch) + sketch.vector(Medium) * sketch.end();
}

Vector collider_plane(Sketch& sketch) {
    const Vector normal =
        sketch.lowering().context().frame().apply_to_normal(sketch.vector(Property::Normal));
    return own_point(sketch) + normalize(normal) * sketch.end();
}

// In 3D it is an upright cylinder without end.
Vector collider_circle(Sketch& sketch) {
    if (!sketch.is_3d()) return ball_of<Property::Radius>(sketch);
    const Vector corner = sketch.corner_of(cylinder_wire());
    Vector unit = direction_at(corner.x);
    unit.y = corner.y;
    return from_position(sketch, unit * sketch.number(Property::Radius));
}

Vector collider_box(Sketch& sketch) {
    return from_position(sketch, rotate(box_corner(sketch) * sketch.vector(Property::Extent),
                                        heading(sketch.number(Property::Rotation) / 360)));
}

std::vector<Outline> radial_outlines(const Element& force) {
    const bool is_vortex = force.kind() == Kind::Vortex;
    std::vector<Outline> outlines{{Form::Point, own_point}};
    if (force.keyword<lang::Falloff>(Property::Falloff) != lang::Falloff::None)
        outlines.push_back({Form::Lines, is_vortex ? vortex_ring : ball_of<Property::Radius>});
    if (force.given(Property::KillRadius))
        outlines.push_back({Form::Lines, ball_of<Property::KillRadius>});
    if (force.find(Property::Axis) != nullptr) outlines.push_back({Form::Arrow, vortex_axis});
    return outlines;
}

}  // namespace

std::vector<Outline> outlines_of(const Element& element) {
    switch (element.kind()) {
        case Kind::TextEmitter:
        case Kind::MeshEmitter:
        case Kind::HostEmitter:
        case Kind::PointEmitter: return {{Form::Point, emitter_point}};
        case Kind::LineEmitter:
        case Kind::MeatballEmitter:
        case Kind::BranchEmitter: return {{Form::Lines, emitter_line}};
        case Kind::CircleEmitter:
        case Kind::SphereEmitter: return {{Form::Lines, emitter_round}};
        case Kind::BoxEmitter: return {{Form::Lines, emitter_box}};
        case Kind::PolygonEmitter:
        case Kind::PathEmitter: return {{Form::Lines, emitter_path}};
        case Kind::ImageEmitter: return {{Form::Lines, emitter_image}};
        case Kind::Attractor:
        case Kind::Vortex: return radial_outlines(element);
        case Kind::Force: return {{Form::Arrow, force_arrow}};
        case Kind::PlaneCollider: return {{Form::Plane, collider_plane}};
        case Kind::CircleCollider: return {{Form::Lines, collider_circle}};
        case Kind::SphereCollider: return {{Form::Lines, ball_of<Property::Radius>}};
        case Kind::BoxCollider: return {{Form::Lines, collider_box}};
        default: return {};
    }
}

std::vector<Outline> medium_outlines(const Element& element) {
    std::vector<Outline> outlines;
    if (element.given(Property::Gravity))
        outlines.push_back({Form::Arrow, medium_arrow<Property::Gravity>});
    if (element.given(Property::Wind))
        outlines.push_back({Form::Arrow, medium_arrow<Property::Wind>});
    return outlines;
}

}  // namespace mote::compiler
