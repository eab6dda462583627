#include "lang/reading/families.hpp"

#include <algorithm>
#include <utility>

#include "lang/text/characters.hpp"

namespace mote::lang {
namespace {

using Descent = std::vector<std::vector<std::size_t>>;  // each one's children

// Parents first. Those on a cycle, and below one, are left out.
std::vector<std::size_t> sort_parents_first(const Descent& children) {
    std::vector<std::size_t> parents(children.size());
    for (const auto& own : children) {
        for (const std::size_t child : own) ++parents[child];
    }
    std::vector<std::size_t> order;
    for (std::size_t i = 0; i < children.size(); ++i) {
        if (parents[i] == 0) order.push_back(i);
    }
    for (std::size_t next = 0; next < order.size(); ++next) {
        for (const std::size_t child : children[order[next]]) {
            if (--parents[child] == 0) order.push_back(child);
        }
    }
    return order;
}

using ByName = std::map<std::string, std::size_t, std::less<>>;

void find_emits(const Markup& markup, const ByName& emitters, std::vector<std::size_t>& found) {
    for (const Markup& child : markup.children) {
        if (child.property_name()) find_emits(child, emitters, found);
        const auto emit = child.text_of("Emit");
        const auto named = emit ? emitters.find(emit->view()) : emitters.end();
        if (named != emitters.end()) found.push_back(named->second);
    }
}

bool may_change(const Term& term) {
    return term.as<Builtin>() != nullptr || term.as<Term::Parameter>() != nullptr ||
           term.as<Term::Curve>() != nullptr || std::ranges::any_of(term.operands, may_change);
}

// A child has no emission of its own, so its values of the emitter stage place and size its shape.
bool may_change_shape(const Element& child) {
    return std::ranges::any_of(child.settings, [](const Setting& setting) {
        const Term* term = std::get_if<Term>(&setting.datum);
        return setting.property->stage == Stage::Emitter && term != nullptr && may_change(*term);
    });
}

class FamilyLinker {
public:
    FamilyLinker(Element& root, std::span<const std::string> unread, Diagnostics& diagnostics)
        : members_(members_of(root)),
          unread_(unread),
          diagnostics_(diagnostics),
          children_(members_.size()) {
        for (std::size_t i = 0; i < members_.size(); ++i)
            by_name_.emplace(members_[i].emitter->name(), i);
        for (Element& child : root.children) {
            if (child.family() == Family::Include) includes_.emplace(child.name(), &child);
        }
    }

    void link() {
        for (std::size_t i = 0; i < members_.size(); ++i) {
            for (const Element& event : members_[i].emitter->children) {
                if (event.given(Property::Emit)) adopt(i, event.get<Text>(Property::Emit));
                if (event.kind() == Kind::OnCollide) check_colliders(members_[i], event);
            }
        }
        report_cycle();
        for (const Member& member : members_) {
            member.emitter->is_child ? check_child(*member.emitter)
                                     : check_parentless(*member.emitter, "emitter");
        }
        for (const auto& [name, include] : includes_) {
            if (!include->is_child) check_parentless(*include, "Include");
            if (!include->is_child || !include->given(Property::Trigger)) continue;
            diagnostics_.report(
                Code::Conflict, include->find(Property::Trigger)->name,
                fmt::format("{} is a child, so it cannot have a Trigger", quoted(name)),
                "write a second Include");
        }
    }

private:
    void check_parentless(const Element& element, std::string_view what) {
        const Setting& follow = *element.find(Property::Follow);
        const bool follows = element.flag(Property::Follow);
        if ((!element.parent_read_at && !follows) || !is_whole_ || !unread_.empty()) return;
        diagnostics_.report(element.parent_read_at ? Code::UnknownName : Code::Conflict,
                            element.parent_read_at.value_or(follow.name),
                            fmt::format("this {} has no parent", what),
                            "name it in another emitter's event, as in <OnDeath Emit=\"...\"/>");
    }

    void adopt(std::size_t parent, const Text& name) {
        if (const auto child = by_name_.find(name.chars); child != by_name_.end()) {
            members_[child->second].emitter->is_child = true;
            children_[parent].push_back(child->second);
            return;
        }
        if (const auto include = includes_.find(name.chars); include != includes_.end()) {
            include->second->is_child = true;
            return;
        }
        is_whole_ = false;
        if (std::ranges::find(unread_, name.chars) != unread_.end()) return;
        Suggester suggester(name.chars);
        for (const auto& [known, place] : by_name_) suggester.consider(known);
        for (const auto& [known, include] : includes_) suggester.consider(known);
        diagnostics_.report(Code::UnknownName, name.span,
                            fmt::format("there is no emitter {}", quoted(name.chars)),
                            suggester.fix("give an emitter or an Include of this file that Name"));
    }

