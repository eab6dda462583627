// A rock in 3D, which bounces off the game's wall.
#include "check.h"
#include "rock.mfx.h"

static void cast_at_wall(void* context, const mote_segment* segments, mote_segment_hit* hits,
                         size_t count) {
    const float wall = *(const float*)context;
    for (size_t i = 0; i < count; ++i) {
        const float from = segments[i].from.x, to = segments[i].to.x;
        if (from < wall && to >= wall)
            hits[i] = (mote_segment_hit){(wall - from) / (to - from), {-1, 0, 0}};
    }
}

void test_solids(void) {
    float wall = 3.1F;
    mote_world_options options;
    mote_world_options_init(&options, sizeof options);
    options.collisions = (mote_collision_world){&wall, cast_at_wall};
    mote_world* world = mote_world_create(&options, NULL);
    mote_effect* rock = mote_effect_from_bytes(rock_mfx_data, rock_mfx_size, NULL);
    CHECK_TEXT(mote_effect_event(rock, 0), "thud");
    CHECK_TEXT(mote_effect_left_out_when_flat(rock, 0), "");
    CHECK(mote_effect_left_out_when_flat(rock, 9) == NULL);
    CHECK_OK(mote_world_set_light(world, &(mote_vec3){2, 0, 0}, (mote_vec3){1, 0, 0},
                                  (mote_vec3){0, 0.5F, 0}));
    mote_world_spawn(world, rock, NULL);
    CHECK_OK(mote_world_update(world, 0.52));

    mote_event event;
    CHECK(mote_world_event_count(world) == 1 && mote_world_event(world, 0, &event, sizeof event));
    CHECK(event.kind == MOTE_EVENT_AUTHORED && event.normal.x == -1 && event.velocity.x == 10);
    CHECK_TEXT(event.name, "thud");
    CHECK_NEAR(event.time, 0.31);
    CHECK_NEAR(event.position.x, wall);

    // It is back at x = 1. With 90 degrees the focal length is 50 pixels, and a unit 10 of them.
    mote_collect_options camera;
    mote_collect_options_init(&camera, sizeof camera);
    camera.eye = (mote_vec3){0, 0, 5};
    camera.field_of_view = 90;
    camera.viewport = (mote_vec2){200, 100};
    mote_draw_list* list = mote_draw_list_create(NULL);
    CHECK_OK(mote_world_collect(world, list, &camera));
    size_t quads = 0, meshes = 0;
    mote_batch batch;
    for (size_t i = 0; mote_draw_list_batch(list, i, &batch, sizeof batch); ++i) {
        CHECK_NEAR(batch.depth.data[0], 5);
        if (batch.primitive == MOTE_QUADS) {
            quads += batch.size;
            CHECK(batch.quads[0].x > 109.9F && batch.quads[4 * batch.size - 1].x < 120.1F);
            continue;
        }
        meshes += batch.size;
        CHECK(batch.primitive == MOTE_MESHES && batch.mesh.convex);
        CHECK(batch.mesh.corner_count == 12 && batch.vertices_per_item == 12);
        CHECK(fabsf(batch.mesh.corners[11].z) == 0.5F);
        CHECK(fabsf(batch.x.data[0] - 110) < 0.1F && batch.y.data[0] == 50);
        CHECK_NEAR(batch.width.data[0], 10);
        CHECK(batch.light.towards.x == -1 && batch.light.color.x == 1 &&
              batch.light.ambient.y == 0.5F);
    }
    CHECK(quads > 0 && meshes == 1);
    mote_draw_list_destroy(list);
    mote_world_destroy(world);
    mote_effect_destroy(rock);
}
