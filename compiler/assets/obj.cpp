#include <fmt/format.h>
#include <tiny_obj_loader.h>

#include <charconv>
#include <cmath>

#include "compiler/assets/meshes.hpp"
#include "lang/values/literals.hpp"
#include "runtime/graph/graph.hpp"

namespace mote::compiler {
namespace {

constexpr std::size_t most_corners_of_a_face = 64;

Error bad_obj(std::string cause) { return {ErrorCode::Damaged, std::move(cause)}; }

std::vector<std::string_view> words_of(std::string_view line) {
    std::vector<std::string_view> words;
    line = line.substr(0, line.find('#'));
    for (std::size_t at = 0; (at = line.find_first_not_of(" \t\r", at)) != std::string_view::npos &&
                             words.size() <= most_corners_of_a_face + 1;) {
        words.push_back(line.substr(at, line.find_first_of(" \t\r", at) - at));
        at += words.back().size();
    }
    return words;
}

// tinyobjloader reads what is not a number as 0, and skips faces that it cannot make sense of. So
// it is given only the points and faces, and only once each has been checked.
class ObjSieve {
public:
    // What is wrong with the line, if anything.
    std::optional<std::string> take(std::string_view line) {
        const std::vector<std::string_view> words = words_of(line);
        if (words.empty() || (words[0] != "v" && words[0] != "f")) return std::nullopt;
        auto fault = words[0] == "v" ? take_point(std::span(words).subspan(1))
                                     : take_face(std::span(words).subspan(1));
        kept_ += '\n';
        return fault;
    }

    const std::string& kept() const { return kept_; }
    std::size_t triangles() const { return triangles_; }

private:
    std::optional<std::string> take_point(std::span<const std::string_view> words) {
        kept_ += 'v';
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const auto number =
                axis < words.size() ? lang::parse_number(words[axis]) : std::nullopt;
            if (!number || std::fabs(*number) > 1e15) return "a point needs three numbers";
            kept_ += fmt::format(" {}", *number);
        }
        ++points_;
        return std::nullopt;
    }

    std::optional<std::string> take_face(std::span<const std::string_view> words) {
        if (words.size() < 3 || words.size() > most_corners_of_a_face)
            return fmt::format("a face needs from 3 to {} corners", most_corners_of_a_face);
        kept_ += 'f';
        for (std::string_view word : words) {
            word = word.substr(0, word.find('/'));
            std::int64_t index = 0;
            const char* end = word.data() + word.size();
            if (std::from_chars(word.data(), end, index).ptr != end || index == 0)
                return "a face's corner must be a point's number, counted from 1";
            if (index > points_ || index < -points_)
                return fmt::format("a face names point {}, but {} come before it", index, points_);
            kept_ += fmt::format(" {}", index);
        }
        triangles_ += words.size() - 2;
        if (triangles_ > graph::limits::faces)
            return fmt::format("a mesh may have at most {} triangles", graph::limits::faces);
        return std::nullopt;
    }

    std::string kept_;
    std::int64_t points_ = 0;
    std::size_t triangles_ = 0;
};

}  // namespace

Result<Mesh> decode_obj(std::string_view text) {
    if (text.find('\0') != std::string_view::npos)
        return bad_obj("it is not text, as an OBJ file is");
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    ObjSieve sieve;
    const char line_end = text.find('\n') != std::string_view::npos ? '\n' : '\r';
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find(line_end));
        if (const auto fault = sieve.take(line))
            return bad_obj(fmt::format("in line {}, {}", number, *fault));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    if (sieve.triangles() == 0) return bad_obj("it has no faces; is it an OBJ file?");

    tinyobj::ObjReader reader;
    if (!reader.ParseFromString(sieve.kept(), ""))
        return bad_obj("its faces cannot be cut into triangles");
    const auto& numbers = reader.GetAttrib().vertices;
    std::vector<glm::dvec3> corners;
    for (const tinyobj::shape_t& shape : reader.GetShapes()) {
        for (const tinyobj::index_t& index : shape.mesh.indices) {
            const auto first = 3 * static_cast<std::size_t>(index.vertex_index);
            corners.emplace_back(numbers[first], numbers[first + 1], numbers[first + 2]);
        }
    }
    std::optional<Mesh> mesh = finish_mesh(corners);
    if (!mesh) return bad_obj("none of its faces has any area");
    return *std::move(mesh);
}

}  // namespace mote::compiler
