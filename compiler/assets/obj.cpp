// The points, UVs, normals and faces of an OBJ file. Its other statements are skipped.
#include <fmt/format.h>

#include <algorithm>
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

// What a face's corners name by number.
struct ObjList {
    std::string_view keyword, noun, form;
    std::size_t least_numbers;
    double largest;
    std::vector<glm::vec3> items{};
};

class ObjReader {
public:
    explicit ObjReader(bool keeps_surface)
        : lists_(std::span(all_lists_).first(keeps_surface ? 3 : 1)) {}
    ObjReader(const ObjReader&) = delete;
    ObjReader& operator=(const ObjReader&) = delete;

    bool reads(std::string_view keyword) const {
        return keyword == "f" || std::ranges::count(lists_, keyword, &ObjList::keyword) > 0;
    }

    // Each returns what is wrong with the statement, if anything.
    std::optional<std::string> add(std::string_view keyword,
                                   std::span<const std::string_view> words) {
        if (keyword == "f") return add_face(words);
        ObjList& list = *std::ranges::find(lists_, keyword, &ObjList::keyword);
        glm::vec3& item = list.items.emplace_back(0);
        for (std::size_t axis = 0;
             axis < std::clamp<std::size_t>(words.size(), list.least_numbers, 3); ++axis) {
            const auto number =
                axis < words.size() ? lang::parse_number(words[axis]) : std::nullopt;
            if (!number || std::fabs(*number) > list.largest)
                return fmt::format("a {} needs {}", list.noun, list.form);
            item[static_cast<int>(axis)] = static_cast<float>(*number);
        }
        return std::nullopt;
    }

    Result<Mesh> finish() const {
        if (triangles_ == 0) return bad_obj("it has no faces; is it an OBJ file?");
        std::optional<Mesh> mesh = finish_mesh(corners_, lists_.size() > 1);
        if (!mesh) return bad_obj("none of its faces has any area");
        return *std::move(mesh);
    }

private:
    std::optional<std::string> add_face(std::span<const std::string_view> words) {
        if (words.size() < 3 || words.size() > most_corners_of_a_face)
            return fmt::format("a face needs from 3 to {} corners", most_corners_of_a_face);
        std::vector<MeshCorner> face(words.size());
        std::vector<glm::vec3> places;
        for (std::size_t i = 0; i < face.size(); ++i) {
            if (auto fault = read_corner(words[i], face[i])) return fault;
            places.emplace_back(face[i].place);
        }
        triangles_ += face.size() - 2;
        if (triangles_ > graph::limits::faces)
            return fmt::format("a mesh may have at most {} triangles", graph::limits::faces);
        for (const std::size_t corner : triangulate(places)) corners_.push_back(face[corner]);
        return std::nullopt;
    }

    // point/uv/normal
    std::optional<std::string> read_corner(std::string_view word, MeshCorner& corner) const {
        for (std::size_t part = 0; part < lists_.size(); ++part) {
            const std::string_view number = word.substr(0, word.find('/'));
            word.remove_prefix(std::min(number.size() + 1, word.size()));
            if (number.empty() && part > 0) continue;
            const ObjList& list = lists_[part];
            const std::int64_t count = std::ssize(list.items);
            std::int64_t index = 0;
            const char* end = number.data() + number.size();
            if (std::from_chars(number.data(), end, index).ptr != end || index == 0)
                return fmt::format("a face's corner must be a {}'s number, counted from 1",
                                   list.noun);
            if (index > count || index < -count)
                return fmt::format("a face names {} {}, but {} come before it", list.noun, index,
                                   count);
            const glm::vec3 item =
                list.items[static_cast<std::size_t>(index > 0 ? index - 1 : count + index)];
            if (part == 1) corner.uv = {item.x, 1 - item.y};  // an OBJ's v rises upwards
            if (part != 1) (part == 0 ? corner.place : corner.normal) = item;
        }
        return std::nullopt;
    }

    std::array<ObjList, 3> all_lists_{{{"v", "point", "three numbers", 3, 1e15},
                                       {"vt", "UV", "numbers up to 100000", 1, 1e5},
                                       {"vn", "normal", "three numbers", 3, 1e15}}};
    std::span<ObjList> lists_;
    std::vector<MeshCorner> corners_;
    std::size_t triangles_ = 0;
};

}  // namespace

Result<Mesh> decode_obj(std::string_view text, bool keeps_surface) {
    if (text.find('\0') != std::string_view::npos)
        return bad_obj("it is not text, as an OBJ file is");
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    ObjReader reader(keeps_surface);
    ObjWords words;
    for (std::size_t line = 1; !text.empty(); ++line) {
        words.clear();
        bool continues = take_obj_line(text, words);
        // Elsewhere a backslash may end a Windows path, and must not hide the point after it.
        if (words.empty() || !reader.reads(words[0])) continue;
        const std::size_t first_line = line;
        for (; continues; ++line) continues = take_obj_line(text, words);
        if (const auto fault = reader.add(words[0], std::span(words).subspan(1)))
            return bad_obj(fmt::format("in line {}, {}", first_line, *fault));
    }
    return reader.finish();
}

}  // namespace mote::compiler
