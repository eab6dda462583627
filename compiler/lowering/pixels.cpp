#include "compiler/lowering/pixels.hpp"

#include <algorithm>

#include "compiler/lowering/terms.hpp"
#include "lang/text/characters.hpp"

namespace mote::compiler {
namespace {

using graph::Input;
using graph::Op;
using graph::Sink;

// From 0 at `start` to 1 after `length`, which may be 0.
Scalar rise(Scalar value, Operand start, Scalar length) {
    return apply(Op::Ramp, {value, start, 1 / max(length, 1e-5)});
}

Vector rgb_of(const Quantity& color) { return {color[0], color[1], color[2]}; }

// Of a premultiplied colour: its grey times its alpha.
Scalar brightness_of(const Quantity& color) {
    return color[0] * 0.2126 + color[1] * 0.7152 + color[2] * 0.0722;
}

Quantity with_straight_alpha(const Quantity& color) {
    return {color[0] / color[3], color[1] / color[3], color[2] / color[3], color[3]};
}

// The steps are in the order in which the language applies them.
class PixelLowering final : public PixelValues {
public:
    PixelLowering(EmitterLowering& lowering, const LookValues& look, const Surface& surface,
                  Material& material, graph::Pixels& pixels)
        : lowering_(lowering),
          arena_(lowering.arena()),
          look_(look),
          surface_(surface),
          material_(material),
          pixels_(pixels) {}

    void lower(std::span<Program> programs) {
        flip(Property::FlipX, uv_.x, right_, material_.mirror_x);
        flip(Property::FlipY, uv_.y, down_, material_.mirror_y);
        read_texel();
        apply_ramp();
        if (look_.merges()) merge();
        apply_pixel();
        dissolve(programs);
        light();
        add_rim();
        if (merged_) finish_surface();
        intensify();
        fade(Property::Soft, Input::Gap);
        fade(Property::NearFade, Input::Distance);
        const bool adds = material_.blend.mode == BlendMode::Alpha && uses(Property::Additive, 0);
        if (adds) add_output(pixels_.program, Sink::Additive, look_.number(Property::Additive));
        distort();
        if (pixels_.summary.empty()) {
            pixels_ = {};
            return;
        }
        material_.opaque = material_.opaque && !adds && alpha_.bounds().low >= 1;
        add_output(pixels_.program, Sink::Shade, rgb_);
        add_output(pixels_.program, Sink::Shade, alpha_, 3);
    }

    Quantity builtin(lang::Builtin name) override {
        switch (name) {
            case lang::Builtin::Uv: return uv_;
            case lang::Builtin::Texel: return texel_;
            case lang::Builtin::Normal:
                return Vector::generate(arena_.axes(),
                                        [n = normal()](std::uint32_t axis) { return n[axis]; });
            case lang::Builtin::Facing: return facing();
            default:
                if (merged_) return *merged_;
                return {pixel(Input::Tint, 0), pixel(Input::Tint, 1), pixel(Input::Tint, 2),
                        surface_.is_opaque ? number(1) : pixel(Input::Tint, 3)};
        }
    }

    Quantity sample(const Element& image, Vector place) override {
        const auto texture =
            lowering_.flipbooks.still(built_in_or_file(image.get<lang::Text>(Property::Source)));
        return with_straight_alpha(read_further(
            texture, image.keyword<lang::Wrap>(Property::Wrap) == lang::Wrap::Repeat, place));
    }

private:
    Scalar number(double value) const { return constant(arena_, value); }
    Scalar pixel(Input from, std::uint32_t index = 0) const { return input(arena_, from, index); }
    Vector direction(Input from, std::uint32_t first = 0) const {
        return {pixel(from, first), pixel(from, first + 1), pixel(from, first + 2)};
    }
    Scalar length_of(Property property) const {
        return look_.number(property) * lowering_.context().frame().size();
    }

    // Whether it is given, and is not the constant that changes nothing. If so it is in the
    // summary.
    bool uses(Property property, std::optional<double> idle = {}) {
        if (!look_.given(property)) return false;
        if (idle) {
            const Quantity value = look_.value(property);
            if (std::ranges::all_of(std::span(value.parts).first(value.size),
                                    [&](Scalar part) { return part.bounds().is(*idle); }))
                return false;
        }
        pixels_.summary += fmt::format("{}{}", pixels_.summary.empty() ? "" : ", ",
                                       look_.source_of(property).find(property)->property->name);
        return true;
    }

    Quantity read(std::size_t image, Vector place, Scalar frames_later) const {
        const std::array slots{as_float(place.x).id(), as_float(place.y).id(),
                               as_float(frames_later).id(), NodeId{0}};
        return Quantity::generate(4, [&](std::size_t channel) {
            return Scalar(arena_,
                          arena_.add({Op::Texel, graph::Type::Float, slots, 4 * image + channel}));
        });
    }

