#include "viewer/window/backdrop.hpp"

#include <SFML/Graphics/RectangleShape.hpp>
#include <SFML/Graphics/Sprite.hpp>
#include <SFML/System/Err.hpp>
#include <algorithm>

namespace mote::viewer {
namespace {

void fill_stage(sf::RenderTarget& target, glm::vec2 size, Color color) {
    sf::RectangleShape sheet({size.x, size.y});
    sheet.setFillColor(sf::Color(color.r, color.g, color.b, color.a));
    target.draw(sheet);
}

void draw_chequer(sf::RenderTarget& target, glm::vec2 size) {
    constexpr int side = 16;
    fill_stage(target, size, {104, 104, 104, 255});
    std::vector<sf::Vertex> vertices;
    for (int row = 0; row * side < static_cast<int>(size.y); ++row) {
        for (int column = row % 2; column * side < static_cast<int>(size.x); column += 2) {
            for (const int corner : {0, 1, 2, 2, 1, 3}) {
                const glm::vec2 place = glm::ivec2(column + corner % 2, row + corner / 2) * side;
                sf::Vertex& vertex = vertices.emplace_back();
                vertex.position = {place.x, place.y};
                vertex.color = sf::Color(144, 144, 144);
            }
        }
    }
    target.draw(vertices.data(), vertices.size(), sf::PrimitiveType::Triangles);
}

}  // namespace

Status Backdrop::load(const std::filesystem::path& file) {
    const auto refusal = [&file](const char* cause) {
        return Error{ErrorCode::Unreadable, "cannot show '" + file.string() + "': " + cause};
    };
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored)) return refusal("there is no such file");
    sf::Texture loaded;
    // SFML would say it on the terminal too, in words of its own.
    std::streambuf* const terminal = sf::err().rdbuf(nullptr);
    const bool is_loaded = loaded.loadFromFile(file.string());
    sf::err().rdbuf(terminal);
    if (!is_loaded)
        return refusal("it is not a PNG, JPEG or BMP of a size that this display takes");
    loaded.setSmooth(true);
    image_.swap(loaded);
    kind = Kind::Image;
    return {};
}

void Backdrop::cycle() {
    const Kind last = has_image() ? Kind::Image : Kind::Chequered;
    kind = kind >= last ? Kind::Own : static_cast<Kind>(static_cast<int>(kind) + 1);
}

void Backdrop::draw(sf::RenderTarget& target, const Viewpoint& viewpoint, Color own) const {
    const glm::vec2 size = viewpoint.picture();
    if (kind == Kind::Chequered || (kind == Kind::Own && own.a < 255)) draw_chequer(target, size);
    if (kind == Kind::Own) fill_stage(target, size, own);
    if (kind == Kind::Light) fill_stage(target, size, {232, 232, 228, 255});
    if (kind == Kind::Dark || kind == Kind::Image) fill_stage(target, size, {38, 40, 46, 255});
    if (kind == Kind::Image && has_image()) draw_image(target, viewpoint);
}

void Backdrop::draw_image(sf::RenderTarget& target, const Viewpoint& viewpoint) const {
    const glm::vec2 texels(image_.getSize().x, image_.getSize().y);
    const glm::vec2 cover = viewpoint.picture() / texels;
    const bool is_flat = viewpoint.region() != nullptr;
    const glm::vec2 centre =
        is_flat ? *viewpoint.to_pixel(glm::vec3(0)) : viewpoint.picture() / 2.0F;
    const float scale = is_flat ? 1 / viewpoint.units_per_pixel() : std::max(cover.x, cover.y);
    sf::Sprite sprite(image_);
    sprite.setOrigin({texels.x / 2, texels.y / 2});
    sprite.setPosition({centre.x, centre.y});
    sprite.setScale({scale, scale});
    target.draw(sprite);
}

}  // namespace mote::viewer
