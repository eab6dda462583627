#include "compiler/lowering/strips.hpp"

#include <algorithm>

#include "compiler/lowering/colors.hpp"
#include "compiler/lowering/terms.hpp"

namespace mote::compiler {
namespace {

using graph::Input;
using graph::Sink;
using graph::StripKind;

class StripLowering {
public:
    StripLowering(Job& job, Newborn& newborn, const State& now, const Appearance& appearance)
        : job_(job),
          emitter_(job.draft.emitter),
          newborn_(newborn),
          particle_(job, newborn, now),
          appearance_(appearance),
          scale_(job.site().frame().size()) {}

    void lower_trail(const Element& trail, ElementPath path) {
        const Site at_head = particle_.site().within(path);
        Site site = at_head;
        site.curve_input = input(site.arena, Input::Along);
        const Quantity tint = lower_property(trail, Property::Color, site);
        const Quantity color = Quantity::generate(
            tint.size, [&](std::size_t i) { return appearance_.color[i] * tint[i]; });
        Roots look = plain_look(
            trail.given(Property::Width) ? lower_number(trail, Property::Width, site) * scale_
                                         : appearance_.size.y,
            pack_color(color, appearance_.opacity * lower_number(trail, Property::Opacity, site)));

        const Scalar time = lower_number(trail, Property::Time, at_head);
        const double most = trail.find(Property::Time)->property->max;
        const double longest = time.bounds().high < most || time.bounds().is(most)
                                   ? time.bounds().high
                                   : std::clamp(2 * time.usual().low, 1.0, most);
        emitter_.trail_time =
            std::max(emitter_.trail_time, graph::to_flicks(graph::intended(longest)));
        look.set(Sink::Span, time);
        add(StripKind::Trail, trail, at_head, std::move(look));
    }

    void lower_ribbon(const Element& ribbon, ElementPath path) {
        Roots look =
            plain_look(appearance_.size.y, pack_color(appearance_.color, appearance_.opacity));
        look.set(Sink::Strand, input(job_.arena(), Input::Strand));
        if (ribbon.given(Property::Across)) {
            if (job_.emitter.given(Property::Size)) {
                job_.diagnostics.report(lang::Code::NoEffect,
                                        job_.emitter.find(Property::Size)->name,
                                        "Size does nothing where a ribbon has Across",
                                        "the length of Across is its width");
            }
            const Vector across =
                lower_vector(ribbon, Property::Across, newborn_.site().within(path));
            look.set(Sink::Across, job_.storage_to_world().apply_to_vector(
                                       at_birth(job_.effect_to_storage().apply_to_vector(across))));
        }
        add(StripKind::Ribbon, ribbon, particle_.site().within(path), std::move(look));
    }

    void show_springs() {
        const Scalar width =
            lower_number(job_.emitter, Property::SpringWidth, particle_.site()) * scale_;
        add(StripKind::Springs, job_.assets.texture(lang::Sprite::Band), emitter_.material.blend,
            plain_look(width, pack_color(appearance_.color, appearance_.opacity)));
    }

private:
    Roots plain_look(Scalar width, Scalar color) const {
        Roots look;
        look.set(Sink::Position, appearance_.position);
        look.set(Sink::Size, width);
        look.set(Sink::Color, color);
        return look;
    }

    void add(StripKind kind, const Element& strip, const Site& site, Roots look) {
        if (emitter_.strips.size() == graph::limits::strips) {
            return job_.diagnostics.report(
                lang::Code::Limit, strip.span,
                fmt::format("an emitter may have at most {} strips", graph::limits::strips));
        }
        if (strip.given(Property::Tile))
            look.set(Sink::Tile, lower_number(strip, Property::Tile, site) * scale_);
        if (strip.given(Property::Scroll))
            look.set(Sink::Scroll,
                     modulo(site.time() * lower_number(strip, Property::Scroll, site), 1));
        const auto sprite = strip.keyword<lang::Sprite>(Property::Sprite);
        if (sprite == lang::Sprite::None) return;
        add(kind,
            strip.given(Property::Texture)
                ? job_.assets.texture(strip.get<lang::Text>(Property::Texture))
                : job_.assets.texture(sprite),
            strip.given(Property::Blend) ? Blend{strip.keyword<BlendMode>(Property::Blend)}
                                         : emitter_.material.blend,
            std::move(look));
    }

    void add(StripKind kind, std::optional<std::uint32_t> texture, Blend blend, Roots look) {
        emitter_.strips.push_back(
            {kind, {}, texture.value_or(0), {blend, emitter_.material.filter}});
        job_.draft.strips.push_back(std::move(look));
    }

    Job& job_;
    graph::Emitter& emitter_;
    Newborn& newborn_;
    Living particle_;
    const Appearance& appearance_;
    Scalar scale_;
};

}  // namespace

void lower_strips(Job& job, Newborn& newborn, const State& now, const Appearance& appearance) {
    StripLowering lowering(job, newborn, now, appearance);
    if (job.draft.emitter.springs && job.emitter.flag(Property::ShowSprings))
        lowering.show_springs();
    for_each_child(job.emitter, lang::Family::Strip, job.path,
                   [&lowering](const Element& strip, ElementPath path) {
                       strip.kind() == lang::Kind::Trail ? lowering.lower_trail(strip, path)
                                                         : lowering.lower_ribbon(strip, path);
                   });
}

}  // namespace mote::compiler
