// What mote::gl draws, against geometry and blend formulas that are worked out here.
#include "tests/gl/screen.hpp"

namespace mote::test {
namespace {

constexpr Color pure_red{255, 0, 0}, pure_green{0, 255, 0}, pure_blue{0, 0, 255}, nothing{0, 0, 0};

// Through a pixel's centre, for a camera of 45 degrees and 256 pixels.
glm::dvec3 ray_of(const Camera& camera, int x, int y) {
    const glm::dvec3 ahead = glm::normalize(glm::dvec3(camera.target - camera.position));
    const glm::dvec3 right = glm::normalize(glm::cross(ahead, {0, 1, 0}));
    const double focal = 128 / std::tan(glm::radians(22.5));
    return ahead * focal + right * (x + 0.5 - 128) + glm::cross(right, ahead) * (128 - y - 0.5);
}

// Of the pixels for which `expected(x, y)` gives a colour, how many have another.
template <class Expected>
int count_wrong(const Bitmap& picture, Expected expected) {
    int wrong = 0;
    int judged = 0;
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const std::optional<Color> right = expected(x, y);
            judged += right ? 1 : 0;
            wrong += right && !is_close(picture.at(x, y), *right, 3) ? 1 : 0;
        }
    }
    REQUIRE(judged > 300);
    return wrong;
}

// Each of its rows and columns has 64 texels.
void write_blocks(const Folder& folder, int across, const std::vector<Color>& colors) {
    Bitmap image{64 * across, 64 * static_cast<int>(colors.size()) / across, {}};
    for (int i = 0; i < image.width * image.height; ++i)
        image.pixels.push_back(
            *std::next(colors.begin(), i / image.width / 64 * across + i % image.width / 64));
    folder.write("blocks.png", image);
}

std::vector<glm::dvec3> block_means(const Bitmap& picture) {
    constexpr int side = 8;
    std::vector<glm::dvec3> means(picture.pixels.size() / side / side);
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const Color pixel = picture.at(x, y);
            const int block = y / side * (picture.width / side) + x / side;
            means[static_cast<std::size_t>(block)] +=
                glm::dvec3(pixel.r, pixel.g, pixel.b) / (1.0 * side * side);
        }
    }
    return means;
}

// As a share of all that either has lit.
double difference_of(const Bitmap& a, const Bitmap& b) {
    const std::vector<glm::dvec3> ours = block_means(a);
    const std::vector<glm::dvec3> theirs = block_means(b);
    double apart = 0;
    double lit = 0;
    for (std::size_t i = 0; i < ours.size(); ++i) {
        apart += glm::distance(ours[i], theirs[i]);
        lit += std::max(glm::length(ours[i]), glm::length(theirs[i]));
    }
    REQUIRE(lit > 0);
    return apart / lit;
}

}  // namespace

TEST_CASE("A sprite on the ground is whole near the camera, and textured in perspective") {
    const Folder folder;
    const std::vector<Color> quarters{pure_red, pure_green, pure_blue, {255, 255, 255}};
    write_blocks(folder, 2, quarters);
    const Camera camera{{0, 1, 3}, {0, 0.5, 0}};
    Screen screen;
    const Player textured(compile_in(
        folder,
        "<PointEmitter Burst='1' Align='Ground' Texture='blocks.png' Filter='Nearest' Size='20'/>",
        "Dimensions='3'"));
    CHECK(count_wrong(screen.draw(textured.world, camera), [&](int x, int y) {
              const glm::dvec3 ray = ray_of(camera, x, y);
              const glm::dvec3 hit = glm::dvec3(camera.position) - ray / ray.y;
              const bool is_hit = ray.y < 0 && std::max(std::fabs(hit.x), std::fabs(hit.z)) < 10;
              return std::optional(is_hit ? quarters[(hit.x > 0 ? 1U : 0U) + (hit.z > 0 ? 2U : 0U)]
                                          : nothing);
          }) == 0);
    const Player plain(deep("<PointEmitter Burst='1' Align='Ground' Sprite='Square' Size='20'/>"));
    CHECK(sum_of(screen.draw(plain.world, camera), &Color::r) == 39680);
}

