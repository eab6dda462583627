#include "compiler/lowering/stages.hpp"

#include <algorithm>

#include "compiler/lowering/pixels.hpp"

namespace mote::compiler {
namespace {

using graph::Input;
using graph::Sink;
using graph::StripKind;

class StripLowering {
public:
    StripLowering(EmitterLowering& lowering, Newborn& newborn, const State& now,
                  const Appearance& appearance)
        : lowering_(lowering),
          emitter_(lowering.draft.emitter),
          newborn_(newborn),
          particle_(lowering, newborn, now),
          appearance_(appearance),
          scale_(lowering.context().frame().size()) {}

    void lower_trail(const Element& trail, ElementPath path) {
        LookValues values(trail, path, particle_, newborn_);
        const Scalar time = values.number(Property::Time);
        const Program tiling = lower_tiling(values);
        const auto width_at = [&](Scalar along) {
            values.curve_input = along;
            return trail.given(Property::Width) ? values.number(Property::Width) * scale_
                                                : appearance_.size.y;
        };
        const Scalar head_width = width_at(constant(lowering_.arena(), 0));
        const Scalar width = width_at(input(lowering_.arena(), Input::Along));
        const Quantity tint = values.value(Property::Color);
        const Quantity color = Quantity::generate(
            tint.size, [&](std::size_t i) { return appearance_.color[i] * tint[i]; });
        const Scalar opacity = appearance_.opacity * values.number(Property::Opacity);
        Program look = plain_look(width, color, opacity);

        const double most = trail.find(Property::Time)->property->max;
        const double longest = time.bounds().high < most || time.bounds().is(most)
                                   ? time.bounds().high
                                   : std::clamp(2 * time.usual().low, 1.0, most);
        emitter_.trail_time =
            std::max(emitter_.trail_time, graph::to_flicks(graph::intended(longest)));
        add_output(look, Sink::Span, time);
        add({StripKind::Trail, std::move(look)}, values, tiling, head_width,
            {Surface::Tube, opacity, particle_.context().key});
    }

    void lower_ribbon(const Element& ribbon, ElementPath path) {
        Scalar width = appearance_.size.y;
        Program look = plain_look(width, appearance_.color, appearance_.opacity);
        add_output(look, Sink::Strand, input(lowering_.arena(), Input::Strand));
        if (ribbon.given(Property::Across)) {
            if (lowering_.emitter.given(Property::Size)) {
                lowering_.diagnostics.report(lang::Code::NoEffect,
                                             lowering_.emitter.find(Property::Size)->name,
                                             "Size does nothing where a ribbon has Across",
                                             "the length of Across is its width");
            }
            const Vector across =
                lower_vector(ribbon, Property::Across, newborn_.context().within(path));
            width = at_birth(length(across)) * scale_;
            add_output(look, Sink::Across,
                       lowering_.as_drawn(lowering_.storage_to_world().apply_to_vector(
                           at_birth(lowering_.effect_to_storage().apply_to_vector(across)))));
        }
        const LookValues values(ribbon, path, particle_, newborn_);
        // All of a ribbon's points must draw alike.
        const Scalar key = hash(lowering_.context().key, input(lowering_.arena(), Input::Strand));
        const Surface::Shape shape = ribbon.given(Property::Across) ? Surface::Flat : Surface::Tube;
        add({StripKind::Ribbon, std::move(look)}, values, lower_tiling(values), width,
            {shape, appearance_.opacity, key});
    }

    void show_springs() {
        const Scalar width =
            lower_number(lowering_.emitter, Property::SpringWidth, particle_.context()) * scale_;
        // They look as a trail that says nothing would.
        const Element plain{&info(lang::Kind::Trail)};
        const auto band =
            lowering_.assets.texture(lang::Keyword{static_cast<std::uint8_t>(lang::Sprite::Band)});
        finish({StripKind::Springs, plain_look(width, appearance_.color, appearance_.opacity),
                band.value_or(0)},
               {plain, lowering_.path, particle_, newborn_},
               {Surface::Tube, appearance_.opacity, particle_.context().key});
    }

private:
    Program plain_look(Scalar width, const Quantity& color, Scalar opacity) const {
        Program look;
        add_output(look, Sink::Position, lowering_.as_drawn(appearance_.position));
        add_output(look, Sink::Size, lowering_.as_drawn(width));
        add_color(look, color, opacity);
        return look;
    }

    // These hold for a whole strip, and are read at its head.
    Program lower_tiling(const LookValues& values) const {
        Program tiling;
        if (values.given(Property::Tile))
            add_output(tiling, Sink::Tile, values.number(Property::Tile) * scale_);
        if (values.given(Property::Scroll))
            add_output(tiling, Sink::Scroll,
                       modulo(particle_.context().time() * values.number(Property::Scroll), 1));
        return tiling;
    }

    void add(graph::Strip strip, const LookValues& values, const Program& tiling, Scalar head_width,
             const Surface& surface) {
        if (values.sprite() == lang::Sprite::None) return;
        const std::optional<std::uint32_t> texture =
            lowering_.flipbooks.still(values.images().front());
        if (!texture) return;
        strip.texture = *texture;
        strip.look.outputs.insert(strip.look.outputs.end(), tiling.outputs.begin(),
                                  tiling.outputs.end());
        if (values.flag(Property::KeepAspect) && !values.given(Property::Tile))
            add_output(strip.look, Sink::Tile, head_width * lowering_.assets.aspect_of(*texture));
        finish(std::move(strip), values, surface);
    }

    void finish(graph::Strip strip, const LookValues& values, const Surface& surface) {
        const glm::bvec2 mirrors = lowering_.mirrors();
        strip.material = values.material();
        strip.material.mirror_y = mirrors.x != mirrors.y && !lowering_.effect.is_drawn_in_3d() &&
                                  strip.look.find(Sink::Across) == nullptr;
        lower_pixels(lowering_, values, surface, {&strip.look, 1}, strip.material, strip.pixels);
        emitter_.strips.push_back(std::move(strip));
    }

    EmitterLowering& lowering_;
    graph::Emitter& emitter_;
    Newborn& newborn_;
    Living particle_;
    const Appearance& appearance_;
    Scalar scale_;
};

}  // namespace

void lower_strips(EmitterLowering& lowering, Newborn& newborn, const State& now,
                  const Appearance& appearance) {
    StripLowering strips(lowering, newborn, now, appearance);
    if (lowering.draft.emitter.springs && lowering.emitter.flag(Property::ShowSprings))
        strips.show_springs();
    for_each_child(lowering.emitter, lang::Family::Strip, lowering.path,
                   [&strips](const Element& strip, ElementPath path) {
                       strip.kind() == lang::Kind::Trail ? strips.lower_trail(strip, path)
                                                         : strips.lower_ribbon(strip, path);
                   });
}

}  // namespace mote::compiler
