#include "compiler/import/wpf.hpp"

#include <algorithm>
#include <map>

#include "lang/text/characters.hpp"
#include "lang/values/forms.hpp"
#include "lang/values/literals.hpp"
#include "lang/vocabulary/vocabulary.hpp"

namespace mote::compiler {
namespace {

using lang::Attribute;
using lang::ElementInfo;
using lang::Family;
using lang::Markup;
using lang::same_word;

// How the names of WPF's layout properties and events begin.
constexpr std::array interface_prefixes{
    "Allow",
    "Background",
    "BitmapEffect",
    "Border",
    "CacheMode",
    "Click",
    "Clip",
    "Content",
    "Context",
    "Cursor",
    "DataContext",
    "DragEnter",
    "DragLeave",
    "DragOver",
    "Drop",
    "Effect",
    "FieldModifier",
    "FlowDirection",
    "Focus",
    "Font",
    "Foreground",
    "Got",
    "Height",
    "HorizontalAlignment",
    "HorizontalContent",
    "Initialized",
    "Is",
    "Items",
    "Key",
    "Layout",
    "Loaded",
    "Lost",
    "Margin",
    "MaxHeight",
    "MaxWidth",
    "MinHeight",
    "MinWidth",
    "Mouse",
    "Opacity",
    "Padding",
    "Preview",
    "Render",
    "SizeChanged",
    "Snaps",
    "Stylus",
    "Tab",
    "Tag",
    "Template",
    "ToolTip",
    "Touch",
    "Triggers",
    "Uid",
    "Unloaded",
    "UseLayout",
    "VerticalAlignment",
    "VerticalContent",
    "Visibility",
    "Width",
};

// A default of the 2007 engine that differs from Mote's.
struct Default {
    std::string_view property, value;
    std::vector<std::string_view> unless;  // other properties that make it needless
};

const std::vector<Default>& defaults() {
    static const std::vector<Default> all{
        {"MinMass", "2", {"Mass"}},
        {"MaxMass", "2", {"Mass"}},
        {"MinParticleWidth", "4", {"ParticleWidth", "Size", "SizeKeyFrames"}},
        {"MaxParticleWidth", "10", {"ParticleWidth", "Size", "SizeKeyFrames"}},
        {"MinParticleHeight", "4", {"ParticleHeight", "Size", "SizeKeyFrames"}},
        {"MaxParticleHeight", "10", {"ParticleHeight", "Size", "SizeKeyFrames"}},
        {"MinPositionOffsetX", "-0.01", {"PositionOffset", "MinPositionOffset"}},
        {"MaxPositionOffsetX", "0.01", {"PositionOffset", "MaxPositionOffset"}},
        {"MinPositionOffsetY", "-0.01", {"PositionOffset", "MinPositionOffset"}},
        {"MaxPositionOffsetY", "0.01", {"PositionOffset", "MaxPositionOffset"}},
        {"MinHorizontalVelocity", "0", {"Velocity"}},
        {"MaxHorizontalVelocity", "0", {"Velocity"}},
        {"MinVerticalVelocity", "0", {"Velocity"}},
        {"MaxVerticalVelocity", "0", {"Velocity"}},
        {"StartOpacity", "0.3", {"Opacity", "OpacityKeyFrames"}},
        {"EndOpacity", "0", {"Opacity", "OpacityKeyFrames"}},
        {"LifeSpan", "Forever", {"MinLifeSpan", "MaxLifeSpan"}},
    };
    return all;
}

bool is_system(const Markup& markup) { return same_word(markup.name.chars, "ParticleSystem"); }

// A slip of the finger, not merely the start of the word as Path is of PathEmitter.
bool resembles(std::string_view name, std::string_view known) {
    return name.size() + 2 >= known.size() && lang::Suggester(name).consider(known);
}

bool is_interface(std::string_view property, const ElementInfo& element) {
    if (element.find(property) != nullptr) return false;
    return property.find('.') != std::string_view::npos ||
           std::ranges::any_of(interface_prefixes, [property](const char* prefix) {
               return property.starts_with(prefix);
           });
}

// Mote's, or so like it that it should get an error rather than be skipped.
bool is_particle_element(const Markup& markup) {
    const auto is_like = [&markup](const ElementInfo& element) {
        return (element.family == Family::Emitter || element.family == Family::Force) &&
               resembles(markup.name.chars, element.name);
    };
    return lang::canonical(markup.name.chars).ends_with("emitter") ||
           std::ranges::any_of(lang::all_elements(), is_like);
}

const Markup* find_property_element(const Markup& markup, std::string_view property) {
    const auto found = std::ranges::find_if(markup.children, [property](const Markup& child) {
        const auto name = child.property_name();
        return name && same_word(name->view(), property);
    });
    return found == markup.children.end() ? nullptr : &*found;
}

bool sets(const Markup& markup, std::string_view property) {
    return markup.find(property) != nullptr || find_property_element(markup, property) != nullptr;
}

void add_attribute(Markup& markup, std::string_view name, std::string_view value) {
    markup.attributes.push_back(
        {{std::string(name), markup.name.span}, {std::string(value), markup.name.span}});
}

const std::vector<Default>& meatball_defaults() {
    static const std::vector<Default> all{
        {"MinSpringConstant", "1", {"SpringConstant"}},
        {"MaxSpringConstant", "1", {"SpringConstant"}},
        {"MinDampeningConstant", "0.1", {"DampeningConstant"}},
        {"MaxDampeningConstant", "0.3", {"DampeningConstant"}},
        {"MinRestLength", "1", {"RestLength"}},
        {"MaxRestLength", "1", {"RestLength"}},
        {"Anchors", "1", {}},
        {"PerAxis", "True", {}},
    };
    return all;
}

void add_missing(Markup& emitter, const std::vector<Default>& fallbacks) {
    for (const Default& fallback : fallbacks) {
        const auto is_set = [&emitter](std::string_view property) {
            return sets(emitter, property);
        };
        if (!is_set(fallback.property) && std::ranges::none_of(fallback.unless, is_set))
            add_attribute(emitter, fallback.property, fallback.value);
    }
}

void add_defaults(Markup& emitter) {
    add_missing(emitter, defaults());
    if (same_word(emitter.name.chars, "MeatballEmitter")) add_missing(emitter, meatball_defaults());
    // That engine's default of about 10^308 s for the other side would make one side alone useless.
    const Attribute* low = emitter.find("MinLifeSpan");
    const Attribute* high = emitter.find("MaxLifeSpan");
    if (sets(emitter, "MinLifeSpan") != sets(emitter, "MaxLifeSpan") && low != high &&
        !sets(emitter, "LifeSpan")) {
        Attribute other = low != nullptr ? *low : *high;
        other.name.chars = low != nullptr ? "MaxLifeSpan" : "MinLifeSpan";
        emitter.attributes.push_back(std::move(other));
    }
}

class Translator {
public:
    explicit Translator(const Markup& root) : effect_{{"Effect", root.name.span}} {
        visit(root);
        for (const char* side : {"Width", "Height"}) {
            const Attribute* given = root.find(side);
            const double length =
                given != nullptr ? lang::parse_number(given->value.chars).value_or(0) : 0;
            if (length >= 1 && length <= 8192 && !is_system(root))
                effect_.attributes.push_back(*given);
        }
    }

