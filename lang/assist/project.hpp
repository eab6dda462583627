// What is behind a Project: its files, and what each name in them means.
#pragma once

#include <map>

#include "lang/assist/words.hpp"

namespace mote::assist {

struct Source;

struct Declaration {
    const Source* source;
    const Node* node;
    Range range;
    Kind kind;
    // Those that one name may mean form a tree, and are renamed together.
    mutable const Declaration* joined_to = nullptr;

    std::string_view name() const;
    const Declaration* group() const;
};

struct Use {
    Range range;
    const Declaration* declaration;
    bool declares = false;
};

// Declarations by their canonical names.
using Scope = std::multimap<std::string, const Declaration*, std::less<>>;

struct Source {
    Source(std::string name, std::string text)
        : file(std::move(name)), tree(std::move(text)), values(values_of(tree)) {}

    std::string file;
    Tree tree;
    std::vector<Value> values;
    std::deque<Declaration> declarations{};
    std::vector<Use> uses{};  // in order, with the declarations
    // By the element that they stand in. Null has all of the file's, but for resources and
    // colliders.
    std::map<std::pair<const Node*, Kind>, Scope> scopes{};
    std::map<const Node*, const Source*> included{};  // by the Include
    std::map<const Node*, std::vector<const Source*>>
        libraries{};                     // by the element whose Resources name them
    std::vector<const Source*> users{};  // the effects that can see its resources
    std::map<const Node*, std::vector<const Node*>> parents{};  // of a child emitter

    bool is_built_in() const { return file.starts_with("std:"); }
    const Value* value_at(std::size_t place) const;
    const Use* use_at(std::size_t place) const;
};

struct Project::State {
    const Files& files;
    std::deque<Source> sources{};

    const Source& own() const { return sources.front(); }
};

// What a name in that slot of that value may mean, from the nearest on. Those of one step are
// alternatives: the name means them all.
using Sight = std::vector<std::vector<const Scope*>>;
Sight sight_from(const Source& source, const Value& value, Slot slot);

// Finds every source's declarations, and then its uses.
void resolve_names(std::deque<Source>& sources);

}  // namespace mote::assist
