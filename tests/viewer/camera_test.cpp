// Cameras and framing: by their geometry, and in rendered pixels.
#include <glm/geometric.hpp>
#include <numbers>

#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"
#include "viewer/camera/framing.hpp"
#include "viewer/platform/thread_pool.hpp"

namespace mote::test {
namespace {

// What is lit in one channel of a picture.
struct Patch {
    glm::dvec2 centre{0};
    double area = 0;
    bool touches_edge = false;
};

Patch find_patch(const Bitmap& image, std::uint8_t Color::*channel) {
    Patch patch;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const double light = image.at(x, y).*channel / 255.0;
            patch.area += light;
            patch.centre += light * glm::dvec2(x + 0.5, y + 0.5);
            patch.touches_edge |=
                light > 0 && (x == 0 || y == 0 || x == image.width - 1 || y == image.height - 1);
        }
    }
    patch.centre /= patch.area;
    return patch;
}

Bitmap photograph(const std::string& source, const std::string& arguments) {
    const Folder folder;
    folder.write("a.xml", source);
    const Outcome outcome = folder.run("mote render a.xml -o a.png " + arguments);
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    return read_image(folder / "a.png");
}

std::string tile(const std::string& position, const std::string& color, const std::string& size) {
    return "<PointEmitter Burst='1' LifeSpan='Forever' Sprite='Square' Position='" + position +
           "' Color='" + color + "' Size='" + size + "'/>";
}

}  // namespace

TEST_CASE("A viewpoint projects, unprojects, pans, zooms and orbits") {
    // At 90 degrees the focal length is half the height.
    Viewpoint view(Camera{.position{0, 0, 10}, .target{0, 0, 0}, .field_of_view = 90}, {400, 200});
    CHECK(glm::distance(*view.to_pixel({2, 1, 5}), {200 + 40, 100 - 20}) < 1e-3);
    CHECK(glm::distance(view.to_world({240, 80}, {9, 9, 5}), {2, 1, 5}) < 1e-4);
    CHECK(!view.to_pixel({0, 0, 11}));
    CHECK(view.to_pixels({0, -1, 0}, {0, -1, 20})->back().y > 200);
    view.pan({30, -10});
    CHECK(glm::distance(*view.to_pixel({0, 0, 0}), {230, 90}) < 1e-3);
    view.pan({-30, 10});
    view.zoom(2, {0, 0});
    view.orbit({90, 0});
    CHECK(glm::distance(view.camera()->position, {5, 0, 0}) < 1e-4);
    view.orbit({0, 500});
    CHECK(view.camera()->position.y == near(5 * std::sin(89 * std::numbers::pi / 180), 1e-4));

    Viewpoint flat(Region{{-100, -50}, {200, 100}}, {400, 200});
    flat.zoom(4, {300, 50});
    CHECK(glm::distance(flat.to_world({300, 50}, {}), {50, -25, 0}) < 1e-4);
    CHECK(flat.units_per_pixel() == about(0.125));
    for (int i = 0; i < 500; ++i) flat.zoom(2, {0, 0});
    CHECK(flat.region()->size.x > 0);
}

TEST_CASE("A sprite's place and size in a picture follow the camera's formula") {
    const glm::dvec3 eye(4, 3, 9);
    const glm::dvec3 target(0.5, 1, 0);
    const bool is_in_source = GENERATE(false, true);
    const double fov = is_in_source ? 45 : 30;
    const Bitmap image =
        photograph(in_system(tile("-1,2,-3", "Red", "1") + tile("2,1,3", "Lime", "0.5") +
                                 tile("8,5,18", "Blue", "9"),
                             is_in_source ? "Dimensions='3' Camera='4,3,9' CameraTarget='0.5,1,0'"
                                          : "Dimensions='3' Camera='0,0,1'"),
                   is_in_source ? "--size 320x200"
                                : "--size 320x200 --camera 4,3,9 --target 0.5,1,0 --fov 30");

    const glm::dvec3 ahead = glm::normalize(target - eye);
    const glm::dvec3 right = glm::normalize(glm::cross(ahead, {0, 1, 0}));
    const glm::dvec3 up = glm::cross(right, ahead);
    const double focal = 100 / std::tan(fov / 2 * std::numbers::pi / 180);
    const auto check = [&](std::uint8_t Color::*channel, glm::dvec3 place, double size) {
        const double scale = focal / glm::dot(place - eye, ahead);
        const Patch patch = find_patch(image, channel);
        // Each edge falls on a whole pixel.
        CHECK(patch.centre.x == near(160 + glm::dot(place - eye, right) * scale, 0.5));
        CHECK(patch.centre.y == near(100 - glm::dot(place - eye, up) * scale, 0.5));
        CHECK(std::sqrt(patch.area) == near(size * scale, 1));
    };
    check(&Color::r, {-1, 2, -3}, 1);
    check(&Color::g, {2, 1, 3}, 0.5);
    // It is behind the camera.
    CHECK(find_patch(image, &Color::b).area == 0);
}

