#pragma once

#include <mote/result.hpp>
#include <string_view>

namespace mote::compiler {

// Refuses, before it is parsed, JSON that is nested too deeply or holds more values than that.
Status check_json_size(std::string_view text, std::size_t most_values);

}  // namespace mote::compiler
