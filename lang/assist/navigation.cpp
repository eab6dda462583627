// From a name to its other places, and from a file to its parts.
#include <algorithm>

#include "lang/assist/project.hpp"
#include "lang/text/characters.hpp"
#include "lang/text/diagnostics.hpp"
#include "lang/values/forms.hpp"
#include "lang/vocabulary/colors.hpp"

namespace mote::assist {
namespace {

void add_symbols(const Source& source, const Node& node,
                 const std::map<const Node*, const Declaration*>& declared,
                 std::vector<Symbol>& to) {
    const bool is_shown =
        node.info != nullptr && (is_played(node.info->family) || is_resource(source.tree, node));
    if (is_shown) {
        const auto own = declared.find(&node);
        const std::string element(node.info->name);
        const std::string_view given = source.tree.text_of(node, "Name"),
                               file = source.tree.text_of(node, "Source");
        const std::string_view name = own != declared.end() ? own->second->name()
                                      : given.empty()       ? file
                                                            : given;
        to.push_back({name.empty() ? element : std::string(name), name.empty() ? "" : element,
                      own != declared.end()            ? own->second->kind
                      : node.is(lang::Family::Emitter) ? Kind::Emitter
                                                       : Kind::Element,
                      node.whole, own != declared.end() ? own->second->range : node.name});
    }
    for (const Node* child : node.children)
        add_symbols(source, *child, declared, is_shown ? to.back().children : to);
}

bool is_word_of_the_language(std::string_view name) {
    const auto is_it = [name](const auto& known) { return known.name == name; };
    return lang::is_operator(name) || std::ranges::any_of(lang::all_builtins(), is_it) ||
           std::ranges::any_of(lang::named_colors(), is_it) ||
           std::ranges::any_of(
               std::array{"pi", "True", "False", "parent", "other"},
               [name](std::string_view word) { return lang::same_word(word, name); });
}

// Whether the two may be seen from one place.
bool may_meet(const Declaration& a, const Declaration& b) {
    const auto is_value = [](const Declaration& own) {
        return own.kind == Kind::Parameter || own.kind == Kind::Variable;
    };
    if (a.kind == Kind::Variable && b.kind == Kind::Variable)
        return a.node->owner() == b.node->owner();
    if (a.kind == Kind::Resource && b.kind == Kind::Resource) return true;
    return a.source == b.source && (a.kind == b.kind || (is_value(a) && is_value(b)));
}

class RenamedFiles final : public Files {
public:
    RenamedFiles(const Project& project, const Name& name, std::string_view new_name)
        : files_(project.state().files) {
        std::map<std::string, std::vector<Edit>> edits;
        for (const Place& use : name.uses)
            edits[use.file].push_back({use.range, std::string(new_name)});
        for (const auto& [file, own] : edits) texts_[file] = with_edits(project.text_of(file), own);
    }

    std::string resolve(std::string_view written, std::string_view from) const override {
        return files_.resolve(written, from);
    }
    std::optional<std::string> read(std::string_view file) const override {
        const auto found = texts_.find(file);
        return found != texts_.end() ? found->second : files_.read(file);
    }
    std::vector<std::string> list(std::string_view written, std::string_view from) const override {
        return files_.list(written, from);
    }

private:
    const Files& files_;
    std::map<std::string, std::string, std::less<>> texts_;
};

// Whether the new name takes over no other word, and no other takes over one of its uses.
bool keeps_its_uses(const Project& project, const Name& name, std::string_view new_name) {
    const std::string& file = project.state().own().file;
    std::size_t place = name.range.begin;
    for (const Place& use : name.uses) {
        if (use.file == file && use.range < name.range)
            place += new_name.size() - (use.range.end - use.range.begin);
    }
    std::vector<std::string> others;
    for (const Source& source : project.state().sources) others.push_back(source.file);
    const RenamedFiles files(project, name, new_name);
    const std::optional<Name> after = name_at(Project(files, file, others), place);
    return after && after->uses.size() == name.uses.size();
}

}  // namespace

std::vector<Symbol> symbols(const Project& project) {
    const Source& source = project.state().own();
    std::map<const Node*, const Declaration*> declared;
    for (const Declaration& declaration : source.declarations)
        declared[declaration.node] = &declaration;
    std::vector<Symbol> all;
    if (source.tree.root() != nullptr) add_symbols(source, *source.tree.root(), declared, all);
    return all;
}

std::vector<Link> links(const Project& project) {
    const Source& source = project.state().own();
    std::vector<Link> all;
    for (const Value& value : source.values) {
        if (value.slot != Slot::File) continue;
        for (const Word& word : words_of(source.tree, value)) {
            // A built-in form's name has neither.
            if (word.kind == WordKind::Name && word.slot == Slot::File &&
                source.tree[word.range].find_first_of(".:") != lang::npos)
                all.push_back({word.range, project.state().files.resolve(source.tree[word.range],
                                                                         source.file)});
        }
    }
    return all;
}

std::optional<Name> name_at(const Project& project, std::size_t place) {
    const Use* const here = project.state().own().use_at(place);
    if (here == nullptr) return std::nullopt;
    const Declaration& declaration = *here->declaration;
    Name name{here->range, declaration.kind, {declaration.source->file, declaration.range}, {}, {}};
    for (const Source& source : project.state().sources) {
        for (const Use& use : source.uses) {
            if (use.declaration->group() != declaration.group()) continue;
            name.uses.push_back({source.file, use.range});
            if (use.declares) name.declarations.push_back(name.uses.back());
        }
    }
    return name;
}

std::optional<std::string> find_fault_in_rename(const Project& project, std::size_t place,
                                                std::string_view new_name) {
    const Use* const here = project.state().own().use_at(place);
    if (here == nullptr)
        return "only a resource, a parameter, a variable, an emitter, a collider or an image can "
               "be renamed";
    const Kind kind = here->declaration->kind;
    const bool is_in_formulas =
        kind == Kind::Parameter || kind == Kind::Variable || kind == Kind::Image;
    if (is_in_formulas
            ? !lang::is_name(new_name)
            : new_name.empty() || new_name.find_first_of("<>&'\"{}=\t\r\n") != lang::npos ||
                  new_name.front() == ' ' || new_name.back() == ' ')
        return lang::quoted(new_name) +
               (is_in_formulas
                    ? " is not a name: use letters, digits and _, and begin with a letter"
                    : " cannot be a name");
    if (is_in_formulas && new_name != here->declaration->name() &&
        is_word_of_the_language(new_name))
        return lang::quoted(new_name) + " already means something in expressions";

    std::vector<const Declaration*> own, namesakes;
    for (const Source& source : project.state().sources) {
        for (const Use& use : source.uses) {
            const bool is_own = use.declaration->group() == here->declaration->group();
            if (is_own && source.is_built_in())
                return lang::quoted(here->declaration->name()) + " belongs to the built-in library";
            if (use.declares && (is_own || lang::same_word(use.declaration->name(), new_name)))
                (is_own ? own : namesakes).push_back(use.declaration);
        }
    }
    for (const Declaration* other : namesakes) {
        if (std::ranges::any_of(own,
                                [other](const Declaration* one) { return may_meet(*one, *other); }))
            return fmt::format("the name {} is already taken, in {}", lang::quoted(new_name),
                               other->source->file);
    }
    if (!keeps_its_uses(project, name_at(project, place).value(), new_name))
        return lang::quoted(new_name) + " already means something else where this name is seen";
    return std::nullopt;
}

}  // namespace mote::assist
