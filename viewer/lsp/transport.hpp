// The Language Server Protocol's messages: JSON after a header that gives its length.
#pragma once

#include <iosfwd>
#include <mote/result.hpp>
#include <nlohmann/json.hpp>

namespace mote::viewer::lsp {

using Json = nlohmann::json;

inline constexpr std::size_t largest_message = std::size_t{64} << 20;

// Nothing at the end of the input. What is not JSON, or is too large, is passed over and comes back
// discarded. It fails only where the next message cannot be found.
Result<std::optional<Json>> read_message(std::istream& in);
void write_message(std::ostream& out, Json message);

}  // namespace mote::viewer::lsp
