// One instance of an effect, played as the command line asks.
#pragma once

#include <functional>
#include <mote/compiler.hpp>
#include <mote/mote.hpp>

namespace mote::viewer {

struct Assignment {
    std::string name, value;
};

struct Cue {
    std::string trigger;
    double time = 0;
};

enum class Simulation : std::uint8_t { AsWritten, Cpu, Gpu };

struct PlayOptions {
    std::filesystem::path file;
    CompileOptions compile{};
    std::uint64_t seed = 1;
    std::vector<Assignment> assignments;
    std::vector<Cue> cues;
    std::optional<double> fps;
    glm::vec3 velocity{0};
    Color tint{255, 255, 255, 255};
    bool flips = false;
    float quality = 1;
    std::size_t threads = 1;
    Simulation simulation = Simulation::AsWritten;

    double frame_rate() const { return fps.value_or(60); }
};

// An effect with the options' names and values checked against it.
struct Scene {
    Effect effect;
    PlayOptions options;
    std::vector<ParameterValue> parameters;
    std::vector<std::string> warnings;
    std::shared_ptr<TaskSystem> tasks{};  // null for one thread
    glm::vec3 origin{0};                  // where its travel starts from

    void set(const ParameterValue& parameter);

    static Result<Scene> make(std::span<const std::byte> compiled, PlayOptions options);
};

// Of its vector parameters.
inline int axes_of(const Effect& effect) { return effect.is_top_down() ? 3 : effect.dimensions(); }

// With every trigger fired at 0, in place of its cues.
Scene with_all_triggered(Scene scene);

class Playback {
public:
    // Without a simulator it plays on the processor. The profiler must outlive it.
    explicit Playback(Scene scene, std::shared_ptr<Simulator> simulator = {},
                      Profiler* profiler = nullptr);

    // In updates of 1 / fps, the last one shorter.
    void advance_to(double seconds);
    // To frame / fps seconds, through every frame before it. The result is then the same to the bit
    // wherever a run begins to look, even when the effect travels or outgrows the world.
    void advance_to_frame(std::uint32_t frame);
    // To the same result as advance_to, in as few updates as the cues allow.
    void skip_to(double seconds);

    // These act from now on, and are kept in the scene.
    void set_origin(glm::vec3 origin) { scene_.origin = origin; }
    void set(const ParameterValue& parameter);
    void trigger(const std::string& name);

    void set_visible(std::size_t emitter, bool visible) {
        world_.set_visible(handle_, emitter, visible);
    }

    // From now on it is told of each authored event, and at once of those of the start.
    void listen(std::function<void(const Event&)> listener);
    // A trigger's events wait for an update.
    void flush_events() { update_to(now_); }

    const Scene& scene() const { return scene_; }
    const World& world() const { return world_; }
    Handle instance() const { return handle_; }
    std::vector<Particle> particles() const { return world_.particles(handle_); }
    std::optional<Box> bounds() const { return world_.bounds(handle_); }
    Statistics statistics(std::size_t emitter) const { return world_.statistics(handle_, emitter); }
    // Where the effect stands now.
    glm::vec3 place() const { return place_at(now_); }
    bool finished() const { return !world_.alive(handle_); }
    double time() const;

private:
    void update_to(std::int64_t flicks);
    void tell_listener() const;
    std::int64_t until_cue(std::int64_t flicks) const;
    glm::vec3 place_at(std::int64_t flicks) const;
    std::int64_t frame_at(std::int64_t flicks) const;
    std::int64_t start_of(std::int64_t frame) const;

    Scene scene_;
    std::unique_ptr<Profiler> prewarming_;
    World world_;
    Handle handle_;
    std::function<void(const Event&)> listener_;

    std::int64_t now_ = 0;  // in the runtime's flicks, so that the updates add up exactly
    std::size_t next_cue_ = 0;
};

}  // namespace mote::viewer
