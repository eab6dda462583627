// Turns a pex file, a cocos2d plist or a WPF document into Mote source.
#pragma once

#include <mote/compiler.hpp>

namespace mote {

struct ImportedImage {
    std::filesystem::path file;  // where the source expects it, as a PNG
    std::uint32_t width = 0, height = 0;
    std::vector<Color> pixels;  // rows from the top, with straight alpha
};

struct Import {
    std::string source;                 // empty after an error
    std::vector<ImportedImage> images;  // those that are not yet in their place
    std::vector<Diagnostic> diagnostics;
    std::vector<std::filesystem::path> files;  // all that were read or looked for

    explicit operator bool() const { return !source.empty(); }
};

// Writes nothing. Saved as `destination`, with its images, the source compiles to the same bytes as
// the original does.
Import import_file(const std::filesystem::path& file, const std::filesystem::path& destination,
                   const CompileOptions& options = {});

}  // namespace mote
