// From a file on the command line to something to play, saying what is wrong on the way.
#pragma once

#include <mote/compiler.hpp>

#include "viewer/playback/playback.hpp"

namespace mote::viewer {

// Prints the diagnostics.
Compilation compile_aloud(const std::filesystem::path& file, const CompileOptions& options);

struct Loaded {
    std::optional<Scene> scene;                // nothing if there was an error
    std::vector<std::filesystem::path> files;  // that it depends on, either way
    std::vector<Diagnostic> diagnostics{};     // all that was printed
    Guides guides{};                           // if the compile options ask for them
    std::vector<Location> emitters{};          // where each is written
    bool compiled = false;                     // if so, an error is in the options
};

Loaded load_scene(const PlayOptions& options);
Loaded load_scene_quietly(const PlayOptions& options);

// Says so if any have been, and returns whether it did.
bool warn_of_dropped_births(const World& world);

}  // namespace mote::viewer
