#include "compiler/lowering/stages.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "compiler/lowering/lettering.hpp"
#include "compiler/lowering/pixels.hpp"

namespace mote::compiler {
namespace {

using graph::Op;
using graph::Sink;
using lang::Builtin;

// What all of an emitter's looks know of the particle.
class DrawnParticle {
public:
    DrawnParticle(EmitterLowering& given_lowering, Newborn& given_newborn,
                  const Trajectory& trajectory)
        : lowering(given_lowering),
          newborn(given_newborn),
          living(lowering, newborn, trajectory.now),
          velocity(living.drawn_velocity()),
          frame(lowering.context().frame()),
          trajectory_(trajectory) {}

    // These two add columns, so each is lowered once.
    Scalar spin() {
        return spin_ ? *spin_ : spin_.emplace(lower_spin(lowering, newborn, trajectory_));
    }
    Vector heading_in_world() {
        if (!heading_) heading_ = lower_heading(lowering, newborn, trajectory_);
        return lowering.storage_to_world().apply_to_vector(*heading_);
    }

    Frame launch_frame() const { return lowering.is_local() ? frame : frame.as_at_birth(); }

    EmitterLowering& lowering;
    Newborn& newborn;
    Living living;
    Vector velocity;  // as it is drawn, in the frame that it is stored in
    Frame frame;

private:
    const Trajectory& trajectory_;
    std::optional<Scalar> spin_;
    std::optional<Vector> heading_;
};

// The emitter's own look, or a Draw.
class DrawingLowering {
public:
    DrawingLowering(DrawnParticle& particle, const Element& element, ElementPath path,
                    graph::Drawing& drawing)
        : particle_(particle),
          lowering_(particle.lowering),
          arena_(lowering_.arena()),
          look_(element, path, particle.living, particle.newborn),
          drawing_(drawing) {}

    Appearance lower() {
        lower_material();
        const Vector size = own_size();
        const Quantity color = tinted_color();
        const Scalar opacity = product_of(Property::Opacity)[0];
        const Appearance seen{world_position(),
                              lowering_.velocity_in_world(particle_.velocity),
                              size * particle_.frame.size(),
                              size.y,
                              color,
                              opacity};

        Program look;
        add_output(look, Sink::Position, lowering_.as_drawn(seen.position));
        turn(size, look);
        if (shows_text()) {
            add_lettering(look, size, color, opacity);
        } else {
            add_sprite(look, size, color, opacity);
        }
        if (!is_draw()) {
            Program& own = drawing_.looks[own_look_];
            add_output(own, Sink::Velocity, seen.velocity);
            add_output(own, Sink::Age, particle_.living.builtin(Builtin::Age)[0]);
            add_output(own, Sink::Life, particle_.living.builtin(Builtin::Life)[0]);
        }
        if (drawing_.texture) {
            const Surface::Shape shape = has_mesh()                       ? Surface::Solid
                                         : align() == lang::Align::Ground ? Surface::Flat
                                                                          : Surface::Ball;
            const bool is_opaque = has_mesh() && (color[3] * opacity).bounds().low >= 1 &&
                                   lowering_.assets.is_opaque(*drawing_.texture);
            lower_pixels(lowering_, look_,
                         {shape, opacity, particle_.living.context().key, frames_, !is_bare_mesh(),
                          is_opaque, color[3], seen.size.y},
                         drawing_.looks, drawing_.material, drawing_.pixels);
        }
        warn_if_unseen(size, look_.given(Property::Stroke) ? opacity : color[3] * opacity);
        return seen;
    }

private:
    bool is_draw() const { return &look_.element() != &lowering_.emitter; }
    bool is_3d() const { return arena_.axes() == 3; }
    bool is_top_down() const { return lowering_.effect.is_top_down; }
    bool shows_text() const { return look_.shows_text() && !has_child(lang::Kind::Ribbon); }
    bool has_mesh() const { return look_.given(Property::Mesh) && !has_child(lang::Kind::Ribbon); }
    bool is_bare_mesh() const {
        return has_mesh() && !look_.gives_any({Property::Texture, Property::Sprite}) &&
               look_.find<lang::Text>(Property::Frames) == nullptr;
    }
    bool has_child(lang::Kind kind) const {
        return std::ranges::count(look_.element().children, kind, &Element::kind) > 0;
    }
    lang::Align align() const { return look_.keyword<lang::Align>(Property::Align); }

