#include "compiler/lowering/stages.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mote::compiler {
namespace {

using graph::Input;
using graph::Op;
using graph::Sink;
using lang::Builtin;

class AppearanceLowering {
public:
    AppearanceLowering(EmitterLowering& lowering, Newborn& newborn, const Trajectory& trajectory)
        : lowering_(lowering),
          element_(lowering.emitter),
          emitter_(lowering.draft.emitter),
          newborn_(newborn),
          particle_(lowering, newborn, trajectory.now),
          trajectory_(trajectory),
          velocity_(particle_.drawn_velocity()),
          frame_(lowering.context().frame()),
          sprite_(element_.keyword<lang::Sprite>(Property::Sprite)) {}

    Appearance lower() {
        lower_material();
        const Vector size = own_size();
        const Quantity color = tinted_color();
        const Scalar opacity = number(Property::Opacity);

        const Appearance seen{world_position(),
                              lowering_.velocity_in_world(velocity_),
                              size * frame_.size(),
                              size.y,
                              color,
                              opacity};

        Program look;
        add_output(look, Sink::Position, seen.position);
        add_output(look, Sink::Size, seen.size);
        if (has_mesh()) {
            add_output(look, Sink::Size,
                       number(Property::Size) * number(Property::Scale) * frame_.size(), 2);
            emitter_.material.opaque = emitter_.material.blend.mode == BlendMode::Alpha &&
                                       (color[3] * opacity).bounds().low >= 1;
        }
        turn_sprite(size, look);
        const Program outline = look;
        add_color(look, color, opacity);
        if (element_.given(Property::Frames)) add_output(look, Sink::Frame, flipbook_frame());
        add_output(look, Sink::Velocity, seen.velocity);
        add_output(look, Sink::Age, builtin(Builtin::Age));
        add_output(look, Sink::Life, builtin(Builtin::Life));
        lowering_.draft.emitter.looks.push_back(std::move(look));
        lowering_.draft.progress = as_float(builtin(Builtin::T)).id();

        const bool outlined = has_outline();
        if (outlined) add_outline(outline, size, opacity);
        warn_if_unseen(size, outlined ? opacity : color[3] * opacity);
        return seen;
    }

private:
    Scalar number(Property property) const {
        return lower_number(element_, property, particle_.context());
    }
    Scalar builtin(Builtin name) { return particle_.builtin(name)[0]; }
    bool has_texture() const { return element_.given(Property::Texture); }
    bool has_mesh() const { return element_.given(Property::Mesh); }
    bool has_ribbon() const {
        return std::ranges::count(element_.children, lang::Kind::Ribbon, &Element::kind) > 0;
    }
    bool is_3d() const { return lowering_.arena().axes() == 3; }
    lang::Align align() const { return element_.keyword<lang::Align>(Property::Align); }

    bool has_outline() const {
        return element_.given(Property::Stroke) && !has_texture() && !has_mesh() && !has_ribbon() &&
               !element_.given(Property::Frames) &&
               (sprite_ == lang::Sprite::Ellipse || sprite_ == lang::Sprite::Square);
    }

    void lower_material() {
        emitter_.carried = lowering_.is_local() || lowering_.is_attached();
        emitter_.lies_flat = align() == lang::Align::Ground && is_3d() && !has_mesh();
        if (has_ribbon()) {
            emitter_.texture.reset();
        } else if (has_mesh()) {
            emitter_.mesh = lowering_.assets.mesh(element_.get<lang::Text>(Property::Mesh));
            emitter_.texture = lowering_.assets.white_texel();
        } else if (has_texture()) {
            emitter_.texture =
                lowering_.assets.texture(element_.get<lang::Text>(Property::Texture));
        } else if (sprite_ != lang::Sprite::None && !has_outline()) {
            emitter_.texture = lowering_.assets.texture(sprite_);
        }
        Material& material = emitter_.material;
        material.blend.mode = element_.keyword<BlendMode>(Property::Blend);
        if (element_.given(Property::BlendFactors)) {
            const auto factors = element_.get<lang::Factors>(Property::BlendFactors);
            material.blend = {BlendMode::Factors, static_cast<BlendFactor>(factors.source.index),
                              static_cast<BlendFactor>(factors.destination.index)};
        }
        material.filter = element_.keyword<Filter>(Property::Filter);
        if (element_.given(Property::Frames)) {
            material.frame_columns = element_.get<lang::Grid>(Property::Frames).columns;
            material.frame_rows = element_.get<lang::Grid>(Property::Frames).rows;
        }
        for (const Scope* scope = &lowering_.scope; scope->include != nullptr;
             scope = scope->outer) {
            const Vector scale =
                lower_vector(*scope->include, Property::Scale, lowering_.context());
            material.mirror_x ^= scale.x.bounds().low < 0;
            material.mirror_y ^= scale.y.bounds().low < 0;
        }
        emitter_.sort = element_.keyword<graph::Sort>(Property::Sort);
        if (is_3d() && !element_.given(Property::Sort)) emitter_.sort = graph::Sort::Depth;
        emitter_.layer = static_cast<std::int32_t>(element_.number(Property::Layer));
    }

