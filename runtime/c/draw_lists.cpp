// Collecting, and reading what was collected.
#include <glm/gtc/type_ptr.hpp>

#include "runtime/c/objects.hpp"

using namespace mote;
using namespace mote::c;

namespace {

static_assert(sizeof(Vertex) == sizeof(mote_vertex) &&
              offsetof(Vertex, color) == offsetof(mote_vertex, color) &&
              offsetof(Vertex, u) == offsetof(mote_vertex, u) &&
              sizeof(glm::vec3) == sizeof(mote_vec3));

mote_stream plain(Stream<float> stream) { return {stream.data, stream.stride}; }

mote_blend plain(Blend blend) {
    const BlendState state = blend_state(blend);
    return {to_c(blend.mode),         to_c(state.color_source),      to_c(state.color_destination),
            to_c(state.alpha_source), to_c(state.alpha_destination), state.subtract,
            state.premultiply};
}

mote_mesh plain(const Mesh* mesh) {
    if (mesh == nullptr) return {};
    return {mesh->id, reinterpret_cast<const mote_vec3*>(mesh->corners.data()),
            mesh->corners.size(), mesh->convex};
}

mote_texture plain(const Texture& texture) {
    return {texture.id, texture.width, texture.height, texture.pixels.data(), texture.name.c_str()};
}

mote_pixel_stage plain(const PixelStage* stage) {
    if (stage == nullptr) return {};
    mote_pixel_stage own{stage->glsl.c_str(),   stage->id,    stage->numbers.data(),
                         stage->numbers.size(), {},           stage->images.size(),
                         stage->passed,         stage->glows, stage->distorts,
                         stage->needs_gap,      stage->merges};
    static_assert(sizeof own.images == PixelStage::most_images * sizeof(mote_texture));
    for (std::size_t i = 0; i < stage->images.size(); ++i)
        own.images[i] = plain(*stage->images[i].texture);
    return own;
}

mote_batch plain(const Batch& source, std::size_t first, std::size_t count) {
    const Batch batch = source.slice(first, count);
    const SeenLight light = batch.light != nullptr ? *batch.light : SeenLight();
    const bool has_surface = batch.mesh != nullptr && !batch.mesh->surface.empty();
    const auto& turn = batch.orientation;
    const glm::dvec3 origin = batch.space != nullptr ? batch.space->origin : glm::dvec3(0);
    return {.source = &source,
            .source_first = first,
            .size = count,
            .vertices_per_item = vertices_per_item(batch),
            .primitive = to_c(batch.primitive),
            .layer = batch.layer,
            .effect = batch.effect,
            .texture = plain(*batch.texture),
            .blend = plain(batch.material.blend),
            .smooth = batch.material.filter == Filter::Smooth,
            .mirror_x = batch.material.mirror_x,
            .mirror_y = batch.material.mirror_y,
            .frame_columns = batch.material.frame_columns,
            .frame_rows = batch.material.frame_rows,
            .x = plain(batch.x),
            .y = plain(batch.y),
            .width = plain(batch.width),
            .height = plain(batch.height),
            .rotation = plain(batch.rotation),
            .frame = plain(batch.frame),
            .color = {reinterpret_cast<const mote_color*>(batch.color.data), batch.color.stride},
            .depth = plain(batch.depth),
            .quads = reinterpret_cast<const mote_vertex*>(batch.quads),
            .mesh = plain(batch.mesh),
            .orientation = {plain(turn[0]), plain(turn[1]), plain(turn[2]), plain(turn[3])},
            .order = plain(batch.order),
            .sorted = batch.sorted,
            .thickness = plain(batch.thickness),
            .opaque = batch.material.opaque,
            .mesh_surface = has_surface ? &batch.mesh->surface.front().normal.x : nullptr,
            .light = {to_c(light.towards), to_c(light.color), to_c(light.ambient)},
            .dimensions = batch.space != nullptr ? batch.space->dimensions : 0,
            .origin = {origin.x, origin.y, origin.z},
            .facing = to_c(batch.facing),
            .z = plain(batch.z),
            .direction = {plain(batch.direction[0]), plain(batch.direction[1]),
                          plain(batch.direction[2])},
            .along = plain(batch.along),
            .is_faint = batch.is_faint,
            .opacity = plain(batch.opacity),
            .part_count = batch.parts.size(),
            .picks = reinterpret_cast<const mote_pick*>(batch.picks),
            .pivot = {plain(batch.pivot[0]), plain(batch.pivot[1])},
            .pixels = plain(batch.pixels),
            .passed = batch.passed,
            .passed_pitch = batch.passed_pitch,
            .tint = std::bit_cast<mote_color>(batch.tint),
            .pixel_size = batch.grid != nullptr ? batch.grid->size : 0,
            .palette = batch.grid != nullptr
                           ? reinterpret_cast<const mote_color*>(batch.grid->palette.data())
                           : nullptr,
            .palette_size = batch.grid != nullptr ? batch.grid->palette.size() : 0,
            .to_world = std::bit_cast<mote_vec2>(
                glm::vec2(batch.space != nullptr ? batch.space->to_world : glm::dvec2(1))),
            .y_up = batch.y_up};
}

}  // namespace

