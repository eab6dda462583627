#include "viewer/lsp/transport.hpp"

#include <charconv>
#include <istream>
#include <ostream>

#include "viewer/platform/letters.hpp"

namespace mote::viewer::lsp {

Result<std::optional<Json>> read_message(std::istream& in) {
    constexpr std::string_view length_field = "content-length:";
    std::optional<std::size_t> length;
    for (std::array<char, 1024> buffer{};;) {
        if (!in.getline(buffer.data(), buffer.size())) {
            if (in.eof()) return std::optional<Json>();
            return Error{
                ErrorCode::Damaged,
                "the input is not the Language Server Protocol: a header's line is too long"};
        }
        const std::string line = lower_case(buffer.data());
        if (length && (line.empty() || line == "\r")) break;
        // What came before it was not a message.
        const std::size_t field = line.find(length_field);
        if (field == std::string::npos) continue;
        const std::size_t digits =
            std::min(line.find_first_not_of(' ', field + length_field.size()), line.size());
        if (std::from_chars(line.data() + digits, line.data() + line.size(), length.emplace()).ec !=
            std::errc())
            length.reset();
    }
    if (*length > largest_message) {
        in.ignore(static_cast<std::streamsize>(std::min<std::size_t>(*length, INT32_MAX)));
        return std::optional<Json>(Json(Json::value_t::discarded));
    }
    std::string body(*length, '\0');
    if (!in.read(body.data(), static_cast<std::streamsize>(body.size())))
        return std::optional<Json>();
    // Copying what is deeper would overflow the stack.
    const auto is_shallow = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        return depth < 64;
    };
    return std::optional<Json>(Json::parse(body, is_shallow, false));
}

void write_message(std::ostream& out, Json message) {
    message["jsonrpc"] = "2.0";
    const std::string body = message.dump(-1, ' ', false, Json::error_handler_t::replace);
    out << "Content-Length: " << body.size() << "\r\n\r\n" << body << std::flush;
}

}  // namespace mote::viewer::lsp
