// An effect that follows its files as they are edited. It needs no window.
#pragma once

#include "viewer/loading.hpp"

namespace mote::viewer {

class LiveEffect {
public:
    // `loaded` must have a scene.
    explicit LiveEffect(Loaded loaded);

    // Loads it again if a file has changed and then stayed the same since the last call, so that a
    // save is not caught half done. A good version takes over at the same time; a broken one leaves
    // the last good version playing. Returns whether it tried.
    bool refresh();
    bool is_broken() const { return broken_; }

    // An effect that has finished starts again after a moment.
    void advance(double seconds);
    void restart();
    void move_to(glm::vec3 origin);
    const Playback& playback() const { return playback_; }

private:
    struct Stamp {
        std::filesystem::file_time_type modified;
        std::uintmax_t size;

        bool operator==(const Stamp&) const = default;
    };

    std::vector<Stamp> read_stamps() const;
    void play(Scene scene, double time);

    std::vector<std::filesystem::path> files_;
    std::vector<Stamp> loaded_stamps_, last_stamps_;
    Playback playback_;
    double idle_seconds_ = 0;
    bool broken_ = false;
};

}  // namespace mote::viewer
