#include "compiler/lowering/effect.hpp"

#include <algorithm>

#include "compiler/lowering/stages.hpp"
#include "compiler/lowering/written_out.hpp"

namespace mote::compiler {
namespace {

using lang::Code;
using lang::Cost;
using lang::Family;

Preview lower_preview(const Element& root) {
    const auto side = [&root](Property own, Property other) {
        return static_cast<float>(root.given(own)     ? root.number(own)
                                  : root.given(other) ? root.number(other)
                                                      : 0);
    };
    Preview preview{
        side(Property::Width, Property::Height), side(Property::Height, Property::Width), {}};
    if (root.given(Property::Background)) {
        const auto& color = std::get<Term::Literal>(root.term(Property::Background).form);
        preview.background = *graph::from_slots(ValueType::Color, color.numbers).as<Color>();
    }
    const auto point = [&root](Property which) {
        const auto& numbers = std::get<Term::Literal>(root.term(which).form).numbers;
        return glm::vec3(numbers[0], numbers[1], numbers[2]);
    };
    if (root.given(Property::Camera)) preview.camera = point(Property::Camera);
    if (root.given(Property::CameraTarget)) preview.camera_target = point(Property::CameraTarget);
    return preview;
}

std::vector<Color> lower_palette(const lang::Setting& setting, Assets& assets,
                                 lang::Diagnostics& diagnostics) {
    std::vector<Color> colors;
    const auto add = [&colors](Color color) {
        color.a = 255;
        if (colors.size() <= graph::limits::palette && std::ranges::count(colors, color) == 0)
            colors.push_back(color);
    };
    if (const auto* list = std::get_if<Term>(&setting.datum)) {
        for (const Term& item : list->operands) {
            if (const auto* literal = item.as<Term::Literal>())
                add(*graph::from_slots(ValueType::Color, literal->numbers).as<Color>());
        }
    } else if (const Image* image = assets.image(std::get<lang::Text>(setting.datum))) {
        for (const Color pixel : image->pixels) {
            if (pixel.a >= 128) add(pixel);
        }
    } else {
        return {};
    }
    if (colors.empty() || colors.size() > graph::limits::palette)
        diagnostics.report(
            Code::Limit, setting.value,
            fmt::format("a palette must have from 1 to {} colours", graph::limits::palette));
    return colors;
}

bool has_own_clock(const Element& include) {
    return include.is_child || include.given(Property::Trigger) ||
           include.number(Property::Duration) != lang::unlimited ||
           include.number(Property::TimeScale) != 1;
}

class EffectLowering {
public:
    EffectLowering(Assets& assets, Flipbooks& flipbooks, Texts& texts, lang::Budget& budget,
                   lang::Diagnostics& diagnostics,
                   const std::function<void(EmitterLowering&)>& finish)
        : assets_(assets),
          flipbooks_(flipbooks),
          texts_(texts),
          budget_(budget),
          diagnostics_(diagnostics),
          finish_(finish) {}

    graph::Effect lower(const lang::Document& document) && {
        const Element& root = document.root;
        effect_.name = root.name();
        effect_.step = graph::to_flicks(1 / root.number(Property::StepRate));
        effect_.prewarm = graph::to_flicks(root.number(Property::Prewarm));
        effect_.preview = lower_preview(root);
        effect_.axes = static_cast<std::uint32_t>(root.number(Property::Dimensions));
        effect_.is_top_down =
            effect_.axes == 3 &&
            root.keyword<lang::Projection>(Property::Projection) == lang::Projection::TopDown;
        if (auto& target = effect_.preview.camera_target; target && effect_.is_top_down)
            target = {target->x, target->z - target->y, 0};
        if (root.given(Property::PixelSize))
            effect_.grid = {static_cast<float>(root.number(Property::PixelSize))};
        if (root.given(Property::Palette))
            effect_.grid = {effect_.grid.value_or(PixelGrid()).size,
                            lower_palette(*root.find(Property::Palette), assets_, diagnostics_)};
        if (diagnostics_.has_stopped() || !charge_for_lowering(root, budget_)) return {};
        lower_scope({document});
        effect_.triggers = std::move(signals_.triggers).take();
        effect_.events = std::move(signals_.events).take();
        for (const lang::Parameter& parameter : parameters_) {
            effect_.parameters.push_back({parameter.name,
                                          graph::from_slots(static_cast<ValueType>(parameter.type),
                                                            parameter.default_value.numbers),
                                          parameter.min, parameter.max,
                                          static_cast<ParameterScope>(parameter.scope),
                                          parameter.space == lang::Space::World});
        }
        return std::move(effect_);
    }

private:
    // Numbers the named emitters as they will be lowered, from `next` on.
    void find_siblings(const Element& parent, std::size_t next, Siblings& siblings) {
        for (const Element& child : parent.children) {
            if (child.family() == Family::System) find_siblings(child, next, siblings);
            if (child.family() == Family::Emitter)
                siblings.emplace(child.name(), Sibling{static_cast<std::uint32_t>(next), &child});
            next += count_emitters(child);
        }
    }

