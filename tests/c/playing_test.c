// Each call reaches the world with its meaning intact.
#include <stdlib.h>

#include "check.h"

static void describes_an_effect(void) {
    scene s = make_scene(NULL);
    mote_effect_info info;
    CHECK(mote_effect_describe(s.effect, &info, sizeof info));
    CHECK_TEXT(info.name, "dots");
    CHECK(info.dimensions == 2 && info.width == 200 && info.height == 100);
    CHECK(info.has_background && info.background.b == 128 && !info.has_camera);
    CHECK(info.parameter_count == 4 && info.trigger_count == 1 && info.emitter_count == 2);
    CHECK_TEXT(mote_effect_trigger(s.effect, 0), "pop");
    CHECK_TEXT(mote_effect_emitter(s.effect, 1), "puff");
    CHECK_TEXT(mote_effect_event(s.effect, info.event_count), "");

    mote_parameter_info parameter;
    CHECK(mote_effect_parameter(s.effect, 0, &parameter, sizeof parameter));
    CHECK_TEXT(parameter.name, "Pace");
    CHECK(parameter.default_value.type == MOTE_NUMBER && parameter.default_value.number == 100);
    CHECK(parameter.min == 0 && parameter.max == 500 && !parameter.has_world_scope);
    CHECK(mote_effect_parameter(s.effect, 2, &parameter, sizeof parameter));
    CHECK(parameter.default_value.type == MOTE_VECTOR && parameter.has_world_scope);
    CHECK(parameter.max == HUGE_VAL);
    CHECK(!mote_effect_parameter(s.effect, 4, &parameter, sizeof parameter));
    end_scene(&s);
}

static void spawns_with_options(void) {
    scene s = make_scene(NULL);
    const mote_parameter parameters[] = {{"Pace", mote_number_value(50)},
                                         {"TheColorOfEveryDot", mote_color_value(255, 0, 0, 255)}};
    mote_spawn_options options;
    mote_spawn_options_init(&options, sizeof options);
    options.position = (mote_vec3){30, 40, 0};
    options.angle = 90;
    options.scale = (mote_vec3){2, 2, 2};
    options.velocity = (mote_vec3){0, 6, 0};
    options.parameters = parameters;
    options.parameter_count = 2;
    options.user_data = 77;
    CHECK_OK(mote_world_check(s.world, s.effect, &options));
    const mote_handle turned = mote_world_spawn(s.world, s.effect, &options);
    CHECK_OK(mote_world_update(s.world, 0.5));

    // A quarter turn takes +y to -x.
    const mote_particle first = particle_at(s.world, turned, 0);
    CHECK_NEAR(first.position.x, 30 - 2 * 50 * 0.5);
    CHECK_NEAR(first.position.y, 40 + 6 * 0.5);
    CHECK_NEAR(first.age, 0.5);
    CHECK(first.width == 8 && first.life == 1 && first.color.r == 255 && first.color.g == 0);

    CHECK_OK(mote_world_kill(s.world, turned));
    CHECK_OK(mote_world_update(s.world, 0));
    mote_event event;
    CHECK(mote_world_event_count(s.world) == 1);
    CHECK(mote_world_event(s.world, 0, &event, sizeof event));
    CHECK(event.kind == MOTE_EVENT_FINISHED && event.user_data == 77 && event.position.x == 30);
    CHECK(event.instance.slot == turned.slot && event.instance.generation == turned.generation);
    CHECK_TEXT(event.name, "");
    CHECK(!mote_world_event(s.world, 1, &event, sizeof event));

    float pops[3];
    for (int i = 0; i < 3; ++i) {
        options.has_seed = true;
        options.seed = i < 2 ? 5 : 6;
        const mote_handle seeded = mote_world_spawn(s.world, s.effect, &options);
        CHECK_OK(mote_world_trigger(s.world, seeded, "pop"));
        pops[i] = particle_at(s.world, seeded, 3).velocity.x;
    }
    CHECK(pops[0] == pops[1] && pops[1] != pops[2]);
    end_scene(&s);
}

static void moves(void) {
    scene s = make_scene(NULL);
    mote_move_options options;
    mote_move_options_init(&options, sizeof options);
    options.has_velocity = true;
    options.velocity = (mote_vec3){20, 0, 0};
    CHECK_OK(mote_world_move(s.world, s.dots, (mote_vec3){150, 0, 0}, &options));
    CHECK_OK(mote_world_update(s.world, 0.15));
    CHECK_NEAR(particle_at(s.world, s.dots, 1).position.x, 100 + 20 * 0.05);

    CHECK_OK(mote_world_shift_origin(s.world, (mote_vec3){1000, 0, 0}));
    CHECK_NEAR(particle_at(s.world, s.dots, 1).position.x, 1101);
    CHECK_OK(mote_world_teleport(s.world, s.dots, (mote_vec3){0, -500, 0}));
    CHECK_OK(mote_world_update(s.world, 0.1));
    CHECK_NEAR(particle_at(s.world, s.dots, 2).position.y, -500 + 100 * 0.05);
    end_scene(&s);
}

