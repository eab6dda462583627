// Emitters: what they all share, and their shapes.
#include "lang/vocabulary/table.hpp"

namespace mote::lang {
namespace {

using enum Stage;

// clang-format off

PropertyGroup placement() {
    const Row position = Row(MOTE_PROPERTY(Position), Type::Vector, Emitter, "0",
        "Where the shape stands.").in(Unit::Length);
    return {"Placement", {
        position,
        position.part(MOTE_PROPERTY(X), Part::Axis, 0),
        position.part(MOTE_PROPERTY(Y), Part::Axis, 1),
        position.part(MOTE_PROPERTY(Z), Part::Axis, 2),
        Row(MOTE_PROPERTY(ShapeRotation), Type::Number, Emitter, "0",
            "Turns the shape about its position, in 3D about y, but not `Angle` or `Direction`.")
            .in(Unit::Degrees),
        Row(MOTE_PROPERTY(Facing), Type::Vector, Emitter, "",
            "Then tilts the shape's y this way. Flat shapes lie on the ground, and `0,0,1` stands them up.")
            .in_3d("0,1,0").only_3d(),
        Row(MOTE_PROPERTY(ShapeScale), Type::Vector, Emitter, "1",
            "Stretches the shape before it is turned.").fills_axes(),
        Row(MOTE_PROPERTY(Attach), Type::Bool, Fixed, "False",
            "Keeps particles on the shape as it changes. Their own motion is added. With springs, "
            "it keeps the anchors there."),
        Row(MOTE_PROPERTY(Follow), Type::Bool, Fixed, "False",
            "A child rides on its parent, and stays where that died. Its own motion is added, without "
            "its system's gravity, wind, forces and colliders."),
        Row(MOTE_PROPERTY(Space), Type::Keyword, Fixed, "World",
            "`World` particles stay behind when the effect moves; `Local` ones go along.")
            .words({"World", "Local"}),
    }};
}

PropertyGroup emission() {
    return {"Emission", {
        Row(MOTE_PROPERTY(Rate), Type::Number, Emitter, "", "Births a second.").within(0, 1e7),
        Row(MOTE_PROPERTY(RatePerDistance), Type::Number, Emitter, "",
            "Births for each unit that the emitter moves in the world.").within(0, 1e7),
        Row(MOTE_PROPERTY(Burst), Type::Number, Emitter, "",
            "Births at the start, and at each loop. A `Burst` element can say more.")
            .in(Unit::Whole).within(0, most_particles),
        Row(MOTE_PROPERTY(Delay), Type::Number, Fixed, "0", "Before the first birth.")
            .in(Unit::Seconds).within(0, longest_time),
        Row(MOTE_PROPERTY(Duration), Type::Number, Fixed, "Forever",
            "How long it emits. Curves at the emitter and birth stages run over this.")
            .in(Unit::Seconds).within(0, longest_time).words({"Forever"}),
        Row(MOTE_PROPERTY(Loop), Type::Bool, Fixed, "False", "Repeats the `Duration`."),
        Row(MOTE_PROPERTY(MaxParticles), Type::Number, Fixed, "",
            "With a rate or burst, a cap on the living. Alone, a population: that many are born "
            "at the start, and each is reborn as it dies.").in(Unit::Whole).within(0, most_particles),
        Row(MOTE_PROPERTY(Throttle), Type::Bool, Fixed, "False",
            "While the cap is reached the rate waits, instead of dropping its births."),
        Row(MOTE_PROPERTY(Regenerate), Type::Bool, Fixed, "True", "Whether a population is reborn."),
        Row(MOTE_PROPERTY(Population), Type::Number, Emitter, "",
            "How many of a population's slots are in use; all unless given.")
            .in(Unit::Whole).within(0, most_particles),
        Row(MOTE_PROPERTY(MinParticles), Type::Number, Fixed, "0",
            "The least that a lowered quality leaves of a population.")
            .in(Unit::Whole).within(0, most_particles),
    }};
}

PropertyGroup birth() {
    const Row life = Row(MOTE_PROPERTY(LifeSpan), Type::Number, Birth, "1",
        "A particle is alive while its age is less.")
        .in(Unit::Seconds).within(0, longest_time).words({"Forever"});
    const Row mass = Row(MOTE_PROPERTY(Mass), Type::Number, Birth, "1",
        "Divides drag and forces, but not gravity.").above(0);
    const Row offset = Row(MOTE_PROPERTY(PositionOffset), Type::Vector, Birth, "0",
        "Added to the shape's point.").in(Unit::Length).fills_axes();
    const Row velocity(MOTE_PROPERTY(Velocity), Type::Vector, Birth, "0",
        "Added to the launch velocity.");
    return {"Birth", {
        life,
        life.part(MOTE_PROPERTY(MinLifeSpan), Part::Low),
        life.part(MOTE_PROPERTY(MaxLifeSpan), Part::High),
        Row(MOTE_PROPERTY(Age), Type::Number, Birth, "0",
            "The age at birth. It sets the particle's clock, not its place.")
            .in(Unit::Seconds).within(0, longest_time),
        mass,
        mass.part(MOTE_PROPERTY(MinMass), Part::Low),
        mass.part(MOTE_PROPERTY(MaxMass), Part::High),
        Row(MOTE_PROPERTY(IsAnchor), Type::Bool, Birth, "False", "An anchor stands still."),
        offset,
        offset.part(MOTE_PROPERTY(MinPositionOffset), Part::Low),
        offset.part(MOTE_PROPERTY(MaxPositionOffset), Part::High),
        offset.part(MOTE_PROPERTY(MinPositionOffsetX), Part::Low, 0),
        offset.part(MOTE_PROPERTY(MaxPositionOffsetX), Part::High, 0),
        offset.part(MOTE_PROPERTY(MinPositionOffsetY), Part::Low, 1),
        offset.part(MOTE_PROPERTY(MaxPositionOffsetY), Part::High, 1),
        velocity,
        velocity.part(MOTE_PROPERTY(MinHorizontalVelocity), Part::Low, 0),
        velocity.part(MOTE_PROPERTY(MaxHorizontalVelocity), Part::High, 0),
        velocity.part(MOTE_PROPERTY(MinVerticalVelocity), Part::Low, 1),
        velocity.part(MOTE_PROPERTY(MaxVerticalVelocity), Part::High, 1),
        Row(MOTE_PROPERTY(Speed), Type::Number, Birth, "0", "Of the launch."),
        Row(MOTE_PROPERTY(Direction), Type::Vector, Birth, "",
            "Of the launch. `Outward` is away from the shape's centre, or across a line.")
            .words({"Outward"}),
        Row(MOTE_PROPERTY(Angle), Type::Number, Birth, "",
            "The launch's direction, from +x towards +y: -90 is up. In 3D, about y: 90 is -z.")
            .in(Unit::Degrees).instead_of(Property::Direction),
        Row(MOTE_PROPERTY(Elevation), Type::Number, Birth, "", "Of the launch, above the ground: 90 is up.")
            .in(Unit::Degrees).instead_of(Property::Direction).only_3d(),
        Row(MOTE_PROPERTY(Spread), Type::Number, Birth, "",
            "The full opening about the direction: 0 with a direction, 360 without.")
            .in(Unit::Degrees).within(0, 360),
        Row(MOTE_PROPERTY(InheritVelocity), Type::Number, Birth, "0",
            "The share of the effect's velocity, or of a child's parent's, that is added."),
        Row(MOTE_PROPERTY(Spin), Type::Number, Birth, "0", "Added to `Rotation` each second, except while it rests on a collider.")
            .in(Unit::Degrees),
        Row(MOTE_PROPERTY(Axis), Type::Vector, Birth, "",
            "That a mesh turns about; a random one unless given.").only_3d(),
    }};
}

PropertyGroup springs() {
    const Row stiffness = Row(MOTE_PROPERTY(SpringConstant), Type::Number, Birth, "100",
        "The force for each unit of stretch.").at_least(0);
    const Row damping = Row(MOTE_PROPERTY(DampeningConstant), Type::Number, Birth, "2",
        "The force for each unit of the speed at which it stretches.").at_least(0);
    const Row rest = Row(MOTE_PROPERTY(RestLength), Type::Number, Birth, "10", "At which it is slack.")
        .in(Unit::Length).at_least(0).in_3d("0.2");
    return {"Springs", {
        stiffness,
        stiffness.part(MOTE_PROPERTY(MinSpringConstant), Part::Low),
        stiffness.part(MOTE_PROPERTY(MaxSpringConstant), Part::High),
        damping,
        damping.part(MOTE_PROPERTY(MinDampeningConstant), Part::Low),
        damping.part(MOTE_PROPERTY(MaxDampeningConstant), Part::High),
        rest,
        rest.part(MOTE_PROPERTY(MinRestLength), Part::Low),
        rest.part(MOTE_PROPERTY(MaxRestLength), Part::High),
        Row(MOTE_PROPERTY(PerAxis), Type::Bool, Fixed, "False",
            "Each axis is a spring of its own, as in WPF documents."),
        Row(MOTE_PROPERTY(ShowSprings), Type::Bool, Fixed, "False",
            "Draws the springs as lines, in the colours of their ends."),
        Row(MOTE_PROPERTY(SpringWidth), Type::Number, Live, "1.5", "Of those lines, at each end.")
            .in(Unit::Length).at_least(0).in_3d("0.02"),
    }};
}

void add_shapes(std::vector<ElementInfo>& elements) {
    static const std::vector<PropertyGroup> groups{placement(), emission(), birth()};
    const auto add = [&elements](Kind kind, std::string_view name, std::string_view help,
                                 std::vector<PropertyInfo> own) {
        ElementInfo emitter{kind, name, Family::Emitter, help, std::move(own), {&naming_properties()},
                            {Family::Burst, Family::Variable, Family::Force, Family::Collider,
                             Family::Event, Family::Strip, Family::Draw, Family::Image}};
        for (const PropertyGroup& group : groups) emitter.groups.push_back(&group);
        emitter.groups.insert(emitter.groups.end(), {&appearance_properties(), &drawing_properties(),
                                                     &look_properties(), &medium_properties()});
        elements.push_back(std::move(emitter));
    };
    const auto length = [](Property id, std::string_view name, Type type,
                           std::string_view default_text, std::string_view help) {
        return Row(id, name, type, Emitter, default_text, help).in(Unit::Length);
    };
    const Row along = Row(MOTE_PROPERTY(Along), Type::Number, Birth, "",
        "The place on the outline, instead of a random one. `Even` spaces a burst or population "
        "equally, and scatters single births without clumps.")
        .within(0, 1).words({"Even"});
    const Row from = length(MOTE_PROPERTY(From), Type::Vector, "0", "One end.");
    const Row to = length(MOTE_PROPERTY(To), Type::Vector, "0", "The other.");
    const auto fill = [](std::string_view default_text) {
        return Row(MOTE_PROPERTY(Fill), Type::Bool, Fixed, default_text, "The area, or the outline.");
    };

    add(MOTE_ELEMENT(PointEmitter), "Emits from one point.", {});
    const auto on_a_line = [&](std::vector<PropertyInfo> own) {
        own.insert(own.begin(), {
            from, from.part(MOTE_PROPERTY(X1), Part::Axis, 0),
            from.part(MOTE_PROPERTY(Y1), Part::Axis, 1), from.part(MOTE_PROPERTY(Z1), Part::Axis, 2),
            to, to.part(MOTE_PROPERTY(X2), Part::Axis, 0),
            to.part(MOTE_PROPERTY(Y2), Part::Axis, 1), to.part(MOTE_PROPERTY(Z2), Part::Axis, 2),
            along});
        return own;
    };
    add(MOTE_ELEMENT(LineEmitter), "Emits along a line.", on_a_line({}));

    static const PropertyGroup of_springs = springs();
    add(MOTE_ELEMENT(MeatballEmitter),
        "Emits triangles of three particles and three springs along a line. Counts are of particles, "
        "rounded down to whole triangles.", on_a_line({
        Row(MOTE_PROPERTY(Anchors), Type::Number, Fixed, "0", "How many of each triangle stand still.")
            .in(Unit::Whole).within(0, 3),
    }));
    elements.back().groups.push_back(&of_springs);
    add(MOTE_ELEMENT(BranchEmitter),
        "Emits trees along a line: anchored roots, whose descendants hang on springs. Each is born a "
        "rest length from its parent, in the launch direction. Counts are of roots, and a tree has one "
        "life.", on_a_line({
        Row(MOTE_PROPERTY(Depth), Type::Number, Fixed, "3", "Generations below the root.")
            .in(Unit::Whole).within(0, 65535),
        Row(MOTE_PROPERTY(Branching), Type::Number, Fixed, "2", "Children of each. 1 makes a rope.")
            .in(Unit::Whole).within(1, 1024),
        Row(MOTE_PROPERTY(GrowTime), Type::Number, Fixed, "0",
            "From one generation to the next, which is born as the following step begins.")
            .in(Unit::Seconds).within(0, longest_time),
    }));
    elements.back().groups.push_back(&of_springs);

    const std::vector<PropertyInfo> round{
        length(MOTE_PROPERTY(Radius), Type::Number, "10", "The outer one.").at_least(0).in_3d("1"),
        length(MOTE_PROPERTY(InnerRadius), Type::Number, "0",
               "Of the hole. Equal to `Radius` for the rim. With `Along` it is `Radius` unless given.")
            .at_least(0),
        Row(MOTE_PROPERTY(Arc), Type::Number, Emitter, "360", "How much of the circle is used.")
            .in(Unit::Degrees).within(-360, 360),
        Row(MOTE_PROPERTY(ArcStart), Type::Number, Emitter, "0", "Where the arc begins.")
            .in(Unit::Degrees),
        along,
    };
    add(MOTE_ELEMENT(CircleEmitter), "Emits from a disc, a ring or a slice of either.", round);
    add(MOTE_ELEMENT(SphereEmitter),
        "Emits from a ball, a shell or a wedge of either; in 2D, as a circle does. `Along` runs from "
        "top to bottom.", round);
    add(MOTE_ELEMENT(BoxEmitter), "Emits from a rectangle or a box. In 3D `Along` goes round its waist.", {
        length(MOTE_PROPERTY(Extent), Type::Vector, "20", "Its full sides. It is centred.")
            .at_least(0).fills_axes().in_3d("1"),
        along,
    });
    add(MOTE_ELEMENT(PolygonEmitter), "Emits from a polygon, which may be concave.", {
        Row(MOTE_PROPERTY(Points), Type::Points, Fixed, "", "Its corners: `0,0 10,0 5,8`.").required(),
        fill("True"), along,
    });
    add(MOTE_ELEMENT(PathEmitter), "Emits from a path of lines, curves and arcs.", {
        Row(MOTE_PROPERTY(Data), Type::Path, Fixed, "", "In WPF's path syntax.").required(),
        fill("False"), along,
    });
    add(MOTE_ELEMENT(ImageEmitter), "Emits from an image's opaque pixels, tinted by them.", {
        Row(MOTE_PROPERTY(Source), Type::File, Fixed, "", image_file_help).required(),
        length(MOTE_PROPERTY(Extent), Type::Vector, "",
               "Its full sides; one unit a pixel unless given. It is centred. In 3D, x and z count.")
            .at_least(0).fills_axes(),
        Row(MOTE_PROPERTY(Along), Type::Number, Birth, "",
            "The place among those pixels, row by row. With `Even` a burst takes each at most once, at its "
            "centre; and with no rate or burst, or from an event with no `Count`, all are born.").within(0, 1).words({"Even"}),
    });
    add(MOTE_ELEMENT(TextEmitter), "Emits from the letters of its `Text`, in its `Font`. They are centred.", {
        length(MOTE_PROPERTY(FontSize), Type::Number, "40", "The height of a capital.").at_least(0).in_3d("1"),
    });
    add(MOTE_ELEMENT(MeshEmitter), "Emits evenly from a mesh. `Outward` is along its normal. In 2D it is seen from +z.", {
        Row(MOTE_PROPERTY(Source), Type::File, Fixed, "", "A file or a built-in form, as for `Mesh`.").required(),
        Row(MOTE_PROPERTY(Region), Type::Keyword, Fixed, "Surface", "A `Volume` needs a closed mesh.")
            .words({"Surface", "Volume", "Vertices"}),
        length(MOTE_PROPERTY(Extent), Type::Vector, "100", "Its longest side, or that for each axis.")
            .at_least(0).fills_axes().in_3d("1"),
        Row(MOTE_PROPERTY(SourceTexture), Type::File, Fixed, "", "An image that covers it, and tints each particle."),
        Row(MOTE_PROPERTY(Along), Type::Number, Birth, "",
            "With `Vertices`, the place among them, as for an `ImageEmitter`'s pixels.").within(0, 1).words({"Even"}),
    });
    add(MOTE_ELEMENT(HostEmitter),
        "Emits from points that the game gives, by its `Name`, with their normals and colours. Until then it "
        "is one point.", {});
}

}  // namespace

const PropertyGroup& round_properties() {
    static const PropertyGroup group{"Rounds", {
        Row(MOTE_PROPERTY(Time), Type::Number, Emitter, "0",
            "Of the first round, from the start, from that of each loop, or from the trigger.")
            .in(Unit::Seconds).within(0, longest_time),
        Row(MOTE_PROPERTY(Repeat), Type::Number, Fixed, "1", "The number of rounds.")
            .in(Unit::Whole).within(1, 1e9).words({"Forever"}),
        Row(MOTE_PROPERTY(Interval), Type::Number, Emitter, "1", "From one round to the next.")
            .in(Unit::Seconds).within(0.001, longest_time),
        Row(MOTE_PROPERTY(Trigger), Type::Text, Fixed, "",
            "Fires whenever the game triggers this name, and not by itself."),
    }};
    return group;
}

void add_emitters(std::vector<ElementInfo>& elements) {
    add_shapes(elements);
    elements.push_back({MOTE_ELEMENT(Burst), Family::Burst,
        "Many births at one moment. Its ranges are drawn anew each round.", {
        Row(MOTE_PROPERTY(Count), Type::Number, Emitter, "", "Births in each round.")
            .in(Unit::Whole).within(0, most_particles).required(),
    }, {&naming_properties(), &round_properties()}});
    elements.push_back({MOTE_ELEMENT(Variable), Family::Variable,
        "A value of each particle, drawn at its birth, for its emitter's expressions to share.", {
        Row(MOTE_PROPERTY(Name), Type::Text, Fixed, "", "As expressions refer to it.").required(),
        Row(MOTE_PROPERTY(Value), Type::Any, Birth, "", "It may use the variables above it.").required(),
    }});
}

// clang-format on

}  // namespace mote::lang
