// The instanced path draws what the vertex arrays do, and disturbs nothing.
#include <SFML/Graphics/RectangleShape.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Shader.hpp>
#include <glm/gtc/quaternion.hpp>
#include <random>

#include "runtime/sfml/opengl.hpp"
#include "tests/sfml/canvas.hpp"
#include "tests/support/files.hpp"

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

// Draws `what` both ways, and returns what instancing sent. The paths round a corner differently,
// so now and then an edge falls on the other side of a pixel's centre.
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
    CHECK(count_differences(expected, canvas.picture(), 2) <= 16);
    return instanced.take_traffic();
}

std::vector<GLuint> opengl_state() {
    const sfml::OpenGl gl;
    std::vector<GLuint> state;
    for (const int name : {GL_CURRENT_PROGRAM, GL_VERTEX_ARRAY_BINDING, GL_ARRAY_BUFFER_BINDING,
                           GL_ELEMENT_ARRAY_BUFFER_BINDING, GL_DRAW_FRAMEBUFFER_BINDING,
                           GL_ACTIVE_TEXTURE, GL_CULL_FACE, GL_DEPTH_TEST, GL_SCISSOR_TEST}) {
        state.push_back(gl.bound(static_cast<GLenum>(name)));
    }
    state.push_back(reinterpret_cast<PFNGLGETERRORPROC>(sf::Context::getFunction("glGetError"))());
    return state;
}

}  // namespace

TEST_CASE("Instancing: each primitive, blend and flipbook gives the vertex arrays' pixels") {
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
            check_both_paths(canvas, scatter.batch, sf::Transform().rotate(10));
        CHECK(traffic.instanced_calls == 1);
        CHECK(traffic.vertex_array_calls == 0);
    }
}

TEST_CASE("Instancing: the gallery looks the same both ways", "[slow]") {
    Canvas canvas(128, {60, 90, 120});
    for (const fs::path& file : files_in(project_folder() / "effects", ".xml")) {
        CAPTURE(file);
        const Effect effect = load(file);
        Player player(effect);
        while (player.world.particle_count() < 20 && player.world.time(player.handle) < 5)
            player.world.update(0.25);
        player.world.update(0.1);
        const std::optional<Box> box = player.world.bounds(player.handle);
        if (!box) continue;  // it waits for a game
        const glm::vec3 centre = (box->min + box->max) / 2.0F;
        const glm::vec3 size = box->max - box->min;
        canvas.target.setView(sf::View({centre.x, centre.y}, {size.x / 2, size.y / 2}));
        check_both_paths(canvas, player.world,
                         Camera{centre + glm::vec3(0, 0.3, 0.6) * glm::length(size), centre});
    }
}

TEST_CASE("Instancing: a stream is uploaded once, and one that is constant as one value") {
    Canvas canvas(128);
    Scatter scatter(Primitive::Sprites, 1000);
    scatter.batch.height = scatter.batch.width;
    scatter.batch.rotation.stride = scatter.batch.frame.stride = 0;
    check_both_paths(canvas, scatter.batch);

    sfml::Renderer renderer;
    renderer.draw(canvas.target, scatter.batch);
    renderer.take_traffic();
    renderer.draw(canvas.target, scatter.batch);
    CHECK(renderer.take_traffic().bytes == (1000 * 4 + 2) * sizeof(float));
    renderer.draw(canvas.target, scatter.batch.slice(0, 10));
    CHECK(renderer.take_traffic().vertex_array_calls == 1);
}

