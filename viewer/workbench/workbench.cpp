#include "viewer/workbench/workbench.hpp"

#include "viewer/console.hpp"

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
                     Loaded loaded)
    : play_(std::move(play)), picture_(picture), stage_size_(stage_size) {
    take(std::move(loaded));
}

FileWatch::Change Workbench::follow_files() {
    const FileWatch::Change change = watch_.look();
    if (change != FileWatch::Change::Settled) return change;
    take(load_scene(play_));
    if (!is_broken_) say("reloaded " + play_.file.string());
    if (is_broken_ && performance_) say("still showing the last good version");
    return change;
}

double Workbench::tick(double seconds) {
    if (!performance_) return 0;
    Transport& transport = performance_->transport;
    const Stopwatch updating;
    transport.advance(seconds);
    const double cost = updating.seconds();
    transport.catch_up(replay_patience);
    performance_->survey.work(
        transport, transport.paused ? paused_survey_patience : seconds * surveying_share);
    for (std::size_t i = 0; i < performance_->mixer.channels.size(); ++i)
        transport.shown().set_visible(i, performance_->mixer.shows(i));
    return cost;
}

bool Workbench::is_still() const {
    return !performance_ ||
           (performance_->transport.paused && !performance_->transport.is_catching_up() &&
            !performance_->survey.is_busy());
}

void Workbench::take(Loaded loaded) {
    watch_.follow(loaded.files);
    diagnostics_ = std::move(loaded.diagnostics);
    is_broken_ = !loaded.scene;
    if (is_broken_) return;

    const Scene& scene = *loaded.scene;
    if (!performance_) {
        performance_ = Performance{Transport(scene), Stage(scene, picture_, stage_size_)};
        // The transport has them now, and a later version need not have their names.
        play_.assignments.clear();
        play_.cues.clear();
        play_.threads = 1;
    } else {
        const bool keeps_view =
            asks_for_same_view(scene.effect, performance_->transport.scene().effect);
        performance_->transport.replace(scene.effect);
        if (!keeps_view) performance_->stage.fit(performance_->transport);
    }
    performance_->mixer.follow(scene.effect);
    performance_->overlays = Overlays(loaded.guides);
    performance_->stage.suggest_grips(std::move(loaded.guides.places));
    performance_->survey.work(performance_->transport, 0);
}

}  // namespace mote::viewer
