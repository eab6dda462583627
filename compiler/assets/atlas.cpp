#include "compiler/assets/atlas.hpp"

#include <fmt/format.h>

#include <mote/diagnostic.hpp>
#include <nlohmann/json.hpp>

#include "compiler/assets/json_limits.hpp"
#include "lang/text/diagnostics.hpp"
#include "runtime/graph/graph.hpp"

namespace mote::compiler {
namespace {

// Frames that are listed by name play in the file's order.
using AtlasJson = nlohmann::ordered_json;

class AtlasReader {
public:
    Result<Atlas> read(const AtlasJson& root) && {
        try {
            read_sheet(root);
        } catch (const AtlasJson::exception& failure) {
            const std::string_view what = failure.what();
            refuse(what.substr(what.find("] ") + 2));
        }
        if (!fault_.empty()) return Error{ErrorCode::Damaged, fault_};
        return std::move(atlas_);
    }

private:
    void read_sheet(const AtlasJson& root) {
        // Phaser's form has a list of sheets.
        const bool is_listed = root.contains("textures");
        if (is_listed && root["textures"].size() != 1)
            return refuse("its frames must lie on one sheet");
        const AtlasJson& sheet = is_listed ? root["textures"].at(0) : root;
        if (!sheet.contains("frames") || sheet["frames"].empty())
            return refuse("it has no frames; is it from TexturePacker or Aseprite?");
        if (sheet["frames"].size() > most_atlas_frames)
            return refuse(fmt::format("it has more than {} frames", most_atlas_frames));
        const AtlasJson meta = root.value("meta", AtlasJson::object());
        atlas_.image = (is_listed ? sheet : meta).value("image", "");
        for (const auto& entry : sheet["frames"].items()) read_frame(entry.key(), entry.value());
        for (const AtlasJson& tag : meta.value("frameTags", AtlasJson::array())) read_tag(tag);
        const AtlasJson animations = root.value("animations", AtlasJson::object());
        for (const auto& entry : animations.items()) read_animation(entry.key(), entry.value());
    }

    void read_frame(const std::string& key, const AtlasJson& json) {
        place_ = "the frame " + lang::quoted(key);
        Atlas::Frame frame{
            json.value("filename", key),
            {pair(json.at("frame"), "x", "y", 0), pair(json.at("frame"), "w", "h", 1)}};
        place_ = "the frame " + lang::quoted(frame.name);
        frame.place.is_turned = json.value("rotated", false);
        if (json.contains("sourceSize")) frame.place.whole = pair(json["sourceSize"], "w", "h", 1);
        if (json.contains("spriteSourceSize"))
            frame.place.offset = pair(json["spriteSourceSize"], "x", "y", 0);
        frame.seconds = json.value("duration", 0.0) / 1000;
        if (frame.seconds < 0 || frame.seconds > 1e6) refuse("its duration is out of range");
        by_name_.emplace(frame.name, atlas_.frames.size());
        atlas_.frames.push_back(std::move(frame));
    }

    void read_tag(const AtlasJson& tag) {
        place_ = "a tag";
        const std::string name = tag.at("name");
        place_ = "the tag " + lang::quoted(name);
        const glm::ivec2 ends = pair(tag, "from", "to", 0);
        if (ends.x > ends.y || ends.y >= std::ssize(atlas_.frames))
            return refuse("it names frames that do not exist");
        std::vector<std::size_t> order;
        for (int i = ends.x; i <= ends.y; ++i) order.push_back(static_cast<std::size_t>(i));
        const std::string direction = tag.value("direction", "forward");
        if (direction.ends_with("reverse")) std::ranges::reverse(order);
        for (std::size_t i = order.size() - 1; direction.starts_with("pingpong") && i > 1; --i)
            order.push_back(std::size_t{order[i - 1]});
        atlas_.animations.emplace(name, std::move(order));
    }

    void read_animation(const std::string& name, const AtlasJson& frames) {
        place_ = "the animation " + lang::quoted(name);
        if (frames.empty()) return refuse("it has no frames");
        for (const AtlasJson& frame : frames) {
            const auto found = by_name_.find(frame.get<std::string>());
            if (found == by_name_.end())
                return refuse("there is no frame " + lang::quoted(frame.get<std::string>()));
            atlas_.animations[name].push_back(found->second);
        }
    }

    glm::ivec2 pair(const AtlasJson& json, const char* first, const char* second, int least) {
        const auto whole = [&](const char* key) {
            const double number = json.at(key);
            if (number >= least && number <= graph::limits::texture_side &&
                number == std::floor(number))
                return static_cast<int>(number);
            refuse(fmt::format("{} must be a whole number from {} to {}", key, least,
                               graph::limits::texture_side));
            return least;
        };
        return {whole(first), whole(second)};
    }

    void refuse(std::string_view cause) {
        if (fault_.empty())
            fault_ = place_.empty() ? cause : fmt::format("in {}, {}", place_, cause);
    }

    Atlas atlas_;
    std::map<std::string, std::size_t> by_name_;
    std::string place_, fault_;
};

}  // namespace

Result<Atlas> decode_atlas(std::string_view text) {
    if (const Status fits = check_json_size(text, 24 * most_atlas_frames); !fits)
        return fits.error();
    try {
        return AtlasReader().read(AtlasJson::parse(text, nullptr, true, true));
    } catch (const AtlasJson::exception& failure) {
        const std::string_view what = failure.what();
        return Error{ErrorCode::Damaged,
                     fmt::format("it is not JSON in UTF-8: {}",
                                 printable(what.substr(what.find("] ") + 2, 160)))};
    }
}

}  // namespace mote::compiler
