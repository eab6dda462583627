// Draw lists, as a renderer in C reads them.
#include "check.h"

// At 0.35 s the dots are at y = 5, 15, 25 and 35.
static void reads_batches(const scene* s, mote_draw_list* list) {
    CHECK_OK(mote_world_collect(s->world, list, NULL));
    CHECK(mote_draw_list_batch_count(list) == 2 && mote_draw_list_item_count(list) == 4 + 7);
    mote_batch batch;
    CHECK(!mote_draw_list_batch(list, 2, &batch, sizeof batch));
    CHECK(mote_draw_list_batch(list, 1, &batch, sizeof batch));
    CHECK(batch.layer == 1 && batch.blend.mode == MOTE_BLEND_ADD);
    CHECK(batch.blend.color_destination == MOTE_FACTOR_ONE && batch.blend.premultiply);

    CHECK(mote_draw_list_batch(list, 0, &batch, sizeof batch));
    CHECK(batch.primitive == MOTE_SPRITES && batch.size == 4 && batch.vertices_per_item == 6);
    CHECK(batch.sorted && batch.smooth && batch.frame_columns == 1 && batch.quads == NULL);
    CHECK(batch.blend.color_destination == MOTE_FACTOR_ONE_MINUS_SRC_ALPHA);
    CHECK_TEXT(batch.texture.name, "Square");
    const size_t middle = batch.texture.height / 2 * batch.texture.width + batch.texture.width / 2;
    CHECK(batch.texture.pixels[4 * middle + 3] == 255);
    for (size_t i = 0; i < 4; ++i) {
        CHECK_NEAR(batch.y.data[i * batch.y.stride], 5 + 10 * i);
        CHECK(batch.x.data[i * batch.x.stride] == 0 &&
              batch.width.data[i * batch.width.stride] == 4);
        CHECK(batch.color.data[i * batch.color.stride].a == 255);
    }

    mote_vertex corners[13];
    const mote_region whole = {0, 0, 1, 1};
    CHECK(mote_expand_to_triangles(&batch, 1, &whole, corners, 13) == 2);
    CHECK(corners[0].x == -2 && corners[0].u == 0 && corners[11].x == 2 && corners[11].v == 1);
    CHECK_NEAR(corners[11].y, 25 + 2);
    CHECK(mote_expand_to_triangles(&batch, 3, NULL, corners, 13) == 1);
    CHECK(corners[5].u == (float)batch.texture.width);
    CHECK(mote_expand_to_triangles(&batch, 4, NULL, corners, 13) == 0);
}

static void walks_in_pieces(mote_draw_list* list) {
    for (int round = 0; round < 2; ++round) {
        mote_batch piece;
        mote_vertex corners[6];
        CHECK(mote_draw_list_next(list, 0, 10, &piece, sizeof piece) && piece.size == 1);
        CHECK(!mote_draw_list_next(list, 0, 10, &piece, sizeof piece));
        CHECK(mote_draw_list_next(list, INT32_MAX, INFINITY, &piece, sizeof piece));
        CHECK(piece.size == 3 && mote_expand_to_triangles(&piece, 0, NULL, corners, 6) == 1);
        CHECK_NEAR(piece.y.data[0], 15);
        CHECK_NEAR(corners[0].y, 15 - 2);
        CHECK(mote_draw_list_next(list, INT32_MAX, INFINITY, &piece, sizeof piece));
        CHECK(piece.size == 7 && piece.layer == 1);
        CHECK(!mote_draw_list_next(list, INT32_MAX, INFINITY, &piece, sizeof piece));
        mote_draw_list_rewind(list);
    }
}

static void leaves_out_the_unseen(const scene* s, mote_draw_list* list) {
    CHECK_OK(mote_world_set_visible(s->world, s->dots, 1, false));
    CHECK_OK(mote_world_set_sleeps_unseen(s->world, s->dots, true));
    mote_collect_options options;
    mote_collect_options_init(&options, sizeof options);
    CHECK_OK(mote_world_collect(s->world, list, &options));
    CHECK(mote_draw_list_item_count(list) == 4);
    options.has_view = true;
    options.view_min = (mote_vec2){-50, 20};
    options.view_max = (mote_vec2){50, 100};
    CHECK_OK(mote_world_collect(s->world, list, &options));
    CHECK(mote_draw_list_item_count(list) == 2);
}

void test_drawing(void) {
    scene s = make_scene(NULL);
    mote_draw_list* list = mote_draw_list_create(NULL);
    mote_draw_list_reserve(list, 100);
    CHECK_OK(mote_world_update(s.world, 0.35));
    CHECK_OK(mote_world_trigger(s.world, s.dots, "pop"));
    reads_batches(&s, list);
    walks_in_pieces(list);
    leaves_out_the_unseen(&s, list);
    end_scene(&s);
    mote_draw_list_destroy(list);
}