static void takes_inputs(void) {
    scene s = make_scene(NULL);
    CHECK_OK(mote_world_set(s.world, s.dots, "Large", mote_bool_value(true)));
    CHECK_OK(mote_world_set_shared(s.world, "Nudge", mote_vector_value(3, 5, 0)));
    CHECK_OK(mote_world_set_by_id(s.world, s.dots, mote_parameter_id("TheColorOfEveryDot"),
                                  mote_color_value(0, 255, 0, 255)));
    const mote_particle dot = particle_at(s.world, s.dots, 0);
    CHECK(dot.width == 20 && dot.position.x == 3 && dot.position.y == 5 && dot.color.r == 0);
    mote_box box;
    CHECK(mote_world_bounds(s.world, s.dots, &box));
    CHECK(box.min.x <= 3 - 10 && box.max.y >= 5 + 10 && box.max.y < 30);

    CHECK_OK(mote_world_emit(s.world, s.dots, "puff", 2, (mote_vec3){60, 70, 0}));
    CHECK(particle_at(s.world, s.dots, 2).position.y == 70);
    CHECK_OK(mote_world_trigger(s.world, s.dots, "pop"));
    CHECK(mote_world_particle_count(s.world) == 1 + 2 + 7);
    mote_statistics statistics;
    CHECK(mote_world_emitter_statistics(s.world, s.dots, 1, &statistics, sizeof statistics));
    CHECK(statistics.particles == 9);
    CHECK(!mote_world_emitter_statistics(s.world, s.dots, 2, &statistics, sizeof statistics));
    CHECK(mote_world_statistics(s.world, s.effect, &statistics, sizeof statistics));
    CHECK(statistics.instances == 1 && statistics.particles == 10);

    CHECK_OK(mote_world_set_quality(s.world, 0));
    CHECK_OK(mote_world_trigger(s.world, s.dots, "pop"));
    CHECK(mote_world_particle_count(s.world) == 10);
    end_scene(&s);
}

static double after_a_second(mote_world* world, mote_handle instance) {
    double seconds = -1;
    CHECK_OK(mote_world_update(world, 1));
    CHECK(mote_world_time(world, instance, &seconds));
    return seconds;
}

static void keeps_time(void) {
    scene s = make_scene(NULL);
    mote_spawn_options options;
    mote_spawn_options_init(&options, sizeof options);
    options.group = 4;
    const mote_handle menu = mote_world_spawn(s.world, s.effect, &options);
    CHECK_OK(mote_world_set_time_scale(s.world, menu, 0.5));
    CHECK_OK(mote_world_set_group_time_scale(s.world, 4, 0.5));
    CHECK(after_a_second(s.world, menu) == 0.25);
    CHECK_OK(mote_world_set_group_paused(s.world, 4, true));
    CHECK(after_a_second(s.world, menu) == 0.25);
    CHECK_OK(mote_world_set_paused(s.world, s.dots, true));
    CHECK(after_a_second(s.world, s.dots) == 2);
    CHECK_OK(mote_world_set_paused(s.world, s.dots, false));

    CHECK_OK(mote_world_seek(s.world, s.dots, 0.25));
    CHECK_OK(mote_world_stop(s.world, s.dots));
    CHECK_OK(mote_world_update(s.world, 0.5));
    CHECK(mote_world_particles(s.world, s.dots, NULL, 0, 0) == 3);
    CHECK_OK(mote_world_start(s.world, s.dots));
    CHECK(after_a_second(s.world, s.dots) == 1.75);
    CHECK_OK(mote_world_reload(s.world, s.effect, s.effect));
    CHECK(after_a_second(s.world, s.dots) == 2.75);
    end_scene(&s);
}

static void restores_a_snapshot(void) {
    scene s = make_scene(NULL);
    CHECK_OK(mote_world_update(s.world, 0.25));
    size_t size = 0;
    const void* bytes = mote_world_snapshot(s.world, &size);
    mote_world* other = mote_world_create(NULL, NULL);
    const mote_effect* known[] = {NULL, s.effect};
    CHECK(mote_world_restore(other, bytes, size, NULL, 0) == MOTE_MISSING_EFFECT);
    CHECK(mote_world_restore(other, bytes, size - 1, known, 2) == MOTE_DAMAGED);
    CHECK_OK(mote_world_restore(other, bytes, size, known, 2));
    end_scene(&s);
    CHECK_OK(mote_world_update(other, 0.25));
    CHECK_NEAR(particle_at(other, s.dots, 0).position.y, 50);
    mote_world_destroy(other);
}

static void note_saved_effect(void* context, const mote_saved_effect* effect) {
    CHECK_TEXT(effect->key, "dots");
    CHECK(effect->instances == 1);
    *(uint64_t*)context = effect->id;
}

