#pragma once

#include <span>
#include <string_view>

namespace mote::compiler {

struct BuiltinSource {
    std::string_view name;  // with its "std:"
    std::string_view text;
};

// The files of effects/std, which the build puts into the compiler.
std::span<const BuiltinSource> standard_library();

}  // namespace mote::compiler
