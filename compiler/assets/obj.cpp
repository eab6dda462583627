// The points and faces of an OBJ file. Its other statements are skipped.
#include <fmt/format.h>

#include <charconv>
#include <cmath>

#include "compiler/assets/meshes.hpp"
#include "compiler/assets/triangulate.hpp"
#include "lang/values/literals.hpp"
#include "runtime/graph/graph.hpp"

namespace mote::compiler {
namespace {

constexpr std::size_t most_corners_of_a_face = 64;

using ObjWords = std::vector<std::string_view>;

Error bad_obj(std::string cause) { return {ErrorCode::Damaged, std::move(cause)}; }

// Takes a line off the text and appends its words, but no more than show that a face has too many.
// Returns whether the line ends with a backslash.
bool take_obj_line(std::string_view& text, ObjWords& words) {
    std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    // A file that was converted to CR LF twice has two CRs.
    for (const std::string_view end : {"\r\r\n", "\r\n", "\r", "\n"}) {
        if (!text.starts_with(end)) continue;
        text.remove_prefix(end.size());
        break;
    }
    line = line.substr(0, line.find('#'));
    line = line.substr(0, line.find_last_not_of(" \t") + 1);
    const bool continues = line.ends_with('\\');
    if (continues) line.remove_suffix(1);
    for (std::size_t at = 0; (at = line.find_first_not_of(" \t", at)) != std::string_view::npos &&
                             words.size() <= most_corners_of_a_face + 1;) {
        words.push_back(line.substr(at, line.find_first_of(" \t", at) - at));
        at += words.back().size();
    }
    return continues;
}

class ObjReader {
public:
    // Each returns what is wrong with the statement, if anything.
    std::optional<std::string> add_point(std::span<const std::string_view> words) {
        glm::vec3& point = points_.emplace_back();
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const auto number =
                axis < words.size() ? lang::parse_number(words[axis]) : std::nullopt;
            if (!number || std::fabs(*number) > 1e15) return "a point needs three numbers";
            point[static_cast<int>(axis)] = static_cast<float>(*number);
        }
        return std::nullopt;
    }

    std::optional<std::string> add_face(std::span<const std::string_view> words) {
        if (words.size() < 3 || words.size() > most_corners_of_a_face)
            return fmt::format("a face needs from 3 to {} corners", most_corners_of_a_face);
        const std::int64_t count = std::ssize(points_);
        std::vector<glm::vec3> face;
        for (std::string_view word : words) {
            word = word.substr(0, word.find('/'));
            std::int64_t index = 0;
            const char* end = word.data() + word.size();
            if (std::from_chars(word.data(), end, index).ptr != end || index == 0)
                return "a face's corner must be a point's number, counted from 1";
            if (index > count || index < -count)
                return fmt::format("a face names point {}, but {} come before it", index, count);
            face.push_back(
                points_[static_cast<std::size_t>(index > 0 ? index - 1 : count + index)]);
        }
        triangles_ += face.size() - 2;
        if (triangles_ > graph::limits::faces)
            return fmt::format("a mesh may have at most {} triangles", graph::limits::faces);
        triangulate(std::move(face), corners_);
        return std::nullopt;
    }

    Result<Mesh> finish() const {
        if (triangles_ == 0) return bad_obj("it has no faces; is it an OBJ file?");
        std::optional<Mesh> mesh = finish_mesh(corners_);
        if (!mesh) return bad_obj("none of its faces has any area");
        return *std::move(mesh);
    }

private:
    std::vector<glm::vec3> points_;
    std::vector<glm::dvec3> corners_;
    std::size_t triangles_ = 0;
};

}  // namespace

Result<Mesh> decode_obj(std::string_view text) {
    if (text.find('\0') != std::string_view::npos)
        return bad_obj("it is not text, as an OBJ file is");
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    ObjReader reader;
    ObjWords words;
    for (std::size_t line = 1; !text.empty(); ++line) {
        words.clear();
        bool continues = take_obj_line(text, words);
        // Elsewhere a backslash may end a Windows path, and must not hide the point after it.
        if (words.empty() || (words[0] != "v" && words[0] != "f")) continue;
        const std::size_t first_line = line;
        for (; continues; ++line) continues = take_obj_line(text, words);
        const auto arguments = std::span(words).subspan(1);
        if (const auto fault =
                words[0] == "v" ? reader.add_point(arguments) : reader.add_face(arguments))
            return bad_obj(fmt::format("in line {}, {}", first_line, *fault));
    }
    return reader.finish();
}

}  // namespace mote::compiler
