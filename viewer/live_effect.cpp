#include "viewer/live_effect.hpp"

#include <algorithm>
#include <utility>

namespace mote::viewer {
namespace {

constexpr double pause_before_replay = 0.5;
// A reload replays the effect, so an old one is taken up at this age instead.
constexpr double longest_replay = 20;

}  // namespace

LiveEffect::LiveEffect(Loaded loaded)
    : files_(std::move(loaded.files)),
      loaded_stamps_(read_stamps()),
      playback_(std::move(loaded.scene).value()) {}

bool LiveEffect::refresh() {
    const std::vector<Stamp> earlier = std::exchange(last_stamps_, read_stamps());
    if (last_stamps_ == loaded_stamps_ || last_stamps_ != earlier) return false;

    Loaded loaded = load_scene(playback_.scene().options);
    // The stamps from before the load are kept where they can be, or a save during it would be
    // missed.
    const bool same_files = loaded.files == files_;
    files_ = std::move(loaded.files);
    loaded_stamps_ = same_files ? last_stamps_ : read_stamps();
    broken_ = !loaded.scene;
    if (loaded.scene) play(*std::move(loaded.scene), std::min(playback_.time(), longest_replay));
    return true;
}

void LiveEffect::advance(double seconds) {
    playback_.advance_to(playback_.time() + seconds);
    idle_seconds_ = playback_.finished() ? idle_seconds_ + seconds : 0;
    if (idle_seconds_ > pause_before_replay) restart();
}

void LiveEffect::restart() { play(playback_.scene(), 0); }

void LiveEffect::move_to(glm::vec3 origin) { playback_.set_origin(origin); }

std::vector<LiveEffect::Stamp> LiveEffect::read_stamps() const {
    std::vector<Stamp> stamps;
    for (const std::filesystem::path& file : files_) {
        std::error_code
            missing;  // gives values of its own, so a file's going and coming are changes too
        stamps.push_back({std::filesystem::last_write_time(file, missing),
                          std::filesystem::file_size(file, missing)});
    }
    return stamps;
}

void LiveEffect::play(Scene scene, double time) {
    playback_ = Playback(std::move(scene));
    playback_.advance_to(time);
    idle_seconds_ = 0;
}

}  // namespace mote::viewer
