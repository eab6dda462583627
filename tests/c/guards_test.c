// Nulls, bad arguments, and programs that were built with another version of mote.h.
#include "check.h"
#include "dots.mfx.h"

#define CHECK_REFUSED(call) CHECK((call) == MOTE_INVALID_ARGUMENT)

static const mote_vec3 origin = {0, 0, 0};

static void explains_bad_files(void) {
    mote_error error;
    CHECK(mote_effect_load("no such file.mfx", &error) == NULL);
    CHECK(error.status == MOTE_UNREADABLE && strstr(error.message, "no such file.mfx") != NULL);
    CHECK(mote_effect_from_bytes(dots_mfx_data, dots_mfx_size / 2, &error) == NULL);
    CHECK(error.status == MOTE_DAMAGED);

    // A path too long for the message gives way to the cause.
    char path[901] = "";
    for (size_t at = 0; at < 900; at += 3) memcpy(path + at, "\xC3\xA9/", 4);
    CHECK(mote_effect_load(path, &error) == NULL);
    const char* gap = strstr(error.message, "...");
    CHECK(gap != NULL && gap[-1] != '\xC3' && gap[3] != '\xA9' && strstr(gap, "/: ") != NULL);

    mote_effect* effect = mote_effect_from_bytes(dots_mfx_data, dots_mfx_size, &error);
    CHECK(effect != NULL && error.status == MOTE_OK && error.message[0] == '\0');
    mote_effect_destroy(effect);
}

static void survives_null_objects(void) {
    const mote_handle any = {0, 1};
    const mote_value one = mote_number_value(1);
    mote_effect_info info;
    mote_parameter_info parameter;
    mote_statistics statistics;
    mote_event event;
    mote_batch batch;
    mote_box box;
    double seconds = 0;
    size_t size = 1;
    CHECK(mote_effect_load(NULL, NULL) == NULL && mote_effect_from_bytes(NULL, 9, NULL) == NULL);
    CHECK(!mote_effect_describe(NULL, &info, sizeof info));
    CHECK(!mote_effect_parameter(NULL, 0, &parameter, sizeof parameter));
    CHECK(!*mote_effect_trigger(NULL, 0) && !*mote_effect_event(NULL, 0) &&
          !*mote_effect_emitter(NULL, 0));
    CHECK(mote_parameter_id(NULL) == 0 && mote_world_spawn(NULL, NULL, NULL).generation == 0);
    const mote_status statuses[] = {mote_world_error(NULL)->status,
                                    mote_world_reserve(NULL, NULL, 1),
                                    mote_world_check(NULL, NULL, NULL),
                                    mote_world_stop(NULL, any),
                                    mote_world_start(NULL, any),
                                    mote_world_kill(NULL, any),
                                    mote_world_reload(NULL, NULL, NULL),
                                    mote_world_move(NULL, any, origin, NULL),
                                    mote_world_teleport(NULL, any, origin),
                                    mote_world_teleport_facing(NULL, any, origin, NULL),
                                    mote_world_set_scale(NULL, any, origin),
                                    mote_world_stop_group(NULL, 0),
                                    mote_world_kill_group(NULL, 0),
                                    mote_world_trigger_at(NULL, any, "a", origin, NULL),
                                    mote_world_emit_facing(NULL, any, "a", 1, origin, NULL),
                                    mote_world_set_shape(NULL, any, "a", NULL, 0),
                                    mote_world_set_layer(NULL, any, 0),
                                    mote_world_set_instance_visible(NULL, any, true),
                                    mote_world_shift_origin(NULL, origin),
                                    mote_world_set(NULL, any, "a", one),
                                    mote_world_set_by_id(NULL, any, 1, one),
                                    mote_world_set_shared(NULL, "a", one),
                                    mote_world_trigger(NULL, any, "a"),
                                    mote_world_emit(NULL, any, "a", 1, origin),
                                    mote_world_set_visible(NULL, any, 0, true),
                                    mote_world_set_sleeps_unseen(NULL, any, true),
                                    mote_world_set_light(NULL, NULL, origin, origin),
                                    mote_world_set_quality(NULL, 1),
                                    mote_world_update(NULL, 1),
                                    mote_world_set_paused(NULL, any, true),
                                    mote_world_set_time_scale(NULL, any, 1),
                                    mote_world_set_group_paused(NULL, 0, true),
                                    mote_world_set_group_time_scale(NULL, 0, 1),
                                    mote_world_seek(NULL, any, 1),
                                    mote_world_restore(NULL, NULL, 0, NULL, 0),
                                    mote_world_collect(NULL, NULL, NULL)};
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; ++i) CHECK_REFUSED(statuses[i]);
    CHECK(!mote_world_alive(NULL, any) && !mote_world_event(NULL, 0, &event, sizeof event));
    CHECK(!mote_world_time(NULL, any, &seconds) && !mote_world_bounds(NULL, any, &box));
    CHECK(!mote_world_statistics(NULL, NULL, &statistics, sizeof statistics));
    CHECK(!mote_world_emitter_statistics(NULL, any, 0, &statistics, sizeof statistics));
    CHECK(mote_world_particle_count(NULL) == 0 && mote_world_particles(NULL, any, NULL, 9, 9) == 0);
    CHECK(mote_world_snapshot(NULL, &size) == NULL && size == 0);
    CHECK(mote_draw_list_item_count(NULL) == 0);
    CHECK(!mote_draw_list_batch(NULL, 0, &batch, sizeof batch));
    CHECK(!mote_draw_list_next(NULL, 0, 0, &batch, sizeof batch));
    CHECK(mote_expand_to_triangles(NULL, 0, NULL, NULL, 9) == 0);
    mote_spawn_options_init(NULL, 9);
    mote_draw_list_reserve(NULL, 9);
    mote_draw_list_destroy(NULL);
    mote_world_destroy(NULL);
    mote_effect_destroy(NULL);
}

