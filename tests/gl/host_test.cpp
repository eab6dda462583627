// mote::gl as a guest in a game's context.
#include <fmt/format.h>
#include <mote/gl.h>

#include "runtime/gl/filter_text.hpp"
#include "runtime/gl/shaders.hpp"
#include "tests/gl/screen.hpp"

namespace mote::test {
namespace {

const std::string of_every_kind =
    "<BoxEmitter Burst='40' Extent='3' Sprite='Smoke' Size='0.6' Color='Gray'/>"
    "<BoxEmitter Burst='40' Extent='3' Sprite='Glow' Size='0.6' Color='Orange' Blend='Add' "
    "Speed='1'><Trail Sprite='Beam'/></BoxEmitter>"
    "<BoxEmitter Burst='9' Extent='3' Sprite='Ring' Align='Ground' Color='Aqua' Size='1'/>"
    "<BoxEmitter Burst='9' Extent='3' Mesh='Rock' Size='0.5' Opacity='0.7' Color='Peru'/>";

Player with_every_kind(const std::string& more = {}) {
    Player player(deep(of_every_kind + more));
    player.play_to(0.5);
    return player;
}

}  // namespace

TEST_CASE("Drawing neither minds nor changes the game's OpenGL state") {
    Screen screen(128, {Storage::Bytes, GENERATE(false, true)});
    const Player player = with_every_kind(
        "<PointEmitter Burst='1' Mesh='Cube'/><PointEmitter Burst='1' Blend='Subtract'/>"
        "<PointEmitter Burst='1' Size='1' Intensity='4' Distort='0.1' Soft='1' Dissolve='0.2'/>");
    const Camera camera = with_matrices({});
    const Bitmap plain = screen.draw(player.world, camera);
    CHECK(sum_of(plain, &Color::r) > 500);
    screen.renderer.release_textures();
    screen.target.clear({0, 0, 0, 255});

    std::array<GLuint, 5> names{};
    glGenBuffers(1, names.data());
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, names[0]);
    glGenVertexArrays(1, &names[1]);
    glBindVertexArray(names[1]);
    glGenSamplers(1, &names[2]);
    glGenTextures(2, &names[3]);
    for (GLuint unit = 0; unit < 10; ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindSampler(unit, names[2]);
        glBindTexture(GL_TEXTURE_2D, names[3]);
        glBindTexture(GL_TEXTURE_2D_ARRAY, names[4]);
    }
    for (const int setting : {GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS,
                              GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_IMAGES, GL_UNPACK_IMAGE_HEIGHT})
        glPixelStorei(static_cast<GLenum>(setting), 8);
    for (const int feature :
         {GL_CULL_FACE, GL_RASTERIZER_DISCARD, GL_POLYGON_OFFSET_FILL, GL_SAMPLE_ALPHA_TO_COVERAGE})
        glEnable(static_cast<GLenum>(feature));
    glCullFace(GL_FRONT_AND_BACK);
    glDepthFunc(GL_NEVER);
    glDepthMask(GL_FALSE);
    glBlendFuncSeparate(GL_DST_ALPHA, GL_SRC_COLOR, GL_ZERO, GL_DST_COLOR);
    glBlendEquationSeparate(GL_MAX, GL_FUNC_SUBTRACT);
    const std::vector<int> before = opengl_state();
    REQUIRE(before.front() == GL_NO_ERROR);
    CHECK((screen.add(player.world, camera).pixels == plain.pixels));
    CHECK(opengl_state() == before);
}

TEST_CASE("Sprites, strips and meshes of any texture share a call, and keep their order") {
    Screen screen(128);
    const Player player = with_every_kind();
    const Bitmap together = screen.draw(player.world);
    CHECK(screen.renderer.take_traffic().calls == 1);

    DrawList list;
    player.world.collect(list, screen.options_for({}));
    screen.target.clear({0, 0, 0, 255});
    for (const Batch& batch : list.batches()) {
        for (std::size_t i = 0; i < batch.size; ++i)
            screen.renderer.draw(std::array{batch.slice(i, 1)});
    }
    CHECK(screen.renderer.take_traffic().calls == list.sprite_count());
    CHECK(std::ranges::equal(screen.picture().pixels, together.pixels,
                             [](Color a, Color b) { return is_close(a, b, 1); }));
}

