#include "viewer/window/backdrop.hpp"

#include <glm/common.hpp>
#include <glm/gtc/type_precision.hpp>
#include <mote/compiler.hpp>

namespace mote::viewer {
namespace {

Color over_grey(Color color, float grey) {
    const glm::u8vec3 mixed = glm::round(glm::mix(
        glm::vec3(grey), glm::vec3(color.r, color.g, color.b), static_cast<float>(color.a) / 255));
    return {mixed.r, mixed.g, mixed.b, 255};
}

}  // namespace

Status Backdrop::load(const std::filesystem::path& file) {
    Result<Texture> loaded = load_texture(file);
    if (!loaded) return loaded.error();
    image_ = *std::move(loaded);
    kind = Kind::Image;
    return {};
}

void Backdrop::cycle() {
    const Kind last = has_image() ? Kind::Image : Kind::Chequered;
    kind = kind >= last ? Kind::Own : static_cast<Kind>(static_cast<int>(kind) + 1);
}

std::vector<Batch> Backdrop::batches(Scenery& scenery, const Viewpoint& viewpoint,
                                     Color own) const {
    constexpr Color clear{0, 0, 0, 0};
    const Color color = kind == Kind::Own         ? own
                        : kind == Kind::Chequered ? clear
                        : kind == Kind::Light     ? Color{232, 232, 228, 255}
                                                  : Color{38, 40, 46, 255};
    std::vector<Batch> all{scenery.sheet(over_grey(color, 104),
                                         color.a < 255 ? over_grey(color, 144) : clear, viewpoint)};
    if (kind == Kind::Image && image_) all.push_back(scenery.backdrop(*image_, viewpoint));
    return all;
}

}  // namespace mote::viewer
