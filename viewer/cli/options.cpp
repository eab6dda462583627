#include "viewer/cli/options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "system/paths.hpp"

namespace mote::viewer {
namespace {

Result<std::filesystem::path> parse_path(std::string_view text) {
    if (text.empty()) return Error{ErrorCode::InvalidArgument, "the path is empty"};
    return to_path(text);
}

Result<std::string> parse_text(std::string_view text) {
    if (text.empty()) return Error{ErrorCode::InvalidArgument, "it is empty"};
    return std::string(text);
}

}  // namespace

Option& Option::required() {
    is_required = true;
    return *this;
}

Option& Option::also(std::string short_spelling) {
    short_name = std::move(short_spelling);
    return *this;
}

Option& Option::offering(std::vector<std::string> values) {
    words = [values = std::move(values)] { return values; };
    return *this;
}

Option& Option::offering(std::vector<std::string> (*list)()) {
    words = list;
    return *this;
}

Option& Options::flag(std::string name, bool& field, std::string help) {
    const auto raise = [&field](std::string_view /*text*/) {
        field = true;
        return Status();
    };
    return add({std::move(name), "", std::move(help), raise});
}

Option& Options::path(std::string name, std::filesystem::path& field, std::string help) {
    Option& option = value(std::move(name), "PATH", field, parse_path, std::move(help));
    option.is_path = true;
    return option;
}

Option& Options::paths(std::string name, std::vector<std::filesystem::path>& field,
                       std::string help) {
    Option& option = values(std::move(name), "PATH", field, parse_path, std::move(help));
    option.is_path = true;
    return option;
}

Option& Options::text(std::string name, std::string form, std::string& field, std::string help) {
    return value(std::move(name), std::move(form), field, parse_text, std::move(help));
}

Option& Options::choice(std::string name, std::vector<std::string> words, std::string& field,
                        std::string help) {
    const std::string form = fmt::format("{}", fmt::join(words, "|"));
    const auto choose = [&field, words, form](std::string_view word) -> Status {
        if (std::ranges::find(words, word) == words.end())
            return Error{ErrorCode::InvalidArgument,
                         fmt::format("expected {}, not '{}'", form, word)};
        field = word;
        return {};
    };
    return add({std::move(name), form, std::move(help), choose}).offering(std::move(words));
}

Option& Options::add(Option option) { return options_.emplace_back(std::move(option)); }

}  // namespace mote::viewer