    void check_colliders(const Member& member, const Element& event) {
        const std::string wanted =
            event.given(Property::Collider) ? event.get<Text>(Property::Collider).chars : "";
        Suggester suggester(wanted);
        for (const Element* owner : {member.system, &std::as_const(*member.emitter)}) {
            for (const Element* collider : owner->children_of(Family::Collider)) {
                if (wanted.empty() || collider->name() == wanted) return;
                suggester.consider(collider->name());
            }
        }
        if (wanted.empty()) {
            return diagnostics_.report(Code::NoEffect, event.span,
                                       "this emitter has no collider to hit",
                                       "add one, such as <PlaneCollider/>");
        }
        diagnostics_.report(
            Code::UnknownName, event.find(Property::Collider)->value,
            fmt::format("neither this emitter nor its system has a collider {}", quoted(wanted)),
            suggester.fix());
    }

    void check_child(const Element& child) {
        const auto refuse = [&](Span place, std::string_view what) {
            diagnostics_.report(
                Code::Conflict, place,
                fmt::format("{} is a child, so it cannot have {}", quoted(child.name()), what),
                "the events that name it say when it is born, and how many");
        };
        using enum Property;
        for (const lang::Property own :
             {Rate, RatePerDistance, Burst, Delay, Duration, Loop, Population, Regenerate}) {
            if (child.given(own))
                refuse(child.find(own)->name,
                       fmt::format("its own {}", child.find(own)->property->name));
        }
        for (const Element& part : child.children) {
            if (part.family() == Family::Burst) refuse(part.span, "its own Burst");
        }
        if (child.flag(Attach) && child.info->find(SpringConstant) == nullptr &&
            !may_change_shape(child)) {
            diagnostics_.report(
                Code::NoEffect, child.find(Attach)->name,
                "Attach does not make a child follow its parent: its shape stays where the event "
                "happened",
                "to ride on the parent, write Follow=\"True\"; to go along with the effect, write "
                "Space=\"Local\"");
        }
        if (child.parent_read_at && child.given(GrowTime) && child.number(GrowTime) > 0) {
            diagnostics_.report(Code::Conflict, *child.parent_read_at,
                                "a tree that grows cannot read its parent", "remove GrowTime");
        }
    }

    // Each emitter that the sort leaves out has a parent that is left out, so going up ends in a
    // cycle.
    void report_cycle() {
        std::vector<bool> is_left(members_.size(), true);
        for (const std::size_t sorted : sort_parents_first(children_)) is_left[sorted] = false;
        std::vector<std::size_t> parent_of(members_.size());
        std::optional<std::size_t> start;
        for (std::size_t i = members_.size(); i-- > 0;) {
            if (!is_left[i]) continue;
            start = i;
            for (const std::size_t child : children_[i]) parent_of[child] = i;
        }
        if (!start) return;
        std::size_t on_cycle = *start;
        for (std::vector<bool> seen(members_.size()); !seen[on_cycle];
             on_cycle = parent_of[on_cycle])
            seen[on_cycle] = true;

        const std::string name = members_[on_cycle].emitter->name();
        std::string chain = quoted(name);
        for (std::size_t at = parent_of[on_cycle], shown = 0; at != on_cycle && shown < 16;
             at = parent_of[at], ++shown) {
            chain = fmt::format("{} emits {}", quoted(members_[at].emitter->name()), chain);
        }
        for (const Element& event : members_[parent_of[on_cycle]].emitter->children) {
            if (!event.given(Property::Emit) || event.get<Text>(Property::Emit).chars != name)
                continue;
            return diagnostics_.report(
                Code::Cycle, event.find(Property::Emit)->value,
                fmt::format("children form a cycle: {} emits {}", quoted(name), chain),
                "write an emitter for each generation");
        }
    }

    std::vector<Member> members_;
    std::span<const std::string> unread_;
    Diagnostics& diagnostics_;
    ByName by_name_;
    std::multimap<std::string, Element*> includes_;
    Descent children_;
    bool is_whole_ = true;  // every Emit has found its emitter
};

}  // namespace

std::vector<std::size_t> order_by_descent(std::span<const Markup* const> emitters) {
    ByName by_name;
    for (std::size_t i = 0; i < emitters.size(); ++i) {
        if (const auto name = emitters[i]->text_of("Name")) by_name.emplace(name->view(), i);
    }
    Descent children(emitters.size());
    for (std::size_t i = 0; i < emitters.size(); ++i)
        find_emits(*emitters[i], by_name, children[i]);
    std::vector<std::size_t> order = sort_parents_first(children);
    std::vector<bool> is_sorted(emitters.size());
    for (const std::size_t sorted : order) is_sorted[sorted] = true;
    for (std::size_t i = 0; i < emitters.size(); ++i) {
        if (!is_sorted[i]) order.push_back(i);
    }
    return order;
}

std::vector<Member> members_of(Element& root) {
    std::vector<Member> members;
    for (Element& child : root.children) {
        if (child.family() == Family::Emitter) members.push_back({&root, &child});
        if (child.family() != Family::System) continue;
        for (Element& inner : child.children) {
            if (inner.family() == Family::Emitter) members.push_back({&child, &inner});
        }
    }
    return members;
}

void link_families(Element& root, std::span<const std::string> unread, Diagnostics& diagnostics) {
    FamilyLinker(root, unread, diagnostics).link();
}

}  // namespace mote::lang
