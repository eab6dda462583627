#include "viewer/workbench/workbench.hpp"

#include <algorithm>

#include "system/paths.hpp"
#include "viewer/platform/console.hpp"

namespace mote::viewer {
namespace {

// Real seconds of a frame.
constexpr double replay_patience = 0.05;
constexpr double paused_survey_patience = 0.02;
constexpr double surveying_share = 0.25;  // of a frame that plays

bool asks_for_same_view(const Effect& one, const Effect& other) {
    const Preview& a = one.preview();
    const Preview& b = other.preview();
    return one.dimensions() == other.dimensions() && a.width == b.width && a.height == b.height &&
           a.camera == b.camera && a.camera_target == b.camera_target;
}

}  // namespace

Workbench::Workbench(PlayOptions play, const PictureOptions& picture, glm::uvec2 stage_size,
                     Loaded loaded, std::shared_ptr<Simulator> simulator)
    : play_(std::move(play)),
      picture_(picture),
      stage_size_(stage_size),
      simulator_(std::move(simulator)) {
    take(std::move(loaded));
}

FileWatch::Change Workbench::follow_files() {
    const FileWatch::Change change = editor_.draft ? FileWatch::Change::None : watch_.look();
    if (change != FileWatch::Change::Settled) return change;
    take(load_scene(play_));
    if (!is_broken_) say("reloaded " + to_text(play_.file));
    if (is_broken_ && open_effect_) say("still showing the last good version");
    return change;
}

double Workbench::tick(double seconds) {
    if (!open_effect_) return 0;
    TimeControl& time_control = open_effect_->time_control;
    const Stopwatch updating;
    time_control.advance(seconds);
    const double cost = updating.seconds();
    time_control.catch_up(replay_patience);
    open_effect_->timeline.work(
        time_control, time_control.paused ? paused_survey_patience : seconds * surveying_share);
    for (std::size_t i = 0; i < open_effect_->switches.channels.size(); ++i)
        time_control.shown().set_visible(i, open_effect_->switches.shows(i));
    return cost;
}

bool Workbench::is_still() const {
    return !open_effect_ ||
           (open_effect_->time_control.paused && !open_effect_->time_control.is_catching_up() &&
            !open_effect_->timeline.is_busy());
}

void Workbench::select(std::optional<std::size_t> emitter) {
    open_effect_.value().switches.select(emitter);
    show_fields();
}

Status Workbench::edit(std::size_t field, std::string text) {
    Result<SourceEditor::Change> change = editor_.change_to(field, std::move(text));
    if (!change) return change.error();
    Loaded loaded = load_scene_quietly(options_with(*change));
    if (!loaded.scene)
        return Error{
            ErrorCode::InvalidArgument,
            std::ranges::find(loaded.diagnostics, Severity::Error, &Diagnostic::severity)->message};
    editor_.draft = *std::move(change);
    take(std::move(loaded));
    return {};
}

Status Workbench::reload_after(Status writing) {
    take(load_scene_quietly(play_));
    return writing;
}

PlayOptions Workbench::options_with(const std::optional<SourceEditor::Change>& draft) const {
    PlayOptions options = play_;
    if (draft) options.compile.unsaved[draft->file] = draft->after;
    return options;
}

void Workbench::show_fields() {
    const std::optional<std::size_t> chosen =
        open_effect_ && !is_broken_ ? open_effect_->switches.selected() : std::nullopt;
    const bool is_written = chosen && *chosen < emitters_.size();
    editor_.show(is_written ? std::optional(emitters_[*chosen]) : std::nullopt, play_.file,
                 options_with(editor_.draft).compile);
}

void Workbench::take(Loaded loaded) {
    watch_.follow(loaded.files);
    diagnostics_ = std::move(loaded.diagnostics);
    is_broken_ = !loaded.scene;
    emitters_ = std::move(loaded.emitters);
    if (is_broken_) return show_fields();

    const Scene& scene = *loaded.scene;
    if (!open_effect_) {
        open_effect_ =
            OpenEffect{TimeControl(scene, simulator_), Stage(scene, picture_, stage_size_)};
        // The time control has them now, and a later version need not have their names.
        play_.assignments.clear();
        play_.cues.clear();
        play_.threads = 1;
    } else {
        const bool keeps_view =
            asks_for_same_view(scene.effect, open_effect_->time_control.scene().effect);
        open_effect_->time_control.replace(scene.effect);
        if (!keeps_view) open_effect_->stage.fit(open_effect_->time_control);
    }
    open_effect_->switches.follow(scene.effect);
    open_effect_->overlays = Overlays(loaded.guides);
    open_effect_->stage.suggest_grips(std::move(loaded.guides.places));
    open_effect_->timeline.work(open_effect_->time_control, 0);
    show_fields();
}

}  // namespace mote::viewer
