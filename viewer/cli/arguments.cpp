#include "viewer/cli/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <mote/compiler.hpp>

#include "viewer/formats/limits.hpp"
#include "viewer/platform/letters.hpp"

namespace mote::viewer {
namespace {

constexpr std::size_t npos = std::string_view::npos;

Error expected(std::string_view what, std::string_view text) {
    return {ErrorCode::InvalidArgument, fmt::format("expected {}, not '{}'", what, text)};
}

Result<double> parse_number(std::string_view text, double least, double most) {
    const Result<Value> value = parse_value(text, ValueType::Number);
    if (!value && text.find(',') != npos) return value.error();
    const double number = value ? *value->as<double>() : std::nan("");
    if (number >= least && number <= most) return number;
    return expected(fmt::format("a number from {} to {}", least, most), text);
}

Result<float> parse_float(std::string_view text, double least, double most) {
    const Result<double> number = parse_number(text, least, most);
    if (!number) return number.error();
    return static_cast<float>(*number);
}

// Empty if any of them is not a number of a sane size.
std::vector<double> parse_list(std::string_view text, std::string_view separators) {
    std::vector<double> numbers;
    for (std::size_t end = 0; end != npos; text.remove_prefix(end + 1)) {
        end = text.find_first_of(separators);
        const Result<double> number = parse_number(text.substr(0, end), -1e9, 1e9);
        if (!number) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

std::optional<std::uint64_t> parse_whole(std::string_view text) {
    std::uint64_t number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (failure != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return number;
}

}  // namespace

Result<double> parse_time(std::string_view text) { return parse_number(text, 0, latest_time); }

Result<double> parse_duration(std::string_view text) {
    return parse_number(text, 0.001, latest_time);
}

Result<FrameRange> parse_frames(std::string_view text) {
    const std::size_t dots = text.find("..");
    const std::optional<std::uint64_t> first = parse_whole(text.substr(0, dots));
    const std::optional<std::uint64_t> last =
        dots == npos ? first : parse_whole(text.substr(dots + 2));
    if (!first || !last || *first > *last || *last > highest_frame_number)
        return expected(fmt::format("FIRST..LAST, in order and from 0 to {}", highest_frame_number),
                        text);
    const FrameRange range{static_cast<std::uint32_t>(*first), static_cast<std::uint32_t>(*last)};
    if (range.count() > most_frames)
        return expected(fmt::format("at most the limit of {} frames", most_frames), text);
    return range;
}

Result<std::uint32_t> parse_columns(std::string_view text) {
    const std::uint64_t columns = parse_whole(text).value_or(0);
    if (columns >= 1 && columns <= longest_side) return static_cast<std::uint32_t>(columns);
    return expected(fmt::format("a whole number from 1 to {}", longest_side), text);
}

Result<std::uint64_t> parse_bytes(std::string_view text) {
    const std::size_t prefix =
        text.empty() ? npos : std::string_view("kmgt").find(lower_case(text).back());
    const double unit = prefix == npos ? 1 : std::pow(1000, prefix + 1);
    const Result<double> count =
        parse_number(text.substr(0, text.size() - (prefix == npos ? 0 : 1)), 0, 1e18 / unit);
    if (!count) return expected("a number of bytes, such as 800000, 500M or 2T", text);
    return static_cast<std::uint64_t>(std::llround(*count * unit));
}

Result<double> parse_fps(std::string_view text) { return parse_number(text, 0.0001, 100'000); }

Result<std::uint64_t> parse_seed(std::string_view text) {
    if (const std::optional<std::uint64_t> seed = parse_whole(text)) return *seed;
    return expected("a whole number from 0 to 2^64 - 1", text);
}

Result<float> parse_quality(std::string_view text) { return parse_float(text, 0, 1); }

Result<std::size_t> parse_threads(std::string_view text) {
    const std::uint64_t threads = parse_whole(text).value_or(0);
    if (threads >= 1 && threads <= most_threads) return static_cast<std::size_t>(threads);
    return expected(fmt::format("a whole number from 1 to {}", most_threads), text);
}

Result<float> parse_field_of_view(std::string_view text) { return parse_float(text, 1, 170); }

Result<float> parse_scale(std::string_view text) { return parse_float(text, 0.0625, 64); }

Result<bool> parse_switch(std::string_view text) {
    if (text != "on" && text != "off") return expected("on or off", text);
    return text == "on";
}

Result<glm::vec3> parse_camera(std::string_view text) {
    if (parse_list(text, ",").size() != 3) return expected("X,Y,Z", text);
    return parse_vector(text);
}

Result<glm::vec3> parse_vector(std::string_view text) {
    const std::vector<double> v = parse_list(text, ",");
    if (v.size() != 2 && v.size() != 3) return expected("X,Y or X,Y,Z", text);
    return glm::vec3(v[0], v[1], v.size() == 3 ? v[2] : 0);
}

Result<Assignment> parse_assignment(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == npos || equals == 0) return expected("NAME=VALUE", text);
    return Assignment{std::string(text.substr(0, equals)), std::string(text.substr(equals + 1))};
}

Result<Cue> parse_cue(std::string_view text) {
    const std::size_t at = text.rfind('@');
    const Result<double> time = at == npos ? Result(0.0) : parse_time(text.substr(at + 1));
    if (!time) return time.error();
    return Cue{std::string(text.substr(0, at)), *time};
}

Result<glm::uvec2> parse_size(std::string_view text) {
    const std::vector<double> sides = parse_list(text, "xX");
    const auto fits = [](double side) {
        return side >= 1 && side <= longest_side && side == std::floor(side);
    };
    if (sides.size() != 2 || !std::ranges::all_of(sides, fits))
        return expected(fmt::format("WxH, each from 1 to {}", longest_side), text);
    return glm::uvec2(sides[0], sides[1]);
}

Result<Region> parse_region(std::string_view text) {
    const std::vector<double> v = parse_list(text, ",");
    if (v.size() != 4 || std::min(v[2], v[3]) < 1e-6)
        return expected("X,Y,W,H with W and H above 0", text);
    return Region{glm::vec2(v[0], v[1]), glm::vec2(v[2], v[3])};
}

Result<Color> parse_color(std::string_view text) {
    const Result<Value> value = parse_value(text, ValueType::Color);
    if (!value) return value.error();
    return *value->as<Color>();
}

}  // namespace mote::viewer
