#include "runtime/web/native/objects.hpp"

namespace mote::web {

Handle read(Js value, As<Handle> /*type*/) {
    return {value["slot"].as<std::uint32_t>(), value["generation"].as<std::uint32_t>()};
}

Group read(Js value, As<Group> /*type*/) { return Group{value.as<std::uint32_t>()}; }

ParameterValue read(Js pair, As<ParameterValue> /*type*/) {
    return {pair.item(0).as<std::string>(), pair.item(1).as<Value>()};
}

WorldOptions read(Js given, As<WorldOptions> /*type*/) {
    WorldOptions options;
    given["maxCatchUp"].fill(options.max_catch_up);
    given["maxParticles"].fill(options.max_particles);
    given["yUp"].fill(options.y_up);
    given["unitsPerPixel"].fill(options.units_per_pixel);
    given.refuse_other_fields();
    return options;
}

SpawnOptions read(Js given, As<SpawnOptions> /*type*/) {
    SpawnOptions options;
    given["position"].fill(options.position);
    given["angle"].fill(options.angle);
    given["orientation"].fill(options.orientation);
    given["scale"].fill(options.scale);
    given["velocity"].fill(options.velocity);
    given["seed"].fill(options.seed);
    given["parameters"].fill(options.parameters);
    given["layer"].fill(options.layer);
    given["priority"].fill(options.priority);
    given["group"].fill(options.group);
    given["persistent"].fill(options.persistent);
    given["tint"].fill(options.tint);
    given.refuse_other_fields();
    return options;
}

MoveOptions read(Js given, As<MoveOptions> /*type*/) {
    MoveOptions options;
    given["angle"].fill(options.angle);
    given["velocity"].fill(options.velocity);
    given["orientation"].fill(options.orientation);
    given.refuse_other_fields();
    return options;
}

ShapePoint read(Js given, As<ShapePoint> /*type*/) {
    ShapePoint point{given["position"].as<glm::vec3>()};
    given["normal"].fill(point.normal);
    given["color"].fill(point.color);
    return point;
}

Light read(Js given, As<Light> /*type*/) {
    Light light;
    given["direction"].fill(light.direction);
    given["color"].fill(light.color);
    given["ambient"].fill(light.ambient);
    given.refuse_other_fields();
    return light;
}

namespace {

using Name = const std::string&;
using Direction = std::optional<glm::vec3>;

Js describe_handle(Handle handle) {
    return Js::object({{"slot", handle.slot}, {"generation", handle.generation}});
}

Js describe_event(const Event& event) {
    return Js::object({{"kind", event.kind == EventKind::Finished ? "finished" : "authored"},
                       {"handle", describe_handle(event.instance)},
                       {"name", event.name},
                       {"time", event.time},
                       {"position", event.position},
                       {"velocity", event.velocity},
                       {"normal", event.normal},
                       {"value", event.value}});
}

Js describe_particle(const Particle& particle) {
    return Js::object({{"emitter", particle.emitter},
                       {"id", particle.id},
                       {"age", particle.age},
                       {"life", particle.life},
                       {"position", particle.position},
                       {"velocity", particle.velocity},
                       {"width", particle.width},
                       {"height", particle.height},
                       {"rotation", particle.rotation},
                       {"color", particle.color}});
}

Js describe_statistics(const Statistics& statistics) {
    return Js::object({{"instances", statistics.instances},
                       {"particles", statistics.particles},
                       {"gpuParticles", statistics.gpu_particles},
                       {"droppedBirths", statistics.dropped_births},
                       {"droppedSeconds", statistics.dropped_seconds}});
}

Js spawn(World& world, const Effect& effect, const SpawnOptions& options) {
    const Status fits = World::check(effect, options);
    return fits ? describe_handle(world.spawn(effect, options)) : Js(fits);
}

Js snapshot(const World& world) {
    std::vector<std::byte> bytes;
    world.snapshot(bytes);
    return Js::bytes(bytes);
}

Status restore(World& world, std::span<const std::byte> bytes, std::span<Effect* const> given,
               bool skips_missing) {
    std::vector<Effect> effects;
    for (const Effect* effect : given) effects.push_back(*effect);
    return world.restore(bytes, effects, {.skip_missing = skips_missing});
}

Js bounds(const World& world, Handle handle) {
    const std::optional<Box> box = world.bounds(handle);
    return box ? Js::object({{"min", box->min}, {"max", box->max}}) : Js();
}

}  // namespace

std::vector<Call> world_calls() {
    return {
        {"newWorld", [](const WorldOptions& options) { return keep(World(options)); }},
        {"update", [](World* w, double seconds) { return w->update(seconds); }},
        {"events", [](World* w) { return Js::list(w->events(), describe_event); }},
        {"statistics", [](World* w) { return describe_statistics(w->statistics()); }},
        {"reload", [](World* w, Effect* old, Effect* next) { return w->reload(*old, *next); }},
        {"setShared", [](World* w, Name name, Value value) { return w->set(name, value); }},
        {"setQuality", [](World* w, float quality) { return w->set_quality(quality); }},
        {"setLight", [](World* w, const Light& light) { return w->set_light(light); }},
        {"shiftOrigin", [](World* w, glm::vec3 offset) { return w->shift_origin(offset); }},
        {"stopGroup", [](World* w, Group group) { w->stop(group); }},
        {"killGroup", [](World* w, Group group) { w->kill(group); }},
        {"pauseGroup", [](World* w, Group group, bool on) { return w->set_paused(group, on); }},
        {"scaleGroupTime",
         [](World* w, Group group, double scale) { return w->set_time_scale(group, scale); }},
        {"snapshot", [](World* w) { return snapshot(*w); }},
        {"restore",
         [](World* w, const std::vector<std::byte>& bytes, const std::vector<Effect*>& effects,
            bool skips_missing) { return restore(*w, bytes, effects, skips_missing); }},

        {"spawn", [](World* w, Effect* effect,
                     const SpawnOptions& options) { return spawn(*w, *effect, options); }},
        {"alive", [](World* w, Handle h) { return w->alive(h); }},
        {"stop", [](World* w, Handle h) { return w->stop(h); }},
        {"start", [](World* w, Handle h) { return w->start(h); }},
        {"kill", [](World* w, Handle h) { return w->kill(h); }},
        {"move", [](World* w, Handle h, glm::vec3 to,
                    const MoveOptions& options) { return w->move(h, to, options); }},
        {"teleport", [](World* w, Handle h, glm::vec3 to,
                        Direction facing) { return w->teleport(h, to, facing); }},
        {"setScale", [](World* w, Handle h, glm::vec3 scale) { return w->set_scale(h, scale); }},
        {"set", [](World* w, Handle h, Name name, Value value) { return w->set(h, name, value); }},
        {"trigger",
         [](World* w, Handle h, Name name, std::optional<glm::vec3> at, Direction facing) {
             return at ? w->trigger(h, name, *at, facing) : w->trigger(h, name);
         }},
        {"emit", [](World* w, Handle h, Name name, std::uint32_t count, glm::vec3 at,
                    Direction facing) { return w->emit(h, name, count, at, facing); }},
        {"setShape",
         [](World* w, Handle h, Name name, const std::vector<ShapePoint>& points) {
             return w->set_shape(h, name, points);
         }},
        {"setTint", [](World* w, Handle h, Color tint) { return w->set_tint(h, tint); }},
        {"setLayer", [](World* w, Handle h, int layer) { return w->set_layer(h, layer); }},
        {"setVisible", [](World* w, Handle h, bool on) { return w->set_visible(h, on); }},
        {"setPaused", [](World* w, Handle h, bool on) { return w->set_paused(h, on); }},
        {"setTimeScale",
         [](World* w, Handle h, double scale) { return w->set_time_scale(h, scale); }},
        {"setSleepsUnseen",
         [](World* w, Handle h, bool on) { return w->set_sleeps_unseen(h, on); }},
        {"seek", [](World* w, Handle h, double seconds) { return w->seek(h, seconds); }},
        {"time", [](World* w, Handle h) { return w->time(h); }},
        {"bounds", [](World* w, Handle h) { return bounds(*w, h); }},
        {"particles",
         [](World* w, Handle h) { return Js::list(w->particles(h), describe_particle); }},
    };
}

}  // namespace mote::web
