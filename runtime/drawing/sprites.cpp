#include "runtime/drawing/sprites.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/quaternion.hpp>
#include <tuple>

#include "runtime/drawing/sprite_writer.hpp"
#include "runtime/simulation/programs/execution.hpp"

namespace mote::drawing {
namespace {

using graph::Sink;

// What the looks of a batch's items have in common.
class Likeness {
public:
    Likeness(std::span<const Item> items, std::size_t look) : is_lone_(items.size() == 1) {
        for (const Item& item : items) {
            const machine::Routine* routine = &item.plan().looks[look].mixed;
            if (std::ranges::find(known(), routine) != known().end()) continue;
            is_complete_ = count_ < routines_.size();
            if (!is_complete_) break;
            routines_[count_++] = routine;
        }
    }

    // Whether every sprite has the same value.
    bool is_fixed(Sink sink, std::uint32_t index = 0) const {
        const machine::Routine& first = *routines_.front();
        if (is_lone_) return !first.result(sink, index).varies();
        const std::optional<graph::Word> value = first.constant_result(sink, index);
        return value && all_of([&](const machine::Routine* routine) {
                   return routine->constant_result(sink, index) == value;
               });
    }

    bool is_round() const {
        return all_of([](const machine::Routine* routine) {
            return routine->result(Sink::Size, 0) == routine->result(Sink::Size, 1);
        });
    }

private:
    std::span<const machine::Routine* const> known() const { return {routines_.data(), count_}; }
    template <class Holds>
    bool all_of(Holds holds) const {
        return is_complete_ && std::ranges::all_of(known(), holds);
    }

    // Keeps the search short. With more looks than this, nothing is taken to be common.
    std::array<const machine::Routine*, 16> routines_{};
    std::size_t count_ = 0;
    bool is_lone_;
    bool is_complete_ = true;
};

// Points the batch's streams at fresh memory. What is the same for all sprites takes one value, and
// a round sprite's height is its width.
SpriteStreams lay_out_streams(std::span<const Item> items, std::size_t look,
                              const DrawContext& drawing, Batch& batch) {
    const Item& first = items.front();
    const machine::Routine& routine = first.plan().looks[look].mixed;
    const simulation::Context context = first.instance->context(*first.emitter, drawing.workspace);
    const simulation::Execution uniform(routine, context, first.instance->now());

    const Likeness all(items, look);
    SpriteStreams streams;
    const auto give = [&](Channel channel, bool fixed, float value = 0) {
        float*& memory = streams.floats[channel];
        if (!fixed) memory = drawing.arenas.floats.take(batch.size);
        if (!fixed || value != 0)
            stream_of(batch, channel) =
                fixed ? drawing.arenas.floats.constant(value) : Stream<float>{memory, 1};
    };
    // No block has run yet, so what varies has no lanes to read.
    const auto result = [&](Sink sink, std::uint32_t index = 0) {
        return all.is_fixed(sink, index) ? uniform.read(sink, index).as_finite(0) : 0;
    };

    const bool is_deep = first.effect().axes == 3;
    const bool is_projected = is_deep && !first.plan().graph.lies_flat;
    const bool is_aligned = is_projected && routine.find(Sink::Heading) != nullptr;
    give(X, false);
    give(Y, false);
    give(Depth, !is_deep);
    give(Width, !is_projected && all.is_fixed(Sink::Size, 0), result(Sink::Size, 0));
    if (!is_aligned && all.is_round()) {
        batch.height = batch.width;
    } else {
        give(Height, !is_projected && all.is_fixed(Sink::Size, 1), result(Sink::Size, 1));
    }
    give(Rotation, !is_aligned && all.is_fixed(Sink::Rotation),
         result(Sink::Rotation) * (is_projected ? -1.0F : 1.0F));
    give(Frame, all.is_fixed(Sink::Frame), result(Sink::Frame));
    for (const Channel channel : {TurnX, TurnY, TurnZ, TurnW}) give(channel, batch.mesh == nullptr);
    if (all.is_fixed(Sink::Color)) {
        batch.color = drawing.arenas.words.constant(uniform.read(Sink::Color).bits(0));
    } else {
        batch.color = {streams.colors = drawing.arenas.words.take(batch.size), 1};
    }
    return streams;
}

// A place among the lanes of all the items.
struct SplitPoint {
    std::size_t item = 0, lane = 0;
    std::size_t living = 0;  // before it
};

SplitPoint find_mark(std::span<const Item> items, std::size_t lanes_before) {
    SplitPoint mark;
    for (; mark.item < items.size(); ++mark.item) {
        const simulation::Particles& particles = items[mark.item].emitter->particles();
        if (lanes_before < particles.size()) {
            mark.lane = lanes_before / machine::block * machine::block;
            mark.living += particles.living_before(mark.lane);
            break;
        }
        lanes_before -= particles.size();
        mark.living += particles.living();
    }
    return mark;
}

void turn_to_eye(const SpriteStreams& streams, std::size_t count, glm::quat to_eye) {
    for (std::size_t i = 0; i < count; ++i) {
        const auto part = [&](Channel channel) -> float& { return streams.floats[channel][i]; };
        glm::quat own(part(TurnW), part(TurnX), part(TurnY), part(TurnZ));
        if (!(std::fabs(glm::dot(own, own) - 1) < 0.01F)) own = {1, 0, 0, 0};
        const glm::quat seen = to_eye * own;
        std::tie(part(TurnX), part(TurnY), part(TurnZ), part(TurnW)) =
            std::tie(seen.x, seen.y, seen.z, seen.w);
    }
}

}  // namespace

Batch draw_sprites(std::span<const Item> items, std::size_t look, const DrawContext& drawing) {
    Batch batch = items.front().empty_batch();
    std::size_t lanes = 0;
    for (const Item& item : items) {
        lanes += item.emitter->particles().size();
        batch.size += item.emitter->particles().living();
    }
    const SpriteStreams streams = lay_out_streams(items, look, drawing, batch);

    // Each part has room for all of its living, and the gaps that culling leaves are closed after.
    constexpr std::size_t most_parts = 64;
    const std::size_t parts = std::min(drawing.workspace.parts_for(lanes), most_parts);
    std::array<std::pair<std::size_t, std::size_t>, most_parts> written;
    drawing.workspace.share(parts, [&](std::size_t part, simulation::Workspace& own) {
        const SplitPoint from = find_mark(items, lanes * part / parts);
        const bool is_last = part + 1 == parts;
        const SplitPoint to = is_last ? SplitPoint{items.size(), 0, batch.size + machine::group}
                                      : find_mark(items, lanes * (part + 1) / parts);
        SpriteWriter writer(streams, look, drawing.view, own, from.living, to.living);
        for (std::size_t i = from.item; i < std::min(to.item + 1, items.size()); ++i) {
            if (i + 4 < items.size()) items[i + 4].prefetch();
            if (i + 2 < items.size()) SpriteWriter::prefetch(items[i + 2]);
            writer.draw(items[i], i == from.item ? from.lane : 0,
                        i == to.item ? to.lane : items[i].emitter->particles().size());
        }
        written[part] = {from.living, writer.finish()};
    });
    batch.size = 0;
    for (const auto& [first, end] : std::span(written).first(parts)) {
        if (first != batch.size) streams.move(first, end, batch.size);
        batch.size += end - first;
    }
    if (batch.mesh != nullptr)
        turn_to_eye(
            streams, batch.size,
            items.front().effect().axes == 3 ? drawing.view.to_eye() : glm::quat(1, 0, 0, 0));
    return batch;
}

}  // namespace mote::drawing
