#include "viewer/formats/atlas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "system/paths.hpp"

namespace mote::viewer {
namespace {

// Readers of Aseprite's tags count frames in the order in which they are written.
using AtlasJson = nlohmann::ordered_json;

AtlasJson size_as_json(glm::uvec2 size) { return {{"w", size.x}, {"h", size.y}}; }

AtlasJson rectangle_as_json(glm::uvec2 corner, glm::uvec2 size) {
    return {{"x", corner.x}, {"y", corner.y}, {"w", size.x}, {"h", size.y}};
}

// The numbers in names all have the same length, so that names sort in order.
std::string frame_key(const Atlas& atlas, std::size_t frame) {
    if (atlas.keys_are_numbers) return std::to_string(frame);
    const std::size_t digits =
        std::max<std::size_t>(4, std::to_string(atlas.frames.size() - 1).size());
    return fmt::format("{}_{:0{}}", to_text(atlas.image.stem()), frame, digits);
}

AtlasJson frame_as_json(const Atlas& atlas, std::size_t frame) {
    const auto start_of = [&atlas](std::size_t number) {
        return std::llround(static_cast<double>(number) * 1000 / atlas.fps);
    };
    const auto& [corner, origin] = atlas.frames[frame];
    AtlasJson json{{"frame", rectangle_as_json(corner, atlas.frame_size)},
                   {"rotated", false},
                   {"trimmed", false},
                   {"spriteSourceSize", rectangle_as_json({0, 0}, atlas.frame_size)},
                   {"sourceSize", size_as_json(atlas.frame_size)},
                   {"duration", start_of(frame + 1) - start_of(frame)}};
    if (origin) {
        const glm::dvec2 share = glm::dvec2(*origin) / glm::dvec2(atlas.frame_size);
        json["anchor"] = {{"x", share.x}, {"y", share.y}};
    }
    return json;
}

// Aseprite's form of an anchor: the pivot of a slice, in whole pixels, with a key where it changes.
AtlasJson origin_slice(const Atlas& atlas) {
    AtlasJson keys = AtlasJson::array();
    for (std::size_t frame = 0; frame < atlas.frames.size(); ++frame) {
        const std::optional<glm::vec2>& origin = atlas.frames[frame].origin;
        if (!origin) continue;
        const AtlasJson pivot{{"x", std::llround(origin->x)}, {"y", std::llround(origin->y)}};
        if (!keys.empty() && keys.back()["pivot"] == pivot) continue;
        keys.push_back({{"frame", frame},
                        {"bounds", rectangle_as_json({0, 0}, atlas.frame_size)},
                        {"pivot", pivot}});
    }
    return {{"name", "origin"}, {"color", "#0000ffff"}, {"keys", keys}};
}

}  // namespace

std::string to_json_text(const Atlas& atlas) {
    const std::string animation = to_text(atlas.image.stem());
    AtlasJson json;
    AtlasJson::object_t frames;
    frames.reserve(atlas.frames.size());
    for (std::size_t frame = 0; frame < atlas.frames.size(); ++frame) {
        // Appended, since inserting by key searches all the keys before.
        frames.emplace_back(frame_key(atlas, frame), frame_as_json(atlas, frame));
        json["animations"][animation].push_back(frames.back().first);
    }
    const AtlasJson tag{{"name", animation},
                        {"from", 0},
                        {"to", atlas.frames.size() - 1},
                        {"direction", "forward"}};
    json["meta"] = {{"app", "Mote"},
                    {"image", to_text(atlas.image.filename())},
                    {"format", "RGBA8888"},
                    {"size", size_as_json(atlas.grid * atlas.frame_size)},
                    {"scale", "1"},
                    {"frameRate", atlas.fps},
                    {"columns", atlas.grid.x},
                    {"rows", atlas.grid.y},
                    {"frameTags", AtlasJson::array({tag})},
                    {"slices", AtlasJson::array({origin_slice(atlas)})}};
    json["frames"] = std::move(frames);
    return json.dump(1, ' ', true, AtlasJson::error_handler_t::replace) + '\n';
}

}  // namespace mote::viewer
