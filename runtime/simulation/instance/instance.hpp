// One playing copy of an effect: its clock, its controls and its emitters.
#pragma once

#include <functional>
#include <memory>

#include "runtime/memory/archive.hpp"
#include "runtime/simulation/instance/emitter.hpp"

namespace mote::simulation {

// What an instance needs from its world in order to do anything.
struct UpdateContext {
    Workspace& workspace;
    ParticleBudget budget;
    std::size_t plays = 0;  // of nests, in all of the instance
};

// Of live particles.
struct LiveCount {
    std::size_t all = 0;
    std::size_t expendable = 0;  // see EmitterPlan
};

class Instance;

// An instance on its way through an update.
struct Advancing {
    Instance* instance;
    ParticleBudget budget;
    Flicks end;
    Flicks next = 0;  // where its present interval ends
};

// How one play of a nest came to be. See graph::Nest.
struct Nesting {
    static constexpr std::size_t most_plays = 16384;  // in one instance

    std::uint32_t nest = 0;
    Flicks start = 0;  // on its owner's clock
    bool has_begun = false;
    bool is_carried = false;  // it goes wherever its owner does
    bool thinned = false;     // see ChildBurst
    std::optional<Word> leader{};

    template <class Archive>
    void transfer(Archive& archive) {
        archive(start, has_begun, is_carried, thinned, leader);
        archive.require(start >= 0 && start <= graph::forever);
    }
};

// A play of a nest is an instance too, which its owner holds and drives. The functions are in
// instance.cpp, controls.cpp, together.cpp, nesting.cpp, replay.cpp and take_over.cpp.
class Instance {
public:
    // All that it is given is in the game's terms.
    Instance(std::shared_ptr<const EffectPlan> plan, const SpawnOptions& options,
             std::uint64_t seed, GameUnits units, Allocator memory);
    Instance(const Instance& owner, std::uint32_t nest);

    // The value must have the parameter's type. Points are in the world's frame, less `shift`.
    void set(std::size_t parameter, const Value& value, glm::dvec3 shift = glm::dvec3(0));
    void set_shape(std::uint64_t emitter_name, std::span<const ShapePoint> points);
    void set_scale(glm::vec3 scale, Workspace& workspace);
    void set_user_data(std::uint64_t user_data) { controls_.user_data = user_data; }
    void move(glm::vec3 place, const MoveOptions& options);
    bool rests_at(glm::vec3 place) const { return controls_.placement.rests_at(to_own(place)); }
    // Nothing if the direction is none.
    std::optional<Pose> pose_at(glm::vec3 place, std::optional<glm::vec3> direction) const;
    void teleport(const Pose& pose, bool turns);
    void shift(glm::dvec3 offset);
    // No time passes, so it jumps to where it was sent.
    void hold_still() {
        if (controls_.placement.arrive()) break_strips();
        if (!nested_.empty()) share_controls();
    }
    void trigger(std::uint32_t name, const std::optional<Pose>& pose, UpdateContext& update);
    void emit(std::uint32_t emitter, std::uint32_t count, const Pose& pose, glm::vec3 normal,
              UpdateContext& update);
    void stop();
    void start(Workspace& workspace);
    void set_visible(std::size_t emitter, bool visible) { emitters_[emitter].visible = visible; }

    // Gives the first births, and plays the prewarm.
    void open(UpdateContext& update);
    void advance(Flicks time, UpdateContext& update);
    // The same, for small instances of one effect and a few steps at most. `begin_update` gives
    // each one's end, unless no time passes for it.
    std::optional<Flicks> begin_update(Flicks time, Flicks max_catch_up);
    static void advance_together(std::span<Advancing> all, Workspace& workspace);
    // Begins again, and plays that much after the prewarm without sending events.
    void replay(Flicks time, UpdateContext& update);
    // Removes up to that many particles of those that `kind` counts.
    void evict(std::size_t count, std::size_t LiveCount::*kind, Workspace& workspace);

    // Brings its particles back from the card, and adds the emitters that have lost theirs.
    void leave_gpu(Array<std::uint32_t>& lost);

    // Begins to be another effect, with the same clock and place. The other two then read, in this
    // order, what `transfer_content` wrote for an earlier version.
    void replace_plan(std::shared_ptr<const EffectPlan> plan);
    void take_over_parameters(memory::Reader& reader, const Edit& edit);
    void take_over_emitters(memory::Reader& reader, const Edit& edit, UpdateContext& update,
                            std::uint32_t earlier_nest = 0);

