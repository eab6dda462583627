// Plays, pauses and scrubs one effect, and takes changes to what it is played with.
#pragma once

#include "viewer/workbench/runner.hpp"

namespace mote::viewer {

// A change that needs a replay is made beside what is shown, and takes over once it has caught up.
class TimeControl {
public:
    explicit TimeControl(Scene scene, std::shared_ptr<Simulator> simulator = {});

    bool paused = false;
    double speed = 1;

    // Lets real time pass. An effect that has finished starts again after a moment.
    void advance(double seconds);
    // Works on a replay for about so many real seconds.
    void catch_up(double patience);
    bool is_catching_up() const { return replay_.has_value(); }

    void seek(double seconds);
    // Pauses, and goes that many frames on or back.
    void step(int frames);
    // Forgets the triggers that were pressed.
    void restart();

    // A new version of the effect, at the same time. It keeps the seed, the quality, the place, the
    // cues, and the values of the parameters that it still has.
    void replace(const Effect& effect);
    // While playing, these act from now on. While paused, the moment is replayed with them.
    void set(const ParameterInfo& parameter, const Value& value);

    void move_to(glm::vec3 place);
    // These always replay.
    void reset(const std::string& parameter);
    void set_seed(std::uint64_t seed);
    void set_quality(float quality);
    // Fires now, and again whenever this moment is played.
    void trigger(const std::string& name);

    Playback& shown() { return shown_; }
    const Playback& shown() const { return shown_; }
    // With the latest changes.
    const Scene& scene() const { return (replay_ ? replay_->playback : shown_).scene(); }
    double time() const { return replay_ ? goal_ : shown_.time(); }
    Value value_of(const ParameterInfo& parameter) const;
    glm::vec3 place() const;
    // Rises with each change to the scene but a move.
    std::uint64_t revision() const { return revision_; }

private:
    void replay(Scene scene, double time);
    void revise(Scene scene);

    std::shared_ptr<Simulator> simulator_;
    Playback shown_;
    std::optional<Runner> replay_;
    double goal_ = 0;
    std::vector<Cue> given_cues_;
    double seconds_finished_ = 0;
    std::uint64_t revision_ = 0;
};

}  // namespace mote::viewer
