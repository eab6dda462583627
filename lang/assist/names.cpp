// Which declaration each name means. It follows lang/reading, but needs no correct document.
#include <algorithm>
#include <set>
#include <utility>

#include "lang/assist/project.hpp"
#include "lang/reading/includes.hpp"
#include "lang/text/characters.hpp"
#include "lang/vocabulary/functions.hpp"

namespace mote::assist {
namespace {

using lang::Family;

std::optional<Kind> kind_declared_by(const Tree& tree, const Value& value) {
    const Node& node = *value.element;
    if (value.slot != Slot::Declaration || node.is(Family::Setter)) return std::nullopt;
    if (value.own->id == lang::Property::Key)
        return is_resource(tree, node) ? std::optional(Kind::Resource) : std::nullopt;
    switch (node.info->family) {
        case Family::Parameter: return Kind::Parameter;
        case Family::Variable: return Kind::Variable;
        case Family::Emitter:
        case Family::Include: return Kind::Emitter;
        case Family::Collider: return Kind::Collider;
        case Family::Image: return Kind::Image;
        default: return std::nullopt;
    }
}

void find_declarations(Source& source) {
    for (const Value& value : source.values) {
        const std::optional<Kind> kind = kind_declared_by(source.tree, value);
        const Range range = source.tree.trimmed(value.range);
        if (!kind || range.begin == range.end) continue;
        const Declaration& own =
            source.declarations.emplace_back(Declaration{&source, value.element, range, *kind});
        const auto enter = [&](const Node* scope) {
            source.scopes[{scope, *kind}].emplace(lang::canonical(own.name()), &own);
        };
        if (*kind == Kind::Parameter || *kind == Kind::Emitter || *kind == Kind::Variable ||
            *kind == Kind::Image)
            enter(nullptr);
        if (*kind != Kind::Parameter && *kind != Kind::Emitter && own.node->owner() != nullptr)
            enter(*kind == Kind::Resource ? resource_scope_of(*own.node) : own.node->owner());
        source.uses.push_back({range, &own, true});
    }
}

class SightBuilder {
public:
    SightBuilder(const Source& source, const Value& value)
        : source_(source), element_(*value.element) {
        for (const Node* node = &element_; node != nullptr && !is_in_resource_; node = node->parent)
            is_in_resource_ = is_resource(source.tree, *node);
    }

    Sight build(Slot slot) && {
        switch (slot) {
            case Slot::Term:
            case Slot::Operand:
                add_variables();
                add_of_users(Kind::Parameter);
                break;
            case Slot::OfOther: add_variables(); break;
            case Slot::Parameter: add_of_users(Kind::Parameter); break;
            case Slot::Emitter: add_of_users(Kind::Emitter); break;
            case Slot::OfParent:
                is_in_resource_ ? add_of_users(Kind::Variable) : add_of_parents();
                break;
            case Slot::Collider: add_outwards(Kind::Collider); break;
            case Slot::Image:
                is_in_resource_ ? add_of_users(Kind::Image) : add_outwards(Kind::Image);
                break;
            case Slot::Resource: add_resources(); break;
            default: break;
        }
        return std::move(sight_);
    }

private:
    void add(const Source& source, const Node* node, Kind kind) {
        if (const auto found = source.scopes.find({node, kind}); found != source.scopes.end())
            sight_.back().push_back(&found->second);
    }

    // A resource is read where it is used, and that may be anywhere.
    void add_of_users(Kind kind) {
        sight_.emplace_back();
        for (const Source* user : source_.users) add(*user, nullptr, kind);
    }

    void add_variables() {
        if (is_in_resource_) return add_of_users(Kind::Variable);
        sight_.emplace_back();
        if (const Node* emitter = element_.within(Family::Emitter))
            return add(source_, emitter, Kind::Variable);
        if (element_.info == nullptr || !lang::feels_neighbors(element_.info->kind) ||
            element_.owner() == nullptr)
            return;
        for (const Node* child : element_.owner()->children) {
            add(source_, child, Kind::Variable);
            for (const Node* grouped : child->children) add(source_, grouped, Kind::Variable);
        }
    }

    void add_of_parents() {
        sight_.emplace_back();
        const Node* emitter = element_.within(Family::Emitter);
        const auto found =
            source_.parents.find(emitter != nullptr ? emitter : element_.within(Family::Include));
        if (found == source_.parents.end()) return;
        for (const Node* parent : found->second) add(source_, parent, Kind::Variable);
    }

    void add_outwards(Kind kind) {
        for (const Node* node = &element_; node != nullptr; node = node->parent) {
            sight_.emplace_back();
            add(source_, node, kind);
        }
    }

    void add_resources() {
        std::vector<std::pair<const Source*, const Node*>> waiting;  // the next one last
        for (const Node* node = &element_; node != nullptr; node = node->parent)
            waiting.emplace(waiting.begin(), &source_, node);
        std::set<const Source*> seen{&source_};
        while (!waiting.empty()) {
            const auto [source, node] = waiting.back();
            waiting.pop_back();
            sight_.emplace_back();
            add(*source, node, Kind::Resource);
            const auto named = source->libraries.find(node);
            if (named == source->libraries.end()) continue;
            for (const Source* library : named->second) {
                if (library->tree.root() != nullptr && seen.insert(library).second)
                    waiting.emplace_back(library, library->tree.root());
            }
        }
    }

