// What a file means to the player that it was made for, in Mote's axes: y down, and angles from +x
// towards +y.
#pragma once

#include <array>
#include <mote/compiler.hpp>
#include <mote/material.hpp>
#include <variant>

#include "compiler/import/designer/fields.hpp"
#include "compiler/import/designer/sample.hpp"

namespace mote::compiler::designer {

// Plists follow cocos2d-x. A pex follows 71squared's player if y is up, and else Starling.
enum class Player : std::uint8_t { Cocos, SeventyOne, Starling };

std::string_view name_of(Player player);

// Gravity mode.
struct GravityMode {
    double width = 0, height = 0;  // of the rectangle that particles are born in
    Sample speed, angle;
    double gravity_x = 0, gravity_y = 0;
    Sample outward, around;  // accelerations about the emitter
    // With rotationIsDir, the degrees by which a sprite starts out turned from its launch
    // direction.
    std::optional<double> facing;
};

// Radial mode: a particle is at polar(radius, angle + turn_rate * age).
struct Orbit {
    Sample start_radius;
    std::optional<Sample> finish_radius;  // none if it keeps its radius
    Sample angle, turn_rate;
};

struct Preset {
    Player player = Player::Cocos;
    std::string name;
    double count = 0;  // of the pool
    Sample life;
    std::optional<double> duration;  // none if it is endless
    std::variant<GravityMode, Orbit> motion;
    Sample start_size;
    std::optional<Sample> finish_size;  // none if it keeps its size
    Change rotation;
    std::array<Change, 4> color;  // r, g, b, a
    BlendFactor source = BlendFactor::One, destination = BlendFactor::OneMinusSrcAlpha;
};

Preset read_preset(Fields& fields, YAxis y_axis);

}  // namespace mote::compiler::designer
