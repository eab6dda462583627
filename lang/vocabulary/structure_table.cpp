// Effects, systems, parameters, forces and resources.
#include "lang/vocabulary/table.hpp"

namespace mote::lang {

using enum Stage;

PropertyInfo Row::part(Property id, std::string_view name, Part::Role role,
                       std::optional<std::uint8_t> axis) const {
    PropertyInfo part = info_;
    part.id = id;
    part.name = name;
    part.default_text = part.default_in_3d = part.help = {};
    part.needs_3d = axis == 2;
    part.required = false;
    part.keywords.clear();
    part.part = Part{info_.id, role, axis};
    if (axis) part.type = Type::Number;
    if (role == Part::Keys) part.type = Type::KeyFrames;
    return part;
}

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
    static const PropertyGroup group{"Gravity, drag and wind", {
        Row(MOTE_PROPERTY(Gravity), Type::Vector, Live, "0",
            "An acceleration, in the world's directions. An emitter's own replaces its system's."),
        Row(MOTE_PROPERTY(Drag), Type::Vector, Live, "0",
            "The force on each axis for each unit of speed through the air.")
            .at_least(0).fills_axes(),
        Row(MOTE_PROPERTY(Wind), Type::Vector, Live, "0",
            "The air's velocity, in the world's directions. It acts through `Drag`."),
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
    }, {}, {Family::System, Family::Parameter, Family::Include}});

    elements.push_back({MOTE_ELEMENT(ParticleSystem), Family::System,
        "Emitters and the forces on them. As a file's root it also takes all that `Effect` does.", {
        Row(MOTE_PROPERTY(Position), Type::Vector, Emitter, "0",
            "Added to the positions of its emitters.").in(Unit::Length),
    }, {&naming_properties(), &medium_properties()}, 
        {Family::Emitter, Family::Force, Family::Collider}});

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
        "Plays another effect as part of this one. Any other attribute sets one of its parameters.", {
        Row(MOTE_PROPERTY(Name), Type::Text, Fixed, "",
            "Keeps its random values the same when its neighbours change."),
        Row(MOTE_PROPERTY(Source), Type::File, Fixed, "", "The other effect's source.").required(),
        Row(MOTE_PROPERTY(Position), Type::Vector, Emitter, "0", "Where its origin stands.")
            .in(Unit::Length),
        Row(MOTE_PROPERTY(Scale), Type::Vector, Fixed, "1",
            "Multiplies its lengths, speeds and forces. A negative axis mirrors.").fills_axes(),
        Row(MOTE_PROPERTY(Delay), Type::Number, Fixed, "0", "How much later it starts.")
            .in(Unit::Seconds).within(0, longest_time),
    }});
}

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

void add_resources(std::vector<ElementInfo>& elements) {
    const Row key(MOTE_PROPERTY(Key), Type::Text, Fixed, "", "Its name as a resource.");
    const auto value = [](Type type) {
        return Row(MOTE_PROPERTY(Value), type, Live, "", "It may also be the element's text.");
    };
    const auto number = [](Property id, std::string_view name, std::string_view help) {
        return Row(id, name, Type::Number, Live, "", help);
    };

    elements.push_back({MOTE_ELEMENT(ResourceDictionary), Family::Dictionary,
        "A library of resources: a file's root, or in `Resources` a reference to such a file.", {
        Row(MOTE_PROPERTY(Source), Type::File, Fixed, "", "A file, or `std:` and a built-in's name."),
    }});
    elements.push_back({MOTE_ELEMENT(Style), Family::Style,
        "A set of property values. Without a key it applies to every element of its `TargetType`.", {
        key,
        Row(MOTE_PROPERTY(TargetType), Type::Text, Fixed, "Emitter",
            "An element's name, or `Emitter` for all of them."),
        Row(MOTE_PROPERTY(BasedOn), Type::Style, Fixed, "", "A style whose values this one extends."),
    }, {}, {Family::Setter}});
    elements.push_back({MOTE_ELEMENT(Setter), Family::Setter, "One value of a style.", {
        Row(MOTE_PROPERTY(Property), Type::Text, Fixed, "", "Its name.").required(),
        Row(MOTE_PROPERTY(Value), Type::Any, Live, "", "Anything that the property takes.").required(),
    }});

    elements.push_back({MOTE_ELEMENT(Value), Family::Value,
        "Any value, read as if it were written where it is used.", {key, value(Type::Any)}});
    elements.push_back({MOTE_ELEMENT(Number), Family::Value, "A number.",
        {key, value(Type::Number)}, {}, {}, {"Double", "Single", "Int32"}});
    elements.push_back({MOTE_ELEMENT(Vector), Family::Value, "A vector.", {
        key, value(Type::Vector),
        number(MOTE_PROPERTY(X), "One axis; 0 unless given."),
        number(MOTE_PROPERTY(Y), "Likewise."),
        number(MOTE_PROPERTY(Z), "Likewise.").only_3d(),
    }, {}, {}, {"Point"}});
    elements.push_back({MOTE_ELEMENT(Color), Family::Value, "A colour.", {
        key, value(Type::Color),
        number(MOTE_PROPERTY(A), "Alpha; 255 unless given.").within(0, 255),
        number(MOTE_PROPERTY(R), "Red; 0 unless given.").within(0, 255),
        number(MOTE_PROPERTY(G), "Green, likewise.").within(0, 255),
        number(MOTE_PROPERTY(B), "Blue, likewise.").within(0, 255),
    }});
    elements.push_back({MOTE_ELEMENT(Bool), Family::Value, "True or False.",
        {key, value(Type::Bool)}, {}, {}, {"Boolean"}});
    elements.push_back({MOTE_ELEMENT(Curve), Family::Value,
        "A curve, written as the inside of `{Curve ...}`.", {key, value(Type::Any)}});
    elements.push_back({MOTE_ELEMENT(StaticResource), Family::Value,
        "The long form of `{StaticResource}`.", {
        key, Row(MOTE_PROPERTY(ResourceKey), Type::Text, Fixed, "", "The resource's key.").required(),
    }});
    elements.push_back({MOTE_ELEMENT(Binding), Family::Value, "The long form of `{Binding}`.", {
        key, Row(MOTE_PROPERTY(Path), Type::Text, Fixed, "", "The parameter's name.").required(),
    }});
}

// clang-format on

}  // namespace mote::lang
