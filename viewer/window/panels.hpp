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
struct Desk {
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
};

// Takes the pointer, and draws the grips.
void stage_panel(const Area& area, Performance& performance, const Desk& desk);
void timeline_panel(const Area& area, Performance& performance);
void inspector_panel(const Area& area, Workbench& workbench, Desk& desk);
// Both lie over the stage.
void problems_panel(const Area& stage, const Workbench& workbench);
void keys_panel(const Area& stage, Desk& desk);

// Sections of the inspector.
void parameters_section(Performance& performance, Desk& desk);
void emitters_section(Performance& performance);

// To the clipboard, and to the terminal, where they outlast the window.
void copy_arguments(const std::string& arguments, Desk& desk);

}  // namespace mote::viewer
