// One instance of an effect, played as the command line asks.
#pragma once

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

struct PlayOptions {
    std::filesystem::path file;
    CompileOptions compile{};
    std::uint64_t seed = 1;
    std::vector<Assignment> assignments;
    std::vector<Cue> cues;
    std::optional<double> fps;
    glm::vec3 velocity{0};

    double frame_rate() const { return fps.value_or(60); }
};

// An effect with the options' names and values checked against it.
struct Scene {
    Effect effect;
    PlayOptions options;
    std::vector<ParameterValue> parameters;
    std::vector<std::string> warnings;

    static Result<Scene> make(std::span<const std::byte> compiled, PlayOptions options);
};

class Playback {
public:
    explicit Playback(Scene scene);

    // In updates of 1 / fps, the last one shorter.
    void advance_to(double seconds);
    // To frame / fps seconds, through every frame before it. The result is then the same to the bit
    // wherever a run begins to look, even when the effect travels or outgrows the world.
    void advance_to_frame(std::uint32_t frame);
    // Where the effect's travel starts from.
    void set_origin(glm::vec3 origin) { origin_ = origin; }

    const Scene& scene() const { return scene_; }
    const World& world() const { return world_; }
    std::vector<Particle> particles() const { return world_.particles(handle_); }
    bool finished() const { return !world_.alive(handle_); }
    double time() const;

private:
    void update_to(std::int64_t flicks);
    std::int64_t frame_at(std::int64_t flicks) const;
    std::int64_t start_of(std::int64_t frame) const;

    Scene scene_;
    World world_;
    Handle handle_;
    glm::vec3 origin_{0};
    std::int64_t now_ = 0;  // in the runtime's flicks, so that the updates add up exactly
    std::size_t next_cue_ = 0;
};

}  // namespace mote::viewer