    const std::shared_ptr<const EffectPlan>& plan() const { return plan_; }
    std::span<const Emitter> emitters() const { return emitters_; }
    bool has_plays() const { return !nested_.empty(); }
    // Calls `visit(instance)` for this one, and for each play within it.
    template <class Visit>
    void for_each_play(const Visit& visit) const {
        visit(*this);
        for (const Instance& play : nested_) play.for_each_play(visit);
    }
    // Without a look at the emitter, which may not be in the cache. False if it is not known.
    bool is_finished(std::size_t emitter) const {
        return emitter < 64 && (finished_ >> emitter & 1) != 0;
    }
    const Controls& controls() const { return controls_; }
    Context context(const Emitter& emitter, Workspace& workspace) const {
        return emitter.context(plan_->graph, controls_, workspace);
    }
    Flicks clock() const { return clock_; }
    Moment now() const { return Moment::at(clock_, plan_->graph.step); }
    Flicks time() const { return since_spawn(clock_); }
    glm::vec3 place() const { return controls_.place_in_game(controls_.placement.now().place); }
    LiveCount live_count() const { return living_; }
    std::size_t living() const { return living_.all; }
    bool finished() const { return living() == 0 && is_spent(); }
    bool is_stopped() const { return stopped_at_.has_value(); }
    bool can_skip(Flicks max_catch_up) const;
    std::uint64_t dropped_births() const;
    double dropped_seconds() const { return dropped_seconds_; }

    // For the game, in order of time. They stay until they are forgotten.
    bool has_messages() const { return !outbox_.empty(); }
    std::span<const Message> sorted_messages();
    void forget_messages() { outbox_.clear(); }
    Flicks since_spawn(Flicks time) const { return time - warmed_; }

    // What is the same for all effects.
    template <class Archive>
    void transfer(Archive& archive) {
        Controls& c = controls_;
        std::uint64_t cascade_room = cascade_room_;
        archive(clock_, warmed_, stopped_at_, persistent_, cascade_room, dropped_seconds_,
                dropped_before_);
        archive(c.seed, c.scale, c.placement, c.offset, c.strand, c.jumps[0], c.jumps[1]);
        archive.require(clock_ >= 0 && clock_ < graph::forever && warmed_ >= 0 &&
                        warmed_ <= clock_ && stopped_at_.value_or(0) >= 0 &&
                        stopped_at_.value_or(0) <= clock_ - warmed_ &&
                        cascade_room <= ParticleBudget::cascade);
        cascade_room_ = static_cast<std::size_t>(cascade_room);
        if (archive.version() == 1) return;
        bool has_shapes = c.shapes != nullptr && nesting_.nest == 0;
        archive(triggered_, has_shapes);
        if (has_shapes) archive(own_shapes());
    }
    // The rest, if that was sound.
    template <class Archive>
    void transfer_content(Archive& archive) {
        archive.numbers(std::span(controls_.parameters));
        archive.numbers(std::span(given_));
        for (Emitter& emitter : emitters_) emitter.transfer(archive, clock_, plan_->graph.step);
        if (archive.version() > 1) transfer_plays(archive);
        count_living();
    }

private:
    const graph::Nest& nest() const { return plan_->graph.nests[nesting_.nest]; }
    const NestPlan& nest_plan() const { return plan_->nests[nesting_.nest]; }
    // By its number in the effect.
    std::size_t place_of(std::uint32_t emitter) const {
        return nesting_.nest == 0 ? emitter : plan_->emitters[emitter].place;
    }
    bool plays(const Emitter& emitter) const { return emitter.plan().graph.nest == nesting_.nest; }
    glm::dvec3 to_own(glm::dvec3 place) const {
        return controls_.terms.to_own(place) - controls_.offset;
    }
    HostShapes& own_shapes();
    void store(std::size_t parameter, const graph::ParameterSlots& slots);
    void rescale(glm::vec3 scale, Workspace& workspace);
    // Calls `act()` while it stands there.
    template <class Act>
    void as_if_at(const Pose& pose, Act act);
    void fire(std::uint32_t name, const std::optional<Pose>& pose, UpdateContext& update);