    Quantity read_further(std::optional<std::uint32_t> texture, bool repeats, Vector place) {
        std::vector<graph::PixelImage>& images = pixels_.images;
        const graph::PixelImage wanted{texture.value_or(0), repeats};
        const auto number_of_image =
            static_cast<std::size_t>(std::ranges::find(images, wanted) - images.begin());
        if (number_of_image == images.size()) images.push_back(wanted);
        return read(number_of_image + 1, place, number(0));
    }

    Quantity evaluate(Property property, std::optional<Scalar> curve_input = {}) {
        TermContext context = look_.context_for(property);
        context.stage = lang::Stage::Pixel;
        context.pixel = this;
        if (curve_input) context.curve_input = curve_input;
        return lower_property(look_.source_of(property), property, context);
    }

    // One that is the same for all particles costs nothing.
    void flip(Property property, Scalar& share, Vector& axis, bool& is_mirrored) {
        if (!look_.given(property)) return;
        const Scalar flips = look_.number(property);
        if (flips.dependence().is_constant()) {
            is_mirrored ^= flips.bounds().is(1);
        } else if (uses(property)) {
            share = select(flips, 1 - share, share);
            axis = axis * (1 - 2 * flips);
        }
    }

    void read_texel() {
        place_ = uv_;
        if (uses(Property::UvScale, 1)) place_ = place_ * look_.value(Property::UvScale).vector();
        if (uses(Property::UvOffset, 0)) {
            const Vector offset = look_.value(Property::UvOffset).vector();
            place_ = place_ + Vector{wrap_phase(offset.x, 1), wrap_phase(offset.y, 1)};
        }
        pixels_.repeats = place_ != uv_;
        Quantity stored = surface_.has_image ? read(0, place_, number(0))
                                             : Quantity(number(1), number(1), number(1), number(1));
        if (surface_.frames && look_.flag(Property::FrameBlend) &&
            !surface_.frames->within.bounds().is(0) && uses(Property::FrameBlend)) {
            const Quantity next = read(0, place_, surface_.frames->to_next);
            stored = Quantity::generate(4, [&](std::size_t i) {
                return mix(stored[i], next[i], surface_.frames->share_of_next);
            });
        }
        if (surface_.is_opaque) stored.parts[3] = number(1);
        stored_ = stored;
        texel_ = with_straight_alpha(stored);
    }

    void apply_ramp() {
        if (!uses(Property::Ramp)) return;
        texel_ = evaluate(Property::Ramp, 1 - brightness_of(stored_));
        texel_.parts[3] = texel_[3] * stored_[3];
    }

    // From here on the image is the surface that all the sprites make, and the colour is their
    // mean.
    void merge() {
        using Field = graph::MergedField;
        uses(Property::Merge);
        const Scalar weight = texel_[3] * surface_.opacity;
        add_output(pixels_.program, Sink::Weight, rgb_of(texel_) * direction(Input::Tint) * weight);
        add_output(pixels_.program, Sink::Weight, weight, 3);

        const Scalar level = look_.number(Property::Merge);
        const Scalar sum = pixel(Input::Merged, Field::alpha);
        const Vector mean = direction(Input::Merged, Field::color);
        merged_ = Quantity(mean.x, mean.y, mean.z, surface_.alpha);
        const Scalar cover =
            clamp((sum - level) / max(pixel(Input::Merged, Field::change), 1e-5) + 0.5, 0, 1);
        stored_ = Quantity::generate(4, [&](std::size_t /*channel*/) { return cover; });
        texel_ = {number(1), number(1), number(1), cover};
        // It is rounded at its edge, and flat where the sprites lie deep.
        const Scalar shallow = min(level / sum, 1);
        const Scalar steepness = pow(shallow, lowering_.effect.is_drawn_in_3d() ? 1.4 : 2.5) *
                                 (0.4 * surface_.size / level);
        normal_ = normalize(direction(Input::ToViewer) -
                            direction(Input::Merged, Field::slope) * steepness);
    }

    // A merged surface's highlight and outline.
    void finish_surface() {
        const auto lay_over = [this](Vector color, Scalar amount) {
            const Scalar both = alpha_ + (stored_[3] - alpha_) * amount;
            rgb_ = mix(rgb_ * alpha_, color * stored_[3], amount) / both;
            alpha_ = both;
        };
        if (look_.given(Property::Lighting)) {
            const Vector halfway = normalize(direction(Input::Light) + direction(Input::ToViewer));
            const Vector light = direction(Input::Light, 3) + direction(Input::Light, 6);
            lay_over(light, min(pow(max(dot(normal(), halfway), 0), 60) * 1.8 *
                                    look_.number(Property::Lighting),
                                0.9));
        }
        if (!uses(Property::Stroke)) return;
        using Field = graph::MergedField;
        const Scalar level = look_.number(Property::Merge);
        // The sum rises about as a sprite's own alpha does.
        const Scalar rise_within =
            min(length(direction(Input::Merged, Field::slope)), (3.5 + 4 * level) / surface_.size) *
            length_of(Property::StrokeThickness);
        const Scalar inside = (pixel(Input::Merged, Field::alpha) - level - rise_within) /
                              max(pixel(Input::Merged, Field::change), 1e-5);
        const Quantity stroke = look_.value(Property::Stroke);
        lay_over(rgb_of(stroke), clamp(0.5 - inside, 0, 1) * stroke[3]);
    }