mote_draw_list* mote_draw_list_create(const mote_allocator* allocator) {
    return new mote_draw_list(allocator != nullptr ? *allocator : mote_allocator{});
}

void mote_draw_list_destroy(mote_draw_list* list) { delete list; }

void mote_draw_list_reserve(mote_draw_list* list, size_t items) {
    if (list != nullptr) list->list.reserve(items);
    mote_draw_list_rewind(list);
}

void mote_collect_options_init(mote_collect_options* options, size_t size) {
    const Camera camera;
    mote_collect_options defaults{};
    defaults.eye = to_c(camera.position);
    defaults.target = to_c(camera.target);
    defaults.up = to_c(camera.up);
    defaults.field_of_view = camera.field_of_view;
    defaults.viewport = to_c(camera.viewport);
    defaults.nearest = camera.nearest;
    initialise(defaults, options, size);
}

mote_status mote_world_collect(mote_world* world, mote_draw_list* list,
                               const mote_collect_options* options) {
    return on(world, [&](const World& own) -> Status {
        if (list == nullptr) return is_null("the draw list");
        const Result<mote_collect_options> given = take(options, mote_collect_options_init);
        if (!given) return given.error();
        CollectOptions collect{{from_c(given->eye), from_c(given->target), from_c(given->up),
                                given->field_of_view, from_c(given->viewport), given->nearest}};
        if (given->has_view)
            collect.view = Rectangle{from_c(given->view_min), from_c(given->view_max)};
        if (given->view_matrix != nullptr && given->projection_matrix != nullptr)
            collect.camera.matrices = {glm::make_mat4(given->view_matrix),
                                       glm::make_mat4(given->projection_matrix),
                                       given->left_handed};
        if (given->form == MOTE_NATIVE) collect.form = DrawForm::Native;
        own.collect(list->list, collect);
        mote_draw_list_rewind(list);
        return {};
    });
}

size_t mote_draw_list_batch_count(const mote_draw_list* list) {
    return list != nullptr ? list->list.batches().size() : 0;
}

size_t mote_draw_list_item_count(const mote_draw_list* list) {
    return list != nullptr ? list->list.sprite_count() : 0;
}

bool mote_draw_list_batch(const mote_draw_list* list, size_t index, mote_batch* batch,
                          size_t batch_size) {
    if (index >= mote_draw_list_batch_count(list)) return false;
    const Batch& own = list->list.batches()[index];
    return give(plain(own, 0, own.size), batch, batch_size);
}

bool mote_batch_part(const mote_batch* mixed, size_t index, mote_batch* part, size_t batch_size) {
    if (mixed == nullptr || mixed->source == nullptr) return false;
    const std::span<const Batch> parts = from_c(*mixed).parts;
    return index < parts.size() &&
           give(plain(parts[index], 0, parts[index].size), part, batch_size);
}

bool mote_draw_list_next(mote_draw_list* list, int32_t layer, float order, mote_batch* piece,
                         size_t batch_size) {
    if (list == nullptr || piece == nullptr) return false;
    const std::optional<Batch> own = list->cursor.next(layer, order);
    if (!own) return false;
    const Batch& source = list->list.batches()[list->next_batch];
    give(plain(source, list->next_item, own->size), piece, batch_size);
    list->next_item = (list->next_item + own->size) % source.size;
    if (list->next_item == 0) ++list->next_batch;
    return true;
}

void mote_draw_list_rewind(mote_draw_list* list) {
    if (list == nullptr) return;
    list->cursor = DrawCursor(list->list);
    list->next_batch = list->next_item = 0;
}

size_t mote_expand_to_triangles(const mote_batch* batch, size_t first, const mote_region* region,
                                mote_vertex* vertices, size_t capacity) {
    if (batch == nullptr || batch->source == nullptr || vertices == nullptr) return 0;
    const Batch own = from_c(*batch);
    const std::span out(reinterpret_cast<Vertex*>(vertices), capacity);
    if (region == nullptr) return expand_to_triangles(own, out, first);
    return expand_to_triangles(own, out, first,
                               {region->left, region->top, region->width, region->height});
}