TEST_CASE("A streak and a beam that pass the camera are clipped there") {
    Screen screen;
    const Camera camera{{0, 0, 6}, {0, 0, 0}};
    const std::string emitter = GENERATE(
        "<PointEmitter Burst='1' Position='0.05,-0.05,5.8' Velocity='0,0,10' Sprite='Square' "
        "Size='0.02' Align='Velocity' Stretch='0.2'/>",
        "<LineEmitter From='0.05,-0.05,4.79' To='0.05,-0.05,9' Burst='2' Along='Even' "
        "Size='0.02'><Ribbon Sprite='Square'/></LineEmitter>");
    // Its far end is 1.21 ahead. It is 0.02 wide where it is 0.05 sqrt 2 from the axis.
    const double end = 0.05 * 128 / std::tan(glm::radians(22.5)) / 1.21;
    CHECK(count_wrong(screen.draw(Player(deep(emitter)).world, camera),
                      [end](int x, int y) -> std::optional<Color> {
                          const double along = (x + y + 1 - 256) / 2.0;
                          const double within =
                              std::min((along - end) * std::sqrt(2),
                                       along * 0.2 - std::abs(x - y) / std::sqrt(2));
                          if (std::fabs(within) < 1.5) return std::nullopt;
                          return within > 0 ? Color{255, 255, 255} : nothing;
                      }) == 0);
}

TEST_CASE("The game's depth buffer hides effects pixel by pixel, with any projection") {
    Screen screen;
    const glm::mat4 view = glm::lookAt(glm::vec3(0, 0, 6), {0, 0, 0}, {0, 1, 0});
    const glm::mat4 reverse = glm::scale(glm::mat4(1), {1, 1, -1});
    const glm::mat4 perspective = glm::perspective(glm::radians(45.0F), 1.0F, 0.1F, 50.0F);
    const glm::mat4 parallel = glm::ortho(-2.0F, 2.0F, -2.0F, 2.0F, 0.1F, 50.0F);
    const int kind = GENERATE(range(0, 6));
    CAPTURE(kind);
    const CameraMatrices matrices = std::array{
        CameraMatrices{view, perspective},
        CameraMatrices{view, reverse * perspective},
        CameraMatrices{view, parallel},
        CameraMatrices{view, reverse * parallel},
        CameraMatrices{reverse * view, perspective * reverse},
        CameraMatrices{reverse * view, parallel * reverse, true}}[static_cast<std::size_t>(kind)];
    // A wall at z = 0 fills the picture. The beam goes through it at x = 0.
    const glm::vec4 wall = matrices.projection * matrices.view * glm::vec4(0, 0, 0, 1);
    glClearDepthf(wall.z / wall.w / 2 + 0.5F);
    const Player player(deep(
        "<LineEmitter From='-1,0,1' To='1,0,-1' Burst='2' Along='Even' Size='0.5' "
        "Color='Lime'><Ribbon Sprite='Square'/></LineEmitter>"
        "<PointEmitter Burst='1' Position='0,1,0.02' Sprite='Square' Size='0.5' Color='Red'/>"
        "<PointEmitter Burst='1' Position='0,-1,-0.02' Sprite='Square' Size='0.5' Color='Blue'/>"));
    const Bitmap picture = screen.draw(player.world, {.matrices = matrices});
    CHECK(picture.at(127, 128) == pure_green);
    CHECK(picture.at(128, 128) == nothing);
    CHECK(sum_of(picture, &Color::b) == 0);
    const double side = 0.5 * 128 * matrices.projection[1][1] /
                        (matrices.projection * matrices.view * glm::vec4(0, 0, 0.02, 1)).w;
    CHECK(sum_of(picture, &Color::r) == near(side * side, 2));
}