    void apply_pixel() {
        const Quantity color = builtin(lang::Builtin::Color);
        const Quantity own =
            uses(Property::Pixel)
                ? evaluate(Property::Pixel)
                : Quantity::generate(4, [&](std::size_t i) { return texel_[i] * color[i]; });
        rgb_ = rgb_of(own);
        alpha_ = clamp(own[3], 0, 1);
    }

    Scalar dissolve_mask() {
        const auto& name =
            look_.source_of(Property::DissolveMask).get<lang::Text>(Property::DissolveMask);
        if (lang::same_word(name.chars, "Alpha")) return stored_[3];
        const auto texture = lowering_.flipbooks.still(built_in_or_file(name));
        if (!lang::same_word(name.chars, "Noise"))
            return brightness_of(read_further(texture, false, uv_));
        TermContext own = look_.context_for(Property::Dissolve);
        own.key = surface_.key;
        return read_further(texture, true,
                            uv_ + Vector{own.draw("dissolve"), own.draw("dissolve", 1)})[0];
    }

    void dissolve(std::span<Program> programs) {
        if (!uses(Property::Dissolve, 0)) return;
        const Scalar gone = look_.number(Property::Dissolve);
        for (Program& program : programs) add_output(program, Sink::Passed, gone, pixels_.passed);
        pixels_.fade = pixels_.passed++;

        // So that all is there at 0 and nothing at 1, however soft the edge.
        const Scalar softness = max(look_.number(Property::DissolveSoftness), 1e-3);
        const Scalar cut = gone * (1 + softness) - softness;
        const Scalar mask = dissolve_mask();
        left_ = rise(mask, cut, softness);
        alpha_ = alpha_ * *left_;
        if (!look_.gives_any({Property::EdgeWidth, Property::EdgeColor})) return;
        const Quantity edge = look_.given(Property::EdgeColor) ? look_.value(Property::EdgeColor)
                                                               : Quantity(number(1));
        const Scalar within_edge =
            1 - rise(mask, cut + min(look_.number(Property::EdgeWidth), 2 * gone), softness);
        rgb_ = mix(rgb_, rgb_of(edge), within_edge * edge[3]);
    }

    Vector mapped_normal(const lang::Text& map) {
        const Flipbook* book = lowering_.flipbooks.make(request_flipbook(look_, {map}));
        if (book == nullptr) return {number(0), number(0), number(1)};
        Vector place = place_;
        const bool has_frames = surface_.frames && book->counts.front() > 1;
        if (has_frames) {
            const Scalar row = floor((surface_.frames->within + 0.5) / book->grid.columns);
            const Vector share = place.each([&](std::uint32_t i) {
                return min(max(pixels_.repeats ? modulo(place[i], 1) : place[i], 0.01), 0.99);
            });
            place = {
                (surface_.frames->within - row * book->grid.columns + share.x) / book->grid.columns,
                (row + share.y) / book->grid.rows};
        }
        const Quantity stored = with_straight_alpha(read_further(
            book->texture, !has_frames && (pixels_.repeats || surface_.shape == Surface::Solid),
            place));
        return {stored[0] * 2 - 1, 1 - stored[1] * 2, stored[2] * 2 - 1};
    }

    Vector normal() {
        if (normal_) return *normal_;
        const Vector outwards = direction(Input::Axis, 6);
        Vector own{surface_.shape == Surface::Ball ? uv_.x * 2 - 1 : number(0), uv_.y * 2 - 1};
        if (const auto* map = look_.find<lang::Text>(Property::NormalMap)) {
            own = mapped_normal(*map);
        } else if (surface_.shape == Surface::Ball || surface_.shape == Surface::Tube) {
            own.z = sqrt(1 - dot(own, own));
        } else {
            return outwards;
        }
        return normal_.emplace(normalize(right_ * own.x + down_ * own.y + outwards * own.z));
    }

    Scalar facing() { return min(abs(dot(normal(), direction(Input::ToViewer))), 1); }

