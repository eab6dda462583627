#include "lang/reading/checks.hpp"

#include <algorithm>
#include <set>

#include "lang/reading/resources.hpp"
#include "lang/reading/styles.hpp"
#include "lang/reading/value_reader.hpp"
#include "lang/text/characters.hpp"

namespace mote::lang {
namespace {

using NameSet = std::set<std::pair<Family, std::string>>;

// An emitter's name holds for the whole effect; any other for its parent.
void collect_names(const Element& parent, NameSet& emitters, Diagnostics& diagnostics) {
    NameSet siblings;
    for (const Element& child : parent.children) {
        NameSet& taken = child.family() == Family::Emitter ? emitters : siblings;
        if (child.given(Property::Name) && !taken.emplace(child.family(), child.name()).second) {
            diagnostics.report(Code::DuplicateName, child.find(Property::Name)->value,
                               fmt::format("the name {} is already taken", quoted(child.name())));
        }
        collect_names(child, emitters, diagnostics);
    }
}

// A resource is read as its most tolerant use would read it.
void check_resource(Resource& resource, Reading& reading) {
    Names names{.parameters = {}, .variables = {}, .lenient = true};
    const ElementInfo& element = *resource.info;
    if (element.family == Family::Style) {
        for (const RawSetting& setting : settings_of_style(resource, reading)) {
            ValueReader(*setting.property, names, reading).read(setting.value);
        }
        return;
    }
    if (element.kind == Kind::Value || element.kind == Kind::Static) return;
    const OpenResource open(&resource);
    PropertyInfo use = *info(Kind::Value).find(Property::Value);
    if (element.family == Family::Easing)
        use = *info(Kind::EasingDoubleKeyFrame).find(Property::EasingFunction);
    if (element.kind == Kind::KeySpline)
        use = *info(Kind::SplineDoubleKeyFrame).find(Property::KeySpline);
    if (element.kind == Kind::ColorKeyFrameCollection)
        use = *any_emitter().find(Property::ColorKeyFrames);
    if (element.kind == Kind::DoubleKeyFrameCollection)
        use = *any_emitter().find(Property::RotationKeyFrames);
    if (use.id == Property::Value) use.stage = Stage::Pixel;
    use.unit = Unit::Seconds;
    use.fills_axes = true;
    ValueReader(use, names, reading)
        .read({resource.key, nullptr, {resource.markup, 1}, resource.scope});
}

}  // namespace

void check_root(const Gathered& written, Reading& reading) {
    const auto refuse = [&](Property property, std::string_view complaint, std::string fix) {
        if (const RawSetting* setting = written.find(property))
            reading.diagnostics.report(Code::Conflict, setting->value.name,
                                       fmt::format("{} {}", setting->property->name, complaint),
                                       std::move(fix));
    };
    if (reading.is_top_down)
        return refuse(Property::Camera, "is not for a TopDown effect, which is drawn in 2D",
                      "use CameraTarget");
    if (reading.dimensions != 3) return;
    for (const Property property : {Property::PixelSize, Property::Palette})
        refuse(property, "needs an effect that is drawn in 2D",
               "add Projection=\"TopDown\", or let the game draw to a small target");
}

void check_emitter(const Element& emitter, const Gathered& written, Reading& reading) {
    Diagnostics& diagnostics = reading.diagnostics;
    const auto has = [&](Property property) { return written.find(property) != nullptr; };
    // A style may set what only some of its users have a use for.
    const auto require = [&](Property property, bool met, std::string_view needed,
                             std::string fix = {}) {
        const RawSetting* setting = written.find(property);
        if (met || setting == nullptr || setting->from_style || setting->value.broken) return;
        diagnostics.report(Code::Conflict, setting->value.name,
                           fmt::format("{} needs {}", setting->property->name, needed),
                           std::move(fix));
    };

    const double duration = emitter.number(Property::Duration);
    const bool duration_failed = has(Property::Duration) && !emitter.given(Property::Duration);
    if (emitter.flag(Property::Loop) && !duration_failed &&
        (duration < 0.001 || duration == unlimited)) {
        diagnostics.report(Code::Conflict, emitter.find(Property::Loop)->name,
                           "Loop needs a Duration of 0.001 s or more to repeat",
                           "add one, such as Duration=\"2\"");
    }

    const auto is_burst = [](const Element& child) { return child.family() == Family::Burst; };
    const bool is_population = has(Property::MaxParticles) && !has(Property::Rate) &&
                               !has(Property::RatePerDistance) && !has(Property::Burst) &&
                               std::ranges::none_of(emitter.children, is_burst);
    for (const Property property : {Property::Population, Property::Regenerate}) {
        require(property, is_population, "a population: MaxParticles with no rate or burst");
    }

    const bool has_rate = has(Property::Rate) || has(Property::RatePerDistance);
    require(Property::Throttle, has(Property::MaxParticles) && has_rate,
            "a cap: MaxParticles with a rate");

    if (emitter.given(Property::Fill))
        require(Property::Along, !emitter.flag(Property::Fill), "an outline", "remove Fill");

    const auto lacks = [&](Property property, std::string_view what) {
        if (!has(property))
            diagnostics.report(Code::MissingProperty, emitter.span,
                               fmt::format("{} needs a {}", emitter.info->name, what),
                               fmt::format("add {}=\"...\"", what));
    };
    if (emitter.kind() == Kind::HostEmitter) lacks(Property::Name, "Name");
    if (emitter.kind() == Kind::TextEmitter) lacks(Property::Text, "Text");
    if (emitter.kind() == Kind::TextEmitter && emitter.given(Property::Text))
        require(Property::Text, std::holds_alternative<Text>(emitter.find(Property::Text)->datum),
                "to be literal in a TextEmitter");
    if (emitter.kind() == Kind::MeshEmitter) {
        const auto region = emitter.keyword<Region>(Property::Region);
        require(Property::Along, region == Region::Vertices, "Region=\"Vertices\"");
        require(Property::SourceTexture, region != Region::Volume, "a surface or vertices");
    }
    if (emitter.flag(Property::Follow)) {
        const auto is_collider = [](const Element& child) {
            return child.family() == Family::Collider;
        };
        require(Property::Follow,
                !emitter.flag(Property::Attach) &&
                    emitter.keyword<Space>(Property::Space) == Space::World &&
                    emitter.info->find(Property::SpringConstant) == nullptr &&
                    std::ranges::none_of(emitter.children, is_collider),
                "an emitter in the world's space, without Attach, springs or colliders");
    }

    const auto has_mesh = [](const Element& child) { return child.given(Property::Mesh); };
    require(Property::Axis,
            has(Property::Mesh) || std::ranges::any_of(emitter.children, has_mesh) ||
                reading.dimensions == 2,
            "a Mesh");
    require(Property::SpringWidth, has(Property::ShowSprings), "ShowSprings",
            "add ShowSprings=\"True\"");
}

void check_event(const Element& event, const Gathered& written, Diagnostics& diagnostics) {
    const auto has = [&](Property property) { return written.find(property) != nullptr; };
    if (event.kind() == Kind::WhileAlive) {
        if (has(Property::Rate) || has(Property::RatePerDistance)) return;
        diagnostics.report(Code::MissingProperty, event.span,
                           "WhileAlive needs a Rate or a RatePerDistance",
                           "add one, such as Rate=\"20\"");
    } else if (!has(Property::Emit) && !has(Property::Event)) {
        diagnostics.report(Code::MissingProperty, event.span,
                           fmt::format("{} needs an Emit or an Event", event.info->name),
                           "add Emit=\"...\" with an emitter's name");
    } else {
        const bool emits = has(Property::Emit);
        if (emits && has(Property::Event)) return;
        for (const Property idle : emits ? std::array{Property::Value, Property::MayThin}
                                         : std::array{Property::Count, Property::Delay}) {
            if (!event.given(idle)) continue;
            diagnostics.report(
                Code::NoEffect, event.find(idle)->name,
                fmt::format("{} does nothing without {}", event.find(idle)->property->name,
                            emits ? "Event" : "Emit"));
        }
    }
}

void check_force(const Element& force, const Gathered& written, Diagnostics& diagnostics) {
    if (force.find(Property::Falloff) == nullptr) return;
    const auto falloff = force.keyword<Falloff>(Property::Falloff);
    const RawSetting* radius = written.find(Property::Radius);
    if (falloff == Falloff::Linear && radius == nullptr) {
        diagnostics.report(Code::Conflict, force.find(Property::Falloff)->value,
                           "a Linear falloff needs a Radius",
                           "add the distance at which the force ends, such as Radius=\"100\"");
    } else if (falloff == Falloff::None && radius != nullptr && !radius->from_style) {
        diagnostics.report(Code::NoEffect, radius->value.name,
                           "Radius does nothing without a Falloff", "add Falloff=\"Linear\"");
    }
}

void check_unique_names(const Element& root, Diagnostics& diagnostics) {
    NameSet emitters;
    collect_names(root, emitters, diagnostics);
}

void check_unused_resources(Reading& reading) {
    std::vector<Resource*> unused;
    for (Dictionary& dictionary : reading.dictionaries) {
        for (auto& [key, resource] : dictionary.entries) {
            if (resource.used || resource.info == nullptr) continue;
            unused.push_back(&resource);
            if (!dictionary.is_library) {
                reading.diagnostics.report(
                    Code::Unused, resource.key,
                    fmt::format("the resource {} is never used", quoted(key)));
            }
        }
    }
    for (Resource* resource : unused) check_resource(*resource, reading);
}

void warn_if_unused(const Declaration& declaration, std::string_view what,
                    Diagnostics& diagnostics) {
    if (declaration.used) return;
    diagnostics.report(Code::Unused, declaration.span,
                       fmt::format("the {} {} is never used", what, quoted(declaration.name)));
}

}  // namespace mote::lang