    // In the effect's units.
    Vector own_size() {
        const auto side = [this](Property own) {
            return number(element_.given(own) ? own : Property::Size) * number(Property::Scale);
        };
        const Scalar stretch = number(Property::Stretch);
        const Scalar width = side(Property::ParticleWidth);
        const Scalar speed = length(lowering_.effect_to_storage().undo_for_vector(velocity_));
        return {stretch.bounds().is(0) ? width : stretch * speed + width,
                side(Property::ParticleHeight)};
    }

    Quantity tinted_color() {
        const Quantity color = lower_property(element_, Property::Color, particle_.context());
        const std::optional<Quantity> tint = newborn_.shape().tint;
        if (!tint) return color;
        return Quantity::generate(color.size, [&](std::size_t i) { return color[i] * (*tint)[i]; });
    }

    Vector world_position() const {
        return lowering_.storage_to_world().apply_to_point(particle_.state().position +
                                                           particle_.offset());
    }

    // Adds columns, so an emitter asks once.
    Vector heading_in_world() {
        return lowering_.storage_to_world().apply_to_vector(
            lower_heading(lowering_, newborn_, trajectory_));
    }

    void turn_sprite(Vector size, Program& look) {
        const Scalar degrees = wrap_rotation(number(Property::Rotation)) +
                               lower_spin(lowering_, newborn_, trajectory_);
        if (has_mesh()) {
            const Quaternion turned = mesh_orientation(degrees / 360);
            add_output(look, Sink::Orientation, turned.axis);
            add_output(look, Sink::Orientation, turned.cosine, 3);
        } else if (is_3d() && align() == lang::Align::Velocity) {
            add_output(look, Sink::Heading, heading_in_world());
        }
        const Scalar of_effect =
            emitter_.lies_flat ? launch_frame().turn * 360 : particle_.context().number(0);
        add_output(look, Sink::Rotation,
                   is_3d() ? of_effect + degrees : flat_rotation(size, degrees));
    }

    Frame launch_frame() const { return lowering_.is_local() ? frame_ : frame_.as_at_birth(); }

    // A mesh's axes have y up, in 2D too.
    Quaternion mesh_orientation(Scalar turns) {
        Arena& arena = lowering_.arena();
        const bool is_aligned = align() == lang::Align::Velocity;
        const TermContext& birth = newborn_.context();
        const Vector axis =
            element_.given(Property::Axis) ? normalize(newborn_.property(Property::Axis).vector())
            : is_aligned                   ? constant(arena, 1, 0, 0)
                         : on_sphere(1 - 2 * birth.draw("axis"), birth.draw("axis", 1));
        const Quaternion spin = Quaternion::about(at_birth(axis), turns);
        if (is_aligned) {
            const Vector v = normalize(heading_in_world());
            const Vector way = is_3d() ? v : Vector{v.x, -v.y, constant(arena, 0)};
            // Half way from +x to there. The small term picks a way round for straight back.
            const Vector half = normalize(way + constant(arena, 1, 0, 1e-6));
            return Quaternion{cross(constant(arena, 1, 0, 0), half), half.x} * spin;
        }
        if (!is_3d() || !element_.given(Property::Axis)) return spin;
        const Frame frame = launch_frame();
        return frame.orientation.value() * Quaternion::about(constant(arena, 0, 1, 0), frame.turn) *
               spin;
    }

    Scalar flat_rotation(Vector size, Scalar degrees) {
        const Scalar own = degrees * select(less(frame_.scale.x * frame_.scale.y, 0), -1, 1);
        if (align() == lang::Align::Velocity) {
            const Vector forward = heading_in_world() * select(less(frame_.scale.x, 0), -1, 1);
            return apply(Op::Atan2, {forward.y, forward.x}) * (180 / std::numbers::pi) + own;
        }
        // The effect's turn would cost a column, and a round sprite does not show it.
        const bool is_round = !has_texture() && size.x == size.y &&
                              (sprite_ == lang::Sprite::Ellipse || sprite_ == lang::Sprite::Glow ||
                               sprite_ == lang::Sprite::Ring);
        if (is_round && own.bounds().is(0)) return own;
        return launch_frame().turn * 360 + own;
    }

