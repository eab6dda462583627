// Mote from C, drawn by SDL2: a sparkler follows the mouse, and a click makes it pop.
// Usage: sdl [--frames N]
#include <SDL.h>
#include <mote/mote.h>

#include "sparkler.mfx.h"  // made by mote_add_effects

typedef struct upload {
    uint64_t id;
    SDL_Texture* texture;
} upload;

typedef struct painter {
    SDL_Renderer* renderer;
    upload* uploads;
    size_t upload_count;
} painter;

// Uploads it the first time.
static SDL_Texture* texture_for(painter* p, const mote_texture* texture) {
    for (size_t i = 0; i < p->upload_count; ++i) {
        if (p->uploads[i].id == texture->id) return p->uploads[i].texture;
    }
    upload* grown = SDL_realloc(p->uploads, (p->upload_count + 1) * sizeof *grown);
    if (grown == NULL) return NULL;
    p->uploads = grown;
    SDL_Texture* made =
        SDL_CreateTexture(p->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                          (int)texture->width, (int)texture->height);
    SDL_UpdateTexture(made, NULL, texture->pixels, 4 * (int)texture->width);
    p->uploads[p->upload_count++] = (upload){texture->id, made};
    return made;
}

static SDL_BlendMode blend_mode_for(const mote_blend* blend) {
    static const SDL_BlendFactor factors[] = {
        [MOTE_FACTOR_ZERO] = SDL_BLENDFACTOR_ZERO,
        [MOTE_FACTOR_ONE] = SDL_BLENDFACTOR_ONE,
        [MOTE_FACTOR_SRC_COLOR] = SDL_BLENDFACTOR_SRC_COLOR,
        [MOTE_FACTOR_ONE_MINUS_SRC_COLOR] = SDL_BLENDFACTOR_ONE_MINUS_SRC_COLOR,
        [MOTE_FACTOR_DST_COLOR] = SDL_BLENDFACTOR_DST_COLOR,
        [MOTE_FACTOR_ONE_MINUS_DST_COLOR] = SDL_BLENDFACTOR_ONE_MINUS_DST_COLOR,
        [MOTE_FACTOR_SRC_ALPHA] = SDL_BLENDFACTOR_SRC_ALPHA,
        [MOTE_FACTOR_ONE_MINUS_SRC_ALPHA] = SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
        [MOTE_FACTOR_DST_ALPHA] = SDL_BLENDFACTOR_DST_ALPHA,
        [MOTE_FACTOR_ONE_MINUS_DST_ALPHA] = SDL_BLENDFACTOR_ONE_MINUS_DST_ALPHA};
    // SDL's OpenGL renderer wants one operation for both colour and alpha.
    const SDL_BlendOperation operation =
        blend->subtract ? SDL_BLENDOPERATION_REV_SUBTRACT : SDL_BLENDOPERATION_ADD;
    return SDL_ComposeCustomBlendMode(
        factors[blend->color_source], factors[blend->color_destination], operation,
        factors[blend->alpha_source], factors[blend->alpha_destination], operation);
}

// These return false after an error of SDL's.
static bool draw_batch(painter* p, const mote_batch* batch) {
    SDL_Texture* texture = texture_for(p, &batch->texture);
    if (SDL_SetTextureBlendMode(texture, blend_mode_for(&batch->blend)) != 0) return false;
    SDL_SetTextureScaleMode(texture, batch->smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);

    static mote_vertex vertices[6 * 2048];
    const mote_region whole = {0, 0, 1, 1};  // SDL's u and v run from 0 to 1
    const int stride = sizeof *vertices;
    for (size_t first = 0, items = 0;
         (items =
              mote_expand_to_triangles(batch, first, &whole, vertices, SDL_arraysize(vertices)));
         first += items) {
        if (SDL_RenderGeometryRaw(p->renderer, texture, &vertices->x, stride,
                                  (const SDL_Color*)&vertices->color, stride, &vertices->u, stride,
                                  (int)(items * batch->vertices_per_item), NULL, 0, 0) != 0)
            return false;
    }
    return true;
}

static bool draw(painter* p, const mote_draw_list* list) {
    SDL_SetRenderDrawColor(p->renderer, 8, 10, 24, 255);
    SDL_RenderClear(p->renderer);
    mote_batch batch;
    for (size_t i = 0; mote_draw_list_batch(list, i, &batch, sizeof batch); ++i) {
        if (!draw_batch(p, &batch)) return false;
    }
    SDL_RenderPresent(p->renderer);
    return true;
}

static bool play(painter* p, const mote_effect* effect, long frames) {
    mote_world* world = mote_world_create(NULL, NULL);
    mote_draw_list* list = mote_draw_list_create(NULL);
    mote_spawn_options options;
    mote_spawn_options_init(&options, sizeof options);
    options.position = (mote_vec3){320, 200, 0};
    const mote_handle sparkler = mote_world_spawn(world, effect, &options);

    bool fine = true;
    bool closed = false;
    Uint64 then = SDL_GetTicks64();
    for (long frame = 0; frame != frames && fine && !closed; ++frame) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT) closed = true;
            if (event.type == SDL_MOUSEBUTTONDOWN) mote_world_trigger(world, sparkler, "pop");
            if (event.type != SDL_MOUSEMOTION) continue;
            const mote_vec3 mouse = {(float)event.motion.x, (float)event.motion.y, 0};
            mote_world_move(world, sparkler, mouse, NULL);
        }
        const Uint64 now = SDL_GetTicks64();
        mote_world_update(world, (double)(now - then) / 1000);
        then = now;
        mote_world_collect(world, list, NULL);
        fine = draw(p, list);
        SDL_Delay(4);  // in case there is no vertical sync
    }
    mote_draw_list_destroy(list);
    mote_world_destroy(world);
    return fine;
}

int main(int argc, char** argv) {
    mote_error error;
    mote_effect* effect = mote_effect_from_bytes(sparkler_mfx_data, sparkler_mfx_size, &error);
    if (effect == NULL) {
        SDL_Log("%s", error.message);
        return 1;
    }
    SDL_Window* window = SDL_CreateWindow("Mote from C", SDL_WINDOWPOS_UNDEFINED,
                                          SDL_WINDOWPOS_UNDEFINED, 640, 480, 0);
    painter p = {SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC), NULL, 0};
    const bool fine = p.renderer != NULL && play(&p, effect, argc == 3 ? SDL_atoi(argv[2]) : -1);
    if (!fine) SDL_Log("%s", SDL_GetError());

    SDL_DestroyRenderer(p.renderer);  // and its textures
    SDL_free(p.uploads);
    SDL_DestroyWindow(window);
    SDL_Quit();
    mote_effect_destroy(effect);
    return fine ? 0 : 1;
}