TEST_CASE("Opaque meshes cut into each other, and are in perspective") {
    Screen screen;
    const Camera camera = with_matrices({{3, 2, 5}, {0, 0, 0}});
    const Player player(
        deep("<PointEmitter Burst='1' Mesh='Cube' ParticleWidth='3' Size='1' Color='Red'/>"
             "<PointEmitter Burst='1' Mesh='Cube' ParticleHeight='3' ParticleWidth='0.6' Size='2' "
             "Color='Lime'/>"));
    const Bitmap picture = screen.draw(player.world, camera);
    int wrong = 0;
    for (int i = 0; i < 256 * 256; ++i) {
        const glm::dvec3 ray = ray_of(camera, i % 256, i / 256);
        const auto distance_to = [&](glm::dvec3 half) {
            const glm::dvec3 middle = -glm::dvec3(camera.position) / ray;
            const glm::dvec3 in = middle - glm::abs(half / ray);
            const glm::dvec3 out = middle + glm::abs(half / ray);
            const double entry = std::max({in.x, in.y, in.z});
            return entry < std::min({out.x, out.y, out.z}) ? entry : 1e9;
        };
        const double to_red = distance_to({1.5, 0.5, 0.5});
        const double to_green = distance_to({0.3, 1.5, 1});
        const Color seen = picture.pixels[static_cast<std::size_t>(i)];
        wrong += (seen.r > 0) != (to_red < to_green) || (seen.g > 0) != (to_green < to_red) ? 1 : 0;
    }
    CHECK(wrong <= 4);  // a pixel's centre may lie on an edge
}

TEST_CASE("A mesh has a width, a height and a depth") {
    Screen screen;
    const glm::mat4 from_the_front = glm::ortho(-128.0F, 128.0F, -128.0F, 128.0F, -100.0F, 100.0F);
    const auto lit_pixels = [&](const std::string& turn) {
        const Player player(deep(
            "<PointEmitter Burst='1' Mesh='Cube' ParticleWidth='40' ParticleHeight='4' Size='10' " +
            turn + "/>"));
        const Bitmap picture =
            screen.draw(player.world, {.matrices = {{glm::mat4(1), from_the_front}}});
        return std::ranges::count_if(picture.pixels, [](Color pixel) { return pixel.r > 0; });
    };
    CHECK(lit_pixels("") == 40 * 4);
    CHECK(lit_pixels("Axis='1,0,0' Rotation='90'") == 40 * 10);
}

TEST_CASE("Without a depth buffer, a hollow mesh's faces go from back to front") {
    const Folder folder;
    // A square that faces the eye, in front of a slanted one that is listed after it.
    folder.write("two.obj",
                 "v -1 -1 1\nv 1 -1 1\nv 1 1 1\nv -1 1 1\nv -1 -1 0\nv 1 -1 0\nv 1 1 -1\nv -1 1 "
                 "-1\nf 1 2 3 4\nf 5 6 7 8\n");
    Screen screen;
    const Player player(
        compile_in(folder, "<PointEmitter Burst='1' Mesh='two.obj' Size='1'/>", "Dimensions='3'"));
    const double lit = 255 * (0.35 + 0.65 * SeenLight().towards.z);
    CHECK(screen.draw(player.world, {{0, 0, 6}}).at(128, 128).r == near(lit, 1));
}

TEST_CASE("In 3D added light is sorted with all else") {
    Screen screen;
    const Player player(
        deep("<PointEmitter Burst='1' Z='1' Sprite='Square' Size='1' Color='Blue'/>"
             "<PointEmitter Burst='1' Z='-1' Sprite='Square' Size='3' Color='Red' Blend='Add'/>"));
    const Bitmap picture = screen.draw(player.world, {{0, 0, 6}});
    CHECK(picture.at(128, 128) == pure_blue);
    CHECK(picture.at(128, 80) == pure_red);
}

TEST_CASE("Faint layers add up, and keep their hue on a target of bytes") {
    const Storage storage = GENERATE(Storage::Shorts, Storage::Bytes);
    const auto [blend, share] =
        GENERATE(table<std::string, double>({{"Alpha", 1 - std::pow(0.99, 100)}, {"Add", 1}}));
    Screen screen(32, {storage});
    const Bitmap picture =
        screen.draw(Player(compile(in_system("<PointEmitter Burst='100' Sprite='Square' Size='40' "
                                             "Color='#807060' Opacity='0.01' Blend='" +
                                             blend + "'/>")))
                        .world);
    const auto scaled = [share = share](double level) {
        return static_cast<std::uint8_t>(std::lround(level * share));
    };
    const Color right{scaled(0x80), scaled(0x70), scaled(0x60)};
    CAPTURE(storage, blend, picture.at(9, 9), right);
    CHECK(std::ranges::all_of(picture.pixels, [&](Color pixel) {
        return is_close(pixel, right, storage == Storage::Bytes ? 5 : 1);
    }));
}

