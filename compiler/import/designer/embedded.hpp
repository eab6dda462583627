#pragma once

#include <cstddef>
#include <mote/result.hpp>
#include <string_view>
#include <vector>

namespace mote::compiler::designer {

// The file within base64 text, inflated if it is gzip or zlib. An error is a clause about "it".
Result<std::vector<std::byte>> unpack_embedded(std::string_view base64);

}  // namespace mote::compiler::designer
