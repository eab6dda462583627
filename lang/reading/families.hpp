// Emitters that name each other.
#pragma once

#include "lang/reading/reading.hpp"

namespace mote::lang {

// An order in which to read the emitters: each after those whose events name it, where that can be.
std::vector<std::size_t> order_by_descent(std::span<const Markup* const> emitters);

// An effect's own emitters with their systems, in document order.
struct Member {
    const Element* system;
    Element* emitter;
};
std::vector<Member> members_of(Element& root);

// Marks the children, and checks what events name. `unread` are emitters that a mistake has
// removed.
void link_families(Element& root, std::span<const std::string> unread, Diagnostics& diagnostics);

}  // namespace mote::lang
