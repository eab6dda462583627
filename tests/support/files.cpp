#include "tests/support/files.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

// SFML's images serve as a reader and writer other than the product's. They need no display.
#include "tests/support/sfml.hpp"

namespace mote::test {

fs::path project_folder() { return MOTE_PROJECT_DIR; }

std::string read_text(const fs::path& file) {
    const std::ifstream stream(file, std::ios::binary);
    if (!stream) throw std::runtime_error("cannot read " + file.string());
    std::ostringstream text;
    text << stream.rdbuf();
    return text.str();
}

std::vector<fs::path> files_in(const fs::path& folder, const std::string& extension) {
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (entry.path().extension() == extension) files.push_back(entry.path());
    }
    if (files.empty()) throw std::runtime_error("nothing to test in " + folder.string());
    std::ranges::sort(files);
    return files;
}

Bitmap read_image(const fs::path& file) {
    sf::Image image;
    if (!image.loadFromFile(file.string()))
        throw std::runtime_error("cannot read " + file.string());
    Bitmap bitmap{static_cast<int>(image.getSize().x), static_cast<int>(image.getSize().y), {}};
    for (unsigned y = 0; y < image.getSize().y; ++y) {
        for (unsigned x = 0; x < image.getSize().x; ++x) {
            const sf::Color pixel = pixel_at(image, x, y);
            bitmap.pixels.push_back({pixel.r, pixel.g, pixel.b, pixel.a});
        }
    }
    return bitmap;
}

Folder::Folder() {
    std::string name = (fs::temp_directory_path() / "mote-test-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
    path_ = fs::path(name) / "work";
    fs::create_directory(path_);
}

Folder::~Folder() {
    std::error_code ignored;
    fs::remove_all(path_.parent_path(), ignored);
}

fs::path Folder::write(const fs::path& name, const std::string& content) const {
    fs::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << content;
    return path_ / name;
}

fs::path Folder::write(const fs::path& name, const Bitmap& image) const {
    fs::path file = write(name, "");
    const sf::Image copy = image_of(static_cast<unsigned>(image.width),
                                    static_cast<unsigned>(image.height), image.pixels);
    if (!copy.saveToFile(file.string())) throw std::runtime_error("cannot write " + file.string());
    return file;
}

std::vector<std::string> Folder::names() const {
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(path_))
        names.push_back(entry.path().filename().string());
    std::ranges::sort(names);
    return names;
}

Outcome Folder::run(const std::string& command) const {
    write("../command.sh", "unset DISPLAY; PATH='" MOTE_COMMAND_DIR "':$PATH\n" + command);
    const std::string line =
        "cd '" + path_.string() + "' && bash ../command.sh >../out 2>../err </dev/null";
    const int status =
        std::system(line.c_str());  // NOLINT(cert-env33-c): running a shell is the point
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_text(path_ / "../out"),
            read_text(path_ / "../err")};
}

}  // namespace mote::test
