// One open file, and all that the window shows of it. It needs no window.
#pragma once

#include "viewer/playback/loading.hpp"
#include "viewer/workbench/file_watch.hpp"
#include "viewer/workbench/overlays.hpp"
#include "viewer/workbench/source_editor.hpp"
#include "viewer/workbench/stage.hpp"
#include "viewer/workbench/timeline.hpp"

namespace mote::viewer {

// The last good version of the effect, as it plays.
struct OpenEffect {
    TimeControl time_control;
    Stage stage;
    Timeline timeline{};
    EmitterSwitches switches{};
    Overlays overlays{};
};

class Workbench {
public:
    // `loaded` is what the options gave, which may be errors.
    Workbench(PlayOptions play, const PictureOptions& picture, glm::uvec2 stage_size, Loaded loaded,
              std::shared_ptr<Simulator> simulator = {});

    // Loads the file again once a save has settled. A good version takes over at the same time and
    // in the same view; a broken one leaves the last good version playing.
    FileWatch::Change follow_files();
    // Lets real time pass, and gets on with what is under way. Returns the seconds that the
    // effect's own update took.
    double tick(double seconds);
    // Whether a tick would change nothing.
    bool is_still() const;

    // It needs an open effect.
    void select(std::optional<std::size_t> emitter);
    const SourceEditor& editor() const { return editor_; }
    // Plays the effect with that text in one of the editor's fields, unless that breaks it. Files
    // are not followed until the edit is saved.
    Status edit(std::size_t field, std::string text);
    // Whether or not these write, the files then play as they are.
    Status save_edit() { return editor_.draft ? reload_after(editor_.save()) : Status(); }
    Status undo() { return editor_.draft ? Status() : reload_after(editor_.undo()); }
    Status redo() { return editor_.draft ? Status() : reload_after(editor_.redo()); }

    const std::filesystem::path& file() const { return play_.file; }
    // Of the latest save.
    std::span<const Diagnostic> diagnostics() const { return diagnostics_; }
    bool is_broken() const { return is_broken_; }
    // Null until there has been a good version.
    OpenEffect* open_effect() { return open_effect_ ? &*open_effect_ : nullptr; }

private:
    void take(Loaded loaded);
    Status reload_after(Status writing);
    PlayOptions options_with(const std::optional<SourceEditor::Change>& draft) const;
    void show_fields();

    PlayOptions play_;
    PictureOptions picture_;
    glm::uvec2 stage_size_;
    std::shared_ptr<Simulator> simulator_;
    FileWatch watch_;
    std::vector<Diagnostic> diagnostics_;
    bool is_broken_ = false;
    std::vector<Location> emitters_;
    SourceEditor editor_;
    std::optional<OpenEffect> open_effect_;
};

}  // namespace mote::viewer
