// Files and processes.
#pragma once

#include <filesystem>
#include <mote/value.hpp>
#include <optional>
#include <string>
#include <vector>

namespace mote::test {

namespace fs = std::filesystem;

fs::path project_folder();
std::string read_text(const fs::path& file);
// The files in the folder with that extension, sorted. There must be some.
std::vector<fs::path> files_in(const fs::path& folder, const std::string& extension);

struct Bitmap {
    int width = 0, height = 0;
    std::vector<Color> pixels;

    Color at(int x, int y) const {
        return pixels.at(static_cast<std::size_t>(std::ptrdiff_t{y} * width + x));
    }
};

Bitmap read_image(const fs::path& file);

struct Outcome {
    int status = 0;
    std::string out, err;
};

// A new folder, removed with all that is in it when this ends.
class Folder {
public:
    Folder();
    ~Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;

    fs::path operator/(const fs::path& name) const { return path_ / name; }
    fs::path write(const fs::path& name, const std::string& content) const;
    // PNG, JPEG or BMP, by the name's extension.
    fs::path write(const fs::path& name, const Bitmap& image) const;
    std::vector<std::string> names() const;

    // A shell command, run here with no display and with `mote` on the path.
    Outcome run(const std::string& command) const;

private:
    fs::path path_;
};

}  // namespace mote::test
