// A folder's effects, each with a small picture.
#pragma once

#include <future>
#include <map>

#include "viewer/camera/framing.hpp"
#include "viewer/platform/opengl.hpp"
#include "viewer/platform/stopwatch.hpp"
#include "viewer/workbench/layout.hpp"

namespace mote::viewer {

// The window's context must be current while it lives.
class BrowserPanel {
public:
    BrowserPanel(std::filesystem::path folder, CompileOptions compile);
    ~BrowserPanel();
    BrowserPanel(const BrowserPanel&) = delete;
    BrowserPanel& operator=(const BrowserPanel&) = delete;

    const std::vector<std::filesystem::path>& files() const { return files_; }
    // Follows the folder, and gets on with the pictures. Returns whether there is news to show.
    bool work();
    // Returns the file that was clicked.
    std::optional<std::filesystem::path> show(const Area& area, const std::filesystem::path& open);

private:
    // An effect at a good moment, ready to be drawn.
    struct Pose {
        DrawList list;
        Viewpoint viewpoint;
        Color background;
    };

    struct Thumbnail {
        std::filesystem::file_time_type modified;
        std::optional<Framebuffer> picture;  // none for a file with errors
    };

    static std::optional<Pose> simulate_thumbnail(const PlayOptions& options);
    void render_thumbnail(const std::optional<Pose>& pose);
    void paint_row(const std::filesystem::path& file, const Area& row, bool is_open);

    std::filesystem::path folder_;
    CompileOptions compile_;
    std::vector<std::filesystem::path> files_;
    Stopwatch since_listed_;
    std::map<std::filesystem::path, Thumbnail> thumbnails_;
    std::filesystem::path shown_open_;

    // One file at a time is played on a thread of its own, since that may take long.
    std::filesystem::path posing_file_;
    std::filesystem::file_time_type posing_modified_;
    std::future<std::optional<Pose>> posing_;
    OpenGl opengl_;
    gl::Renderer renderer_;
};

}  // namespace mote::viewer
