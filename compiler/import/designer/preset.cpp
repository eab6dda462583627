#include "compiler/import/designer/preset.hpp"

#include <algorithm>
#include <cmath>

#include "lang/text/characters.hpp"
#include "lang/values/literals.hpp"
#include "runtime/graph/graph.hpp"

namespace mote::compiler::designer {
namespace {

using lang::Code;

constexpr double starling_pool = 16383;

constexpr std::array flight_keys{"sourcePositionVariancex",
                                 "sourcePositionVariancey",
                                 "speed",
                                 "speedVariance",
                                 "gravityx",
                                 "gravityy",
                                 "radialAcceleration",
                                 "radialAccelVariance",
                                 "tangentialAcceleration",
                                 "tangentialAccelVariance",
                                 "rotationIsDir"};
constexpr std::array orbit_keys{"maxRadius",       "maxRadiusVariance",
                                "minRadius",       "minRadiusVariance",
                                "rotatePerSecond", "rotatePerSecondVariance"};

struct GlFactor {
    int code;
    std::string_view name;
    BlendFactor factor;
};

constexpr std::array gl_factors{
    GlFactor{0, "zero", BlendFactor::Zero},
    GlFactor{1, "one", BlendFactor::One},
    GlFactor{768, "srccolor", BlendFactor::SrcColor},
    GlFactor{769, "oneminussrccolor", BlendFactor::OneMinusSrcColor},
    GlFactor{770, "srcalpha", BlendFactor::SrcAlpha},
    GlFactor{771, "oneminussrcalpha", BlendFactor::OneMinusSrcAlpha},
    GlFactor{772, "dstalpha", BlendFactor::DstAlpha},
    GlFactor{773, "oneminusdstalpha", BlendFactor::OneMinusDstAlpha},
    GlFactor{774, "dstcolor", BlendFactor::DstColor},
    GlFactor{775, "oneminusdstcolor", BlendFactor::OneMinusDstColor},
};

// By its OpenGL code, or by a name such as GL_SRC_ALPHA or ONE_MINUS_SOURCE_ALPHA.
std::optional<BlendFactor> find_factor(std::string_view text) {
    std::string name = lang::canonical(text);
    std::erase(name, '_');
    for (const auto& [word, shorter] : {std::pair<std::string_view, std::string_view>{"gl", ""},
                                        {"source", "src"},
                                        {"destination", "dst"}}) {
        if (const std::size_t at = name.find(word); at != std::string::npos)
            name.replace(at, word.size(), shorter);
    }
    const double code = std::trunc(lang::parse_number(text).value_or(-1));
    for (const GlFactor& known : gl_factors) {
        if (code == known.code || name == known.name) return known.factor;
    }
    return std::nullopt;
}

Sample half_turned(Sample angle) {
    angle.middle += 180;
    return angle;
}

class PresetReader {
public:
    explicit PresetReader(Fields& fields) : fields_(fields) {}

    Preset read(YAxis y_axis) && {
        choose_player(y_axis);
        if (const Field* name = fields_.find("configName")) preset_.name = name->value.chars;
        read_emission();
        if (is_radial()) {
            preset_.motion = read_orbit();
        } else {
            preset_.motion = read_flight();
        }
        read_size();
        read_rotation();
        read_color();
        read_blend();
        pass_over_placement();
        return std::move(preset_);
    }

private:
    bool is(Player player) const { return preset_.player == player; }
    double number(std::string_view key) { return fields_.number(key).value_or(0); }
    Sample sample(std::string_view key, std::string_view variance_key) {
        return {number(key), std::fabs(number(variance_key))};
    }
    Sample sample(const std::string& key) { return sample(key, key + "Variance"); }
    // Angles, turns and heights change sign where the file's y is up.
    Sample mirrored(Sample value) const { return y_is_up_ ? value.negated() : value; }

