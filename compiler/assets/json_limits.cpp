#include "compiler/assets/json_limits.hpp"

#include <fmt/format.h>

namespace mote::compiler {

Status check_json_size(std::string_view text, std::size_t most_values) {
    constexpr int deepest = 64;
    int depth = 0;
    std::size_t values = 0;
    bool is_quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"') is_quoted = !is_quoted;
        if (is_quoted && c == '\\') ++i;
        if (is_quoted) continue;
        if (c == ']' || c == '}') --depth;
        if ((c == '[' || c == '{') && ++depth > deepest)
            return Error{ErrorCode::Damaged,
                         fmt::format("its JSON is nested more than {} deep", deepest)};
        if (c == ',' && ++values == most_values)
            return Error{ErrorCode::Damaged,
                         fmt::format("its JSON holds more than {} values", most_values)};
    }
    return {};
}

}  // namespace mote::compiler