static void restores_with_options(void) {
    scene s = make_scene(NULL);
    size_t size = 0;
    const void* bytes = mote_world_snapshot(s.world, &size);
    mote_effect_info info;
    CHECK(mote_effect_describe(s.effect, &info, sizeof info));
    CHECK_TEXT(info.key, "dots");
    mote_substitute substitute = {0, s.effect};
    CHECK_OK(mote_saved_effects(bytes, size, note_saved_effect, &substitute.saved_id, NULL));
    CHECK(substitute.saved_id == info.id);
    CHECK(mote_saved_effects(bytes, size - 1, NULL, NULL, NULL) == MOTE_DAMAGED);

    mote_world* other = mote_world_create(NULL, NULL);
    mote_restore_options options;
    mote_restore_options_init(&options, sizeof options);
    options.skip_missing = true;
    CHECK_OK(mote_world_restore_with(other, bytes, size, &options));
    CHECK(!mote_world_alive(other, s.dots));
    options.substitute_count = 1;
    CHECK(mote_world_restore_with(other, bytes, size, &options) == MOTE_INVALID_ARGUMENT);
    options.substitutes = &substitute;
    CHECK_OK(mote_world_restore_with(other, bytes, size, &options));
    CHECK(mote_world_alive(other, s.dots));
    mote_world_destroy(other);
    end_scene(&s);
}

static void note_replay(void* context, double seconds, double total) {
    *(double*)context = seconds / total;
}

static void reports_a_seek(void) {
    double share = 0;
    mote_world_options options;
    mote_world_options_init(&options, sizeof options);
    options.profiler.context = &share;
    options.profiler.replayed = note_replay;
    scene s = make_scene(&options);
    CHECK_OK(mote_world_seek(s.world, s.dots, 30));
    CHECK(share == 1);
    end_scene(&s);
}

typedef struct counts {
    size_t allocations, bytes_held, loops, entered, left;
} counts;

// The start of malloc's block is kept just before the aligned one.
static void* allocate(void* context, size_t size, size_t alignment) {
    ((counts*)context)->allocations += 1;
    ((counts*)context)->bytes_held += size;
    char* block = malloc(size + alignment + sizeof block);
    char* memory = block + sizeof block;
    memory += alignment - (uintptr_t)memory % alignment;
    memcpy(memory - sizeof block, &block, sizeof block);
    return memory;
}

static void release(void* context, void* memory, size_t size, size_t alignment) {
    CHECK((uintptr_t)memory % alignment == 0);
    ((counts*)context)->bytes_held -= size;
    char* block = NULL;
    memcpy(&block, (char*)memory - sizeof block, sizeof block);
    free(block);
}

static void backwards(void* context, size_t parts, mote_task* task, const void* work) {
    ((counts*)context)->loops += 1;
    while (parts-- > 0) task(work, parts);
}

static void enter(void* context, mote_work work, uint64_t effect, uint32_t emitter) {
    ((counts*)context)->entered += work == MOTE_WORK_UPDATE && effect != 0 && emitter < 2;
}

static void leave(void* context) { ((counts*)context)->left += 1; }

static void uses_what_it_is_lent(void) {
    counts seen = {0, 0, 0, 0, 0};
    mote_world_options options;
    mote_world_options_init(&options, sizeof options);
    options.max_particles = 50000;
    options.allocator = (mote_allocator){&seen, allocate, release};
    options.tasks = (mote_task_system){&seen, 3, backwards};
    options.profiler = (mote_profiler){.context = &seen, .enter = enter, .leave = leave};
    scene s = make_scene(&options);

    CHECK_OK(mote_world_reserve(s.world, s.effect, 500));
    const size_t allocations = seen.allocations;
    for (int i = 0; i < 500; ++i) mote_world_spawn(s.world, s.effect, NULL);
    CHECK_OK(mote_world_update(s.world, 0.95));
    CHECK_OK(mote_world_update(s.world, 0.1));
    CHECK(mote_world_particle_count(s.world) == 501 * 10);
    CHECK(allocations > 0 && seen.allocations == allocations);

    CHECK_OK(mote_world_emit(s.world, s.dots, "puff", 60000, (mote_vec3){0, 0, 0}));
    CHECK(mote_world_particle_count(s.world) == 50000);
    mote_statistics statistics;
    CHECK(mote_world_statistics(s.world, NULL, &statistics, sizeof statistics));
    CHECK(statistics.dropped_births == 5010 + 60000 - 50000);
    CHECK(seen.loops > 0 && seen.entered > 0 && seen.entered == seen.left);
    end_scene(&s);
    CHECK(seen.bytes_held == 0);
}

void test_playing(void) {
    describes_an_effect();
    spawns_with_options();
    moves();
    takes_inputs();
    keeps_time();
    restores_a_snapshot();
    restores_with_options();
    reports_a_seek();
    uses_what_it_is_lent();
}