    void choose_player(YAxis y_axis) {
        const bool is_plist = fields_.format() == Format::Plist;
        const double flag = fields_.number("yCoordFlipped").value_or(is_plist ? 1 : 0);
        y_is_up_ = y_axis == YAxis::Guess ? is_plist || flag == 1 : y_axis == YAxis::Up;
        preset_.player = is_plist   ? Player::Cocos
                         : y_is_up_ ? Player::SeventyOne
                                    : Player::Starling;
        is_flipped_ = is_plist && flag < 0;
        if (is_plist && std::fabs(flag) != 1) {
            fields_.report(Code::NotImported, "yCoordFlipped",
                           fmt::format("yCoordFlipped must be 1 or -1, and is read as {}",
                                       is_flipped_ ? -1 : 1));
        }
        const bool is_doubtful = !is_plist && y_axis == YAxis::Guess;
        fields_.diagnostics().report(
            Code::Imported, fields_.root(),
            fmt::format("read as {} plays it, with y {}", name_of(preset_.player),
                        y_is_up_ ? "up" : "down"),
            is_doubtful
                ? fmt::format("if it is upside down, give --y-axis {}", y_is_up_ ? "down" : "up")
                : "");
    }

    void read_emission() {
        preset_.count = std::max(std::trunc(number("maxParticles")), 0.0);
        if (is(Player::Starling) && preset_.count > starling_pool) {
            preset_.count = starling_pool;
            fields_.report(
                Code::NotImported, "maxParticles",
                fmt::format("maxParticles is lowered to Starling's limit of {}", starling_pool));
        } else if (preset_.count > graph::limits::particles) {
            fields_.report(Code::Limit, "maxParticles",
                           fmt::format("maxParticles may be at most {}", graph::limits::particles));
        }
        preset_.life = sample("particleLifespan").within({0});
        if (is(Player::Starling)) preset_.life.middle = std::max(preset_.life.middle, 0.01);

        const std::optional<double> written = fields_.number("duration");
        const double duration = written.value_or(is(Player::Cocos) ? 0 : -1);
        if (is(Player::Starling) ? duration >= 0 : duration != -1)
            preset_.duration = std::max(duration, 0.0);
        if (is(Player::Cocos) && !written) {
            fields_.report(
                Code::Imported,
                fields_.find("maxParticles") != nullptr ? "maxParticles" : "particleLifespan",
                "there is no duration, so these are emitted for one frame",
                "a duration of -1 is endless");
        }
    }

    bool is_radial() {
        const double type = std::trunc(number("emitterType"));
        if (type != 0 && type != 1) {
            fields_.report(is(Player::Starling) ? Code::NotImported : Code::BadValue, "emitterType",
                           fmt::format("emitterType must be 0 (gravity) or 1 (radial){}",
                                       is(Player::Starling) ? ", and is read as 0" : ""));
        }
        return type == 1;
    }

    GravityMode read_flight() {
        for (const char* key : orbit_keys) fields_.idle_number(key);
        GravityMode flight;
        flight.width = 2 * std::fabs(number("sourcePositionVariancex"));
        flight.height = 2 * std::fabs(number("sourcePositionVariancey"));
        flight.speed = sample("speed");
        flight.angle = mirrored(sample("angle"));
        flight.gravity_x = number("gravityx");
        flight.gravity_y = mirrored({number("gravityy")}).middle;
        flight.outward = sample("radialAcceleration", "radialAccelVariance");
        flight.around = mirrored(sample("tangentialAcceleration", "tangentialAccelVariance"));
        if (is(Player::SeventyOne) && flight.outward.variance != 0) {
            flight.outward.variance = 0;
            fields_.report(Code::NotImported, "radialAccelVariance",
                           "'radialAccelVariance' is not carried over",
                           "71squared's player does not read it either");
        }
        if (is(Player::Cocos) && number("rotationIsDir") != 0)
            flight.facing = is_flipped_ ? 180 : 0;
        // cocos2d-x then moves a particle against its velocity, on both axes.
        if (is_flipped_) {
            flight.angle = half_turned(flight.angle);
            flight.gravity_x = -flight.gravity_x;
            flight.gravity_y = -flight.gravity_y;
            flight.outward = flight.outward.negated();
            flight.around = flight.around.negated();
        }
        return flight;
    }

