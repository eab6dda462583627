// Between the protocol's places, which are URIs, lines and UTF-16 units, and Mote's.
#pragma once

#include <filesystem>
#include <mote/assist.hpp>

#include "viewer/lsp/transport.hpp"

namespace mote::viewer::lsp {

// Nothing unless it is a file's.
std::optional<std::filesystem::path> path_of(std::string_view uri);
std::string uri_of(const std::filesystem::path& file);

struct Position {
    std::size_t line, unit;
};

// The text must outlive it.
class Lines {
public:
    explicit Lines(std::string_view text);

    // A position beyond a line or the text means its end.
    std::size_t place_of(const Json& position) const;
    assist::Range range_of(const Json& range) const;
    // It is quickest for places that ascend.
    Position position_of(std::size_t place) const;
    Json to_json(assist::Range range) const;
    Json to_json(const assist::Edit& edit) const {
        return {{"range", to_json(edit.range)}, {"newText", edit.text}};
    }

private:
    std::string_view text_;
    std::vector<std::size_t> starts_{0};
    mutable std::size_t last_place_ = 0, last_unit_ = 0;
};

}  // namespace mote::viewer::lsp
