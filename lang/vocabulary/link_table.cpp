// What ties particles to the world and to each other: colliders, events and strips.
#include "lang/vocabulary/table.hpp"

namespace mote::lang {

using enum Stage;

// clang-format off

void add_colliders(std::vector<ElementInfo>& elements) {
    static const PropertyGroup response{"Response", {
        Row(MOTE_PROPERTY(Response), Type::Keyword, Fixed, "Bounce",
            "What a hit does. A stuck particle goes along with the collider.")
            .words({"Bounce", "Stick", "Kill"}),
        Row(MOTE_PROPERTY(Restitution), Type::Number, Live, "0.5",
            "The share of the impact speed that a bounce gives back.").within(0, 10),
        Row(MOTE_PROPERTY(Friction), Type::Number, Live, "0",
            "Coulomb's coefficient: a particle stays put on a slope whose tangent is less.").at_least(0),
        Row(MOTE_PROPERTY(MinImpact), Type::Number, Live, "",
            "At a lower speed a particle slides instead of bouncing, and sends no event. Unless "
            "given, twice the speed that it gains towards the surface in a step.").at_least(0),
    }};
    const auto add = [&elements](Kind kind, std::string_view name, std::string_view help,
                                 std::vector<PropertyInfo> own) {
        elements.push_back({kind, name, Family::Collider, help, std::move(own),
                            {&naming_properties(), &response}});
    };
    const Row position = Row(MOTE_PROPERTY(Position), Type::Vector, Live, "0",
        "In the effect's frame. One that follows `time` strikes particles at its speed; one that "
        "the game moves only pushes them, unless it is given a `Velocity`.").in(Unit::Length);
    const Row velocity(MOTE_PROPERTY(Velocity), Type::Vector, Live, "0",
        "Of its surface: that of a paddle which the game moves, or of a conveyor belt.");
    const Row inside(MOTE_PROPERTY(Inside), Type::Bool, Fixed, "False",
        "Keeps particles in, instead of out.");
    const Row radius = Row(MOTE_PROPERTY(Radius), Type::Number, Live, "10", "Of its surface.")
        .in(Unit::Length).at_least(0).in_3d("1");

    add(MOTE_ELEMENT(PlaneCollider), "An endless floor or wall. All that lies behind it is solid.", {
        position, velocity,
        Row(MOTE_PROPERTY(Normal), Type::Vector, Live, "0,-1", "Points away from the solid side.")
            .in_3d("0,1,0"),
    });
    add(MOTE_ELEMENT(CircleCollider), "A disc; in 3D, an endless upright cylinder.",
        {position, velocity, radius, inside});
    add(MOTE_ELEMENT(SphereCollider), "A ball; in 2D, a disc.", {position, velocity, radius, inside});
    add(MOTE_ELEMENT(BoxCollider), "A box, which may be as thin as you like.", {
        position, velocity,
        Row(MOTE_PROPERTY(Extent), Type::Vector, Live, "20", "Its full sides. It is centred.")
            .in(Unit::Length).at_least(0).fills_axes().in_3d("1"),
        Row(MOTE_PROPERTY(Rotation), Type::Number, Live, "0", "From +x towards +y; in 3D, about y.")
            .in(Unit::Degrees),
        inside,
    });
    add(MOTE_ELEMENT(HostCollider), "The game's own geometry, if it has lent any to the world.", {
        Row(MOTE_PROPERTY(Mask), Type::Number, Fixed, "",
            "Bits that the game gets with each question, such as those of its collision layers; all 32 unless given.")
            .in(Unit::Whole).within(0, 4294967295),
    });
}

void add_events(std::vector<ElementInfo>& elements) {
    const auto add = [&elements](Kind kind, std::string_view name, std::string_view help,
                                 std::vector<PropertyInfo> own) {
        elements.push_back({kind, name, Family::Event, help, std::move(own), {&naming_properties()}});
    };
    const Row emit(MOTE_PROPERTY(Emit), Type::Text, Fixed, "",
        "The name of an emitter or of an `Include`, which becomes a child: it is born there and then.");
    const Row count = Row(MOTE_PROPERTY(Count), Type::Number, Live, "1", "Children each time.")
        .in(Unit::Whole).within(0, most_particles);
    const Row probability = Row(MOTE_PROPERTY(Probability), Type::Number, Live, "1",
        "That anything happens, each time.").within(0, 1);
    const Row event(MOTE_PROPERTY(Event), Type::Text, Fixed, "",
        "A name to send to the game, with the particle's id, position and velocity.");
    const Row value(MOTE_PROPERTY(Value), Type::Number, Live, "0", "A number that is sent with it.");
    const Row may_thin(MOTE_PROPERTY(MayThin), Type::Bool, Fixed, "False",
        "The game can do without some of these events, so its quality and budget may thin the emitter.");
    const Row delay = Row(MOTE_PROPERTY(Delay), Type::Number, Live, "0", "The child comes that much later, at the same place.")
        .in(Unit::Seconds).within(0, 3600);

    add(MOTE_ELEMENT(OnBirth), "Acts when a particle is born.", {emit, count, delay, probability, event, value, may_thin});
    add(MOTE_ELEMENT(OnDeath), "Acts when a particle dies, unless the game has killed its instance.",
        {emit, count, delay, probability, event, value, may_thin});
    add(MOTE_ELEMENT(OnCollide), "Acts when a particle hits a collider.", {
        emit, count, delay, probability, event, value, may_thin,
        Row(MOTE_PROPERTY(Collider), Type::Text, Fixed, "", "The name of the only one that counts."),
    });
    add(MOTE_ELEMENT(WhileAlive), "Makes each particle an emitter of children.", {
        Row(emit).required(),
        Row(MOTE_PROPERTY(Rate), Type::Number, Live, "", "Children a second, from each particle.")
            .within(0, 60000),
        Row(MOTE_PROPERTY(RatePerDistance), Type::Number, Live, "",
            "Children for each unit that a particle moves, without its `Offset`.").within(0, 60000),
    });
}

void add_strips(std::vector<ElementInfo>& elements) {
    static const PropertyGroup image{"A strip's image", {
        Row(MOTE_PROPERTY(Sprite), Type::Keyword, Fixed, "Band", "A built-in image. Its +x points to the head.")
            .words(sprite_names()),
        Row(MOTE_PROPERTY(Texture), Type::File, Fixed, "", image_file_help)
            .instead_of(Property::Sprite),
        Row(MOTE_PROPERTY(Tile), Type::Number, Live, "0",
            "The length after which the image repeats; 0 stretches it from head to tail.")
            .in(Unit::Length).at_least(0),
        Row(MOTE_PROPERTY(Scroll), Type::Number, Live, "0", "Repeats a second by which it moves to the tail."),
    }};
    elements.push_back({MOTE_ELEMENT(Trail), Family::Strip,
        "A strip behind each particle, which drains after its death. Its curves run from the head.", {
        Row(MOTE_PROPERTY(Time), Type::Number, Live, "0.3",
            "How far back it reaches. If nothing bounds it, at most twice its usual value or 1 s.")
            .in(Unit::Seconds).within(0, 60),
        Row(MOTE_PROPERTY(Width), Type::Number, Live, "", "The particle's height unless given.")
            .in(Unit::Length).at_least(0),
        Row(MOTE_PROPERTY(Color), Type::Color, Live, "White", "Multiplies the particle's."),
        Row(MOTE_PROPERTY(Opacity), Type::Number, Live, "1", "Likewise.").within(0, 1),
        Row(MOTE_PROPERTY(Blend), Type::Keyword, Fixed, "", "The particle's unless given.")
            .words({"Alpha", "Add", "Multiply", "Screen", "Subtract"}),
    }, {&naming_properties(), &image, &look_properties()}, {Family::Image}});
    elements.push_back({MOTE_ELEMENT(Ribbon), Family::Strip,
        "One strip through the particles in birth order, with their sizes and colours, instead of "
        "their sprites. The newest is its head.", {
        Row(MOTE_PROPERTY(Across), Type::Vector, Birth, "",
            "From one edge to the other, as a blade's; `Size` and `Scale` then do nothing. "
            "Without it the strip faces the viewer.")
            .in(Unit::Length),
    }, {&naming_properties(), &image, &look_properties()}, {Family::Image}});
}

// clang-format on

}  // namespace mote::lang