TEST_CASE("More sizes of texture than a call can hold are still drawn in order") {
    const Folder folder;
    std::string emitters;
    for (int i = 0; i < 9; ++i) {
        const int width = 600 + i;
        folder.write(fmt::format("{}.png", i),
                     Bitmap{width, 1,
                            std::vector<Color>(static_cast<std::size_t>(width),
                                               {static_cast<std::uint8_t>(20 * i), 9, 9})});
        emitters +=
            fmt::format("<PointEmitter Burst='1' Texture='{}.png' Size='{}'/>", i, 100 - 10 * i);
    }
    Screen screen(128);
    const Bitmap picture = screen.draw(Player(compile_in(folder, emitters)).world);
    for (int i = 0; i < 9; ++i) CHECK(picture.at(16 + 5 * i, 64).r == 20 * i);
    CHECK(screen.renderer.take_traffic().calls == 3);
}

TEST_CASE("A long run is uploaded as it is, with one value for what does not vary") {
    Screen screen(64);
    screen.draw(
        Player(compile(in_system("<BoxEmitter Burst='5000' Extent='50' Size='1..2'/>"))).world);
    CHECK(screen.renderer.take_traffic().bytes ==
          5000 * 3 * sizeof(float) + sizeof(gl::PartRecord));
}

TEST_CASE("Split screen is two draws") {
    Screen screen(128);
    const Player player(deep("<PointEmitter Burst='1' X='1' Sprite='Square' Size='0.5'/>"));
    for (const int half : {0, 1}) {
        glViewport(64 * half, 0, 64, 128);
        REQUIRE(screen.renderer.draw(
            player.world, {.position = {0, 0, half == 0 ? 4 : -4}, .field_of_view = 90}));
    }
    // At a distance of 4, a unit is 16 pixels.
    const Bitmap picture = screen.picture();
    CHECK(picture.at(32 + 16, 64).r == 255);
    CHECK(picture.at(96 - 16, 64).r == 255);
    CHECK(sum_of(picture, &Color::r) == near(2 * 8 * 8, 0.5));
}

TEST_CASE("A missing or lost context and an image beyond the driver's limit are errors") {
    const Player player = with_every_kind();
    gl::Renderer renderer(viewer::Offscreen::find_function);
    CHECK(contains(renderer.draw(player.world).error().message, "no OpenGL context"));
    CHECK(contains(
        gl::Renderer([](const char*) { return gl::Function(); }).draw(player.world).error().message,
        "OpenGL has no gl"));
    {
        const Screen first(32);
        REQUIRE(renderer.prepare(deep(of_every_kind)));
        REQUIRE(renderer.draw(player.world));
        const Status refused =
            renderer.replace_texture("Glow", make_texture(40'000, 1, std::vector<Color>(40'000)));
        CHECK(contains(refused.error().message, "40000 x 1"));
    }
    const Screen second(32);
    CHECK(renderer.draw(player.world).error().code == ErrorCode::Graphics);
    renderer.forget_context();
    REQUIRE(renderer.draw(player.world));
    CHECK(sum_of(second.picture(), &Color::r) > 20);
    renderer.forget_context();
}