    bool has_outline() const {
        return look_.given(Property::Stroke) && !look_.merges() && !has_mesh() &&
               !has_child(lang::Kind::Ribbon) && !look_.given(Property::Frames) &&
               (look_.sprite() == lang::Sprite::Ellipse || look_.sprite() == lang::Sprite::Square);
    }

    Quantity of_emitter(Property property) const {
        return lower_property(lowering_.emitter, property, particle_.living.context());
    }

    // A Draw's multiplies the emitter's.
    Quantity product_of(Property property) const {
        const Quantity base = of_emitter(property);
        if (!is_draw()) return base;
        const Quantity own = look_.value(property);
        return Quantity::generate(base.size, [&](std::size_t i) { return base[i] * own[i]; });
    }

    void add_size(Program& look, Vector size) const {
        add_output(look, Sink::Size, size.each([&](std::uint32_t i) {
            return lowering_.as_drawn(size[i] * particle_.frame.size());
        }));
    }

    void add_sprite(Program look, Vector size, const Quantity& color, Scalar opacity) {
        add_size(look, size);
        if (has_mesh())
            add_output(look, Sink::Size, side(Property::ParticleDepth) * particle_.frame.size(), 2);
        add_pivot(look);
        const Program outline = look;
        add_color(look, color, opacity);
        if (frames_ && !frames_->frame.bounds().is(0))
            add_output(look, Sink::Frame, frames_->frame);
        drawing_.looks.push_back(std::move(look));
        if (has_outline()) add_outline(outline, size, opacity);
    }

    // All outlines lie under all letters.
    void add_lettering(const Program& placed, Vector size, const Quantity& color, Scalar opacity) {
        const std::optional<Lettering> lettering = lower_lettering(
            lowering_, look_,
            size.y.usual().high < 1e9 ? size.y.usual().high : size.y.usual().middle(8));
        if (!lettering) return drawing_.looks.push_back(placed);
        const TextSheet& sheet = *lettering->sheet;
        drawing_.texture = sheet.texture;
        drawing_.material.frame_columns = sheet.grid.columns;
        drawing_.material.frame_rows = sheet.grid.rows;
        const auto add_each = [&](double first_frame, const Quantity& own_color) {
            own_look_ = drawing_.looks.size();
            for (const Letters& letters : lettering->sprites) {
                Program& look = drawing_.looks.emplace_back(placed);
                add_size(look,
                         size * constant(arena_, sheet.cell.x, sheet.cell.y) * letters.is_shown);
                if (!letters.pivot.is_zero()) add_output(look, Sink::Pivot, letters.pivot);
                add_output(look, Sink::Frame, letters.frame + first_frame);
                add_color(look, own_color, opacity);
            }
        };
        if (lettering->to_outline) add_each(*lettering->to_outline, look_.value(Property::Stroke));
        add_each(0, color);
    }

    void lower_material() {
        drawing_.material = look_.material();
        drawing_.is_text = shows_text();
        drawing_.material.mirror_x = lowering_.mirrors().x && !drawing_.is_text;
        drawing_.material.mirror_y = lowering_.mirrors().y && !drawing_.is_text;
        drawing_.sort = is_3d() && !look_.given(Property::Sort)
                            ? graph::Sort::Depth
                            : look_.keyword<graph::Sort>(Property::Sort);
        if (look_.given(Property::Sort) && drawing_.sort != graph::Sort::Oldest)
            lowering_.draft.emitter.keeps_order = true;
        if (is_top_down() && drawing_.sort == graph::Sort::Depth) drawing_.sort = graph::Sort::Y;
        drawing_.layer = static_cast<std::int32_t>(
            lowering_.scope.layer +
            static_cast<std::int64_t>(look_.source_of(Property::Layer).number(Property::Layer)));
        if (is_3d() && !is_top_down() && !has_mesh() && align() >= lang::Align::Ground)
            drawing_.stance =
                align() == lang::Align::Ground ? graph::Stance::Flat : graph::Stance::Upright;
        const bool draws_nothing = look_.sprite() == lang::Sprite::None && !has_mesh();
        if (has_child(lang::Kind::Ribbon) || draws_nothing || has_outline() || shows_text()) return;

        if (const auto* mesh = look_.find<lang::Text>(Property::Mesh))
            drawing_.mesh = lowering_.assets.mesh(*mesh, !is_bare_mesh() || look_.is_shaded());
        if (is_bare_mesh()) {
            drawing_.texture = lowering_.assets.white_texel();
        } else if ((frames_ = lower_frames(lowering_, look_, particle_.living))) {
            drawing_.texture = frames_->book->texture;
            drawing_.material.frame_columns = frames_->book->grid.columns;
            drawing_.material.frame_rows = frames_->book->grid.rows;
        }
    }