    const Source& source_;
    const Node& element_;
    bool is_in_resource_ = false;
    Sight sight_;
};

void join(const Declaration& one, const Declaration& other) {
    if (one.group() != other.group()) other.group()->joined_to = one.group();
}

bool is_builtin_exactly(std::string_view name, Slot slot) {
    if (slot == Slot::OfParent) return std::ranges::count(inherited_names, name) > 0;
    return name == "pi" ||
           std::ranges::any_of(lang::all_builtins(), [name](const lang::BuiltinInfo& own) {
               return own.stage < lang::Stage::Pixel && own.name == name;
           });
}

class NameResolver {
public:
    explicit NameResolver(Source& source) : source_(source), tree_(source.tree) {}

    void find_parents() {
        for (const Value& value : source_.values) {
            const Node* parent = value.element->within(Family::Emitter);
            if (value.slot != Slot::Emitter || parent == nullptr) continue;
            if (const Declaration* child = find(value, Slot::Emitter, tree_.trimmed(value.range)))
                source_.parents[child->node].push_back(parent);
        }
    }

    void find_uses() {
        for (const Value& value : source_.values) {
            for (const Word& word : words_of(tree_, value)) {
                if (word.kind != WordKind::Name) continue;
                if (const Declaration* found = find(value, word.slot, word.range))
                    source_.uses.push_back({word.range, found});
            }
        }
        for (const auto& [include, other] : source_.included) link_parameters(*include, *other);
        std::ranges::sort(source_.uses, {}, &Use::range);
    }

private:
    // The exact spelling wins, and then a declared name.
    const Declaration* find(const Value& value, Slot slot, Range range) {
        const Sight sight = sight_from(source_, value, slot);
        const std::string_view name = tree_[range];
        const std::string key = lang::canonical(name);
        for (const bool exactly : {true, false}) {
            if (!exactly && (slot == Slot::Emitter || slot == Slot::Collider ||
                             (slot != Slot::Parameter && slot != Slot::Resource &&
                              is_builtin_exactly(name, slot))))
                return nullptr;
            for (const std::vector<const Scope*>& step : sight) {
                const Declaration* first = nullptr;
                for (const Scope* scope : step) {
                    const Declaration* own = find_in(*scope, key, exactly ? name : "", range);
                    if (own != nullptr && first != nullptr) join(*first, *own);
                    if (first == nullptr) first = own;
                }
                if (first != nullptr) return first;
            }
        }
        return nullptr;
    }

    // Joins all that it finds. A resource that holds the use is passed over, as when a style
    // extends its namesake.
    const Declaration* find_in(const Scope& scope, const std::string& key, std::string_view exact,
                               Range use) {
        const auto [known, is_new] = found_.try_emplace({&scope, key, std::string(exact)}, nullptr);
        for (auto [at, end] = is_new ? scope.equal_range(key) : std::pair(scope.end(), scope.end());
             at != end; ++at) {
            if (!exact.empty() && at->second->name() != exact) continue;
            if (known->second == nullptr) known->second = at->second;
            if (at->second->name() == known->second->name()) join(*known->second, *at->second);
        }
        const Declaration* const own = known->second;
        return own != nullptr && own->kind == Kind::Resource && own->source == &source_ &&
                       own->node->whole.touches(use.begin)
                   ? nullptr
                   : own;
    }

    // An Include sets some by name. Any other is the including effect's too.
    void link_parameters(const Node& include, const Source& other) {
        const auto theirs = other.scopes.find({nullptr, Kind::Parameter}),
                   ours = std::as_const(source_).scopes.find({nullptr, Kind::Parameter});
        if (theirs == other.scopes.end()) return;
        for (const auto& [key, parameter] : theirs->second) {
            const auto keeps_name = [name = parameter->name()](const lang::PropertyInfo* own) {
                return lang::same_word(own->name, name) && !lang::is_undecided(own->id);
            };
            const Attribute* given = std::ranges::any_of(include.info->properties, keeps_name)
                                         ? nullptr
                                         : tree_.find(include, parameter->name());
            if (given != nullptr) source_.uses.push_back({given->name, parameter});
            if (given != nullptr || ours == source_.scopes.end()) continue;
            if (const Declaration* own = find_in(ours->second, key, parameter->name(), {}))
                join(*own, *parameter);
        }
    }

    Source& source_;
    const Tree& tree_;
    std::map<std::tuple<const Scope*, std::string, std::string>, const Declaration*> found_;
};

}  // namespace

std::string_view Declaration::name() const { return source->tree[range]; }

const Declaration* Declaration::group() const {
    const Declaration* top = this;
    while (top->joined_to != nullptr) top = top->joined_to;
    if (top != this) joined_to = top;
    return top;
}

Sight sight_from(const Source& source, const Value& value, Slot slot) {
    return SightBuilder(source, value).build(slot);
}

void resolve_names(std::deque<Source>& sources) {
    for (Source& source : sources) find_declarations(source);
    for (Source& source : sources) {
        NameResolver resolver(source);
        resolver.find_parents();
        resolver.find_uses();
    }
}

}  // namespace mote::assist
