// The OpenGL path draws what the vertex arrays do, and disturbs nothing.
#include <SFML/Graphics/RectangleShape.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Shader.hpp>
#include <glm/gtc/quaternion.hpp>
#include <random>

#include "tests/sfml/canvas.hpp"
#include "tests/support/opengl.hpp"

namespace mote::test {
namespace {

// Random items of any primitive, over a canvas of 128.
class Scatter {
public:
    Scatter(Primitive primitive, std::size_t count) {
        for (std::uint8_t y = 0; y < 32; ++y) {
            for (std::uint8_t x = 0; x < 48; ++x) {
                const Color texel = premultiplied(
                    {static_cast<std::uint8_t>(5 * x), static_cast<std::uint8_t>(8 * y), 200, 220});
                texture_.pixels.insert(texture_.pixels.end(), {texel.r, texel.g, texel.b, texel.a});
            }
        }
        for (std::size_t i = 0; i < count; ++i) add_item();
        const auto stream = [this](std::size_t i) { return Stream<float>{floats_[i].data(), 1}; };
        batch = {.texture = &texture_,
                 .material = {},
                 .size = count,
                 .x = stream(0),
                 .y = stream(1),
                 .width = stream(2),
                 .height = stream(3),
                 .rotation = stream(4),
                 .frame = stream(5),
                 .color = {colors_.data(), 1},
                 .primitive = primitive,
                 .quads = quads_.data(),
                 .mesh = &mesh,
                 .orientation = {stream(6), stream(7), stream(8), stream(9)}};
    }

    Batch batch;
    Mesh mesh = octahedron();

private:
    static Mesh octahedron() {
        Mesh shape{1, {}, true};
        for (int octant = 0; octant < 8; ++octant) {
            const glm::vec3 tip(0.5 - (octant & 1), 0.5 - (octant >> 1 & 1), 0.5 - (octant >> 2));
            std::array<glm::vec3, 3> face{{{tip.x, 0, 0}, {0, tip.y, 0}, {0, 0, tip.z}}};
            if (tip.x * tip.y * tip.z < 0) std::swap(face[1], face[2]);
            shape.corners.insert(shape.corners.end(), face.begin(), face.end());
        }
        return shape;
    }

    float draw(float low, float high) { return std::uniform_real_distribution(low, high)(random_); }
    Color draw_color() { return std::bit_cast<Color>(static_cast<std::uint32_t>(random_())); }

    void add_item() {
        const glm::quat turn(glm::vec3(draw(0, 7), draw(0, 7), draw(0, 7)));
        const std::array values{draw(0, 128),
                                draw(0, 128),
                                draw(4, 30),
                                draw(4, 30),
                                draw(-2000, 2000),
                                std::floor(draw(-1, 8)),
                                turn.x,
                                turn.y,
                                turn.z,
                                turn.w};
        for (std::size_t i = 0; i < values.size(); ++i) floats_[i].push_back(values[i]);
        colors_.push_back(std::bit_cast<std::uint32_t>(draw_color()));
        for (Vertex& corner : quads_.emplace_back()) {
            corner = {values[0] + draw(-15, 15), values[1] + draw(-15, 15),
                      premultiplied(draw_color()), draw(0, 48), draw(0, 32)};
        }
    }