static void refuses_bad_arguments(void) {
    scene s = make_scene(NULL);
    const mote_value one = mote_number_value(1);
    const mote_handle zeroed = {0, 0};
    CHECK_OK(mote_world_error(s.world)->status);
    CHECK(mote_world_kill(s.world, zeroed) == MOTE_STALE_HANDLE);
    CHECK(mote_world_set(s.world, s.dots, "Pase", one) == MOTE_UNKNOWN_NAME);
    CHECK(strstr(mote_world_error(s.world)->message, "'Pase'") != NULL);
    CHECK_REFUSED(mote_world_set(s.world, s.dots, "Large", one));
    CHECK_REFUSED(mote_world_set(s.world, s.dots, "Pace", (mote_value){.type = 9}));
    CHECK_REFUSED(mote_world_set(s.world, s.dots, NULL, one));
    CHECK_REFUSED(mote_world_set_shared(s.world, NULL, one));
    CHECK_REFUSED(mote_world_trigger(s.world, s.dots, NULL));
    CHECK_REFUSED(mote_world_emit(s.world, s.dots, NULL, 1, origin));
    CHECK_REFUSED(mote_world_update(s.world, NAN));
    CHECK_REFUSED(mote_world_reserve(s.world, NULL, 1));
    CHECK_REFUSED(mote_world_reload(s.world, s.effect, NULL));
    CHECK_REFUSED(mote_world_restore(s.world, NULL, 9, NULL, 0));
    CHECK_REFUSED(mote_world_restore(s.world, "", 1, NULL, 1));
    CHECK_REFUSED(mote_world_collect(s.world, NULL, NULL));
    CHECK(!mote_world_time(s.world, s.dots, NULL) && !mote_effect_describe(s.effect, NULL, 9));
    CHECK(mote_world_particles(s.world, s.dots, NULL, 9, 9) == 1);

    const mote_parameter nameless = {NULL, one};
    mote_spawn_options options;
    mote_spawn_options_init(&options, sizeof options);
    options.parameter_count = 1;
    CHECK_REFUSED(mote_world_check(s.world, s.effect, &options));
    options.parameters = &nameless;
    CHECK(!mote_world_alive(s.world, mote_world_spawn(s.world, s.effect, &options)));
    CHECK_TEXT(mote_world_error(s.world)->message, "a parameter's name is null");
    CHECK(mote_world_particle_count(s.world) == 1);
    end_scene(&s);
}

static void serves_other_versions(void) {
    scene s = make_scene(NULL);

    // An older program's options end before `scale`, and what lies beyond them is not theirs.
    mote_spawn_options older;
    memset(&older, 0xFF, sizeof older);
    mote_spawn_options_init(&older, offsetof(mote_spawn_options, scale));
    CHECK(isnan(older.scale.x));
    older.position.x = 12;
    const mote_particle dot = particle_at(s.world, mote_world_spawn(s.world, s.effect, &older), 0);
    CHECK(dot.position.x == 12 && dot.width == 4);

    mote_statistics statistics[2];
    memset(statistics, 0xFF, sizeof statistics);
    CHECK(mote_world_statistics(s.world, NULL, statistics, offsetof(mote_statistics, particles)));
    CHECK(statistics[0].instances == 2 && statistics[0].particles == SIZE_MAX);
    CHECK(mote_world_statistics(s.world, NULL, statistics, sizeof statistics));
    CHECK(statistics[0].particles == 2 && statistics[1].particles == 0);

    mote_error error;
    mote_world_options newer[2];
    mote_world_options_init(newer, sizeof newer);
    CHECK(mote_world_create(newer, &error) == NULL && error.status == MOTE_NEWER_FORMAT);
    CHECK(mote_world_create(&newer[1], &error) == NULL && strstr(error.message, "_init") != NULL);
    end_scene(&s);
}

void test_guards(void) {
    explains_bad_files();
    survives_null_objects();
    refuses_bad_arguments();
    serves_other_versions();
}