TEST_CASE("The C API draws what the C++ one does") {
    Screen screen(64);
    const Compilation compiled = compile_source(in_system(of_every_kind, "Dimensions='3'"));
    const Camera camera = with_matrices({{1, 2, 5}});
    World own;
    own.spawn(*Effect::from_bytes(compiled.bytes), {.seed = 7});
    own.update(0.5);
    const Bitmap expected = screen.draw(own, camera);

    mote_effect* effect =
        mote_effect_from_bytes(compiled.bytes.data(), compiled.bytes.size(), nullptr);
    mote_world* world = mote_world_create(nullptr, nullptr);
    mote_draw_list* list = mote_draw_list_create(nullptr);
    mote_gl_renderer* renderer = mote_gl_create([](const char* name) {
        return reinterpret_cast<void*>(viewer::Offscreen::find_function(name));
    });
    mote_spawn_options spawn;
    mote_spawn_options_init(&spawn, sizeof spawn);
    spawn.has_seed = true;
    spawn.seed = 7;
    mote_world_spawn(world, effect, &spawn);
    mote_world_update(world, 0.5);
    mote_collect_options options;
    mote_collect_options_init(&options, sizeof options);
    options.view_matrix = &camera.matrices->view[0].x;
    options.projection_matrix = &camera.matrices->projection[0].x;
    options.form = MOTE_NATIVE;
    REQUIRE(mote_world_collect(world, list, &options) == MOTE_OK);
    screen.target.clear({0, 0, 0, 255});
    CHECK(mote_gl_draw(renderer, list, nullptr) == MOTE_OK);
    CHECK((screen.picture().pixels == expected.pixels));
    CHECK(mote_gl_take_traffic(renderer).calls == 1);

    mote_batch mixed;
    mote_batch part;
    REQUIRE(mote_draw_list_batch(list, 0, &mixed, sizeof mixed));
    REQUIRE(mote_batch_part(&mixed, mixed.picks[0].part, &part, sizeof part));
    CHECK(mixed.picks[0].item < part.size);
    CHECK(!mote_batch_part(&mixed, mixed.part_count, &part, sizeof part));

    const auto picture_of_batch = [&] {
        mote_gl_draw_options drawing;
        mote_gl_draw_options_init(&drawing, sizeof drawing);
        screen.target.clear({0, 0, 0, 255});
        CHECK(mote_gl_draw_batch(renderer, &mixed, &drawing) == MOTE_OK);
        return screen.picture().pixels;
    };
    const mote_color clear{0, 0, 0, 0};
    CHECK(mote_gl_replace_texture(renderer, part.texture.name, 1, 1, &clear) == MOTE_OK);
    CHECK((picture_of_batch() != expected.pixels));
    mote_gl_restore_texture(renderer, part.texture.name);
    mote_gl_release_textures(renderer);
    mote_gl_forget_context(renderer);
    CHECK(mote_gl_simulate(renderer, world, 7) == MOTE_INVALID_ARGUMENT);
    CHECK(mote_gl_simulate(renderer, world, MOTE_GPU_WHEREVER_POSSIBLE) == MOTE_OK);
    mote_world_update(world, 0.01);
    CHECK(mote_world_gpu_particle_count(world) > 0);
    CHECK(mote_world_simulator_status(world) == MOTE_OK);
    mote_gl_forget_context(renderer);
    CHECK(mote_world_simulator_status(world) == MOTE_GRAPHICS);
    CHECK(mote_world_gpu_particle_count(world) == 0);
    CHECK(mote_gl_prepare(renderer, effect) == MOTE_OK);
    CHECK((picture_of_batch() == expected.pixels));
    CHECK(mote_gl_use_atlas(renderer, part.texture.name, {}) == MOTE_INVALID_ARGUMENT);
    CHECK(mote_gl_draw(renderer, nullptr, nullptr) == MOTE_INVALID_ARGUMENT);
    CHECK(contains(mote_gl_error(renderer)->message, "draw list"));
    mote_gl_destroy(renderer);
    mote_draw_list_destroy(list);
    mote_world_destroy(world);
    mote_effect_destroy(effect);
}

TEST_CASE("Every shader passes glslang in both dialects", "[slow]") {
    const Folder folder;
    for (const gl::Dialect dialect : {gl::Dialect::Desktop, gl::Dialect::Embedded}) {
        for (unsigned features = 1; features < gl::Features::count; ++features) {
            const std::string name = fmt::format("{}-{}", static_cast<int>(dialect), features);
            folder.write(name + ".vert", gl::vertex_shader(dialect, features, 11));
            folder.write(name + ".frag", gl::fragment_shader(dialect, features));
        }
    }
    for (const gl::Dialect dialect : {gl::Dialect::Desktop, gl::Dialect::Embedded}) {
        std::size_t count = 0;
        const std::string head = gl::version_line(dialect);
        folder.write(fmt::format("{}-filter.vert", static_cast<int>(dialect)),
                     head + gl::filter_vertex_text);
        folder.write(fmt::format("{}-filter.frag", static_cast<int>(dialect)),
                     head + gl::filter_fragment_text);
        for (const auto& [file, effect] : gallery()) {
            for (const Effect::Look& look : effect.looks()) {
                if (look.pixels == nullptr) continue;
                const std::string name =
                    fmt::format("{}-stage-{}", static_cast<int>(dialect), ++count);
                const unsigned features =
                    gl::Features::count - 1 -
                    (count % 2 == 0 ? gl::Features::of(Primitive::Strips) : 0);
                folder.write(name + ".vert", gl::vertex_shader(dialect, features, 11, look.pixels));
                folder.write(name + ".frag", gl::fragment_shader(dialect, features, look.pixels));
            }
        }
        CHECK(count > 10);
    }
    const Outcome checked = folder.run(
        "glslangValidator *.vert *.frag && glslangValidator -l 0-63.* && glslangValidator -l "
        "1-63.*");
    INFO(checked.out << checked.err);
    CHECK(checked.status == 0);
}

}  // namespace mote::test
