#include "runtime/drawing/sprites.hpp"

#include <algorithm>

#include "runtime/drawing/sprite_writer.hpp"

namespace mote::drawing {
namespace {

void set_style(const simulation::DrawingPlan& drawing, const machine::Routine& look,
               const graph::Effect& effect, Batch& batch) {
    if (look.find(graph::Sink::Opacity) != nullptr) batch.is_faint = true;
    if (look.find(graph::Sink::Heading) != nullptr && effect.is_drawn_in_3d())
        batch.facing = Facing::Direction;
    if (look.find(graph::Sink::Orientation) != nullptr && batch.mesh == nullptr &&
        effect.is_drawn_in_3d())
        batch.facing = Facing::Turned;
    if (drawing.graph.stance != graph::Stance::Facing)
        batch.facing =
            drawing.graph.stance == graph::Stance::Flat ? Facing::Ground : Facing::Upright;
}

Batch empty_sprites(const Item& item, const DrawContext& drawing) {
    const std::optional<std::uint32_t> mesh = item.drawing->graph.mesh;
    Batch batch = drawing.empty_batch(item, mesh ? Primitive::Meshes : Primitive::Sprites);
    if (mesh) batch.mesh = &item.effect().meshes[*mesh];
    return batch;
}

// The mean place of its sample; or else the instance's own.
glm::dvec3 find_centre(const Item& item, const simulation::Context& context) {
    const simulation::Particles& sample = item.emitter->gpu()->sample();
    if (sample.living() == 0)
        return context.controls.terms.to_drawn(context.controls.placement.now().place);
    glm::dvec3 sum(0);
    run_lanes(
        item.drawing->looks.front(), context, item.instance->now(), sample, 0, sample.size(),
        [&](const simulation::Execution& look, std::size_t first, std::size_t count) {
            const simulation::VectorLanes places = look.vector(graph::Sink::Position);
            sample.alive_block(first, count).for_each([&](std::size_t i) { sum += places[i]; });
        });
    return sum / static_cast<double>(sample.living());
}

// Points the batch's streams at fresh memory. What is the same for all sprites takes one value, and
// a round sprite's height is its width.
SpriteStreams lay_out_streams(Siblings items, std::size_t look, const DrawContext& drawing,
                              Batch& batch) {
    const Item& first = *items.front();
    const machine::Routine& routine = first.drawing->looks[look].mixed;
    const simulation::Context context = drawing.context_of(first);
    const simulation::Execution uniform(routine, context, first.instance->now());
    const SpritePorts ports(routine, batch.mesh != nullptr);
    const auto is_fixed = [&](machine::Operand from) {
        return items.size() == 1 ? !from.varies() : from.bank == machine::Bank::Constant;
    };
    SpriteStreams streams;
    for (const Channel channel : all_channels) {
        const machine::Operand from = ports.floats[channel];
        Stream<float>& stream = stream_of(batch, channel);
        if ((channel == Height || channel == Thickness) && from == ports.floats[Width]) {
            stream = batch.width;
        } else if (channel < first.effect().axes || !is_fixed(from)) {
            stream = {streams.floats[channel] = drawing.arenas.floats.take(batch.size), 1};
        } else if (const float value = uniform.read(from).as_finite(0);
                   value != 0 || (ports.has_pivot && stream.data == nullptr)) {
            stream = drawing.arenas.floats.constant(value);
        }
    }
    if (float* passed = drawing.make_room_to_pass(batch, batch.size)) {
        batch.passed = passed;
        for (std::size_t i = 0; i < batch.pixels->passed; ++i)
            streams.floats[channel_count + i] = passed + i * batch.passed_pitch;
    }
    if (is_fixed(ports.color)) {
        batch.color = drawing.arenas.words.constant(uniform.read(ports.color).bits(0));
    } else {
        batch.color = {streams.colors = drawing.arenas.words.take(batch.size), 1};
    }
    set_style(*first.drawing, routine, first.effect(), batch);
    return streams;
}

// A place among the lanes of all the items. Only a lone item is cut.
struct SplitPoint {
    std::size_t item = 0, lane = 0;
    std::size_t living = 0;  // before it
};

SplitPoint find_split(Siblings items, std::size_t lanes_before) {
    SplitPoint split;
    for (; split.item < items.size(); ++split.item) {
        const Item& item = *items[split.item];
        if (lanes_before < item.lanes) {
            split.lane = items.size() == 1 ? lanes_before / machine::block * machine::block : 0;
            split.living += item.emitter->particles().living_before(split.lane);
            break;
        }
        lanes_before -= item.lanes;
        split.living += item.living;
    }
    return split;
}

}  // namespace

Batch write_gpu_sprites(Item& item, const DrawContext& drawing) {
    const simulation::Context context = drawing.context_of(item);
    const simulation::GpuParticles& particles = *item.emitter->gpu();
    const auto number = static_cast<std::size_t>(item.drawing - item.plan().drawings.data());
    const simulation::GivenPlan& plan = particles.gpu_plan().for_looks[number];
    const std::span given(drawing.arenas.words.take(plan.words), plan.words);
    std::ranges::fill(given, 0);
    find_given(plan, context, item.instance->now(), drawing.shift_of(item), given.data());

    Batch batch = empty_sprites(item, drawing);
    for (const simulation::Variants& look : item.drawing->looks)
        set_style(*item.drawing, look.mixed, item.effect(), batch);
    const glm::vec3 centre = find_centre(item, context) + drawing.shift_of(item);
    for (const Channel axis : {X, Y, Z})
        stream_of(batch, axis) = {drawing.arenas.floats.constant(centre[axis]).data, 1};
    batch.size = item.count = 1;
    if (float* passed = drawing.make_room_to_pass(batch, 1)) {
        std::fill_n(passed, batch.pixels->passed * batch.passed_pitch, 0.0F);
        batch.passed = passed;
    }
    GpuItems* const items = drawing.arenas.gpu_items.take(1);
    *items = {particles.ring().get(), &particles.gpu_plan().emitter.looks[number], given,
              item.drawing->looks.size()};
    batch.gpu = items;
    return batch;
}

Batch write_sprites(Siblings items, std::size_t look, const DrawContext& drawing) {
    const Item& model = *items.front();
    Batch batch = empty_sprites(model, drawing);
    std::size_t lanes = 0;
    for (const Item* item : items) {
        lanes += item->lanes;
        batch.size += item->living;
    }
    const SpriteStreams streams = lay_out_streams(items, look, drawing, batch);

    // Each share has room for all of its living, and the gaps that culling leaves are closed after.
    constexpr std::size_t most_shares = 64;
    const std::size_t shares = std::min(drawing.workspace.parts_for(lanes), most_shares);
    std::array<std::pair<std::size_t, std::size_t>, most_shares> written;
    drawing.workspace.share(shares, [&](std::size_t share, simulation::Workspace& own) {
        const SplitPoint from = find_split(items, lanes * share / shares);
        const SplitPoint to = share + 1 == shares
                                  ? SplitPoint{items.size(), 0, batch.size + machine::group}
                                  : find_split(items, lanes * (share + 1) / shares);
        const simulation::Zone zone(own, Profiler::Work::Collect, *model.instance->plan(),
                                    model.plan());
        SpriteWriter writer(streams, look, {drawing.view, own, drawing.arenas}, from.living,
                            to.living);
        if (items.size() == 1) {
            writer.write_lanes(model, from.lane, to.item == 0 ? to.lane : lanes);
        } else {
            writer.write_whole(items.first(to.item).subspan(from.item));
        }
        written[share] = {from.living, writer.end()};
    });
    batch.size = 0;
    for (const auto& [first, end] : std::span(written).first(shares)) {
        if (first != batch.size) streams.move(first, end, batch.size);
        batch.size += end - first;
    }
    if (items.size() == 1) items.front()->count = static_cast<std::uint32_t>(batch.size);
    for (std::size_t i = 1; i < items.size(); ++i)
        items[i]->first = items[i - 1]->first + items[i - 1]->count;
    return batch;
}

}  // namespace mote::drawing