    // Null if there is no room for it.
    Instance* add_play(std::uint32_t nest, Flicks start, Word seed, UpdateContext& update);
    void add_lasting_plays(UpdateContext& update);
    void add_triggered_plays(std::uint32_t name, const std::optional<Pose>& pose,
                             UpdateContext& update);
    void add_plays_of_events(const EventResults& results, UpdateContext& update);
    // Up to that time of this clock. With `in_full`, as by replay_until.
    void run_plays(Flicks to, UpdateContext& update, const EventResults& results,
                   std::optional<Flicks> in_full = {});
    void run_play(Instance& play, Flicks to, UpdateContext& update, Array<Message>* outbox,
                  std::optional<Flicks> in_full);
    void remove_finished_plays(UpdateContext& update);
    void stand_at(const Track& track);
    void share_controls();
    void take_controls(const Instance& owner);
    bool stops_with_owner() const {
        return nest().start != graph::Nest::Start::Event || nest_plan().is_endless;
    }
    bool are_plays_spent() const;
    std::size_t count_plays() const;
    void transfer_plays(memory::Writer& writer);
    void transfer_plays(memory::Reader& reader);
    // `read_content(play, its nest's number as it was written)` reads what `transfer_content`
    // wrote.
    Array<Instance> read_plays(memory::Reader& reader, const Edit* edit,
                               const std::function<void(Instance&, std::uint32_t)>& read_content);
    static void pass_asking_host(std::span<Advancing> all, Workspace& workspace);
    void refill_cascade(Flicks from);

    Array<Emitter> new_emitters() const;
    void break_strips();
    void wake_emitters(Workspace& workspace);
    // Passes the time from the clock to `end`.
    void run(Flicks end, UpdateContext& update, EventResults results);
    static void step_together(std::span<Advancing> all, const EmitterPlan& plan,
                              Workspace& workspace);
    static void pass_together(std::span<Advancing> all, const EmitterPlan& plan,
                              Workspace& workspace);
    // Whether they, and the plays beside them, were still there at the end.
    bool run_families(Flicks from, Flicks to, UpdateContext& update, EventResults& results);
    // As a step begins.
    void meet(const CrowdRoll& roll, Flicks from, Flicks to, UpdateContext& update,
              EventResults& results);
    EventResults to_game(UpdateContext& update) { return {&outbox_, &update.workspace.scratch}; }
    static EventResults silent(UpdateContext& update) {
        return {nullptr, &update.workspace.scratch};
    }

    void rewind(Array<Emitter> emitters);
    // Silently. Of a time that is over twice `in_full`, only that much at each end is played step
    // by step, so the work is bounded.
    void replay_until(Flicks end, Flicks in_full, UpdateContext& update);
    void skip_what_leaves_nothing(Flicks end, Flicks landing, Flicks in_full,
                                  UpdateContext& update);
    void run_in_full(Flicks end, UpdateContext& update);
    void run_roughly(Flicks end, Flicks in_full, UpdateContext& update);
    void run_rough_stride(Flicks end, Flicks in_full, UpdateContext& update);
    void replay_as_edited(Array<Emitter> emitters, Flicks warmed, UpdateContext& update);

    template <class Act>
    void act_on(Emitter& emitter, Flicks from, Flicks to, UpdateContext& update,
                EventResults& results, Act act) {
        if (from < emitter.skipped_to() && to <= emitter.skipped_to()) return;
        const Zone zone(update.workspace, Profiler::Work::Update, *plan_, emitter.plan());
        const Context own = context(emitter, update.workspace);
        act(emitter, {own, emitter.state(), update.budget, cascade_room_, results,
                      std::max(from, emitter.skipped_to()), to});
    }
    bool is_spent() const;
    void count_living();
    void count_unfinished();

    std::shared_ptr<const EffectPlan> plan_;
    Array<Emitter> emitters_;
    Flicks clock_ = 0;
    LiveCount living_;
    std::uint64_t finished_ = 0;  // a bit for each of the first emitters that is known to be
    Array<Message> outbox_;
    Array<Instance> nested_;  // plays of the nests that stand in its own
    Controls controls_;
    Array<std::uint8_t> given_;         // for each parameter, whether the game has set it
    Flicks warmed_ = 0;                 // the clock at the spawn
    std::optional<Flicks> stopped_at_;  // since the spawn
    bool persistent_;
    std::size_t cascade_room_ = ParticleBudget::cascade;
    double dropped_seconds_ = 0;
    std::uint64_t dropped_before_ =
        0;                // births, by the emitters of before a replay, and of ended plays
    Word triggered_ = 0;  // counts the plays that triggers have begun
    Nesting nesting_;
};

// Whether it can leave out time exactly, and what is then left to play is not too much for one who
// would otherwise play `in_full`.
inline bool skips_within(const EmitterPlan& plan, Flicks in_full) {
    return plan.skippable && plan.graph.longest_life / 60 <= in_full;
}

}  // namespace mote::simulation