    bool found_a_system() const { return !effect_.children.empty(); }
    const Markup* lookalike() const { return lookalike_; }

    Markup finish() && {
        Markup resources{{"Effect.Resources", effect_.name.span}};

        // A resource may want others in turn.
        while (!wanted_keys_.empty()) {
            const std::string key = std::move(wanted_keys_.back());
            wanted_keys_.pop_back();
            if (const auto resource = keyed_.extract(key))
                note_keys(resources.children.emplace_back(*resource.mapped()));
        }
        effect_.children.push_back(std::move(resources));
        return std::move(effect_);
    }

private:
    void visit(const Markup& markup) {
        if (is_system(markup)) {
            const std::size_t place = effect_.children.size();
            effect_.children.emplace_back();
            Markup system = without_interface(markup, lang::info(lang::Kind::ParticleSystem));
            note_keys(system);
            effect_.children[place] = std::move(system);
            return;
        }
        if (!markup.property_name() && resembles(markup.name.chars, "ParticleSystem") &&
            lookalike_ == nullptr)
            lookalike_ = &markup;
        if (const Attribute* key = markup.find("Key")) keyed_.emplace(key->value.chars, &markup);
        for (const Markup& child : markup.children) visit(child);
    }

    Markup without_interface(const Markup& markup, const ElementInfo& element) {
        Markup kept{markup.name};
        const bool in_system = element.family == Family::System;
        for (const Attribute& attribute : markup.attributes) {
            // A system's Style is the control's look.
            const bool is_look = in_system && same_word(attribute.name.chars, "Style");
            if (!is_look && !is_interface(attribute.name.chars, element))
                kept.attributes.push_back(attribute);
        }
        for (const Markup& child : markup.children) {
            const auto property = child.property_name();
            if (!property) {
                if (in_system && !is_particle_element(child)) {
                    visit(child);
                } else {
                    kept.children.push_back(translate_child(child));
                }
            } else if (same_word(property->view(), "Resources") ||
                       is_interface(property->view(), element) ||
                       (in_system && same_word(property->view(), "Style"))) {
                visit(child);
            } else {
                kept.children.push_back(translate_property(child, *property));
            }
        }
        return kept;
    }

