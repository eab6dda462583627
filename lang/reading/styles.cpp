#include "lang/reading/styles.hpp"

#include <algorithm>

#include "lang/reading/resources.hpp"
#include "lang/values/forms.hpp"
#include "lang/values/static_members.hpp"

namespace mote::lang {
namespace {

constexpr std::size_t longest_chain = 64;

bool is_a(const ElementInfo& element, const ElementInfo& target) {
    return &target == &any_emitter() ? element.family == Family::Emitter
                                     : &element != &any_emitter() && element.kind == target.kind;
}

class StyleApplier {
public:
    StyleApplier(std::vector<RawSetting>& settings, const ElementInfo& element, Reading& reading)
        : settings_(settings),
          element_(element),
          reading_(reading),
          diagnostics_(reading.diagnostics) {}

    // `user` is what the style must fit: the element, or the target of the style that extends it.
    void apply(const RawValue& reference, const ElementInfo& user) {
        if (reference.broken || (reference.text != nullptr && is_null_extension(*reference.text)))
            return;
        if (reference.nodes.size() == 1 &&
            find_element(reference.nodes[0].name.chars) == &info(Kind::Style)) {
            return apply(reference.nodes[0], reference.scope, user, reference.name);
        }
        const auto key =
            reference.text != nullptr ? as_resource_key(*reference.text) : std::nullopt;
        if (!key) {
            const bool is_text = reference.text != nullptr;
            return diagnostics_.report(Code::BadValue,
                                       is_text ? reference.text->span : reference.name,
                                       "a style is named as a resource",
                                       fmt::format("write {{StaticResource {}}}",
                                                   is_text ? reference.text->chars : "key"));
        }
        const OpenResource style(*key, reference.scope, reading_);
        if (!style) return;
        if (style->info->family != Family::Style) {
            return diagnostics_.report(
                Code::TypeMismatch, key->span(),
                fmt::format("the resource {} is not a style", quoted(key->view())));
        }
        apply(*style->markup, style->scope, user, key->span());
    }

    void apply(const Markup& style, Dictionary* scope, const ElementInfo& user, Span used_at) {
        if (++chain_ > longest_chain) {
            return diagnostics_.report(
                Code::Limit, used_at,
                fmt::format("styles extend each other more than {} deep", longest_chain));
        }
        const Gathered gathered = gather(style, info(Kind::Style), scope, reading_);
        const ElementInfo* target =
            style.find("TargetType") != nullptr ? style_target(style, diagnostics_) : &user;
        if (target == nullptr) return;
        if (!is_a(user, *target)) {
            return diagnostics_.report(
                Code::StyleTarget, used_at,
                fmt::format("this style is for {}, not for {}", target->name, user.name),
                user.family == Family::Emitter
                    ? "a style with TargetType=\"Emitter\" fits every emitter"
                    : "");
        }
        add_setters(gathered.children, scope, *target);
        if (const RawSetting* base = gathered.find(Property::BasedOn)) apply(base->value, *target);
    }

private:
    void add_setters(std::span<const Markup* const> setters, Dictionary* scope,
                     const ElementInfo& target) {
        std::vector<RawSetting> own;
        for (const Markup* setter : setters) {
            if (const auto setting = read_setter(*setter, scope, target)) {
                std::erase_if(own,
                              [&](const RawSetting& s) { return s.property == setting->property; });
                own.push_back(*setting);
            }
        }
        drop_conflicts(own, element_, diagnostics_);
        std::erase_if(own, [this](const RawSetting& weaker) {
            return std::ranges::any_of(settings_, [&](const RawSetting& stronger) {
                return covers(*stronger.property, *weaker.property, element_);
            });
        });
        settings_.insert(settings_.end(), own.begin(), own.end());
    }

    std::optional<RawSetting> read_setter(const Markup& markup, Dictionary* scope,
                                          const ElementInfo& target) {
        const ElementInfo* found = identify(markup, diagnostics_);
        if (found == nullptr) return std::nullopt;
        if (found->family != Family::Setter) {
            diagnostics_.report(Code::Misplaced, markup.name.span,
                                fmt::format("{} cannot stand in a Style", found->name),
                                "a style holds only Setter elements");
            return std::nullopt;
        }
        const Gathered setter = gather(markup, *found, scope, reading_);
        const RawSetting* value = setter.find(Property::Value);
        if (setter.find(Property::Property) == nullptr || value == nullptr) {
            diagnostics_.report(Code::MissingProperty, markup.name.span,
                                "a Setter needs a Property and a Value");
            return std::nullopt;
        }
        auto name = plain_text(setter.find(Property::Property));
        if (!name) return std::nullopt;
        name = name->from(name->view().find('.') + 1);
        const PropertyInfo* property = target.find(name->view());
        if (property == nullptr) {
            report_unknown_property(*name, target, diagnostics_);
            return std::nullopt;
        }
        if (property->id == Property::Name || property->id == Property::Style) {
            diagnostics_.report(Code::Misplaced, name->span(),
                                fmt::format("a style cannot set {}", property->name));
            return std::nullopt;
        }
        RawSetting setting{element_.find(property->id), value->value, true};
        setting.value.name = name->span();
        return setting;
    }

    std::vector<RawSetting>& settings_;
    const ElementInfo& element_;
    Reading& reading_;
    Diagnostics& diagnostics_;
    std::size_t chain_ = 0;
};

}  // namespace

void apply_style(Gathered& gathered, const ElementInfo& element, Span place, Dictionary* scope,
                 Reading& reading) {
    if (element.find(Property::Style) == nullptr) return;
    StyleApplier applier(gathered.settings, element, reading);
    if (const RawSetting* named = gathered.find(Property::Style)) {
        return applier.apply(RawValue(named->value), element);
    }
    if (const OpenResource style(find_implicit_style(element, place, scope, reading)); style)
        applier.apply(*style->markup, style->scope, element, style->key);
}

std::vector<RawSetting> settings_of_style(Resource& style, Reading& reading) {
    std::vector<RawSetting> settings;
    const OpenResource open(&style);
    if (const ElementInfo* target = style_target(*style.markup, reading.diagnostics)) {
        StyleApplier(settings, *target, reading)
            .apply(*style.markup, style.scope, *target, style.key);
    }
    return settings;
}

}  // namespace mote::lang
