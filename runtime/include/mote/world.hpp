// The place where effects play.
#pragma once

#include <mote/camera.hpp>
#include <mote/draw_list.hpp>
#include <mote/effect.hpp>
#include <mote/event.hpp>
#include <mote/options.hpp>
#include <mote/report.hpp>
#include <mote/restore.hpp>
#include <mote/time.hpp>

namespace mote {

namespace world {
struct State;
}

// A world is for one thread at a time, its const functions included. Worlds share nothing but
// a simulator that they are lent. A call that is refused changes nothing.
class World {
public:
    explicit World(const WorldOptions& options = {});
    World(World&&) noexcept;
    World& operator=(World&&) noexcept;
    ~World();

    // Sets memory aside for that many more instances, so that spawning, updating and collecting
    // them allocates nothing. It is sized for the parameters' defaults, with room to spare.
    Status reserve(const Effect& effect, std::size_t instances);

    // An instance's life.

    // Starts an instance, which goes away by itself once it has finished. Options that hold NaN or
    // infinity, or a parameter that `set` would refuse, give a stale handle.
    Handle spawn(const Effect& effect, const SpawnOptions& options = {});
    // Says why spawn would refuse the options.
    static Status check(const Effect& effect, const SpawnOptions& options);
    bool alive(Handle instance) const;
    Status stop(Handle instance);   // no more births, but the living finish and have their children
    Status start(Handle instance);  // resumes a stopped instance that has not finished yet
    Status kill(Handle instance);   // gone now
    void stop(Group group);         // each instance that is in it now
    void kill(Group group);
    // Every instance of `old` plays on as `replacement`, with its handle, clock, place, set
    // parameters and hidden emitters. An emitter keeps its particles unless the edit changes how
    // they are born; it is then replayed in bounded time, without events.
    Status reload(const Effect& old, const Effect& replacement);

    // Its place.

    // Travels in a straight line over the next update, emitting along the way. If no time passes
    // for the instance in that update, it jumps as by `teleport`.
    Status move(Handle instance, glm::vec3 position, const MoveOptions& options = {});
    // Jumps there now, emitting nothing along the way. Strips break. A direction, here and below,
    // is the way that the effect's +x points; in 3D its y stays as near to up as it can.
    Status teleport(Handle instance, glm::vec3 position, std::optional<glm::vec3> direction = {});
    // At once. A negative axis mirrors. Particles that were left in the world keep their places.
    Status set_scale(Handle instance, glm::vec3 scale);
    // Adds `offset` to every place in the world at once: instances, particles and world points.
    Status shift_origin(glm::vec3 offset);

    // Its inputs.

    // Sets a parameter of that instance, or of the whole world if its scope is World.
    Status set(Handle instance, std::string_view parameter, Value value);
    Status set(Handle instance, ParameterId parameter, Value value);
    // Sets a parameter of World scope, for the instances that declare it now and later.
    Status set(std::string_view parameter, Value value);
    // Fires the instance's bursts, cues and includes with that Trigger, now.
    Status trigger(Handle instance, std::string_view name);
    // Likewise, as if the instance stood there for all their rounds. It does not move.
    Status trigger(Handle instance, std::string_view name, glm::vec3 position,
                   std::optional<glm::vec3> direction = {});
    // Gives births to the named emitter now, as if the instance, or a child's parent, stood at
    // `position`. Like a trigger, it does nothing to a stopped instance.
    Status emit(Handle instance, std::string_view emitter, std::uint32_t count, glm::vec3 position,
                std::optional<glm::vec3> direction = {});
    // Copies up to a million points, for the HostEmitter of that name. With none it gives no
    // births.
    Status set_shape(Handle instance, std::string_view emitter, std::span<const ShapePoint> points);
    // Multiplies all of its colours, alpha included.
    Status set_tint(Handle instance, Color tint);
    Status set_layer(Handle instance, int layer);
    // What is hidden plays on, but is not collected.
    Status set_visible(Handle instance, bool visible);
    Status set_visible(Handle instance, std::size_t emitter, bool visible);
    // From 0 to 1: the share of births that happen. It never kills, thins a family only once,
    // and is ignored by emitters whose particles or descendants send events.
    Status set_quality(float quality);
    // Refused if anything is not finite, a colour is negative, or the direction is 0.
    Status set_light(const Light& light);

    // The graphics card.

    // From now on those emitters keep their particles on the card, whose context must be current
    // for every call of the world. With null they all come back to the processor.
    void set_simulator(std::shared_ptr<Simulator> simulator, GpuUse use = GpuUse::AsWritten);
    // Why the world has gone on without its simulator, if it has: no card, or a lost context.
    Status simulator_status() const;

    // Time. An instance's clock runs at its own scale times its group's.

    // Lets `seconds` pass, to the nearest flick. The result does not depend on how time is cut into
    // updates.
    Status update(double seconds);
    Status set_paused(Handle instance, bool paused);
    Status set_paused(Group group, bool paused);
    Status set_time_scale(Handle instance, double scale);
    Status set_time_scale(Group group, double scale);
    // Lets an endless instance that sends no events sleep while no collect looks at the room that
    // it takes. If it can skip time, it wakes to the same bits; if not, its clock has stood still.
    Status set_sleeps_unseen(Handle instance, bool sleeps);
    // Replays from the seed to `seconds` after the spawn, at the present place and with the present
    // parameters. It sends no events, and is refused if it would take over ten million steps.
    Status seek(Handle instance, double seconds);

    // Results.

    // What happened in the last update and in the calls before it, by instance and then by time.
    // Valid until the next update or restore.
    std::span<const Event> events() const;
    // Replaces the list's content with the world as it looks now.
    void collect(DrawList& list) const;
    void collect(DrawList& list, const CollectOptions& options) const;

    std::size_t particle_count() const;
    Statistics statistics() const;
    Statistics statistics(const Effect& effect) const;
    Statistics statistics(Handle instance, std::size_t emitter) const;  // with no batches
    std::optional<double> time(Handle instance) const;                  // seconds since its spawn
    // Around its particles at their full sizes, and their strips. Nothing if it has none.
    std::optional<Box> bounds(Handle instance) const;
    // The live particles by emitter and then by birth, for tools and tests. Too slow for drawing.
    std::vector<Particle> particles(Handle instance) const;

    // Rollback and saved games.

    // Replaces `bytes` with all of the world but its options. Effects are named, not stored.
    // Worlds that play alike may still give different bytes, so these are no test for a desync.
    void snapshot(std::vector<std::byte>& bytes) const;
    // Each effect is looked for in `effects` and among those that are playing: the identical one,
    // or else the one with its key, which takes over as in a reload.
    Status restore(std::span<const std::byte> bytes, std::span<const Effect> effects = {},
                   const RestoreOptions& options = {});
    // What a snapshot needs, in order of id.
    static Result<std::vector<SavedEffect>> saved_effects(std::span<const std::byte> bytes);

private:
    std::unique_ptr<world::State> state_;
};

}  // namespace mote
