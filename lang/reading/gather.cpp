#include "lang/reading/gather.hpp"

#include <algorithm>

#include "lang/text/characters.hpp"
#include "lang/text/xml_errors.hpp"
#include "lang/vocabulary/groupings.hpp"
#include "lang/vocabulary/synonyms.hpp"

namespace mote::lang {
namespace {

bool is_key_frames_of(const PropertyInfo& keys, const PropertyInfo& whole) {
    return keys.part && keys.part->role == Part::Keys && keys.part->whole == whole.id;
}

// The Side that it is, or is a part of; or null.
const PropertyInfo* side_in(const PropertyInfo& property, const ElementInfo& element) {
    for (const PropertyInfo* p = &property; p->part; p = element.find(p->part->whole)) {
        if (p->part->role == Part::Side) return p;
    }
    return nullptr;
}

class Gatherer {
public:
    Gatherer(const ElementInfo& element, Dictionary* scope, Diagnostics& diagnostics)
        : element_(element), scope_(scope), diagnostics_(diagnostics) {}

    Gathered gather(const Markup& markup) && {
        for (const Attribute& attribute : markup.attributes) {
            if (element_.family == Family::Include &&
                element_.find(attribute.name.chars) == nullptr) {
                result_.others.push_back(&attribute);
            } else {
                add(attribute.name,
                    {attribute.name.span, &attribute.value, {}, scope_, attribute.broken});
            }
        }
        for (const Markup& child : markup.children) {
            if (const auto name = child.property_name()) {
                add_property_element(child, *name, markup);
            } else {
                result_.children.push_back(&child);
            }
        }
        if (const PropertyInfo* value = element_.find(Property::Value);
            value != nullptr && !markup.text.chars.empty()) {
            result_.settings.push_back({value, {markup.text.span, &markup.text, {}, scope_}});
        } else {
            refuse_text(markup);
        }
        drop_conflicts(result_.settings, element_, diagnostics_);
        return std::move(result_);
    }

private:
    void add(Slice name, RawValue value) {
        const PropertyInfo* property = element_.find(name.view());
        if (property == nullptr) {
            property = report_unknown_property(name, element_, diagnostics_);
            value.broken = true;
        }
        if (property != nullptr) result_.settings.push_back({property, value});
    }

    void add_property_element(const Markup& child, Slice name, const Markup& parent) {
        const Slice owner = Slice(child.name).first(child.name.chars.size() - name.size() - 1);
        const bool fits = same_word(owner.view(), parent.name.chars) ||
                          same_word(owner.view(), element_.name) ||
                          (!owner.empty() && same_word(owner.view(), base_name(element_)));
        if (!fits) {
            diagnostics_.report(Code::Misplaced, owner.span(),
                                fmt::format("a property of {} cannot stand in {}",
                                            quoted(owner.view()), element_.name),
                                fmt::format("write {}.{}", element_.name, name.view()));
        }
        if (!child.attributes.empty()) {
            diagnostics_.report(Code::Misplaced, child.attributes.front().name.span,
                                "a property element takes no attributes",
                                "put the value between its tags");
        }
        for (const Grouping& grouping : groupings_of(element_)) {
            if (!same_word(grouping.name, name.view())) continue;
            for (const Markup& item : child.children)
                (grouping.family ? result_.children : result_.resources).push_back(&item);
            return refuse_text(child);
        }
        if (!child.children.empty()) refuse_text(child);
        const bool is_text = child.children.empty() && !child.text.chars.empty();
        add(name, {name.span(), is_text ? &child.text : nullptr, child.children, scope_,
                   !child.attributes.empty()});
    }

    void refuse_text(const Markup& markup) {
        const Slice text = Slice(markup.text).trimmed();
        if (text.empty()) return;
        if (find_false_space(text.first(3).view()))
            return diagnostics_.report(Code::Misplaced, text.first(1).span(), false_space_message,
                                       false_space_fix);
        diagnostics_.report(Code::Misplaced, text.span(),
                            fmt::format("text cannot stand in {}", markup.name.chars),
                            text.view().find('=') != std::string_view::npos
                                ? "attributes go before the tag's '>'"
                                : "a comment is written <!-- like this -->");
    }

