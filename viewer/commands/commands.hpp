// The subcommands, each in the file of its name. Their arguments have been checked.
#pragma once

#include "viewer/console.hpp"
#include "viewer/framing.hpp"

namespace mote::viewer {

struct CheckCommand {
    std::vector<std::filesystem::path> files;
    bool json = false;
    bool warnings_are_errors = false;
};

struct CompileCommand {
    std::filesystem::path file, output, depfile;
};

struct ExplainCommand {
    std::filesystem::path file;
    bool dot = false;
};

struct ExportCommand {
    PlayOptions play;
    double time = 1;
    std::filesystem::path output;
};

struct PictureOptions {
    std::optional<glm::uvec2> size;
    std::optional<Color> background;
    std::optional<Region> region;
};

struct RenderCommand {
    PlayOptions play;
    PictureOptions picture;
    std::optional<double> time;
    std::filesystem::path output;
};

struct ViewCommand {
    PlayOptions play;
    PictureOptions picture;
};

Exit run(const CheckCommand& command);
Exit run(const CompileCommand& command);
Exit run(const ExplainCommand& command);
Exit run(const ExportCommand& command);
Exit run(const RenderCommand& command);
Exit run(const ViewCommand& command);

}  // namespace mote::viewer
