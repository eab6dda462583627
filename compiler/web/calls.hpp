// The compiler as a WebAssembly module. Its working folder holds the files that it was given.
#pragma once

#include <mote/assist.hpp>

#include "runtime/web/native/call.hpp"

namespace mote::web {

inline constexpr const char* folder = "/effects";

// Between places in UTF-8 and those of a string of JavaScript's, which counts UTF-16.
class Places {
public:
    explicit Places(std::string_view text);

    std::size_t byte_of(std::size_t place) const;
    std::size_t place_of(std::size_t byte) const;
    Js describe(assist::Range range) const;

private:
    std::vector<std::size_t> places_;  // of each byte, and of the end
};

std::vector<Call> assist_calls();

}  // namespace mote::web
