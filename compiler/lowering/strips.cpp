#include "compiler/lowering/stages.hpp"

#include <algorithm>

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
        const TermContext at_head = particle_.context().within(path);
        TermContext context = at_head;
        context.curve_input = input(context.arena, Input::Along);
        const Quantity tint = lower_property(trail, Property::Color, context);
        const Quantity color = Quantity::generate(
            tint.size, [&](std::size_t i) { return appearance_.color[i] * tint[i]; });
        Program look = plain_look(
            trail.given(Property::Width) ? lower_number(trail, Property::Width, context) * scale_
                                         : appearance_.size.y,
            color, appearance_.opacity * lower_number(trail, Property::Opacity, context));

        const Scalar time = lower_number(trail, Property::Time, at_head);
        const double most = trail.find(Property::Time)->property->max;
        const double longest = time.bounds().high < most || time.bounds().is(most)
                                   ? time.bounds().high
                                   : std::clamp(2 * time.usual().low, 1.0, most);
        emitter_.trail_time =
            std::max(emitter_.trail_time, graph::to_flicks(graph::intended(longest)));
        add_output(look, Sink::Span, time);
        add(StripKind::Trail, trail, at_head, std::move(look));
    }

    void lower_ribbon(const Element& ribbon, ElementPath path) {
        Program look = plain_look(appearance_.size.y, appearance_.color, appearance_.opacity);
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
            add_output(look, Sink::Across,
                       lowering_.storage_to_world().apply_to_vector(
                           at_birth(lowering_.effect_to_storage().apply_to_vector(across))));
        }
        add(StripKind::Ribbon, ribbon, particle_.context().within(path), std::move(look));
    }

    void show_springs() {
        const Scalar width =
            lower_number(lowering_.emitter, Property::SpringWidth, particle_.context()) * scale_;
        add(StripKind::Springs, lowering_.assets.texture(lang::Sprite::Band),
            emitter_.material.blend, plain_look(width, appearance_.color, appearance_.opacity));
    }

private:
    Program plain_look(Scalar width, const Quantity& color, Scalar opacity) const {
        Program look;
        add_output(look, Sink::Position, appearance_.position);
        add_output(look, Sink::Size, width);
        add_color(look, color, opacity);
        return look;
    }

    void add(StripKind kind, const Element& strip, const TermContext& context, Program look) {
        if (strip.given(Property::Tile))
            add_output(look, Sink::Tile, lower_number(strip, Property::Tile, context) * scale_);
        if (strip.given(Property::Scroll))
            add_output(look, Sink::Scroll,
                       modulo(context.time() * lower_number(strip, Property::Scroll, context), 1));
        const auto sprite = strip.keyword<lang::Sprite>(Property::Sprite);
        if (sprite == lang::Sprite::None) return;
        add(kind,
            strip.given(Property::Texture)
                ? lowering_.assets.texture(strip.get<lang::Text>(Property::Texture))
                : lowering_.assets.texture(sprite),
            strip.given(Property::Blend) ? Blend{strip.keyword<BlendMode>(Property::Blend)}
                                         : emitter_.material.blend,
            std::move(look));
    }

    void add(StripKind kind, std::optional<std::uint32_t> texture, Blend blend, Program look) {
        Material material{blend, emitter_.material.filter};
        material.mirror_y = emitter_.material.mirror_x != emitter_.material.mirror_y &&
                            lowering_.arena().axes() == 2 && look.find(Sink::Across) == nullptr;
        emitter_.strips.push_back({kind, std::move(look), texture.value_or(0), material});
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