    Scalar side(Property own) const {
        return look_.number(look_.given(own) ? own : Property::Size) *
               product_of(Property::Scale)[0];
    }

    // In the effect's units.
    Vector own_size() {
        Vector size{side(Property::ParticleWidth), side(Property::ParticleHeight)};
        if (frames_ && !has_mesh() && look_.flag(Property::KeepAspect)) {
            const bool has_width = look_.given(Property::ParticleWidth);
            const bool has_height = look_.given(Property::ParticleHeight);
            const Scalar aspect = frames_->aspect;
            size = {has_width ? size.x : size.y * (has_height ? aspect : min(aspect, 1)),
                    has_height ? size.y : size.x / (has_width ? aspect : max(aspect, 1))};
        }
        const Scalar stretch = look_.number(Property::Stretch);
        const Scalar speed =
            length(lowering_.effect_to_storage().undo_for_vector(particle_.velocity));
        return {stretch.bounds().is(0) ? size.x : stretch * speed + size.x, size.y};
    }

    Quantity tinted_color() {
        const Quantity color = product_of(Property::Color);
        const std::optional<Quantity> tint = particle_.newborn.shape().tint;
        if (!tint) return color;
        return Quantity::generate(color.size, [&](std::size_t i) { return color[i] * (*tint)[i]; });
    }

    Vector world_position() const {
        Vector stored = particle_.living.state().position + particle_.living.offset();
        if (is_draw())
            stored = stored + lowering_.effect_to_storage().as_at_birth().apply_to_vector(
                                  look_.value(Property::Offset).vector());
        return lowering_.storage_to_world().apply_to_point(stored);
    }

    // The renderer mirrors it with the image, but knows nothing of a particle's own flips.
    void add_pivot(Program& look) const {
        if (!look_.given(Property::Pivot)) return;
        Vector pivot = look_.value(Property::Pivot).vector();
        for (const std::size_t axis : {0U, 1U}) {
            const Scalar flips = look_.number(axis == 0 ? Property::FlipX : Property::FlipY);
            if (!flips.dependence().is_constant() && !has_mesh())
                pivot[axis] = pivot[axis] * (1 - 2 * flips);
        }
        if (!pivot.is_zero()) add_output(look, Sink::Pivot, pivot);
    }

    void turn(Vector size, Program& look) {
        Scalar degrees = wrap_rotation(of_emitter(Property::Rotation)[0]) + particle_.spin();
        if (is_draw()) degrees = degrees + wrap_rotation(look_.number(Property::Rotation));
        const auto add_orientation = [&look](const Quaternion& turned) {
            add_output(look, Sink::Orientation, turned.axis);
            add_output(look, Sink::Orientation, turned.cosine, 3);
        };
        if (has_mesh()) {
            const Quaternion own = mesh_orientation(degrees / 360);
            add_orientation(
                is_top_down()
                    ? Quaternion::about(constant(arena_, 1, 0, 0), constant(arena_, 1.0 / 8)) * own
                    : own);
        } else if (is_top_down()) {
            return add_output(look, Sink::Rotation, rotation_from_above(degrees));
        } else if (is_3d() && align() == lang::Align::Velocity) {
            add_output(look, Sink::Heading, particle_.heading_in_world());
        } else if (is_3d() && align() == lang::Align::Screen &&
                   look_.given(Property::Orientation)) {
            add_orientation(turn_of_effect() * given_orientation());
        }
        const Scalar of_effect = drawing_.stance == graph::Stance::Flat
                                     ? particle_.launch_frame().turn * 360
                                     : constant(arena_, 0);
        add_output(look, Sink::Rotation,
                   is_3d() ? of_effect + degrees : flat_rotation(size, degrees));
    }

    Quaternion given_orientation() const {
        const Vector degrees = look_.value(Property::Orientation).vector();
        const Quaternion turned = Quaternion::about(constant(arena_, 0, 1, 0), degrees.y / 360) *
                                  Quaternion::about(constant(arena_, 1, 0, 0), degrees.x / 360);
        return is_3d() ? Quaternion::about(constant(arena_, 0, 0, 1), degrees.z / 360) * turned
                       : turned;
    }

