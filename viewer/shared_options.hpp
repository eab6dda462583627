// The groups of options that several commands take.
#pragma once

#include "viewer/framing.hpp"
#include "viewer/options.hpp"

namespace mote::viewer {

// For every command that compiles source.
void add_compile_options(Options& options, CompileOptions& compile);
// The file, how it is compiled, and how it is played.
void add_play_options(Options& options, PlayOptions& play);
void add_picture_options(Options& options, PictureOptions& picture);

}  // namespace mote::viewer
