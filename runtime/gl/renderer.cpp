#include <mote/gl/renderer.hpp>

#include "runtime/gl/device.hpp"

namespace mote::gl {

struct Renderer::State {
    explicit State(Loader given) : load(std::move(given)) {}
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        if (rings) rings->end(failure("the renderer has been destroyed"), true);
        if (!device || !device->check()) return;
        textures.release(device->gl);
        device->release();
    }

    Status connect() {
        if (!device || device->gl.missing() != nullptr) device.emplace(load);
        return device->check();
    }

    Result<Target> target() {
        if (const Status connected = connect(); !connected) return connected.error();
        if (rings) rings->check();  // which frees the rings that have ended
        return inspect_target(device->gl, device->programs.dialect);
    }

    Status draw(std::span<const Batch> batches, const Target& target, const DrawOptions& options) {
        if (batches.empty()) return {};
        const StateGuard guard(device->gl);
        const auto submit = [&](Frame& full) {
            textures.finish_uploads(device->gl);
            return device->submit(full, target, options, rings.get(), traffic);
        };
        return frame.pack(batches, device->gl, textures, target, std::cref(submit));
    }

    Loader load;
    std::optional<Device> device;
    Textures textures;
    Frame frame;
    DrawList list;
    Traffic traffic;
    std::shared_ptr<RingSet> rings;
};

Renderer::Renderer(Loader load, std::nullptr_t)
    : state_(std::make_unique<State>(std::move(load))) {}
Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

Status Renderer::draw(const World& world, const Camera& camera, const DrawOptions& options) {
    const Result<Target> target = state_->target();
    if (!target) return target.error();
    CollectOptions seen{.camera = camera, .form = DrawForm::Native};
    seen.camera.viewport = target->viewport;
    if (!options.transform_2d) seen.view = Rectangle{{0, 0}, target->viewport};
    world.collect(state_->list, seen);
    return state_->draw(state_->list.batches(), *target, options);
}

Status Renderer::draw(std::span<const Batch> batches, const DrawOptions& options) {
    const Result<Target> target = state_->target();
    return target ? state_->draw(batches, *target, options) : target.error();
}

Status Renderer::prepare(const Effect& effect) {
    if (Status connected = state_->connect(); !connected) return connected;
    Device& device = *state_->device;
    const StateGuard guard(device.gl);
    Status status;
    const auto note = [&status](const auto& result) {
        if (status && !result) status = result.error();
    };
    const auto compile = [&](unsigned features, const PixelStage* pixels,
                             const GpuProgram* look = nullptr) {
        for (const unsigned target : {0U, Features::linear_target})
            note(device.programs.for_drawing(features | target, pixels, look));
    };
    for (std::size_t i = 0; state_->rings && i < effect.emitter_count(); ++i) {
        const GpuEmitter* const emitter = effect.gpu_emitter(i);
        for (std::size_t k = 0; emitter != nullptr && k < emitter->updates.size(); ++k)
            note(device.programs.for_update(emitter->updates[k], emitter->words));
    }
    for (const Effect::Look& look : effect.looks()) {
        note(state_->textures.find(device.gl, *look.texture,
                                   {look.material.frame_columns, look.material.frame_rows}));
        if (state_->rings && look.gpu != nullptr)
            compile(Features::of(look.primitive) |
                        (look.pixels != nullptr ? Features::many_textures : 0),
                    look.pixels, look.gpu);
        if (look.pixels == nullptr) continue;
        for (const PixelStage::Image& image : look.pixels->images)
            note(state_->textures.find(device.gl, *image.texture, {1, 1}));
        compile(Features::of(look.primitive) | Features::many_textures, look.pixels);
        note(device.programs.for_filters());
    }
    state_->textures.finish_uploads(device.gl);
    // The commonest variant, and the one that can stand in for any.
    compile(Features::of(Primitive::Sprites), nullptr);
    compile(Features::all_drawing, nullptr);
    return status;
}

Status Renderer::replace_texture(std::string_view name, Texture texture) {
    if (Status connected = state_->connect(); !connected) return connected;
    texture.name = name;
    if (Status fits = check_size(state_->device->gl, texture); !fits) return fits;
    restore_texture(name);
    state_->textures.replace(name, std::move(texture));
    return {};
}

Status Renderer::use_atlas(std::string_view name, const AtlasRegion& atlas) {
    const TextureRegion& region = atlas.region;
    if (!(atlas.texture != 0 && region.left >= 0 && region.top >= 0 && region.width >= 1 &&
          region.height >= 1 && region.left + region.width <= static_cast<float>(atlas.width) &&
          region.top + region.height <= static_cast<float>(atlas.height))) {
        return Error{ErrorCode::InvalidArgument, "the picture for '" + std::string(name) +
                                                     "' is empty, or reaches outside its atlas"};
    }
    restore_texture(name);
    state_->textures.replace(name, atlas);
    return {};
}

// A layer cannot be freed by itself, and a game may replace an image again and again.
void Renderer::restore_texture(std::string_view name) {
    if (state_->textures.restore(name)) release_textures();
}

void Renderer::release_textures() {
    if (!state_->device || !state_->device->check()) return;
    state_->textures.release(state_->device->gl);
    if (state_->rings) state_->rings->check();
}

std::shared_ptr<Simulator> Renderer::simulator() {
    if (state_->rings) return state_->rings;
    const auto connect = [&state = *state_]() -> Result<RingSet::Context> {
        if (const Status connected = state.connect(); !connected) return connected.error();
        return RingSet::Context{state.device->gl, state.device->programs};
    };
    return state_->rings = std::make_shared<RingSet>(connect, state_->traffic);
}

void Renderer::forget_context() {
    if (const auto rings = std::exchange(state_->rings, nullptr))
        rings->end(failure("the renderer's OpenGL context has been lost"), false);
    state_->textures.forget();
    state_->device.reset();
}

Traffic Renderer::take_traffic() { return std::exchange(state_->traffic, {}); }

}  // namespace mote::gl
