// What reading one property's value needs to know, and the names that it can use.
#pragma once

#include <algorithm>
#include <functional>

#include "lang/values/budget.hpp"
#include "lang/values/term.hpp"

namespace mote::lang {

struct Declaration {
    std::string name;
    Type type;
    Span span;
    bool used = false;
};

// Of the emitter being read.
struct Lineage {
    std::vector<std::vector<Declaration>*> parents;  // the variables of each
    std::vector<std::string> inherited{};            // those of them that it reads
    std::optional<Span> read_at{};                   // where it first reads anything of theirs
};

// An Image hides those that are declared further out.
struct ImageDeclaration : Declaration {
    std::optional<std::size_t> before;  // the one that was last in sight as it was declared
};

struct Names {
    std::vector<Declaration> parameters;
    std::vector<Declaration> variables;  // of the emitter being read
    bool has_duration = false;           // likewise
    bool lenient = false;                // for a resource that is checked away from any use
    Lineage* lineage = nullptr;
    std::vector<ImageDeclaration> images{};
    std::optional<std::size_t> last_image{};  // in sight
};

struct Request {
    const PropertyInfo& property;
    Names& names;
    Diagnostics& diagnostics;
    Budget& budget;
    std::function<Term(Slice key, Type wanted)> read_resource{};
    std::function<bool(Slice key)> has_resource{};
    std::uint32_t draws = 0;
    std::size_t dimensions = 0;       // 0 where either will do
    bool is_declared_vector = false;  // it stands in a <Vector>, so its commas part axes

    std::uint32_t next_draw() { return draw_of(property.name, draws++); }

    // Where vectors have two axes, a pair is one of them.
    Type actual(Type type) const {
        return type == Type::Pair && dimensions != 3 ? Type::Vector : type;
    }

    // Reports, and returns the invalid term.
    Term fail(Code code, Span span, std::string message, std::string fix = {}) const;

    // A parameter, variable, built-in name, constant or colour. The exact spelling wins, and then
    // a declared name.
    std::optional<Term> find_name(Slice name) const;
    // How to write it, if it is the key of a resource.
    std::optional<std::string> suggest_resource(Slice name) const;
    std::string suggest_name(Slice name, Type wanted, std::string_view otherwise = {}) const;
    // Whether something of that stage can be used here. Reports it if not.
    bool allows(Stage stage, Slice what) const;

    // Spreads a number over a vector where the property lets it; reports any other mismatch.
    Term convert(Term term, Type wanted) const;
};

}  // namespace mote::lang