    Orbit read_orbit() {
        for (const char* key : flight_keys) fields_.idle_number(key);
        Sample start = sample("maxRadius");
        Sample finish = sample("minRadius");
        Sample angle = mirrored(sample("angle"));
        Sample turn_rate = mirrored(sample("rotatePerSecond"));
        // cocos2d-x reads these as integers from Particle Designer 2, whose files have a name.
        if (is(Player::Cocos) && !preset_.name.empty()) {
            for (Sample* whole : {&start, &finish, &turn_rate})
                whole->middle = std::trunc(whole->middle);
        }
        if (is_flipped_) {
            angle = angle.negated();
            turn_rate = turn_rate.negated();
        }
        // Angle 0 is to the left of the emitter.
        Orbit orbit{start, finish, half_turned(angle), turn_rate};
        if (is(Player::Cocos) && finish.middle == -1) orbit.finish_radius.reset();
        return orbit;
    }

    void read_size() {
        const Interval limits{is(Player::Starling) ? 0.1 : 0};
        preset_.start_size = sample("startParticleSize").within(limits);
        const Sample finish = sample("finishParticleSize");
        if (is(Player::Cocos) && finish.middle == -1) return;
        // 71squared's player limits the size of the moment instead, as Mote does.
        preset_.finish_size = is(Player::SeventyOne) ? finish : finish.within(limits);
    }

    // Positive is clockwise, as in Mote, for all but 71squared's player.
    void read_rotation() {
        const auto clockwise = [this](const std::string& key) {
            return is(Player::SeventyOne) ? sample(key).negated() : sample(key);
        };
        preset_.rotation = {clockwise("rotationStart"), clockwise("rotationEnd")};
    }

    // cocos2d-x limits the two ends. The others limit the colour of the moment, as Mote does.
    void read_color() {
        const Interval limits = is(Player::Cocos) ? Interval{0, 1} : Interval{};
        const std::array<std::string, 4> channels{"Red", "Green", "Blue", "Alpha"};
        for (std::size_t i = 0; i < channels.size(); ++i) {
            const auto end = [&](const std::string& key) {
                const Sample exact = sample(key + channels[i], key + "Variance" + channels[i]);
                return Sample{std::round(exact.middle * 1000) / 1000,
                              std::round(exact.variance * 1000) / 1000, limits};
            };
            preset_.color[i] = {end("startColor"), end("finishColor")};
        }
    }

    void read_blend() {
        std::array<std::optional<BlendFactor>, 2> factors;
        const std::array keys{"blendFuncSource", "blendFuncDestination"};
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const Field* field = fields_.find(keys[i]);
            if (field != nullptr) factors[i] = find_factor(field->value.chars);
            if (factors[i]) continue;
            fields_.report(Code::NotImported, keys[i],
                           field != nullptr
                               ? fmt::format("{} {} is not a blend factor that Mote has", keys[i],
                                             lang::quoted(field->value.chars))
                               : fmt::format("there is no {}", keys[i]),
                           i == 0 ? "the particle's own colour and alpha are used"
                                  : "the particle covers what is behind it");
        }
        preset_.destination = factors[1].value_or(BlendFactor::OneMinusSrcAlpha);
        preset_.source = factors[0].value_or(preset_.destination == BlendFactor::OneMinusSrcAlpha
                                                 ? BlendFactor::One
                                                 : BlendFactor::SrcAlpha);
    }

    void pass_over_placement() {
        const double x = fields_.idle_number("sourcePositionx");
        const double y = fields_.idle_number("sourcePositiony");
        if (x != 0 || y != 0) {
            fields_.report(Code::Imported, x != 0 ? "sourcePositionx" : "sourcePositiony",
                           fmt::format("sourcePosition {},{} is a place on the editor's canvas, so "
                                       "the effect stands at its origin instead",
                                       write_number(x), write_number(y)));
        }
        for (const char* key : {"positionType", "absolutePosition"}) {
            if (fields_.idle_number(key) == 0) continue;
            fields_.report(
                Code::NotImported, key, fmt::format("'{}' is not carried over", key),
                "for particles that move with the effect, import it and add Space=\"Local\"");
        }
    }

    Fields& fields_;
    Preset preset_;
    bool y_is_up_ = false;
    bool is_flipped_ = false;  // a plist's yCoordFlipped is -1
};

}  // namespace

std::string_view name_of(Player player) {
    return player == Player::Cocos      ? "cocos2d-x"
           : player == Player::Starling ? "Starling"
                                        : "71squared's player";
}

Preset read_preset(Fields& fields, YAxis y_axis) { return PresetReader(fields).read(y_axis); }

}  // namespace mote::compiler::designer