    // A mesh's axes have y up, in 2D too.
    Quaternion turn_of_effect() const {
        const Frame frame = particle_.launch_frame();
        if (!is_3d()) return Quaternion::about(constant(arena_, 0, 0, -1), frame.turn);
        return frame.orientation.value() * Quaternion::about(constant(arena_, 0, 1, 0), frame.turn);
    }

    Quaternion mesh_orientation(Scalar turns) {
        const bool is_aligned = align() == lang::Align::Velocity;
        const bool is_posed = look_.given(Property::Orientation);
        const bool has_axis = lowering_.emitter.given(Property::Axis);
        const TermContext& birth = particle_.newborn.context();
        const Vector axis =
            has_axis               ? normalize(particle_.newborn.property(Property::Axis).vector())
            : is_aligned           ? constant(arena_, 1, 0, 0)
            : is_posed && !is_3d() ? constant(arena_, 0, 0, -1)
                                   : on_sphere(1 - 2 * birth.draw("axis"), birth.draw("axis", 1));
        Quaternion spin = Quaternion::about(at_birth(axis), turns);
        if (is_posed) spin = spin * given_orientation();
        if (is_aligned) {
            const Vector v = normalize(particle_.heading_in_world());
            const Vector way = is_3d() ? v : Vector{v.x, -v.y, constant(arena_, 0)};
            // Half way from +x to there. The small term picks a way round for straight back.
            const Vector half = normalize(way + constant(arena_, 1, 0, 1e-6));
            return Quaternion{cross(constant(arena_, 1, 0, 0), half), half.x} * spin;
        }
        // The effect's turn would cost columns, and plain debris does not show it.
        const bool has_a_front =
            has_axis || is_posed || (drawing_.mesh && lowering_.assets.has_surface(*drawing_.mesh));
        return has_a_front ? turn_of_effect() * spin : spin;
    }

    // Its own turn is anticlockwise, as in 3D.
    Scalar rotation_from_above(Scalar degrees) {
        if (align() == lang::Align::Velocity) {
            const Vector forward = lowering_.as_drawn(particle_.heading_in_world()) *
                                   select(less(particle_.frame.scale.x, 0), -1, 1);
            return apply(Op::Atan2, {forward.y, forward.x}) * (180 / std::numbers::pi) - degrees;
        }
        const Frame launch = particle_.launch_frame();
        const Scalar own = degrees * select(less(launch.scale.x, 0), 1, -1);
        return align() == lang::Align::Ground ? own - launch.turn * 360 : own;
    }

    Scalar flat_rotation(Vector size, Scalar degrees) {
        const Vector scale =
            (align() == lang::Align::Velocity ? particle_.frame : particle_.launch_frame()).scale;
        const Scalar own = degrees * select(less(scale.x * scale.y, 0), -1, 1);
        if (align() == lang::Align::Velocity) {
            const Vector forward = particle_.heading_in_world() * select(less(scale.x, 0), -1, 1);
            return apply(Op::Atan2, {forward.y, forward.x}) * (180 / std::numbers::pi) + own;
        }
        // Nor does a round sprite.
        const std::optional<lang::Sprite> sprite = look_.sprite();
        const bool is_round =
            size.x == size.y &&
            (sprite == lang::Sprite::Ellipse || sprite == lang::Sprite::Glow ||
             sprite == lang::Sprite::Ring || sprite == lang::Sprite::Blob) &&
            !look_.gives_any({Property::Pivot, Property::UvScale, Property::UvOffset,
                              Property::Pixel, Property::DissolveMask, Property::NormalMap}) &&
            look_.find<lang::Text>(Property::Frames) == nullptr;
        if (is_round && own.bounds().is(0)) return own;
        return particle_.launch_frame().turn * 360 + own;
    }

    static Scalar wrap_rotation(Scalar degrees) {
        constexpr double period = degrees_of_a_hundred_turns;
        if (degrees.bounds().finite()) return degrees;
        const bool follows_clock_alone = degrees.node().type == graph::Type::Double &&
                                         degrees.dependence().includes(Dependence::Clock);
        return follows_clock_alone ? modulo(degrees + period / 2, period) - period / 2
                                   : wrap_phase(degrees, period);
    }