    Markup translate_property(const Markup& markup, lang::Slice property) {
        Markup result = markup;
        // The article writes this once for ColorKeyFrames.
        if (same_word(property.view(), "LinearColorKeyFrames"))
            result.name = {"Emitter.ColorKeyFrames", markup.name.span};
        for (Markup& child : result.children) child = translate_child(child);
        return result;
    }

    Markup translate_child(const Markup& markup) {
        const ElementInfo* element = lang::find_element(markup.name.chars);
        if (element == nullptr || element->family != Family::Emitter) return markup;
        Markup emitter = without_interface(markup, *element);
        add_defaults(emitter);
        return emitter;
    }

    void note_keys(const Markup& markup) {
        for (const Attribute& attribute : markup.attributes) {
            if (const auto key = lang::as_resource_key(attribute.value))
                wanted_keys_.emplace_back(key->view());
            if (same_word(attribute.name.chars, "ResourceKey"))
                wanted_keys_.push_back(attribute.value.chars);
        }
        for (const Markup& child : markup.children) note_keys(child);
    }

    Markup effect_;
    std::map<std::string, const Markup*> keyed_;
    std::vector<std::string> wanted_keys_;
    const Markup* lookalike_ = nullptr;
};

}  // namespace

bool is_wpf(const Markup& root) {
    if (is_system(root)) return root.prefixed;
    const auto is_like = [&root](const char* name) { return resembles(root.name.chars, name); };
    return lang::find_element(root.name.chars) == nullptr &&
           std::ranges::none_of(std::array{"Effect", "ParticleSystem", "ResourceDictionary"},
                                is_like);
}

std::optional<Markup> translate_wpf(const Markup& root, lang::Diagnostics& diagnostics) {
    Translator translator(root);
    if (const Markup* lookalike = translator.lookalike(); lookalike != nullptr) {
        diagnostics.report(lang::Code::UnknownElement, lookalike->name.span,
                           fmt::format("unknown element {}", lang::quoted(lookalike->name.chars)),
                           "did you mean 'ParticleSystem'?");
        return std::nullopt;
    }
    if (!translator.found_a_system()) {
        diagnostics.report(
            lang::Code::NoSystem, root.name.span,
            fmt::format("there is no ParticleSystem in this {}", lang::quoted(root.name.chars)),
            "an effect's root is Effect or ParticleSystem");
        return std::nullopt;
    }
    diagnostics.report(lang::Code::WpfDocument, root.name.span,
                       "read as a WPF document: its user interface is skipped, and the 2007 "
                       "engine's defaults apply",
                       "if it is a Mote effect, make the root <Effect>");
    return std::move(translator).finish();
}

}  // namespace mote::compiler