TEST_CASE("A tiny sprite and a thin trail give the same light wherever they are") {
    Screen screen(64);
    const auto [emitter, area] = GENERATE(
        table<std::string, double>({{"Size='1.5' Velocity='1,0.7'>", 1.5 * 1.5},
                                    {"Size='0.4' Velocity='1,0.7' Spin='100'>", 0.4 * 0.4},
                                    {"Size='0' Velocity='20,0' Offset='{Expr vec(-20, birth(time) "
                                     "+ 0.3)}'><Trail Time='0.5' Width='0.5' Sprite='Square'/>",
                                     10 * 0.5}}));
    Player player(compile(in_system("<PointEmitter Burst='1' LifeSpan='9' Sprite='Square' " +
                                    emitter + "</PointEmitter>")));
    for (int tenth = 6; tenth < 20; ++tenth)
        CHECK(sum_of(screen.draw(player.play_to(tenth / 10.0).world), &Color::r) ==
              near(area, area * 0.1));
}

TEST_CASE("A flipbook's frame shows nothing of the next, however small it is drawn") {
    const Folder folder;
    write_blocks(folder, 3, {pure_green, pure_red, pure_green});
    Screen screen(64);
    for (const char* size : {"1.3", "6", "21", "60"}) {
        const Player player(compile_in(
            folder,
            std::string(
                "<PointEmitter Burst='1' Texture='blocks.png' Frames='3x1' Frame='1' Size='") +
                size + "'/>"));
        const Bitmap picture = screen.draw(player.world);
        CHECK(sum_of(picture, &Color::g) == 0);
        CHECK(sum_of(picture, &Color::r) > 1);
    }
}

TEST_CASE("A ribbon's texture keeps its side in a mirror, and its lines straight where it tapers") {
    const Folder folder;
    write_blocks(folder, 1, {pure_red, pure_green, pure_blue, pure_blue});
    const Effect effect =
        compile_in(folder,
                   "<LineEmitter To='120,0' Burst='2' Along='Even' Size='{Expr 8 + 120 * "
                   "index}'><Ribbon Texture='blocks.png'/></LineEmitter>");
    const float mirror = GENERATE(1.0F, -1.0F);
    Screen screen;
    CHECK(count_wrong(screen.draw(Player(effect, {.scale = {mirror, 1, 1}}).world),
                      [mirror](int x, int y) -> std::optional<Color> {
                          const double width = 8 + (x - 127.5) * mirror;
                          const double band = 4 * (y - 127.5) / width + 2;
                          if (width < 20 || width > 126 || band < 0 || band > 4 ||
                              std::fabs(band - std::round(band)) < 0.2)
                              return std::nullopt;
                          return band < 1 ? pure_red : band < 2 ? pure_green : pure_blue;
                      }) == 0);
}

TEST_CASE("A strip's sharp turn is round, and its gentle one mitred") {
    Screen screen;
    const auto bent_to = [&screen](const std::string& end) {
        return screen.draw(
            Player(compile(in_system(
                       "<PathEmitter Burst='3' Along='Even' Data='M-100,0 0,0 " + end +
                       "' Size='40' Opacity='0.5'><Ribbon Sprite='Square'/></PathEmitter>")))
                .world);
    };
    const Bitmap mitred = bent_to("0,100");
    CHECK(sum_of(mitred, &Color::r) * 255 / 128 == near(200 * 40, 10));
    CHECK(mitred.at(128 + 18, 128 - 19).r == 128);
    // Beyond the knot there is half a disc, covered once.
    CHECK(count_wrong(bent_to("-96,28"), [](int x, int y) -> std::optional<Color> {
              const double from_knot = std::hypot(x - 127.5, y - 127.5);
              if (x < 135 || std::fabs(from_knot - 20) < 1.5) return std::nullopt;
              return from_knot < 20 ? Color{128, 128, 128} : nothing;
          }) == 0);
}