TEST_CASE("A 3D effect is framed at any scale and place, and fills the picture") {
    const std::string unit = GENERATE("e-3", "e3");
    const Bitmap image =
        photograph(in_system("<SphereEmitter Burst='4000' Position='50" + unit + ",9" + unit +
                                 ",0' Radius='2" + unit + "' Size='0.3" + unit + "'/>",
                             "Dimensions='3'"),
                   "--size 160x100 --time 0.5");
    const Patch patch = find_patch(image, &Color::r);
    CHECK(!patch.touches_edge);
    CHECK(glm::distance(patch.centre, {80, 50}) < 3);
    // A disc, with a margin of 15%.
    CHECK(std::sqrt(patch.area / std::numbers::pi) == near(50 / 1.15, 4));
}

TEST_CASE("Framing takes in a trail") {
    const std::string space = GENERATE("", "Dimensions='3'");
    const Bitmap image =
        photograph(in_system("<PointEmitter Burst='1' LifeSpan='9' Size='20' InheritVelocity='1'>"
                             "<Trail Time='2' Color='Red' Opacity='1'/></PointEmitter>",
                             space),
                   "--size 200x100 --move 200,0 --time 3");
    const Patch trail = find_patch(image, &Color::r);
    const Patch head = find_patch(image, &Color::g);
    CHECK(!trail.touches_edge);
    CHECK(head.centre.x > 160);
    CHECK(trail.centre.x < 135);
}

TEST_CASE("A 2D effect's view is centred on --target") {
    const Bitmap image = photograph(in_system(tile("30,10", "Red", "8"), "Width='100' Height='80'"),
                                    "--target 10,0");
    const Patch patch = find_patch(image, &Color::r);
    CHECK(glm::distance(patch.centre, {70, 50}) < 0.1);
    CHECK(patch.area == near(64, 4));
    CHECK(!patch.touches_edge);
}

TEST_CASE("The grid is drawn when asked for, with its axes through the origin") {
    const std::string source = in_system(tile("20,20", "Blue", "2"));
    const std::string view = "--view -32.5,-32.5,64,64 --size 64x64";
    CHECK(photograph(source, view).at(7, 32) == Color{0, 0, 0, 255});
    const Bitmap image = photograph(source, view + " --grid on");
    CHECK(image.at(9, 32).r > 2 * image.at(9, 32).g);
    CHECK(image.at(32, 9).g > 1.5 * image.at(32, 9).r);
}

TEST_CASE("A camera is refused for a 2D effect") {
    const Folder folder;
    folder.write("a.xml", in_system(tile("0,0", "Red", "8")));
    const Outcome outcome = folder.run("mote render a.xml -o a.png --camera 1,2,3");
    CHECK(outcome.status == 2);
    CHECK(contains(outcome.err, "--camera and --fov are for 3D effects"));
}

TEST_CASE("Threads change no byte, and quality thins the births") {
    const Folder folder;
    folder.write("a.xml", in_system("<CircleEmitter Radius='50' Burst='40000' LifeSpan='2'>"
                                    "<Turbulence Strength='50'/></CircleEmitter>"));
    CHECK(folder
              .run("mote export a.xml --time 0.2 -o 1.ply && mote export a.xml --time 0.2 "
                   "--threads 3 -o 3.ply && cmp 1.ply 3.ply")
              .status == 0);
    CHECK(std::stoi(folder.run("mote export a.xml --time 0 --quality 0.25 | wc -l").out) ==
          near(10'000, 400));
    CHECK(folder.run("mote export a.xml --quality 2").status == 2);
    CHECK(folder.run("mote export a.xml --threads 0").status == 2);
}

TEST_CASE("A thread pool runs each part once, and hands on what one throws") {
    struct Marks final : TaskSystem::Task {
        mutable std::array<int, 9> runs{};
        void run(std::size_t part) const override { ++runs.at(part); }
    };
    const Marks marks;
    viewer::ThreadPool pool(4);
    CHECK(pool.threads() == 4);
    for (int round = 0; round < 200; ++round) pool.parallel_for(9, marks);
    CHECK_THROWS_AS(pool.parallel_for(10, marks), std::out_of_range);
    CHECK(std::ranges::count(marks.runs, 201) == 9);
}

}  // namespace mote::test
