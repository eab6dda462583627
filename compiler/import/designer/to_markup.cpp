#include "compiler/import/designer/to_markup.hpp"

#include <algorithm>
#include <cmath>

#include "lang/vocabulary/colors.hpp"
#include "lang/vocabulary/vocabulary.hpp"

#include "lang/values/decimal_comma.hpp"

namespace mote::compiler::designer {
namespace {

using lang::Markup;

// The players emit once a frame. Where that shows, they are taken to run at Mote's step rate.
constexpr double player_frame = 1.0 / 60;

// From -180 up to 180 degrees.
Sample normalized(Sample angle) {
    angle.middle -= 360 * std::floor((rounded(angle.middle) + 180) / 360);
    return angle;
}

bool covers_circle_evenly(const Sample& angle) {
    return angle.variance > 0 && std::fmod(rounded(angle.variance), 180) == 0;
}

// Rounded down, so that a steady rate never outgrows the pool.
std::string write_rate(double rate) {
    double scale = 1;
    while (rate > 0 && rate * scale < 10'000) scale *= 10;
    return fmt::format("{}", std::floor(rate * scale + 1e-6) / scale);
}

std::string write_color(const std::array<Sample, 3>& channels) {
    const auto is_literal = [](const Sample& channel) {
        return channel.is_fixed() && Interval{0, 1}.holds(channel.outcomes());
    };
    if (!std::ranges::all_of(channels, is_literal)) {
        return fmt::format("{{Expr rgb({}, {}, {})}}", write_expression(channels[0]),
                           write_expression(channels[1]), write_expression(channels[2]));
    }
    std::uint32_t argb = 0xFF;
    for (const Sample& channel : channels)
        argb = argb << 8 | static_cast<std::uint32_t>(std::lround(channel.outcomes().low * 255));
    const std::span<const lang::NamedColor> names = lang::named_colors();
    const auto named = std::ranges::find(names, argb, &lang::NamedColor::argb);
    return named != names.end() ? std::string(named->name)
                                : fmt::format("#{:06X}", argb & 0xFFFFFF);
}

std::string_view name_of(BlendFactor factor) {
    return lang::any_emitter()
        .find(lang::Property::BlendFactors)
        ->keywords[static_cast<std::size_t>(factor)];
}

class MarkupWriter {
public:
    MarkupWriter(const Preset& preset, const std::optional<FoundTexture>& texture, lang::Span place)
        : preset_(preset),
          texture_(texture),
          place_(place),
          system_{{"ParticleSystem", place}},
          emitter_{{"PointEmitter", place}} {}

    Markup write() && {
        if (!preset_.name.empty())
            set(system_, "Name", (preset_.name.starts_with('{') ? "{}" : "") + preset_.name);
        write_emission();
        set("LifeSpan", write_value(preset_.life, {0}), "1");
        std::visit([this](const auto& motion) { write_motion(motion); }, preset_.motion);
        write_size();
        write_rotation();
        write_colors();
        write_material();
        system_.children.push_back(std::move(emitter_));
        return std::move(system_);
    }

private:
    void set(Markup& element, std::string name, std::string value) const {
        element.attributes.push_back({{std::move(name), place_}, {std::move(value), place_}});
    }
    void set(std::string name, std::string value, std::string_view default_value = {}) {
        if (value != default_value) set(emitter_, std::move(name), std::move(value));
    }
    Markup& add_child(std::string name) {
        return emitter_.children.emplace_back(Markup{{std::move(name), place_}});
    }

    void write_emission() {
        if (preset_.life.middle > player_frame) return write_stream();
        // The rate is the pool over the life, so each frame fills every free slot: a population.
        if (preset_.duration && *preset_.duration < player_frame)
            return set("Burst", write_number(preset_.count));
        set("MaxParticles", write_number(preset_.count));
        if (preset_.duration) set("Duration", write_number(*preset_.duration));
    }

    void write_stream() {
        const bool is_starling = preset_.player == Player::Starling;
        const double rate =
            std::max(preset_.count - (is_starling ? 1 : 0), 0.0) / rounded(preset_.life.middle);
        set("Rate", write_rate(rate));

        // Their first birth waits for a whole particle, and their last frame is a whole frame.
        const bool starts_late = !is_starling && rate > 0 && 1 / rate > player_frame;
        double duration = std::max(preset_.duration.value_or(lang::unlimited), player_frame);
        if (starts_late) {
            set("Delay", write_number(1 / rate));
            duration = std::max(duration + player_frame - 1 / rate, 0.0);
        }
        if (preset_.duration) set("Duration", write_number(duration));

        if (preset_.life.is_fixed() || rate * duration <= preset_.count) return;
        set("MaxParticles", write_number(preset_.count));
        // Starling drops births instead, but a pool that is always full refills alike either way.
        if (!is_starling || preset_.life.variance > preset_.life.middle) set("Throttle", "True");
    }

    void write_motion(const GravityMode& flight) {
        if (rounded(flight.width) > 0 || rounded(flight.height) > 0) {
            emitter_.name.chars = "BoxEmitter";
            set("Extent",
                lang::write_vector(write_number(flight.width), write_number(flight.height)));
            std::rotate(emitter_.attributes.begin(), emitter_.attributes.end() - 1,
                        emitter_.attributes.end());
        }
        if (rounded(flight.gravity_x) != 0 || rounded(flight.gravity_y) != 0)
            set(system_, "Gravity",
                write_number(flight.gravity_x) + ',' + write_number(flight.gravity_y));
        if (!flight.speed.is(0)) {
            set("Speed", write_value(flight.speed));
            write_direction(normalized(flight.angle));
        }
        add_force("Attractor", flight.outward.negated());
        add_force("Vortex", flight.around);
    }

    void write_direction(const Sample& angle) {
        if (covers_circle_evenly(angle)) return;
        if (angle.variance > 180) return set("Angle", write_value(angle));
        set("Angle", write_number(angle.middle));
        set("Spread", write_number(2 * angle.variance), "0");
    }

    // About the place where the emitter was at the particle's birth.
    void add_force(std::string name, const Sample& strength) {
        if (strength.is(0)) return;
        Markup& force = add_child(std::move(name));
        set(force, "Position", "{Expr origin}");
        set(force, "Strength", write_value(strength));
    }

    void write_motion(const Orbit& orbit) {
        if (preset_.player == Player::Starling) set("Space", "Local");
        if (orbit.start_radius.is(0) && orbit.finish_radius.value_or(Sample{}).is(0)) return;
        std::string radius = declare("startRadius", orbit.start_radius);
        if (orbit.finish_radius) {
            const std::string finish = declare("finishRadius", *orbit.finish_radius);
            if (finish != radius) radius = fmt::format("mix({}, {}, t)", radius, finish);
        }
        std::string angle =
            declare("startAngle",
                    covers_circle_evenly(orbit.angle) ? Sample{180, 180} : normalized(orbit.angle));
        if (!orbit.turn_rate.is(0)) {
            const std::string turn = declare("turnRate", orbit.turn_rate);
            angle += turn.starts_with('-') ? " - " + turn.substr(1) : " + " + turn;
            angle += " * age";
        }
        set("Offset", fmt::format("{{Expr polar({}, {})}}", radius, angle));
    }

    // For an expression: the number, or the name of a variable that is drawn.
    std::string declare(const std::string& name, const Sample& value) {
        if (value.is_fixed()) return write_expression(value);
        Markup& variable = add_child("Variable");
        set(variable, "Name", name);
        set(variable, "Value", write_value(value));
        return name;
    }

    void write_size() {
        std::string size = preset_.finish_size
                               ? write_value(Change{preset_.start_size, *preset_.finish_size}, {0})
                               : write_value(preset_.start_size, {0});
        // Starling's size is the width, and the height follows the image. The others draw squares.
        if (preset_.player != Player::Starling || !texture_ || texture_->aspect == 1)
            return set("Size", std::move(size), "8");
        set("ParticleWidth", "1");
        set("ParticleHeight", write_number(texture_->aspect));
        set("Scale", std::move(size), "1");
    }

    void write_rotation() {
        const Change& rotation = preset_.rotation;
        const GravityMode* flight = std::get_if<GravityMode>(&preset_.motion);
        if (flight == nullptr || !flight->facing)
            return set("Rotation", write_value(rotation), "0");
        // The start is replaced, but not the turn from the start to the finish.
        std::string degrees = "birth(degrees(atan2(velocity.y, velocity.x)))";
        if (*flight->facing != 0) degrees += " + " + write_number(*flight->facing);
        if (!rotation.start.is(0) || !rotation.finish.is(0))
            degrees += fmt::format(" + ({} - {}) * t", write_expression(rotation.finish),
                                   write_expression(rotation.start));
        set("Rotation", fmt::format("{{Expr {}}}", degrees));
    }

    void write_colors() {
        const std::array<Change, 4>& c = preset_.color;
        const std::string start = write_color({c[0].start, c[1].start, c[2].start});
        const std::string finish = write_color({c[0].finish, c[1].finish, c[2].finish});
        const bool varies = std::ranges::any_of(
            std::span(c).first(3), [](const Change& channel) { return !channel.start.is_fixed(); });
        if (start == finish && !varies) {
            set("Color", start, "White");
        } else {
            set("Color", fmt::format("{{Curve {}, {}}}", start, finish));
            set("ColorInterpolation", "SRgb");
        }
        set("Opacity", write_value(c[3], {0, 1}), "1");
    }

    void write_material() {
        if (texture_) {
            emitter_.attributes.push_back({{"Texture", place_}, {"texture", texture_->named_at}});
        } else {
            set("Sprite", "Glow");
        }
        using enum BlendFactor;
        const auto is_pair = [this](BlendFactor source, BlendFactor destination) {
            return preset_.source == source && preset_.destination == destination;
        };
        // Only for this pair do the players premultiply the particle's colour, as Blend="Alpha"
        // does.
        if (is_pair(One, OneMinusSrcAlpha)) return;
        const bool is_straight =
            preset_.player == Player::Cocos && texture_ && texture_->is_gray_png;
        if (is_straight && is_pair(SrcAlpha, OneMinusSrcAlpha)) return;
        if (is_straight && is_pair(SrcAlpha, One)) return set("Blend", "Add");
        set("BlendFactors",
            fmt::format("{} {}", name_of(preset_.source), name_of(preset_.destination)));
    }

    const Preset& preset_;
    const std::optional<FoundTexture>& texture_;
    lang::Span place_;
    Markup system_, emitter_;
};

}  // namespace

Markup to_markup(const Preset& preset, const std::optional<FoundTexture>& texture,
                 lang::Span place) {
    return MarkupWriter(preset, texture, place).write();
}

}  // namespace mote::compiler::designer