TEST_CASE(
    "Opaque colours are the same on a target that encodes to sRGB, and light blends linearly") {
    Screen screen(32, {Storage::EncodedBytes, GENERATE(false, true)});
    const auto middle_of = [&](const std::string& attributes) {
        return screen
            .draw(Player(compile(in_system("<PointEmitter Sprite='Square' " + attributes + "/>")))
                      .world)
            .at(16, 16);
    };
    CHECK(is_close(middle_of("Burst='1' Color='#804020'"), {0x80, 0x40, 0x20}, 1));
    // Twice 0.0513 is 0.1026.
    CHECK(is_close(middle_of("Burst='2' Color='#404040' Blend='Add'"), {90, 90, 90}, 1));
}

TEST_CASE("Far from the origin, a picture is the same as beside it") {
    Screen screen;
    const bool is_3d = GENERATE(false, true);
    Player player(compile(
        in_system(is_3d ? "<PointEmitter Rate='50' Speed='1' Size='0.1'><Trail/></PointEmitter>"
                        : "<PointEmitter Rate='50' Speed='90'><Trail/></PointEmitter>",
                  is_3d ? "Dimensions='3'" : "")));
    CollectOptions options = screen.options_for({{0, 0, 4}});
    const Bitmap beside = screen.draw(player.play_to(0.9).world, options.camera);
    constexpr float far = 4'000'000;
    player.world.shift_origin({far, 0, 0});
    for (float* x : {&options.camera.position.x, &options.camera.target.x, &options.view->min.x,
                     &options.view->max.x})
        *x += far;
    DrawList list;
    player.world.collect(list, options);
    screen.target.clear({0, 0, 0, 255});
    REQUIRE(screen.renderer.draw(list.batches()));
    CHECK(difference_of(beside, screen.picture()) < 0.01);
}

TEST_CASE("The gallery looks the same as a flat list, and in OpenGL ES", "[slow]") {
    struct Shot {
        std::string name;
        DrawList native, flat;
        Bitmap picture{};
        glm::mat4 to_clip{1};
    };
    std::vector<Shot> shots;
    for (const auto& [file, effect] : gallery()) {
        if (std::ranges::any_of(effect.looks(), &Effect::Look::pixels))
            continue;  // which a flat list leaves out
        Player player(effect);
        while (player.world.particle_count() < 20 && player.world.time(player.handle) < 5)
            player.world.update(0.25);
        player.world.update(0.3);
        const std::optional<Box> box = player.world.bounds(player.handle);
        if (!box) continue;  // it waits for a game
        const glm::vec3 centre = (box->min + box->max) / 2.0F;
        const float reach = glm::distance(centre, box->min);
        CollectOptions options{
            {centre + glm::vec3(0, 0.8, 1.6) * reach, centre, {0, 1, 0}, 45, {384, 384}},
            Rectangle{glm::vec2(centre) - reach / 2, glm::vec2(centre) + reach / 2}};
        Shot& shot = shots.emplace_back(Shot{fs::path(file).stem().string(), {}, {}});
        player.world.collect(shot.flat, options);
        options.form = DrawForm::Native;
        player.world.collect(shot.native, options);
        shot.to_clip = effect.dimensions() == 2 ? shot.native.space(2)->projection
                                                : glm::ortho(0.0F, 384.0F, 384.0F, 0.0F);
    }
    for (const bool embedded : {false, true}) {
        Screen screen(384, {Storage::Bytes, embedded});
        const auto draw = [&screen](const DrawList& list, const gl::DrawOptions& options) {
            screen.target.clear({0, 0, 0, 255});
            REQUIRE(screen.renderer.draw(list.batches(), options));
            return screen.picture();
        };
        for (Shot& shot : shots) {
            CAPTURE(shot.name, embedded);
            const Bitmap native = draw(shot.native, {});
            if (embedded) CHECK(difference_of(native, shot.picture) < 0.005);
            if (!embedded)
                CHECK(difference_of(shot.picture = native, draw(shot.flat, {shot.to_clip})) < 0.12);
        }
    }
}

}  // namespace mote::test
