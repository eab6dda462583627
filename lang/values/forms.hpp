// The forms that a value can take in an attribute: literal, name, range and {extension}.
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

}  // namespace mote::lang
