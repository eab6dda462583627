#include <mote/effect.hpp>

#include "runtime/graph/envelope.hpp"
#include "runtime/graph/read.hpp"
#include "runtime/read_file.hpp"
#include "runtime/simulation/plan/plan.hpp"
#include "system/float_mode.hpp"
#include "system/paths.hpp"

namespace mote {

Result<Effect> Effect::load(const std::filesystem::path& file) {
    const auto bytes = read_file(file, graph::limits::file_bytes);
    Result<Effect> effect = bytes ? from_bytes(*bytes) : bytes.error();
    if (effect) return effect;
    return Error{effect.error().code,
                 "cannot load " + to_text(file) + ": " + effect.error().message};
}

Result<Effect> Effect::from_bytes(std::span<const std::byte> bytes) {
    const system::FloatMode mode;
    Result<graph::Effect> graph = graph::read(bytes);
    if (!graph) return graph.error();
    return Effect(
        std::make_shared<const simulation::EffectPlan>(*std::move(graph), graph::digest(bytes)));
}

Effect::Effect(std::shared_ptr<const simulation::EffectPlan> plan) : plan_(std::move(plan)) {}

std::uint64_t Effect::id() const { return plan_->id; }

int Effect::dimensions() const { return plan_->graph.is_drawn_in_3d() ? 3 : 2; }

bool Effect::is_top_down() const { return plan_->graph.is_top_down; }

const PixelGrid* Effect::pixel_grid() const {
    return plan_->graph.grid ? &*plan_->graph.grid : nullptr;
}

std::string_view Effect::name() const { return plan_->graph.name; }

std::string_view Effect::key() const { return plan_->graph.key; }

const Preview& Effect::preview() const { return plan_->graph.preview; }

std::span<const ParameterInfo> Effect::parameters() const { return plan_->graph.parameters; }

std::span<const std::string> Effect::triggers() const { return plan_->graph.triggers; }

std::span<const std::string> Effect::events() const { return plan_->graph.events; }

std::vector<Effect::Look> Effect::looks() const {
    std::vector<Look> looks;
    const std::vector<Texture>& textures = plan_->graph.textures;
    for (const simulation::EmitterPlan& emitter : plan_->emitters) {
        const GpuEmitter* const gpu = gpu_emitter(emitter.number);
        for (std::size_t i = 0; i < emitter.drawings.size(); ++i) {
            const simulation::DrawingPlan& drawing = emitter.drawings[i];
            if (!drawing.graph.texture) continue;
            looks.push_back({emitter.number,
                             drawing.graph.mesh ? Primitive::Meshes : Primitive::Sprites,
                             &textures[*drawing.graph.texture], drawing.graph.material,
                             drawing.pixels.get(), gpu != nullptr ? &gpu->looks[i] : nullptr});
        }
        for (const simulation::StripPlan& strip : emitter.strips)
            looks.push_back({emitter.number, Primitive::Strips, &textures[strip.graph.texture],
                             strip.graph.material, strip.pixels.get()});
    }
    return looks;
}

const GpuEmitter* Effect::gpu_emitter(std::size_t emitter) const {
    if (emitter >= emitter_count() || !plan_->graph.emitters[emitter].on_gpu) return nullptr;
    const simulation::GpuPlan* plan = plan_->emitters[emitter].gpu_plan(plan_->graph);
    return plan != nullptr ? &plan->emitter : nullptr;
}

std::size_t Effect::emitter_count() const { return plan_->graph.emitters.size(); }

std::string_view Effect::emitter_name(std::size_t emitter) const {
    return emitter < emitter_count() ? plan_->graph.emitters[emitter].name : std::string_view();
}

}  // namespace mote
