// Effects, systems, parameters and includes.
#include "lang/vocabulary/table.hpp"

namespace mote::lang {

using enum Stage;

// clang-format off

const PropertyGroup& naming_properties() {
    static const PropertyGroup group{"Name and style", {
        Row(MOTE_PROPERTY(Name), Type::Text, Fixed, "",
            "Keeps its random values the same when its neighbours change, and names it in exports."),
        Row(MOTE_PROPERTY(Style), Type::Style, Fixed, "",
            "`{StaticResource key}`: values for the properties that are not set here."),
    }};
    return group;
}

const PropertyGroup& medium_properties() {
    static const PropertyGroup group{"Motion", {
        Row(MOTE_PROPERTY(Gravity), Type::Vector, Live, "0",
            "An acceleration, in the world's directions. An emitter's own replaces its system's."),
        Row(MOTE_PROPERTY(Drag), Type::Vector, Live, "0",
            "The force on each axis for each unit of speed through the air.")
            .at_least(0).fills_axes(),
        Row(MOTE_PROPERTY(Wind), Type::Vector, Live, "0",
            "The air's velocity, in the world's directions. It acts through `Drag`."),
        Row(MOTE_PROPERTY(Simulation), Type::Keyword, Fixed, "Cpu",
            "`Gpu` keeps the particles on the graphics card, where there is one. An emitter's own "
            "replaces its system's.").words({"Cpu", "Gpu"}),
    }};
    return group;
}

void add_structure(std::vector<ElementInfo>& elements) {
    elements.push_back({MOTE_ELEMENT(Effect), Family::Effect,
        "A file's root: what a game spawns.", {
        Row(MOTE_PROPERTY(Name), Type::Text, Fixed, "", "Shown by tools."),
        Row(MOTE_PROPERTY(Dimensions), Type::Number, Fixed, "2",
            "In 2D y points down. In 3D it points up, and the axes are right-handed.")
            .in(Unit::Whole).within(2, 3),
        Row(MOTE_PROPERTY(Projection), Type::Keyword, Fixed, "Perspective",
            "`TopDown` is for a 2D game: its x, y is x, 0, z, and x, y, z is drawn at x, z - y. Lengths "
            "then default as in 2D.").words({"Perspective", "TopDown"}).only_3d(),
        Row(MOTE_PROPERTY(PixelSize), Type::Number, Fixed, "",
            "All of it lands on the world's grid of squares of this side. It is for 2D and `TopDown`.")
            .in(Unit::Length).within(0.001, 1000),
        Row(MOTE_PROPERTY(Palette), Type::File, Fixed, "",
            "A list such as `Red, Orange, White`, or an image, with up to 256 colours. Each square of "
            "`PixelSize`, which is then 1 unless given, is one of them or untouched."),
        Row(MOTE_PROPERTY(StepRate), Type::Number, Fixed, "60",
            "How often a second the forces are applied.").within(1, 1000),
        Row(MOTE_PROPERTY(Prewarm), Type::Number, Fixed, "0",
            "How long the effect has been playing when it is spawned.")
            .in(Unit::Seconds).within(0, longest_time),
        Row(MOTE_PROPERTY(Width), Type::Number, Fixed, "", "Of previews.")
            .in(Unit::Length).within(1, 8192),
        Row(MOTE_PROPERTY(Height), Type::Number, Fixed, "", "Of previews.")
            .in(Unit::Length).within(1, 8192),
        Row(MOTE_PROPERTY(Background), Type::Color, Fixed, "", "Of previews."),
        Row(MOTE_PROPERTY(Camera), Type::Vector, Fixed, "", "Where previews look from.")
            .in(Unit::Length).only_3d(),
        Row(MOTE_PROPERTY(CameraTarget), Type::Vector, Fixed, "", "The middle of previews.")
            .in(Unit::Length),
    }, {}, {Family::System, Family::Parameter, Family::Include, Family::Image, Family::Cue}});

    elements.push_back({MOTE_ELEMENT(ParticleSystem), Family::System,
        "Emitters and the forces on them. As a file's root it also takes all that `Effect` does.", {
        Row(MOTE_PROPERTY(Position), Type::Vector, Emitter, "0",
            "Added to the positions of its emitters.").in(Unit::Length),
    }, {&naming_properties(), &medium_properties()},
        {Family::Emitter, Family::Force, Family::Collider, Family::Image, Family::Cue}});

    elements.push_back({MOTE_ELEMENT(Cue), Family::Cue,
        "Sends an event to the game, for sound, light or the camera. The instance lives until it has. "
        "Its ranges are drawn anew each round.", {
        Row(MOTE_PROPERTY(Event), Type::Text, Fixed, "", "The name that is sent.").required(),
        Row(MOTE_PROPERTY(Value), Type::Number, Emitter, "0", "A number that is sent with it."),
    }, {&naming_properties(), &round_properties()}});

    elements.push_back({MOTE_ELEMENT(Parameter), Family::Parameter,
        "A value that the game, `--set` or an `Include` can change.", {
        Row(MOTE_PROPERTY(Name), Type::Text, Fixed, "",
            "As `{Binding}` and `{Expr}` refer to it.").required(),
        Row(MOTE_PROPERTY(Type), Type::Keyword, Fixed, "", "Inferred from `Default` unless given.")
            .words({"Number", "Vector", "Color", "Bool"}),
        Row(MOTE_PROPERTY(Default), Type::Any, Fixed, "",
            "Its value until it is set; 0, White or False unless given."),
        Row(MOTE_PROPERTY(Min), Type::Number, Fixed, "", "Lower values are raised to this."),
        Row(MOTE_PROPERTY(Max), Type::Number, Fixed, "", "Higher values are lowered to this."),
        Row(MOTE_PROPERTY(Scope), Type::Keyword, Fixed, "Instance",
            "`World`: one value for every effect that declares it.").words({"Instance", "World"}),
        Row(MOTE_PROPERTY(Space), Type::Keyword, Fixed, "Local",
            "`World`: a point that the game gives in the world's frame, not the effect's.")
            .words({"World", "Local"}),
    }});

    elements.push_back({MOTE_ELEMENT(Include), Family::Include,
        "Plays another effect as part of this one. Any other attribute sets one of its parameters, "
        "as does one from `Rotation` on if it has a parameter of that name.", {
        Row(MOTE_PROPERTY(Name), Type::Text, Fixed, "",
            "If an event's `Emit` names it, it plays there, and no longer by itself."),
        Row(MOTE_PROPERTY(Source), Type::File, Fixed, "", "The other effect's source.").required(),
        Row(MOTE_PROPERTY(Position), Type::Vector, Emitter, "0", "Where its origin stands.")
            .in(Unit::Length),
        Row(MOTE_PROPERTY(Scale), Type::Vector, Fixed, "1",
            "Multiplies its lengths, speeds and forces. A negative axis mirrors.").fills_axes(),
        Row(MOTE_PROPERTY(Delay), Type::Number, Fixed, "0", "How much later it starts.")
            .in(Unit::Seconds).within(0, longest_time),
        Row(MOTE_PROPERTY(Rotation), Type::Number, Emitter, "0", "Turns it from +x towards +y; in 3D, about y.")
            .in(Unit::Degrees),
        Row(MOTE_PROPERTY(Trigger), Type::Text, Fixed, "",
            "Plays it whenever the game triggers this name, and not by itself."),
        Row(MOTE_PROPERTY(Duration), Type::Number, Fixed, "Forever",
            "After this long, by its own clock, it is stopped.")
            .in(Unit::Seconds).within(0.001, longest_time).words({"Forever"}),
        Row(MOTE_PROPERTY(TimeScale), Type::Number, Fixed, "1", "How fast its clock runs.").within(0.01, 100),
        Row(MOTE_PROPERTY(Layer), Type::Number, Fixed, "0", "Added to its emitters' layers.")
            .in(Unit::Whole).within(-1e6, 1e6),
        Row(MOTE_PROPERTY(Follow), Type::Bool, Fixed, "False",
            "Where an event plays it, it rides on that particle."),
    }});
}

// clang-format on

}  // namespace mote::lang