TEST_CASE("Instancing: batches stay right while its buffers fill, grow and are reused") {
    Canvas canvas(128);
    // Up to 2 MB each, of which only the last few items have a size.
    Scatter scatter(Primitive::Sprites, 80'000);
    std::vector<float> widths(80'000);
    std::fill(widths.end() - 10, widths.end(), 20);
    scatter.batch.width.data = widths.data();
    const auto draw_all = [&](sfml::Renderer renderer) {
        canvas.clear();
        float shift = -30;
        for (const std::size_t size : {30'000U, 9U, 30'000U, 30'000U, 20U, 30'000U, 80'000U, 5U}) {
            renderer.draw(canvas.target, scatter.batch.slice(80'000 - size, size),
                          sf::Transform().translate(shift += 7, 0));
        }
        return canvas.picture();
    };
    CHECK(count_differences(draw_all(sfml::Renderer(always_instanced)),
                            draw_all(sfml::Renderer(never_instanced)), 2) <= 16);
}

TEST_CASE("Instancing: a mesh whose faces need sorting goes as vertex arrays, whatever its size") {
    Canvas canvas(128);
    Scatter scatter(Primitive::Meshes, 2);
    scatter.mesh.convex = false;
    for (int doubling = 0; doubling < 10; ++doubling) {
        const std::vector<glm::vec3> corners = scatter.mesh.corners;
        scatter.mesh.corners.insert(scatter.mesh.corners.end(), corners.begin(), corners.end());
    }
    const sfml::Traffic traffic = check_both_paths(canvas, scatter.batch);
    CHECK(traffic.instanced_calls == 0);
    CHECK(traffic.bytes == 2 * 24 * 1024 * sizeof(Vertex));
}

TEST_CASE("Instancing: the game's own drawing before and after is unharmed") {
    const Primitive primitive = GENERATE(Primitive::Sprites, Primitive::Quads, Primitive::Meshes);
    Canvas canvas(128, {60, 90, 120});
    Scatter scatter(primitive, 20);
    scatter.batch.material.blend.mode = BlendMode::Subtract;
    sf::Texture texture;
    REQUIRE(texture.loadFromImage(blocks(2, 2, {red, lime, {0, 0, 255, 128}, white})));
    sf::Shader shader;
    REQUIRE(shader.loadFromMemory("void main() { gl_FragColor = vec4(1, 0, 1, 0.5); }",
                                  sf::Shader::Fragment));
    sf::RectangleShape plain({14, 14});
    sf::RectangleShape textured = plain;
    textured.setTexture(&texture);
    const std::array<sf::Vertex, 3> few{sf::Vector2f(0, 0), sf::Vector2f(14, 0),
                                        sf::Vector2f(0, 14)};

    // SFML skips a state that it believes to be set, so each kind of draw follows itself. The
    // particles are moved off the canvas.
    const auto draw_game = [&](const std::function<void()>& between) {
        canvas.clear();
        for (int i = 0; i < 8; ++i) {
            sf::RenderStates states(sf::Transform().translate(16.0F * static_cast<float>(i), 20));
            if (i / 2 == 3) states.shader = &shader;
            if (i / 2 == 1) canvas.target.draw(few.data(), few.size(), sf::Triangles, states);
            if (i / 2 != 1) canvas.target.draw(i / 2 == 0 ? textured : plain, states);
            between();
        }
        return canvas.picture();
    };
    sfml::Renderer renderer(always_instanced);
    const sf::Image with_particles = draw_game([&] {
        const std::vector<GLuint> before = opengl_state();
        renderer.draw(canvas.target, scatter.batch, sf::Transform().translate(500, 0));
        CHECK(opengl_state() == before);
    });
    CHECK(renderer.take_traffic().instanced_calls == 8);
    CHECK(count_differences(with_particles, draw_game([] {}), 0) == 0);
}

TEST_CASE("Instancing: one renderer serves windows with contexts of their own, and outlives them") {
    Canvas canvas(128);
    const Scatter scatter(Primitive::Sprites, 40);
    sfml::Renderer renderer(always_instanced);
    for (int i = 0; i < 2; ++i) {
        sf::RenderWindow window(sf::VideoMode(128, 128), "", sf::Style::None);
        window.clear();
        canvas.clear();
        renderer.draw(window, scatter.batch);
        sf::Texture shot;
        REQUIRE(shot.create(128, 128));
        shot.update(window);
        renderer.draw(canvas.target, scatter.batch);
        CHECK(count_differences(shot.copyToImage(), canvas.picture(), 2) <= 16);
    }
    CHECK(renderer.take_traffic().instanced_calls == 4);
}

TEST_CASE("OpenGL 2.1 gets vertex arrays", "[.old-opengl]") {
    Canvas canvas(128);
    const Scatter scatter(Primitive::Sprites, 60);
    const sfml::Traffic traffic = check_both_paths(canvas, scatter.batch);
    CHECK(traffic.instanced_calls == 0);
    CHECK(traffic.vertex_array_calls == 1);
}

}  // namespace mote::test