    void light() {
        const bool is_mesh = surface_.shape == Surface::Solid;
        const bool is_mapped = uses(Property::NormalMap);
        uses(Property::Lighting, is_mesh ? 1 : 0);
        const Scalar share = look_.given(Property::Lighting) ? look_.number(Property::Lighting)
                                                             : number(is_mesh || is_mapped ? 1 : 0);
        if (share.bounds().is(0)) return;
        const Vector lit =
            direction(Input::Light, 6) +
            direction(Input::Light, 3) * max(dot(normal(), direction(Input::Light)), 0);
        rgb_ = rgb_.each([&](std::uint32_t i) { return rgb_[i] * mix(1, lit[i], share); });
    }

    // It covers as far as it shows, so that a clear shield has a rim in daylight too.
    void add_rim() {
        if (!uses(Property::Rim)) return;
        const Quantity rim = look_.value(Property::Rim);
        Scalar amount = pow(1 - facing(), 2) * (merged_ ? rim[3] : rim[3] * surface_.opacity);
        if (surface_.shape != Surface::Solid) amount = amount * stored_[3];
        if (left_) amount = amount * *left_;
        const Scalar both = alpha_ + (1 - alpha_) * amount;
        rgb_ = (rgb_ * alpha_ + rgb_of(rim) * amount) / both;
        alpha_ = both;
    }

    void intensify() {
        if (!uses(Property::Intensity, 1)) return;
        const Scalar intensity = look_.number(Property::Intensity);
        const Vector linear =
            rgb_.each([&](std::uint32_t i) { return apply(Op::ToLinear, {rgb_[i]}) * intensity; });
        const Scalar past_white = max(max(linear.x, linear.y), max(linear.z, 1));
        rgb_ = linear.each(
            [&](std::uint32_t i) { return apply(Op::ToSrgb, {linear[i] / past_white}); });
        const bool darkens = material_.blend.mode == BlendMode::Multiply ||
                             material_.blend.mode == BlendMode::Subtract;
        if (intensity.bounds().high > 1 && !darkens)
            add_output(pixels_.program, Sink::Glow, past_white);
    }

    void fade(Property property, Input distance) {
        if (!lowering_.effect.is_drawn_in_3d() || !uses(property, 0)) return;
        const Scalar share = rise(pixel(distance), 0, length_of(property));
        alpha_ = alpha_ * share;
        faded_ = faded_ ? *faded_ * share : share;
    }

    // At most 1 long.
    Vector downhill() {
        if (merged_)
            return Vector{dot(normal(), direction(Input::Axis)),
                          dot(normal(), direction(Input::Axis, 3))} *
                   stored_[3];
        // A bare mesh has no alpha, so it bends as a lens does.
        if (!surface_.has_image)
            return Vector{dot(direction(Input::ToViewer), right_),
                          dot(direction(Input::ToViewer), down_)} *
                   (facing() * -2);
        constexpr double step = 1.0 / 48;
        constexpr double full_slope = 2;  // alpha for the image's width
        const auto alpha_at = [this](double x, double y) {
            return read(0, place_ + constant(arena_, x, y), number(0))[3];
        };
        const Vector drop{alpha_at(-step, 0) - alpha_at(step, 0),
                          alpha_at(0, -step) - alpha_at(0, step)};
        const Vector way = drop / max(length(drop), 2 * step * full_slope);
        // The renderer's axes know nothing of a particle's own flips.
        return {way.x * dot(right_, direction(Input::Axis)),
                way.y * dot(down_, direction(Input::Axis, 3))};
    }

    void distort() {
        if (!uses(Property::Distort, 0)) return;
        const Scalar reach = length_of(Property::Distort);
        add_output(pixels_.program, Sink::Shift, downhill() * (faded_ ? reach * *faded_ : reach));
    }

    EmitterLowering& lowering_;
    Arena& arena_;
    const LookValues& look_;
    const Surface& surface_;
    Material& material_;
    graph::Pixels& pixels_;

    Vector uv_{pixel(Input::Uv, 0), pixel(Input::Uv, 1)};
    Vector right_ = direction(Input::Axis), down_ = direction(Input::Axis, 3);
    Vector place_;     // in its image
    Quantity stored_;  // there, premultiplied
    Quantity texel_;
    Vector rgb_;
    Scalar alpha_;
    std::optional<Vector> normal_;
    std::optional<Quantity> merged_;      // the colour of the surface
    std::optional<Scalar> left_, faded_;  // the shares that Dissolve, and Soft and NearFade, leave
};

}  // namespace

void lower_pixels(EmitterLowering& lowering, const LookValues& look, const Surface& surface,
                  std::span<Program> programs, Material& material, graph::Pixels& pixels) {
    material.opaque = surface.is_opaque && material.blend.mode == BlendMode::Alpha;
    if (look.is_shaded()) PixelLowering(lowering, look, surface, material, pixels).lower(programs);
}

}  // namespace mote::compiler