    void lower_scope(Scope scope) {
        scope.game_parameters = &parameters_;
        scope.effort = &effort_;
        scope.effect = &effect_;
        for (std::size_t i = 0; i < scope.document.parameters.size(); ++i)
            scope.exposed.push_back(expose(scope, i));

        // A root system is its effect's first, so wrapping it in an Effect changes no random value.
        const Element& root = scope.document.root;
        const bool is_system = root.family() == Family::System;
        const ElementPath root_path = is_system ? scope.path.child(root, 0) : scope.path;
        std::map<const Element*, ElementPath> paths;
        const auto name = [&paths](const Element& child, ElementPath path) {
            paths[&child] = path;
        };
        const auto name_members = [&name](const Element& parent, ElementPath path) {
            for (const Family family : {Family::Emitter, Family::Cue})
                for_each_child(parent, family, path, name);
        };
        for_each_child(root, Family::System, scope.path, name);
        for_each_child(root, Family::Include, scope.path, name);
        name_members(root, root_path);
        Siblings siblings;
        find_siblings(root, emitters_, siblings);
        std::map<const Element*, std::uint32_t> nests;
        for (const Element* include : root.children_of(Family::Include)) {
            if (!has_own_clock(*include)) continue;
            nests[include] = add_nest(scope, *include, paths[include]);
            siblings.emplace(include->name(), Sibling{nests[include], include});
        }

        const auto lower_member = [&](const Element& system, ElementPath system_path,
                                      const Element& member) {
            if (member.family() == Family::Emitter || member.family() == Family::Cue)
                lower_emitter(scope, siblings, system, system_path, member, paths[&member]);
        };
        for (const Element& child : root.children) {
            const ElementPath path = paths[&child];
            if (child.family() == Family::Include)
                lower_include(scope, child, path,
                              nests.contains(&child) ? nests[&child] : scope.nest);
            lower_member(root, root_path, child);
            if (child.family() != Family::System) continue;
            name_members(child, path);
            for (const Element& member : child.children) lower_member(child, path, member);
            warn_if_empty(child);
        }
        if (is_system) warn_if_empty(root);
    }

    std::uint32_t add_nest(const Scope& outer, const Element& include, ElementPath path) {
        using Start = graph::Nest::Start;
        graph::Nest nest{outer.nest, path.word()};
        nest.start = include.is_child                   ? Start::Event
                     : include.given(Property::Trigger) ? Start::Trigger
                                                        : Start::Owner;
        if (nest.start == Start::Trigger)
            nest.trigger =
                signals_.triggers.place_of(include.get<lang::Text>(Property::Trigger).chars);
        nest.delay = std::min(graph::to_flicks(include.number(Property::Delay)) +
                                  (nest.start == Start::Owner ? outer.delay : 0),
                              graph::forever);
        nest.duration = graph::to_flicks(include.number(Property::Duration));
        nest.time_scale = include.number(Property::TimeScale);
        if (include.parent_read_at)
            nest.inherited = graph::Inherited::variables +
                             4 * static_cast<std::uint32_t>(include.inherited.size());
        nest.follows = include.is_child && include.flag(Property::Follow);
        effect_.nests.push_back(nest);
        return static_cast<std::uint32_t>(effect_.nests.size() - 1);
    }

    // The game sees the root's parameters, and those of world scope that no Include sets.
    std::optional<std::uint32_t> expose(const Scope& scope, std::size_t index) {
        const lang::Parameter& parameter = scope.document.parameters[index];
        const bool is_shared = parameter.scope == lang::ParameterScope::World;
        if (parameter.type == lang::Type::Invalid ||
            (scope.include != nullptr && (!is_shared || scope.include->arguments[index]))) {
            return std::nullopt;
        }
        const std::uint32_t place = parameter_names_.place_of(parameter.name);
        if (place == parameters_.size()) parameters_.push_back(parameter);
        const lang::Parameter& first = parameters_[place];
        if (first.type != parameter.type || first.scope != parameter.scope) {
            diagnostics_.report(
                Code::DuplicateName, parameter.span,
                fmt::format("another part of the effect declares {} with another type or scope",
                            lang::quoted(parameter.name)),
                "declare both alike, or give this one a value in its Include");
            return std::nullopt;
        }
        return place;
    }