    const ElementInfo& element_;
    Dictionary* scope_;
    Diagnostics& diagnostics_;
    Gathered result_;
};

// "it belongs to CircleEmitter, Attractor or Vortex"
std::string owners_of(std::string_view name) {
    if (any_emitter().find(name) != nullptr) return "it belongs to emitters";
    std::vector<std::string_view> owners;
    for (const ElementInfo& element : all_elements()) {
        if (is_played(element.family) && element.find(name) != nullptr)
            owners.push_back(element.name);
    }
    return owners.empty() ? "" : "it belongs to " + list_alternatives(owners);
}

}  // namespace

const RawSetting* Gathered::find(Property property) const {
    const auto found = std::ranges::find_if(
        settings, [property](const RawSetting& s) { return s.property->id == property; });
    return found == settings.end() ? nullptr : &*found;
}

Gathered gather(const Markup& markup, const ElementInfo& element, Dictionary* scope,
                Reading& reading) {
    const std::size_t parts = markup.attributes.size() + markup.children.size();
    if (!reading.budget.charge(Cost::PartsRead, parts, markup.name.span)) return {};
    return Gatherer(element, scope, reading.diagnostics).gather(markup);
}

const ElementInfo* identify(const Markup& markup, Diagnostics& diagnostics) {
    const std::string& name = markup.name.chars;
    if (const ElementInfo* known = find_element(name)) return known;
    const ElementInfo* meant = nullptr;
    Suggester suggester(name);
    for (const ElementInfo& element : all_elements()) {
        if (suggester.consider(element.name)) meant = &element;
    }
    std::string fix = suggester.fix();
    if (any_emitter().find(name) != nullptr) {
        fix = fmt::format("{0} is a property: write {0}=\"...\"", name);
        meant = nullptr;
    } else if (const auto own = translate_element(name)) {
        fix = *own;
    } else if (meant == nullptr && canonical(name).ends_with("emitter")) {
        fix = "name a shape, such as PointEmitter, LineEmitter or CircleEmitter";
    }
    diagnostics.report(Code::UnknownElement, markup.name.span,
                       fmt::format("unknown element {}", quoted(name)), fix);
    // Only a declaration is worth reading under a guessed name: its uses would be reported
    // otherwise.
    const bool declares =
        meant != nullptr && meant->family != Family::Emitter && !acts_on_particles(meant->family);
    return declares ? meant : nullptr;
}

const PropertyInfo* report_unknown_property(Slice name, const ElementInfo& element,
                                            Diagnostics& diagnostics) {
    const PropertyInfo* meant = nullptr;
    Suggester suggester(name.view());
    for (const PropertyInfo* property : element.properties) {
        if (suggester.consider(property->name)) meant = property;
    }
    for (const Grouping& grouping : groupings_of(element)) {
        if (suggester.consider(grouping.name)) meant = nullptr;
    }
    std::string fix = owners_of(name.view());
    if (fix.empty()) fix = suggester.fix();
    fix = translate_property(name.view(), element).value_or(fix);
    diagnostics.report(Code::UnknownProperty, name.span(),
                       fmt::format("{} has no property {}", element.name, quoted(name.view())),
                       fix);
    return meant;
}

bool covers(const PropertyInfo& outer, const PropertyInfo& inner, const ElementInfo& element) {
    if (outer.id == inner.id) return true;
    // A style's sprite was not chosen to cover the mesh of one that uses it.
    if (outer.id == Property::Mesh && inner.id == Property::Sprite) return true;
    if (outer.part && inner.part && outer.part->whole == inner.part->whole &&
        outer.part->role == inner.part->role && !outer.part->axis && inner.part->axis) {
        return true;
    }
    const Property thing =
        outer.part && outer.part->role == Part::Keys ? outer.part->whole : outer.id;
    for (const PropertyInfo* p = &inner; p->part; p = element.find(p->part->whole)) {
        if (p->part->whole == thing) return true;
    }
    return false;
}

bool conflict(const PropertyInfo& a, const PropertyInfo& b, const ElementInfo& element) {
    // Key frames may start from the property's own value.
    if (is_key_frames_of(a, b) || is_key_frames_of(b, a)) return false;
    return side_in(a, element) == side_in(b, element) &&
           (covers(a, b, element) || covers(b, a, element));
}

void drop_conflicts(std::vector<RawSetting>& settings, const ElementInfo& element,
                    Diagnostics& diagnostics) {
    std::vector<RawSetting> kept;
    for (const RawSetting& setting : settings) {
        const PropertyInfo& later = *setting.property;
        const auto earlier = std::ranges::find_if(kept, [&](const RawSetting& other) {
            return conflict(*other.property, later, element);
        });
        if (earlier == kept.end()) {
            kept.push_back(setting);
        } else if (!setting.value.broken && !earlier->value.broken) {
            const std::string_view first = earlier->property->name;
            diagnostics.report(
                Code::SetTwice, setting.value.name,
                first == later.name
                    ? fmt::format("{} is set twice", first)
                    : fmt::format("{} and {} set the same thing in two ways", first, later.name),
                "keep one of the two");
        }
    }
    settings = std::move(kept);
}

std::optional<Slice> plain_text(const RawSetting* setting) {
    if (setting == nullptr || setting->value.text == nullptr || setting->value.broken)
        return std::nullopt;
    return Slice(*setting->value.text).trimmed();
}

}  // namespace mote::lang
