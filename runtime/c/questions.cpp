// What a game asks its world.
#include "runtime/c/objects.hpp"

using namespace mote;
using namespace mote::c;

namespace {

bool give_statistics(const Statistics& own, mote_statistics* to, std::size_t size) {
    return give({.instances = own.instances,
                 .particles = own.particles,
                 .particle_bytes = own.particle_bytes,
                 .batches = own.batches,
                 .dropped_births = own.dropped_births,
                 .dropped_seconds = own.dropped_seconds,
                 .bursts = own.bursts},
                to, size);
}

}  // namespace

bool mote_world_alive(const mote_world* world, mote_handle instance) {
    return world != nullptr && world->world.alive(from_c(instance));
}

size_t mote_world_event_count(const mote_world* world) {
    return world != nullptr ? world->world.events().size() : 0;
}

bool mote_world_event(const mote_world* world, size_t index, mote_event* event, size_t event_size) {
    if (index >= mote_world_event_count(world)) return false;
    const Event& own = world->world.events()[index];
    return give({.kind = to_c(own.kind),
                 .instance = to_c(own.instance),
                 .user_data = own.user_data,
                 .time = own.time,
                 .position = to_c(own.position),
                 .name = to_c(own.name),
                 .emitter = own.emitter,
                 .particle = own.particle,
                 .velocity = to_c(own.velocity),
                 .normal = to_c(own.normal),
                 .value = own.value},
                event, event_size);
}

size_t mote_world_gpu_particle_count(const mote_world* world) {
    return world != nullptr ? world->world.statistics().gpu_particles : 0;
}

size_t mote_world_particle_count(const mote_world* world) {
    return world != nullptr ? world->world.particle_count() : 0;
}

bool mote_world_statistics(const mote_world* world, const mote_effect* effect,
                           mote_statistics* statistics, size_t statistics_size) {
    if (world == nullptr) return false;
    const World& own = world->world;
    return give_statistics(effect != nullptr ? own.statistics(effect->effect) : own.statistics(),
                           statistics, statistics_size);
}

bool mote_world_emitter_statistics(const mote_world* world, mote_handle instance, size_t emitter,
                                   mote_statistics* statistics, size_t statistics_size) {
    if (world == nullptr) return false;
    const Statistics own = world->world.statistics(from_c(instance), emitter);
    return own.instances > 0 && give_statistics(own, statistics, statistics_size);
}

bool mote_world_time(const mote_world* world, mote_handle instance, double* seconds) {
    const auto time = world != nullptr ? world->world.time(from_c(instance)) : std::nullopt;
    return time && give(*time, seconds, sizeof *seconds);
}

bool mote_world_bounds(const mote_world* world, mote_handle instance, mote_box* bounds) {
    const auto box = world != nullptr ? world->world.bounds(from_c(instance)) : std::nullopt;
    return box && give({to_c(box->min), to_c(box->max)}, bounds, sizeof *bounds);
}

size_t mote_world_particles(const mote_world* world, mote_handle instance, mote_particle* particles,
                            size_t capacity, size_t particle_size) {
    if (world == nullptr) return 0;
    const std::vector<Particle> all = world->world.particles(from_c(instance));
    for (std::size_t i = 0; particles != nullptr && i < std::min(all.size(), capacity); ++i) {
        const Particle& own = all[i];
        std::byte* place = reinterpret_cast<std::byte*>(particles) + i * particle_size;
        give({.emitter = own.emitter,
              .id = own.id,
              .age = own.age,
              .life = own.life,
              .position = to_c(own.position),
              .velocity = to_c(own.velocity),
              .width = own.width,
              .height = own.height,
              .rotation = own.rotation,
              .color = to_c(own.color)},
             reinterpret_cast<mote_particle*>(place), particle_size);
    }
    return all.size();
}