    void lower_include(const Scope& outer, const Element& include, ElementPath path,
                       std::uint32_t nest) {
        warn_of_lost_settings(include);
        const graph::Flicks delay =
            nest != outer.nest ? 0
                               : outer.delay + graph::to_flicks(include.number(Property::Delay));
        lower_scope({*include.included, &outer, &include, path, std::min(delay, graph::forever),
                     nest,
                     outer.layer + static_cast<std::int64_t>(include.number(Property::Layer))});
    }

    void warn_of_lost_settings(const Element& include) {
        const Element& inner = include.included->root;
        const bool is_top_down =
            effect_.axes == 3 &&
            inner.keyword<lang::Projection>(Property::Projection) == lang::Projection::TopDown;
        const char* lost =
            inner.given(Property::PixelSize) && !effect_.grid ? "PixelSize"
            : inner.given(Property::Palette) && effect_.grid.value_or(PixelGrid()).palette.empty()
                ? "Palette"
            : is_top_down && !effect_.is_top_down ? "Projection"
                                                  : nullptr;
        if (lost != nullptr)
            diagnostics_.report(Code::NoEffect, include.span,
                                fmt::format("the {} of an included effect does nothing", lost),
                                "give it to the outermost effect, where it holds for all");
    }

    static void lower_stages(EmitterLowering& lowering) {
        const Element& chooser =
            lowering.emitter.given(Property::Simulation) ? lowering.emitter : lowering.system;
        lowering.draft.emitter.on_gpu =
            chooser.keyword<lang::Simulation>(Property::Simulation) == lang::Simulation::Gpu;
        lower_groups(lowering);
        Newborn newborn(lowering);
        lower_lifetime(lowering, newborn);
        const Trajectory trajectory = lower_motion(lowering, newborn);
        const Appearance appearance = lower_appearance(lowering, newborn, trajectory);
        lower_strips(lowering, newborn, trajectory.now, appearance);
        lower_events(lowering, newborn, trajectory, appearance);
        lower_emission(lowering, newborn.shape());
    }

    void lower_emitter(const Scope& scope, const Siblings& siblings, const Element& system,
                       ElementPath system_path, const Element& emitter, ElementPath path) {
        ++emitters_;
        if (diagnostics_.has_stopped()) return;
        EmitterLowering lowering{scope,      system,  emitter,      system_path,
                                 path,       effect_, signals_,     assets_,
                                 flipbooks_, texts_,  diagnostics_, siblings};
        lowering.draft.emitter.name = emitter.name();
        lowering.draft.emitter.nest = scope.nest;
        effort_ = {.nest = scope.nest, .parameters = {}, .frames = {}};
        emitter.family() == Family::Cue ? lower_cue(lowering) : lower_stages(lowering);
        if (effort_.too_deep) {
            diagnostics_.report(
                Code::Limit, emitter.span,
                fmt::format("this emitter's values, with the variables and parameters in them, "
                            "are nested too deeply: more than {} levels",
                            Effort::deepest));
        }
        const Arena& arena = lowering.arena();
        lang::Budget(diagnostics_)
            .charge(Cost::NodesOfOneEmitter, arena.nodes().size(), emitter.span);
        budget_.charge(Cost::Nodes, arena.nodes().size(), emitter.span);
        budget_.charge(Cost::TableEntries, arena.entries_made() + effort_.pixels, emitter.span);
        budget_.charge(Cost::FillSteps, effort_.fill_steps, emitter.span);
        if (!diagnostics_.has_errors()) finish_(lowering);
    }

    void warn_if_empty(const Element& system) {
        const auto plays = [](const Element& child) {
            return child.family() == Family::Emitter || child.family() == Family::Include ||
                   child.family() == Family::Cue;
        };
        if (std::ranges::any_of(system.children, plays)) return;
        diagnostics_.report(Code::NeverEmits, system.span, "this system has no emitter",
                            "add one, such as <PointEmitter Rate=\"20\"/>");
    }

    Assets& assets_;
    Flipbooks& flipbooks_;
    Texts& texts_;
    lang::Budget& budget_;
    lang::Diagnostics& diagnostics_;
    const std::function<void(EmitterLowering&)>& finish_;
    graph::Effect effect_;
    std::vector<lang::Parameter> parameters_;
    NameList parameter_names_;
    Signals signals_;
    Effort effort_;
    std::size_t emitters_ = 0;
};

}  // namespace

graph::Effect lower_effect(const lang::Document& document, Assets& assets, Flipbooks& flipbooks,
                           Texts& texts, lang::Budget& budget, lang::Diagnostics& diagnostics,
                           const std::function<void(EmitterLowering&)>& finish) {
    return EffectLowering(assets, flipbooks, texts, budget, diagnostics, finish).lower(document);
}

}  // namespace mote::compiler
