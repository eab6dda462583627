// Control while playing, in a game's own terms.
#include "check.h"
#include "shots.mfx.h"

static mote_segment_source last_source;

static void note_source(void* context, const mote_segment* segments, mote_segment_hit* hits,
                        const mote_segment_source* sources, size_t count) {
    (void)context, (void)segments, (void)hits;
    last_source = sources[count - 1];
}

// A pixel is half a unit, and y is up. The instance stands at 1, 1 and has nothing to show yet.
static scene make_range(void) {
    mote_world_options world_options;
    mote_world_options_init(&world_options, sizeof world_options);
    world_options.units_per_pixel = 0.5;
    world_options.y_up = true;
    world_options.cast_with_sources = note_source;
    const mote_named_shape none = {"skin", NULL, 0};
    mote_spawn_options options;
    mote_spawn_options_init(&options, sizeof options);
    options.position = (mote_vec3){1, 1, 0};
    options.group = 3;
    options.user_data = 77;
    options.shapes = &none;
    options.shape_count = 1;
    options.tint = (mote_color){255, 0, 255, 255};
    scene made;
    made.effect = mote_effect_from_bytes(shots_mfx_data, shots_mfx_size, NULL);
    made.world = mote_world_create(&world_options, NULL);
    made.dots = mote_world_spawn(made.world, made.effect, &options);
    return made;
}

static void aims(void) {
    scene s = make_range();
    const mote_vec3 up = {0, 1, 0}, left = {-1, 0, 0}, place = {7, 0, 0};
    CHECK_OK(mote_world_trigger_at(s.world, s.dots, "fire", place, &up));
    CHECK_OK(mote_world_update(s.world, 1));
    CHECK_NEAR(particle_at(s.world, s.dots, 0).position.x, 7);
    CHECK_NEAR(particle_at(s.world, s.dots, 0).position.y, 50);
    mote_event event;
    CHECK(mote_world_event(s.world, 0, &event, sizeof event) && event.value == 0.75F);
    CHECK(last_source.user_data == 77 && last_source.mask == 6);

    CHECK_OK(mote_world_emit_facing(s.world, s.dots, "shot", 1, place, &left));
    CHECK_OK(mote_world_teleport_facing(s.world, s.dots, place, &up));
    CHECK_OK(mote_world_set_scale(s.world, s.dots, (mote_vec3){-2, 1, 1}));
    CHECK_OK(mote_world_trigger(s.world, s.dots, "fire"));
    CHECK_OK(mote_world_update(s.world, 1));
    CHECK_NEAR(particle_at(s.world, s.dots, 1).position.x, 7 - 50);
    CHECK_NEAR(particle_at(s.world, s.dots, 2).position.y, -100);

    CHECK_OK(mote_world_stop_group(s.world, 3));
    CHECK(mote_world_alive(s.world, s.dots));
    CHECK_OK(mote_world_kill_group(s.world, 3));
    CHECK(!mote_world_alive(s.world, s.dots));
    end_scene(&s);
}

static void shapes_and_shows(void) {
    scene s = make_range();
    const mote_shape_point point = {{2, 3, 0}, {0, 0, 0}, {255, 255, 255, 255}};
    CHECK(mote_world_particle_count(s.world) == 0);
    CHECK(mote_world_set_shape(s.world, s.dots, "skin", NULL, 1) == MOTE_INVALID_ARGUMENT);
    CHECK_OK(mote_world_set_shape(s.world, s.dots, "skin", &point, 1));
    CHECK_OK(mote_world_update(s.world, 1.5));
    CHECK_NEAR(particle_at(s.world, s.dots, 0).position.y, 4);
    CHECK(particle_at(s.world, s.dots, 0).color.g == 0);

    mote_draw_list* list = mote_draw_list_create(NULL);
    mote_batch batch;
    CHECK_OK(mote_world_set_tint(s.world, s.dots, (mote_color){0, 255, 0, 255}));
    CHECK(particle_at(s.world, s.dots, 0).color.r == 0);
    CHECK_OK(mote_world_set_layer(s.world, s.dots, -4));
    CHECK_OK(mote_world_collect(s.world, list, NULL));
    CHECK(mote_draw_list_batch(list, 0, &batch, sizeof batch) && batch.layer == -4 && batch.y_up);
    CHECK_OK(mote_world_set_instance_visible(s.world, s.dots, false));
    CHECK_OK(mote_world_collect(s.world, list, NULL));
    CHECK(mote_draw_list_item_count(list) == 0);
    mote_draw_list_destroy(list);
    end_scene(&s);
}

void test_control(void) {
    aims();
    shapes_and_shows();
}
