// The groups of options that several commands take.
#pragma once

#include "viewer/camera/framing.hpp"
#include "viewer/cli/command.hpp"
#include "viewer/formats/output.hpp"

namespace mote::viewer {

// For every command that compiles source.
void add_compile_options(Options& options, CompileOptions& compile);
// For every command whose output replaces only a file of its own kind.
void add_force_option(Options& options, bool& force);
// For a command that writes one text.
struct TextOutput {
    std::filesystem::path file;
    bool force = false;

    void describe(Options& options, std::string help = "The file to write (standard output)") {
        options.path("--output", file, std::move(help)).also("-o");
        add_force_option(options, force);
    }
    Exit write(std::string_view text, FileKind kind) const {
        return finish(write_text(text, file, kind, {force}));
    }
};
// The file, how it is compiled, and how it is played.
void add_play_options(Options& options, PlayOptions& play,
                      std::string file_help = "An effect: source, compiled, pex or plist");
// What part of the world fills how many pixels.
void add_view_options(Options& options, PictureOptions& picture);
// Those, and what lies behind the effect.
void add_picture_options(Options& options, PictureOptions& picture);

}  // namespace mote::viewer
