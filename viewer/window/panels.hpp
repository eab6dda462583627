// The parts of the window. They only show the workbench and pass on what the user does.
#pragma once

#include "viewer/window/backdrop.hpp"
#include "viewer/workbench/layout.hpp"
#include "viewer/workbench/recent_time.hpp"
#include "viewer/workbench/workbench.hpp"

namespace mote::viewer {

// Of recent frames.
struct FrameCost {
    RecentTime update, collect, draw;
    std::size_t batches = 0;
};

// What stays as it is when another file is opened.
struct Preferences {
    Panels panels = Panels::Fitting;
    Backdrop backdrop;
    std::array<char, 1024> image_name{};
    std::optional<bool> grid;  // until it is chosen, on in 3D
    OverlayChoice overlays;
    bool shows_keys = false;
    FrameCost cost;
    std::string notice;  // shown over the stage for a few seconds
    Stopwatch notice_age;

    bool shows_grid(const Viewpoint& viewpoint) const {
        return grid.value_or(viewpoint.camera() != nullptr);
    }
    void announce(std::string text) {
        notice = std::move(text);
        notice_age.restart();
    }
    void announce_failure(const Status& status) {
        if (!status) announce(status.error().message);
    }
};

// Takes the pointer, and draws the points that can be dragged.
void stage_panel(const Area& area, OpenEffect& open_effect, const Preferences& preferences);
void timeline_panel(const Area& area, OpenEffect& open_effect);
void inspector_panel(const Area& area, Workbench& workbench, Preferences& preferences);
// Both lie over the stage.
void problems_panel(const Area& stage, const Workbench& workbench);
void keys_panel(const Area& stage, Preferences& preferences);

// Sections of the inspector.
void parameters_section(OpenEffect& open_effect, Preferences& preferences);
// These two need an open effect.
void emitters_section(Workbench& workbench);
void source_section(Workbench& workbench, Preferences& preferences);

// To the clipboard, and to the terminal, where they outlast the window.
void copy_arguments(const std::string& arguments, Preferences& preferences);

}  // namespace mote::viewer
