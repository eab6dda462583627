// The listed forces, and what else acts as a step begins.
#include "lang/vocabulary/table.hpp"

namespace mote::lang {

using enum Stage;

// clang-format off
void add_forces(std::vector<ElementInfo>& elements) {
    const auto add = [&elements](Kind kind, std::string_view name, std::string_view help,
                                 std::vector<PropertyInfo> own) {
        elements.push_back({kind, name, Family::Force, help, std::move(own), {&naming_properties()}});
    };
    const Row position = Row(MOTE_PROPERTY(Position), Type::Vector, Live, "0",
        "Its centre, in the effect's frame.").in(Unit::Length);
    const Row falloff = Row(MOTE_PROPERTY(Falloff), Type::Keyword, Fixed, "None",
        "`Linear` fades to 0 at `Radius`. `InverseSquare` is `Strength / (1 + (distance / Radius)^2)`.")
        .words({"None", "Linear", "InverseSquare"});
    const Row radius = Row(MOTE_PROPERTY(Radius), Type::Number, Live, "1",
        "The reach of `Falloff`. `Linear` needs it to be given.").in(Unit::Length).above(0);

    add(MOTE_ELEMENT(Force), "Any force that an expression can say.", {
        Row(MOTE_PROPERTY(Value), Type::Vector, Live, "", "The force.").required(),
    });
    add(MOTE_ELEMENT(Attractor), "Pulls particles towards a point.", {
        position,
        Row(MOTE_PROPERTY(Strength), Type::Number, Live, "100", "A force. Negative repels.").in_3d("2"),
        falloff, radius,
        Row(MOTE_PROPERTY(KillRadius), Type::Number, Live, "",
            "Particles that have come this near die as the next step begins.")
            .in(Unit::Length).at_least(0),
    });
    add(MOTE_ELEMENT(Vortex), "Pushes particles around a point.", {
        position,
        Row(MOTE_PROPERTY(Strength), Type::Number, Live, "100",
            "A force. Positive turns +x towards +y; in 3D, anticlockwise as seen from the axis's tip.")
            .in_3d("2"),
        Row(MOTE_PROPERTY(Axis), Type::Vector, Live, "", "Through its centre.").in_3d("0,1,0").only_3d(),
        falloff, radius,
    });
    add(MOTE_ELEMENT(Turbulence), "Stirs particles with curl noise: eddies with no sinks to clump in.", {
        Row(MOTE_PROPERTY(Strength), Type::Number, Live, "100", "The typical force.").in_3d("2"),
        Row(MOTE_PROPERTY(Scale), Type::Number, Live, "50", "The size of an eddy.")
            .in(Unit::Length).above(0).in_3d("1"),
        Row(MOTE_PROPERTY(Evolution), Type::Number, Live, "0.5",
            "How often a second the eddies renew themselves. 0 freezes them."),
    });
    add(MOTE_ELEMENT(SpeedLimit), "Slows the particles that are too fast, after the other forces.", {
        Row(MOTE_PROPERTY(Max), Type::Number, Live, "", "The highest speed.").at_least(0).required(),
    });
    add(MOTE_ELEMENT(Kill), "Ends particles early.", {
        Row(MOTE_PROPERTY(When), Type::Bool, Live, "",
            "Tested at a particle's birth and as each step begins.").required(),
    });

    const Row reach = Row(MOTE_PROPERTY(Radius), Type::Number, Emitter, "40", "Within which others are its neighbours.")
        .in(Unit::Length).above(0).in_3d("1");
    const auto rule = [](Property id, std::string_view name, std::string_view help) {
        return Row(id, name, Type::Number, Live, "1", help).within(0, 10);
    };
    const auto share = [](Property id, std::string_view name, std::string_view default_text, std::string_view help) {
        return Row(id, name, Type::Number, Live, default_text, help).within(0, 1);
    };
    add(MOTE_ELEMENT(Neighbors), "A force between particles that are near each other. In a system, all its emitters take part.", {
        reach,
        Row(MOTE_PROPERTY(Force), Type::Vector, Live, "",
            "From one neighbour, whose values are `other.position` and so on. It is summed over all. "
            "Without it, `neighbors` still counts them."),
    });
    add(MOTE_ELEMENT(Flock), "Particles move as birds and fish do.", {
        reach,
        rule(MOTE_PROPERTY(Separation), "How firmly each avoids those within half the radius."),
        rule(MOTE_PROPERTY(Alignment), "How firmly it takes on its neighbours' velocity."),
        rule(MOTE_PROPERTY(Cohesion), "How firmly it makes for their middle."),
        Row(MOTE_PROPERTY(Speed), Type::Number, Live, "80", "At which it cruises.").at_least(0).in_3d("2"),
    });
    add(MOTE_ELEMENT(Fluid), "The particles are a liquid. Colliders hold it, with no `Restitution` unless given. Heavier particles sink.", {
        Row(MOTE_PROPERTY(Spacing), Type::Number, Emitter, "5", "Each particle takes up this squared, or in 3D cubed.")
            .in(Unit::Length).above(0).in_3d("0.1"),
        share(MOTE_PROPERTY(Viscosity), "0", "From water to honey."),
        share(MOTE_PROPERTY(Cohesion), "0.3", "From spray to drops."),
        share(MOTE_PROPERTY(Elasticity), "0", "From a liquid, through slime, to a gel that keeps its shape."),
    });
}
// clang-format on

}  // namespace mote::lang
