// Image files in each form. make_images.py writes them, and says what each must give.
#include <sstream>

#include "compiler/assets/decoders/image.hpp"
#include "tests/support/effects.hpp"
#include "tests/support/files.hpp"

namespace mote::test {
namespace {

Result<compiler::Image> decoded(std::string_view file) {
    return compiler::decode_image(std::as_bytes(std::span(file)));
}

void make_images(const Folder& folder, const std::string& group) {
    const fs::path script = project_folder() / "tests/import/make_images.py";
    const Outcome outcome = folder.run("/usr/bin/python3 '" + script.string() + "' " + group);
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
}

void check_pixels(const compiler::Image& image, const std::string& expected) {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    int tolerance = 0;
    std::istringstream(expected) >> width >> height >> tolerance;
    REQUIRE(image.width == width);
    REQUIRE(image.height == height);
    REQUIRE(image.pixels.size() == std::size_t{width} * height);
    const auto* rgba = reinterpret_cast<const std::uint8_t*>(&expected[expected.find('\n') + 1]);
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        const Color wanted{rgba[4 * i], rgba[4 * i + 1], rgba[4 * i + 2], rgba[4 * i + 3]};
        if (is_close(image.pixels[i], wanted, tolerance)) continue;
        FAIL_CHECK("pixel " << i << " is " << image.pixels[i] << ", not " << wanted);
        return;
    }
}

// A file may lose its padding or what follows the picture, but nothing that changes the picture.
void check_every_cut(const std::string& file, const compiler::Image& whole) {
    for (std::size_t size = 0; size < file.size(); ++size) {
        const auto cut = decoded(std::string_view(file).substr(0, size));
        if (!cut || (cut->width == whole.width && cut->pixels == whole.pixels)) continue;
        FAIL_CHECK("its first " << size << " bytes give another picture");
        return;
    }
}

void check_image_group(const std::string& group) {
    const Folder folder;
    make_images(folder, group);
    std::size_t shown = 0;
    for (const std::string& name : folder.names()) {
        const fs::path verdict = folder / name;
        if (verdict.extension() != ".rgba" && verdict.extension() != ".refused") continue;
        const std::string file = read_text(folder / verdict.stem());
        const auto image = decoded(file);
        CAPTURE(name, image.error().message);
        if (verdict.extension() == ".refused") {
            CHECK(contains(image.error().message, read_text(verdict)));
            continue;
        }
        CHECK(image);
        if (!image) continue;
        ++shown;
        check_pixels(*image, read_text(verdict));
        if (!contains(name, "uncut")) check_every_cut(file, *image);
    }
    CHECK(shown >= 5);
}

}  // namespace

TEST_CASE("An image stands upright in each of the eight orientations") {
    check_image_group("orientations");
}

TEST_CASE("A TIFF keeps its alpha in each colour space, depth and layout") {
    check_image_group("tiffs");
}

TEST_CASE("An iOS PNG and a JPEG with a tail are read rightly") {
    check_image_group("pngs_and_jpegs");
}

TEST_CASE("A BMP may have run lengths, masks or an old header") { check_image_group("bmps"); }

TEST_CASE("A TGA is read in each of its forms") { check_image_group("tgas"); }

TEST_CASE("A GIF or a WebP gives its first frame") { check_image_group("gifs_and_webps"); }

}  // namespace mote::test
