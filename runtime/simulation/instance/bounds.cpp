#include "runtime/simulation/instance/inspect.hpp"

#include <glm/common.hpp>

#include "runtime/simulation/instance/extent.hpp"
#include "runtime/simulation/links/tracer.hpp"

namespace mote::simulation {
namespace {

using graph::Sink;

// Grows a box around one emitter.
class BoundsBuilder final : Tracer::Receiver {
public:
    BoundsBuilder(const Context& context, const Particles& particles, Moment now,
                  std::optional<Box>& box)
        : context_(context), particles_(particles), now_(now), box_(box) {}

    // Half the diagonal, of a sprite or of the cube that holds a mesh.
    void add_sprites(const DrawingPlan& drawing) {
        for (const Variants& look : drawing.looks)
            add_living(look.shared, [&](glm::vec3 size, glm::vec3 /*across*/, glm::vec3 pivot) {
                const bool has_one_size = drawing.graph.mesh && size.z == 0;
                return glm::length(has_one_size
                                       ? glm::vec3(size.x, std::max(size.x, size.y), size.x)
                                       : size) /
                           2 +
                       glm::length(pivot * size);
            });
    }

    // A mitred corner reaches up to a strip's whole width from its middle.
    void add_strip(const StripPlan& strip) {
        if (strip.graph.kind == graph::StripKind::Trail) return add_trails(strip);
        add_living(strip.whole, [](glm::vec3 size, glm::vec3 across, glm::vec3 /*pivot*/) {
            return std::max(std::fabs(size.x), glm::length(across) / 2);
        });
    }

private:
    void include(glm::vec3 point, float radius) {
        const glm::vec3 reach(radius, radius, context_.effect.axes == 3 ? radius : 0);
        box_ = box_ ? Box{glm::min(box_->min, point - reach), glm::max(box_->max, point + reach)}
                    : Box{point - reach, point + reach};
    }

    template <class Radius>
    void add_living(const SharedRoutine& routine, Radius radius) {
        SharedBlock block(context_.plan, context_.workspace);
        const auto run = [&] {
            if (block.size() == 0) return;
            const Execution look = block.run(routine);
            const VectorLanes places = look.vector(Sink::Position);
            const VectorLanes sizes = look.vector(Sink::Size);
            const VectorLanes across = look.vector(Sink::Across);
            const VectorLanes pivots = look.vector(Sink::Pivot);
            block.alive().for_each(
                [&](std::size_t i) { include(places[i], radius(sizes[i], across[i], pivots[i])); });
        };
        block.add_all(routine, context_, now_, particles_, 0, run);
        run();
    }

    void add_trails(const StripPlan& strip) {
        Tracer tracer(context_.plan, strip, context_.workspace, *this);
        tracer.add(context_, now_, particles_, 0);
        tracer.finish();
    }

    void receive(const Traced& traced) override {
        const VectorLanes places{{traced.points.x, traced.points.y, traced.points.z}};
        for (std::size_t i = 0; i < traced.size(); ++i)
            include(places[i], std::fabs(traced.points.width.as_finite(i)));
    }

    const Context& context_;
    const Particles& particles_;
    Moment now_;
    std::optional<Box>& box_;
};

std::optional<Box> estimate_bounds(const Context& context, const GpuParticles& gpu, Moment now) {
    std::optional<Box> box;
    BoundsBuilder builder(context, gpu.sample(), now, box);
    for (const DrawingPlan& drawing : context.plan.drawings) builder.add_sprites(drawing);
    if (!box || gpu.is_all_sampled()) return box;
    const glm::vec3 margin = (box->max - box->min) / 8.0F;
    return Box{box->min - margin, box->max + margin};
}

}  // namespace

std::optional<Box> find_bounds(const Instance& instance, Workspace& workspace) {
    std::optional<Box> box;
    instance.for_each_play([&](const Instance& play) {
        for (const Emitter& emitter : play.emitters()) {
            const Context context = play.context(emitter, workspace);
            BoundsBuilder builder(context, emitter.particles(), play.now(), box);
            for (const DrawingPlan& drawing : emitter.plan().drawings) builder.add_sprites(drawing);
            for (const StripPlan& strip : emitter.plan().strips) builder.add_strip(strip);
            if (emitter.gpu() == nullptr) continue;
            if (const std::optional<Box> own = estimate_bounds(context, *emitter.gpu(), play.now()))
                box = hull(box.value_or(*own), *own);
        }
    });
    if (!box) return box;
    const Controls& controls = instance.controls();
    const graph::Effect& effect = instance.plan()->graph;
    const glm::dvec3 scale = effect.is_drawn_in_3d() ? glm::dvec3(1)
                                                     : glm::dvec3(controls.terms.units().scale(),
                                                                  effect.is_top_down ? 0 : 1);
    const glm::vec3 one = (glm::dvec3(box->min) + controls.drawn_offset()) * scale;
    const glm::vec3 other = (glm::dvec3(box->max) + controls.drawn_offset()) * scale;
    return Box{glm::min(one, other), glm::max(one, other)};
}

}  // namespace mote::simulation