    std::mt19937 random_{1};
    Texture texture_{1, 48, 32, {}};
    std::array<std::vector<float>, 10> floats_;
    std::vector<std::uint32_t> colors_;
    std::vector<Quad> quads_;
};

sf::Image shrunk(const sf::Image& image) {
    constexpr unsigned side = 8;
    const sf::Vector2u size = image.getSize() / side;
    std::vector<Color> means;
    for (unsigned block = 0; block < size.x * size.y; ++block) {
        const glm::uvec2 place(block % size.x, block / size.x);
        glm::uvec3 sum(0);
        for (unsigned i = 0; i < side * side; ++i) {
            const sf::Color pixel =
                pixel_at(image, place.x * side + i % side, place.y * side + i / side);
            sum += glm::uvec3(pixel.r, pixel.g, pixel.b);
        }
        const glm::u8vec3 mean(sum / (side * side));
        means.push_back({mean.r, mean.g, mean.b, 255});
    }
    return image_of(size.x, size.y, means);
}

// Draws `what` both ways, and returns what the OpenGL path sent. That smooths sprites' edges, so
// pixels are compared in blocks.
template <class... What>
sfml::Traffic check_both_paths(Canvas& canvas, const What&... what) {
    const sf::Image empty = (canvas.clear(), canvas.picture());
    sfml::Renderer plain(never_instanced);
    plain.draw(canvas.target, what...);
    const sf::Image expected = canvas.picture();
    CHECK(plain.take_traffic().instanced_calls == 0);
    CHECK(count_differences(expected, empty, 2) > 20);

    canvas.clear();
    sfml::Renderer instanced(always_instanced);
    instanced.draw(canvas.target, what...);
    CHECK(count_differences(shrunk(expected), shrunk(canvas.picture()), 12) == 0);
    return instanced.take_traffic();
}

}  // namespace

TEST_CASE("SFML: each primitive, blend and flipbook gives the vertex arrays' pixels",
          "[.display]") {
    const Primitive primitive = GENERATE(Primitive::Sprites, Primitive::Quads, Primitive::Meshes);
    Canvas canvas(128, {60, 90, 120});
    canvas.target.setView(sf::View({60, 70}, {150, -140}));
    Scatter scatter(primitive, 60);
    using enum BlendMode;
    for (const Material& material : std::initializer_list<Material>{
             {{Alpha}},
             {{Add}, Filter::Smooth, 3, 2},
             {{Multiply}, Filter::Smooth, 3, 2, true, false},
             {{Screen}, Filter::Smooth, 1, 2, false, true},
             {{Subtract}, Filter::Smooth, 2, 1, true, true},
             {{Factors, BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha}}}) {
        CAPTURE(primitive, material.blend.mode);
        scatter.batch.material = material;
        const sfml::Traffic traffic =
            check_both_paths(canvas, scatter.batch, sf::Transform().rotate(angle_of(10)));
        CHECK(traffic.instanced_calls == 1);
        CHECK(traffic.vertex_array_calls == 0);
    }
}

TEST_CASE("SFML: the game's own drawing before and after is unharmed", "[.display]") {
    const Primitive primitive = GENERATE(Primitive::Sprites, Primitive::Quads, Primitive::Meshes);
    Canvas canvas(128, {60, 90, 120});
    Scatter scatter(primitive, 20);
    scatter.batch.material.blend.mode = BlendMode::Subtract;
    sf::Texture texture;
    REQUIRE(texture.loadFromImage(blocks(2, 2, {red, lime, {0, 0, 255, 128}, white})));
    sf::Shader shader;
    REQUIRE(shader.loadFromMemory("void main() { gl_FragColor = vec4(1, 0, 1, 0.5); }",
                                  sf::Shader::Type::Fragment));
    sf::RectangleShape plain({14, 14});
    sf::RectangleShape textured = plain;
    textured.setTexture(&texture);
    std::array<sf::Vertex, 3> few{};
    few[1].position.x = few[2].position.y = 14;
    const auto draw_game = [&](const std::function<void()>& between) {
        canvas.clear();
        for (int i = 0; i < 8; ++i) {
            sf::RenderStates states(sf::Transform().translate({16.0F * static_cast<float>(i), 20}));
            if (i / 2 == 3) states.shader = &shader;
            if (i / 2 == 1)
                canvas.target.draw(few.data(), few.size(), sf::PrimitiveType::Triangles, states);
            if (i / 2 != 1) canvas.target.draw(i / 2 == 0 ? textured : plain, states);
            between();
        }
        return canvas.picture();
    };
    sfml::Renderer renderer(always_instanced);
    const sf::Image with_particles = draw_game([&] {
        const std::vector<int> before = opengl_state(false);
        renderer.draw(canvas.target, scatter.batch, sf::Transform().translate({500, 0}));
        CHECK(opengl_state(false) == before);
    });
    CHECK(renderer.take_traffic().instanced_calls == 8);
    CHECK(count_differences(with_particles, draw_game([] {}), 0) == 0);
}

TEST_CASE("SFML: one renderer serves windows with contexts of their own, and outlives them",
          "[.display]") {
    Canvas canvas(128);
    const Scatter scatter(Primitive::Sprites, 40);
    sfml::Renderer renderer(always_instanced);
    for (int i = 0; i < 2; ++i) {
        sf::RenderWindow window(sfml::video_mode(128, 128), "", sf::Style::None);
        window.clear();
        canvas.clear();
        renderer.draw(window, scatter.batch);
        sf::Texture shot;
        REQUIRE(sfml::resize(shot, 128, 128));
        shot.update(window);
        renderer.draw(canvas.target, scatter.batch);
        CHECK(count_differences(shot.copyToImage(), canvas.picture(), 2) <= 16);
    }
    CHECK(renderer.take_traffic().instanced_calls == 4);
}

TEST_CASE("SFML: a window that encodes to sRGB shows the same colours", "[.display]") {
    const NeedsDisplay display;
    sf::ContextSettings settings;
    settings.sRgbCapable = true;
    sf::RenderWindow window;
    sfml::open(window, sfml::video_mode(64, 64), "", settings);
    REQUIRE(window.getSettings().sRgbCapable);
    World world;
    world.spawn(
        compile(in_system("<PointEmitter Burst='1' Sprite='Square' Size='200' Color='#804020'/>")));
    sfml::Renderer renderer(GENERATE(always_instanced, never_instanced));
    REQUIRE(renderer.draw(window, world));
    Color stored;
    glReadPixels(9, 9, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &stored);
    CHECK(is_close(stored, {0x80, 0x40, 0x20}, 1));
}

TEST_CASE("OpenGL 2.1 gets vertex arrays", "[.old-opengl]") {
    Canvas canvas(128);
    const Scatter scatter(Primitive::Sprites, 60);
    const sfml::Traffic traffic = check_both_paths(canvas, scatter.batch);
    CHECK(traffic.instanced_calls == 0);
    CHECK(traffic.vertex_array_calls == 1);
}

}  // namespace mote::test
