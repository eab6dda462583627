// The OpenGL renderer. This file is a part of mote::gl.
#include <mote/gl.h>

#include <glm/gtc/type_ptr.hpp>
#include <mote/gl/renderer.hpp>

#include "runtime/c/objects.hpp"

struct mote_gl_renderer {  // NOLINT(readability-identifier-naming): the name is the C API's
    mote::gl::Renderer renderer;
    mote_error error{};
};

namespace {

using mote::Status;
using mote::c::is_null;

template <class Call>
mote_status on_renderer(mote_gl_renderer* own, Call call) {
    if (own == nullptr) return MOTE_INVALID_ARGUMENT;
    const Status status = call(own->renderer);
    return status ? mote_status{MOTE_OK} : mote::c::report(status, &own->error);
}

Status draw_with(mote::gl::Renderer& renderer, std::span<const mote::Batch> batches,
                 const mote_gl_draw_options* options) {
    const auto given = mote::c::take(options, mote_gl_draw_options_init);
    if (!given) return given.error();
    mote::gl::DrawOptions own;
    if (given->transform_2d != nullptr) own.transform_2d = glm::make_mat4(given->transform_2d);
    if (given->target != MOTE_GL_DETECT) own.linear = given->target == MOTE_GL_LINEAR;
    own.depth_texture = given->depth_texture;
    return renderer.draw(batches, own);
}

}  // namespace

mote_gl_renderer* mote_gl_create(mote_gl_loader load) {
    return load != nullptr ? new mote_gl_renderer{mote::gl::Renderer(load)} : nullptr;
}

void mote_gl_destroy(mote_gl_renderer* renderer) { delete renderer; }

const mote_error* mote_gl_error(const mote_gl_renderer* renderer) {
    return renderer != nullptr ? &renderer->error : mote_world_error(nullptr);
}

void mote_gl_draw_options_init(mote_gl_draw_options* options, size_t size) {
    mote::c::initialise(mote_gl_draw_options{}, options, size);
}

mote_status mote_gl_draw(mote_gl_renderer* renderer, const mote_draw_list* list,
                         const mote_gl_draw_options* options) {
    return on_renderer(renderer, [&](mote::gl::Renderer& own) -> Status {
        if (list == nullptr) return is_null("the draw list");
        return draw_with(own, list->list.batches(), options);
    });
}

mote_status mote_gl_draw_batch(mote_gl_renderer* renderer, const mote_batch* batch,
                               const mote_gl_draw_options* options) {
    return on_renderer(renderer, [&](mote::gl::Renderer& own) -> Status {
        if (batch == nullptr || batch->source == nullptr) return is_null("the batch");
        return draw_with(own, std::array{mote::c::from_c(*batch)}, options);
    });
}

mote_status mote_gl_simulate(mote_gl_renderer* renderer, mote_world* world, mote_gpu_use use) {
    return mote::c::on(world, [&](mote::World& own) -> Status {
        if (use != MOTE_GPU_AS_WRITTEN && use != MOTE_GPU_WHEREVER_POSSIBLE)
            return mote::Error{mote::ErrorCode::InvalidArgument, "that is no mote_gpu_use"};
        own.set_simulator(renderer != nullptr ? renderer->renderer.simulator() : nullptr,
                          static_cast<mote::GpuUse>(use));
        return {};
    });
}

mote_status mote_gl_prepare(mote_gl_renderer* renderer, const mote_effect* effect) {
    return on_renderer(renderer, [&](mote::gl::Renderer& own) -> Status {
        if (effect == nullptr) return is_null("the effect");
        return own.prepare(effect->effect);
    });
}

mote_status mote_gl_replace_texture(mote_gl_renderer* renderer, const char* name, uint32_t width,
                                    uint32_t height, const mote_color* pixels) {
    return on_renderer(renderer, [&](mote::gl::Renderer& own) -> Status {
        if (name == nullptr || pixels == nullptr) return is_null("the name or the pixels");
        return own.replace_texture(
            name, mote::make_texture(
                      width, height,
                      {reinterpret_cast<const mote::Color*>(pixels), size_t{width} * height}));
    });
}

mote_status mote_gl_use_atlas(mote_gl_renderer* renderer, const char* name, mote_gl_atlas atlas) {
    return on_renderer(renderer, [&](mote::gl::Renderer& own) -> Status {
        if (name == nullptr) return is_null("the name");
        const auto [left, top, width, height] = atlas.region;
        return own.use_atlas(name, {atlas.texture,
                                    atlas.width,
                                    atlas.height,
                                    {left, top, width, height},
                                    atlas.premultiplied,
                                    atlas.upside_down});
    });
}

void mote_gl_restore_texture(mote_gl_renderer* renderer, const char* name) {
    if (renderer != nullptr && name != nullptr) renderer->renderer.restore_texture(name);
}

void mote_gl_release_textures(mote_gl_renderer* renderer) {
    if (renderer != nullptr) renderer->renderer.release_textures();
}

void mote_gl_forget_context(mote_gl_renderer* renderer) {
    if (renderer != nullptr) renderer->renderer.forget_context();
}

mote_gl_traffic mote_gl_take_traffic(mote_gl_renderer* renderer) {
    const mote::gl::Traffic traffic =
        renderer != nullptr ? renderer->renderer.take_traffic() : mote::gl::Traffic();
    return {traffic.calls, traffic.bytes, traffic.bytes_read};
}
