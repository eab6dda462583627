// One playing copy of an effect: its clock, its controls and its emitters.
#pragma once

#include <memory>

#include "runtime/simulation/emitter.hpp"

namespace mote::simulation {

// What an instance needs from its world in order to do anything.
struct Means {
    Workspace& workspace;
    Budget budget;
};

class Instance {
public:
    Instance(std::shared_ptr<const EffectPlan> plan, const SpawnOptions& options,
             std::uint64_t seed, Allocator memory);

    // The value must have the parameter's type. Points are in the world's frame, less `shift`.
    void set(std::size_t parameter, const Value& value, glm::dvec3 shift = glm::dvec3(0));
    void move(glm::vec3 place, const MoveOptions& options);
    void teleport(glm::vec3 place);
    void shift(glm::dvec3 offset) { controls_.offset += offset; }
    // Stands where it was sent, though no time passes.
    void hold_still() { controls_.motion.arrive(); }
    void trigger(std::uint32_t name, Means& means);
    void emit(std::uint32_t emitter, std::uint32_t count, glm::vec3 place, Means& means);
    void stop();
    void start(Workspace& workspace);
    void set_visible(std::size_t emitter, bool visible) { emitters_[emitter].visible = visible; }

    // Gives the first births, and plays the prewarm.
    void open(Means& means);
    void advance(Flicks time, Means& means);
    // Begins again, and plays that much after the prewarm without sending events.
    void replay(Flicks time, Means& means);
    // Becomes another effect with the same inputs, and then replays that to the time that it had
    // reached.
    void reload(std::shared_ptr<const EffectPlan> plan);
    void catch_up_after_reload(Flicks time, Means& means);
    std::size_t evict(std::size_t count, Workspace& workspace);

    const std::shared_ptr<const EffectPlan>& plan() const { return plan_; }
    std::span<const Emitter> emitters() const { return emitters_; }
    const Controls& controls() const { return controls_; }
    Context context(const Emitter& emitter, Workspace& workspace) const {
        return emitter.context(plan_->graph, controls_, workspace);
    }
    Moment now() const { return Moment::at(clock_, plan_->graph.step); }
    Flicks time() const { return since_spawn(clock_); }
    glm::vec3 place() const { return controls_.motion.now().place + controls_.offset; }
    std::size_t living() const { return living_; }
    bool finished() const { return living_ == 0 && is_spent(); }
    std::uint64_t dropped_births() const;
    double dropped_seconds() const { return dropped_seconds_; }

    // Many small instances wait mostly for memory. Each of these needs the one before to have
    // arrived.
    void prefetch_emitters() const {
        prefetch(emitters_.data(), std::min<std::size_t>(emitters_.size(), 4));
    }
    void prefetch_particles() const {
        for (const Emitter& emitter :
             std::span(emitters_).first(std::min<std::size_t>(emitters_.size(), 4)))
            emitter.particles().prefetch_for_update();
    }

    // For the game, in order of time. They stay until they are forgotten.
    bool has_messages() const { return !outbox_.empty(); }
    std::span<const Message> sorted_messages();
    void forget_messages() { outbox_.clear(); }
    Flicks since_spawn(Flicks time) const { return time - warmed_; }

    template <class Archive>
    void transfer(Archive& archive) {
        Controls& c = controls_;
        std::uint64_t purse = purse_;
        archive(clock_, warmed_, stopped_at_, persistent_, purse, dropped_seconds_,
                dropped_before_);
        archive(c.seed, c.scale, c.motion, c.offset, c.strand, c.jumps[0], c.jumps[1]);
        archive.numbers(std::span(c.parameters));
        archive.numbers(std::span(given_));
        const bool is_sound = clock_ >= 0 && clock_ < graph::forever && warmed_ >= 0 &&
                              warmed_ <= clock_ && stopped_at_.value_or(0) >= 0 &&
                              stopped_at_.value_or(0) <= clock_;
        archive.require(is_sound && purse <= Budget::cascade);
        if (!is_sound) return;
        for (Emitter& emitter : emitters_) emitter.transfer(archive, clock_, plan_->graph.step);
        purse_ = purse;
        count_living();
    }

private:
    void make_emitters();
    void wake_emitters(Workspace& workspace);
    void simulate(Flicks time, Means& means, bool silent);
    // Passes the time from the clock to `end`.
    void run(Flicks end, Means& means, bool silent);
    void run_families(Flicks from, Flicks to, Means& means, bool silent);
    template <class Act>
    void act_on(Emitter& emitter, Flicks from, Flicks to, Means& means, bool silent, Act act);
    bool is_spent() const;
    bool can_skip(Flicks max_catch_up) const;
    void count_living();

    std::shared_ptr<const EffectPlan> plan_;
    Array<Emitter> emitters_;
    Flicks clock_ = 0;
    std::size_t living_ = 0;
    Array<Message> outbox_;
    Controls controls_;
    Array<std::uint8_t> given_;         // for each parameter, whether the game has set it
    Flicks warmed_ = 0;                 // the clock at the spawn
    std::optional<Flicks> stopped_at_;  // since the spawn
    bool persistent_;
    std::size_t purse_ = Budget::cascade;
    double dropped_seconds_ = 0;
    std::uint64_t dropped_before_ = 0;  // births, by the emitters of before a replay
};

}  // namespace mote::simulation
