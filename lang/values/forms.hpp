// The forms that a value can take in an attribute: literal, name, range and {extension}. They nest,
// so their readers call each other.
#pragma once

#include "lang/values/request.hpp"

namespace mote::lang {

Term read_term(Slice text, Type wanted, Request& request);
Term read_binding(Slice name, Type wanted, const Request& request);

// The first `mark` outside braces, brackets and quotes, or npos.
std::size_t find_outside(std::string_view text, std::string_view mark);
// Of a text that begins with '{'; npos if there is none.
std::size_t closing_brace(std::string_view text);

struct Extension {
    Slice name, inside;
};

// Of a text that is one whole {Name ...}.
std::optional<Extension> as_extension(Slice text);
// The key of a text that is one whole {StaticResource key}.
std::optional<Slice> as_resource_key(Slice text);
// Of an extension, whose argument may be named: {Binding Heat} equals {Binding Path=Heat}.
Slice sole_argument(Slice inside, std::string_view name);
Slice unquoted(Slice text);

// A missing first or last position is 0 or 1, and the others spread evenly between their
// neighbours. There must be some.
std::vector<CurveKey> place_keys(std::vector<std::optional<double>> shares, const Easing& easing);

// The insides of {Curve ...} and {Choice ...}.
Term read_curve(Slice inside, Type wanted, Request& request);
// `read_item` is for items that are no terms themselves.
Term read_choice(Slice inside, Type wanted, Request& request,
                 const std::function<Term(Slice)>& read_item = {});

// The inside of {Expr ...}, parsed and type-checked.
Term read_expression(Slice text, Request& request);

bool is_operator(std::string_view word);

// These two apply the type rules. `at` is the operator or the function's name.
Term make_call(Function function, Slice at, Span whole, std::vector<Term> arguments,
               Request& request);

// sample(name, place). `word` is the "sample".
Term make_sample(Slice word, Slice name, Term place, Span whole, const Request& request);

Term make_component(Term whole, Slice name, const Request& request);

// parent.position, or one of the parent's variables. `word` is the "parent" before it.
Term read_inherited(Slice word, Slice name, const Request& request);

}  // namespace mote::lang