    // A second sprite over each particle. Both come from one flipbook, which has a fill and an
    // outline for each of several thicknesses, so they are still one batch.
    void add_outline(Program outline, Vector size, Scalar opacity) {
        constexpr double ratio = 1.2;
        const Scalar thickness = look_.number(Property::StrokeThickness);
        const Scalar share = clamp(thickness / min(size.x, size.y), 1.0 / 128, 0.5);
        OutlineSheet sheet{look_.keyword<lang::Sprite>(Property::Sprite),
                           size.x.usual().middle(1) / size.y.usual().middle(1),
                           {share.bounds().low}};
        std::vector<double> thresholds{0};
        while (sheet.thicknesses.back() * std::sqrt(ratio) < share.bounds().high) {
            thresholds.push_back(sheet.thicknesses.back() * std::sqrt(ratio));
            sheet.thicknesses.push_back(sheet.thicknesses.back() * ratio);
        }
        drawing_.texture = lowering_.assets.texture(sheet, look_.element().span);
        drawing_.material.frame_columns = 2;
        drawing_.material.frame_rows = static_cast<std::uint16_t>(sheet.thicknesses.size());

        const Scalar row = read_table(Op::Search, share, thresholds) - 1;
        add_output(drawing_.looks.front(), Sink::Frame, row * 2);
        add_output(outline, Sink::Frame, row * 2 + 1);
        add_color(outline, look_.value(Property::Stroke), opacity * less(0, thickness));
        drawing_.looks.push_back(std::move(outline));
    }

    void warn_if_unseen(Vector size, Scalar alpha) const {
        const Quantity color = product_of(Property::Color);
        const BlendMode mode = drawing_.material.blend.mode;
        const bool adds_light =
            mode == BlendMode::Add || mode == BlendMode::Screen || mode == BlendMode::Subtract;
        const bool is_black = std::ranges::all_of(std::span(color.parts).first(3),
                                                  [](Scalar c) { return c.bounds().high <= 0; });
        const bool shows_without_color = look_.gives_any(
            {Property::Pixel, Property::Rim, Property::Distort, Property::EdgeColor});
        const char* cause =
            !is_draw() && lowering_.draft.emitter.longest_life == 0 ? "they die as they are born"
            : is_draw() && !drawing_.texture && !look_.element().given(Property::Sprite)
                ? "it takes the emitter's Sprite, which is None"
            : !drawing_.texture || has_child(lang::Kind::Draw)       ? nullptr
            : size.x.bounds().high <= 0 || size.y.bounds().high <= 0 ? "their size is 0"
            : shows_without_color                                    ? nullptr
            : alpha.bounds().high <= 0 && mode != BlendMode::Factors ? "they are fully transparent"
            : adds_light && is_black && !has_outline() ? "black changes nothing in this blend mode"
                                                       : nullptr;
        if (cause == nullptr) return;
        lowering_.diagnostics.report(lang::Code::NeverSeen, look_.element().span,
                                     fmt::format("this {}'s particles can never be seen: {}",
                                                 is_draw() ? "Draw" : "emitter", cause));
    }

    DrawnParticle& particle_;
    EmitterLowering& lowering_;
    Arena& arena_;
    LookValues look_;
    graph::Drawing& drawing_;
    std::optional<ShownFrame> frames_;
    std::size_t own_look_ = 0;  // the one that stands for the particle in exports
};

}  // namespace

Appearance lower_appearance(EmitterLowering& lowering, Newborn& newborn,
                            const Trajectory& trajectory) {
    graph::Emitter& emitter = lowering.draft.emitter;
    emitter.carried = lowering.is_local() || lowering.is_attached();
    DrawnParticle particle(lowering, newborn, trajectory);
    const Appearance own =
        DrawingLowering(particle, lowering.emitter, lowering.path, emitter.drawings.front())
            .lower();
    lowering.draft.progress = as_float(particle.living.builtin(Builtin::T)[0]).id();
    for_each_child(
        lowering.emitter, lang::Family::Draw, lowering.path,
        [&](const Element& draw, ElementPath path) {
            if (emitter.drawings.size() == graph::limits::drawings) {
                return lowering.diagnostics.report(
                    lang::Code::Limit, draw.span,
                    fmt::format("an emitter may have at most {} Draw elements",
                                graph::limits::drawings - 1));
            }
            DrawingLowering(particle, draw, path, emitter.drawings.emplace_back()).lower();
        });
    return own;
}

}  // namespace mote::compiler
