#include "viewer/cli/shared_options.hpp"

#include "viewer/cli/arguments.hpp"

namespace mote::viewer {

namespace {

Result<YAxis> parse_y_axis(std::string_view text) {
    if (text == "up") return YAxis::Up;
    if (text == "down") return YAxis::Down;
    return Error{ErrorCode::InvalidArgument,
                 "expected up or down, not '" + std::string(text) + "'"};
}

Result<Simulation> parse_simulation(std::string_view text) {
    if (text == "cpu") return Simulation::Cpu;
    if (text == "gpu") return Simulation::Gpu;
    return Error{ErrorCode::InvalidArgument,
                 "expected cpu or gpu, not '" + std::string(text) + "'"};
}

}  // namespace

void add_compile_options(Options& options, CompileOptions& compile) {
    options.path(
        "--root", compile.root,
        "Read no file outside this folder (the effect's checkout, or else its own folder)");
    options.paths("--allow", compile.also_allowed,
                  "Read from this folder as well as the root; may be repeated");
    options
        .value("--y-axis", "up|down", compile.y_axis, parse_y_axis,
               "Which way +y points in a pex or plist file (guessed)")
        .offering({"up", "down"});
}

void add_force_option(Options& options, bool& force) {
    options.flag("--force", force, "Replace a file of another kind");
}

void add_play_options(Options& options, PlayOptions& play, std::string file_help) {
    options.path("file", play.file, std::move(file_help)).required();
    add_compile_options(options, play.compile);
    options.value("--seed", "N", play.seed, parse_seed, "Chooses the random values (1)");
    options.values("--set", "NAME=VALUE", play.assignments, parse_assignment,
                   "Sets a parameter; may be repeated");
    options.values("--trigger", "NAME[@TIME]", play.cues, parse_cue,
                   "Fires a trigger, at 0 unless told; may be repeated");
    options.value("--fps", "N", play.fps, parse_fps,
                  "Frames a second (60; in a GIF 25, and at most 50)");
    options.value("--move", "X,Y[,Z]", play.velocity, parse_vector,
                  "The effect travels from the origin at this velocity");
    options.value("--tint", "COLOR", play.tint, parse_color,
                  "Multiplies all of its colours, alpha included (White)");
    options.flag("--flip", play.flips, "Mirrors it from left to right");
    options.value("--quality", "Q", play.quality, parse_quality,
                  "The share of births that happen, from 0 to 1 (1)");
    options.value("--threads", "N", play.threads, parse_threads,
                  "How many threads play it; the result is the same (1)");
    options
        .value("--simulation", "cpu|gpu", play.simulation, parse_simulation,
               "Where particles live; gpu takes every emitter that can (cpu; in a window, as the "
               "file says)")
        .offering({"cpu", "gpu"});
}

void add_view_options(Options& options, PictureOptions& picture) {
    options.value("--size", "WxH", picture.size, parse_size,
                  "In pixels (the effect's Width and Height, or 512x512)");
    options.value("--view", "X,Y,W,H", picture.region, parse_region,
                  "The part of a 2D world shown (framed for you)");
    options.value("--camera", "X,Y,Z", picture.camera, parse_camera,
                  "Where the camera stands in 3D (the effect's Camera, or framed for you)");
    options.value("--target", "X,Y[,Z]", picture.target, parse_vector,
                  "The point in the middle (the effect's CameraTarget, or framed for you)");
    options.value("--fov", "DEGREES", picture.field_of_view, parse_field_of_view,
                  "The camera's opening, from the top to the bottom (45)");
}

void add_picture_options(Options& options, PictureOptions& picture) {
    add_view_options(options, picture);
    options
        .value("--background", "COLOR", picture.background, parse_color,
               "May be Transparent (the effect's Background, or Black)")
        .offering({"Transparent", "Black", "White"});
    options
        .value("--grid", "on|off", picture.grid, parse_switch,
               "A grid on the ground, or behind a 2D effect (on only in a 3D window)")
        .offering({"on", "off"});
    options.flag("--ground", picture.ground, "A solid floor under a 3D effect, at y = 0");
    options.path("--backdrop", picture.backdrop, "An image to show behind the effect");
}

}  // namespace mote::viewer