    static Scalar wrap_rotation(Scalar degrees) {
        constexpr double period = degrees_of_a_hundred_turns;
        if (degrees.bounds().finite()) return degrees;
        const bool follows_clock_alone = degrees.node().type == graph::Type::Double &&
                                         degrees.dependence().includes(Dependence::Clock);
        return follows_clock_alone ? modulo(degrees + period / 2, period) - period / 2
                                   : wrap_phase(degrees, period);
    }

    Scalar flipbook_frame() {
        const double count = emitter_.material.frame_columns * emitter_.material.frame_rows;
        const bool has_frame = element_.given(Property::Frame);
        const bool has_rate = element_.given(Property::FrameRate);
        if (!has_frame && !has_rate) return min(floor(builtin(Builtin::T) * count), count - 1);
        Scalar frame = has_frame ? number(Property::Frame) : particle_.context().number(0);
        if (has_rate) frame = frame + builtin(Builtin::Age) * number(Property::FrameRate);
        return floor(modulo(frame, count));
    }

    // A second sprite over each particle. Both come from one flipbook, which has a fill and an
    // outline for each of several thicknesses, so they are still one batch.
    void add_outline(Program outline, Vector size, Scalar opacity) {
        constexpr double ratio = 1.2;
        const Scalar thickness = number(Property::StrokeThickness);
        const Scalar share = clamp(thickness / min(size.x, size.y), 1.0 / 128, 0.5);
        OutlineSheet sheet{
            sprite_, size.x.usual().middle(1) / size.y.usual().middle(1), {share.bounds().low}};
        std::vector<double> thresholds{0};
        while (sheet.thicknesses.back() * std::sqrt(ratio) < share.bounds().high) {
            thresholds.push_back(sheet.thicknesses.back() * std::sqrt(ratio));
            sheet.thicknesses.push_back(sheet.thicknesses.back() * ratio);
        }
        emitter_.texture = lowering_.assets.texture(sheet, element_.span);
        emitter_.material.frame_columns = 2;
        emitter_.material.frame_rows = static_cast<std::uint16_t>(sheet.thicknesses.size());

        const Scalar row = read_table(Op::Search, share, thresholds) - 1;
        add_output(lowering_.draft.emitter.looks.front(), Sink::Frame, row * 2);
        add_output(outline, Sink::Frame, row * 2 + 1);
        add_color(outline, lower_property(element_, Property::Stroke, particle_.context()),
                  opacity * less(0, thickness));
        lowering_.draft.emitter.looks.push_back(std::move(outline));
    }

    void warn_if_unseen(Vector size, Scalar alpha) const {
        const Quantity color = lower_property(element_, Property::Color, particle_.context());
        const BlendMode mode = emitter_.material.blend.mode;
        const bool adds_light =
            mode == BlendMode::Add || mode == BlendMode::Screen || mode == BlendMode::Subtract;
        const bool is_black = std::ranges::all_of(std::span(color.parts).first(3),
                                                  [](Scalar c) { return c.bounds().high <= 0; });
        const char* cause =
            emitter_.longest_life == 0                               ? "they die as they are born"
            : !emitter_.texture                                      ? nullptr
            : size.x.bounds().high <= 0 || size.y.bounds().high <= 0 ? "their size is 0"
            : alpha.bounds().high <= 0 && mode != BlendMode::Factors ? "they are fully transparent"
            : adds_light && is_black && !has_outline() ? "black changes nothing in this blend mode"
                                                       : nullptr;
        if (cause == nullptr) return;
        lowering_.diagnostics.report(
            lang::Code::NeverSeen, element_.span,
            fmt::format("this emitter's particles can never be seen: {}", cause));
    }

    EmitterLowering& lowering_;
    const Element& element_;
    graph::Emitter& emitter_;
    Newborn& newborn_;
    Living particle_;
    const Trajectory& trajectory_;
    Vector velocity_;  // as it is drawn, in the frame that it is stored in
    Frame frame_;
    lang::Sprite sprite_;
};

}  // namespace

Appearance lower_appearance(EmitterLowering& lowering, Newborn& newborn,
                            const Trajectory& trajectory) {
    return AppearanceLowering(lowering, newborn, trajectory).lower();
}

}  // namespace mote::compiler
