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
}
// clang-format on

}  // namespace mote::lang
