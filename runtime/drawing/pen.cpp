#include "runtime/drawing/pen.hpp"

#include <algorithm>
#include <utility>

#include "runtime/simulation/inputs.hpp"

namespace mote::drawing {
namespace {

using graph::Sink;
using graph::Word;
using machine::Lanes;
using simulation::BlockMask;

constexpr std::size_t most_lanes_to_gather = 192;

template <class T>
using BlockOf = std::array<T, machine::block + 16>;

}  // namespace

void Sheet::move(std::size_t first, std::size_t end, std::size_t to) const {
    for (float* stream : floats) {
        if (stream != nullptr) std::copy(stream + first, stream + end, stream + to);
    }
    if (colors != nullptr) std::copy(colors + first, colors + end, colors + to);
}

void Pen::prefetch(const Item& item) {
    const simulation::Particles& particles = item.emitter->particles();
    if (particles.size() > most_lanes_to_gather) return;
    mote::prefetch(particles.alive_bytes());
    for (const std::uint32_t column : item.plan().looks.front().mixed.columns) {
        mote::prefetch(particles.column(column, 0), particles.size());
    }
}

void Pen::draw(const Item& item, std::size_t first, std::size_t end) {
    const simulation::Particles& particles = item.emitter->particles();
    if (first == 0 && end == particles.size() && gather(item)) return;
    run_tray();
    const simulation::Zone zone(workspace_, Profiler::Work::Collect, *item.instance->plan(),
                                item.plan());
    run_lanes(item.plan().looks[look_], item.instance->context(*item.emitter, workspace_),
              item.instance->now(), particles, first, end,
              [&](std::size_t lane, std::size_t count) {
                  write(item, particles.alive_block(lane, count), count);
              });
}

std::size_t Pen::finish() {
    run_tray();
    return next_;
}

bool Pen::gather(const Item& item) {
    const simulation::Particles& particles = item.emitter->particles();
    const machine::Routine& routine = item.plan().looks[look_].mixed;
    const std::size_t ports = routine.uniform_inputs.size();
    if (particles.size() > most_lanes_to_gather || item.plan().layout.wide ||
        ports > inputs_.size())
        return false;

    const simulation::Context context = item.instance->context(*item.emitter, workspace_);
    const simulation::Moment now = item.instance->now();
    bool joins = on_tray_ != nullptr && &on_tray_->plan() == &item.plan() &&
                 on_tray_->offset() == item.offset() &&
                 particles.living() <= workspace_.tray.room();
    for (std::size_t i = 0; i < ports; ++i) {
        const std::uint64_t bits = uniform_input(routine.uniform_inputs[i].from, context, now);
        joins = std::exchange(inputs_[i], bits) == bits && joins;
    }
    if (!joins) {
        run_tray();
        on_tray_ = &item;
        workspace_.tray.begin(item.plan().layout, routine);
    }
    workspace_.tray.add_living(particles, now.time, machine::lane_seconds(now.step_elapsed),
                               context.kernels());
    return true;
}

void Pen::run_tray() {
    if (on_tray_ == nullptr) return;
    const Item& item = *std::exchange(on_tray_, nullptr);
    const simulation::Zone zone(workspace_, Profiler::Work::Collect, *item.instance->plan(),
                                item.plan());
    const simulation::Context context = item.instance->context(*item.emitter, workspace_);
    begin(item.plan().looks[look_].mixed, context, item.instance->now());
    run_block(context, workspace_.tray.block());
    write(item, BlockMask::of_first(workspace_.tray.size()), workspace_.tray.size());
}

Pen::Results Pen::read_results() const {
    Results results{{}, machine::zero_lanes, {}};
    results.floats.fill(machine::zero_lanes);
    for (const machine::OutputPort& port : workspace_.machine.routine().outputs) {
        const Lanes lanes = workspace_.machine.read(port.from);
        switch (port.sink) {
            case Sink::Position: results.floats[X + port.index] = lanes; break;
            case Sink::Size: results.floats[Width + port.index] = lanes; break;
            case Sink::Rotation: results.floats[Rotation] = lanes; break;
            case Sink::Frame: results.floats[Frame] = lanes; break;
            case Sink::Orientation: results.floats[TurnX + port.index] = lanes; break;
            case Sink::Color: results.colors = lanes; break;
            case Sink::Heading:
                if (results.heading[0].words == nullptr) results.heading.fill(machine::zero_lanes);
                results.heading[port.index] = lanes;
                break;
            default: break;
        }
    }
    return results;
}

void Pen::write(const Item& item, BlockMask keep, std::size_t count) {
    const machine::Kernels& kernels = workspace_.machine.kernels();
    Results results = read_results();
    auto& floats = results.floats;
    const machine::SpriteLanes sprites{floats[X],      floats[Y],      floats[Depth],
                                       floats[Width],  floats[Height], floats[Rotation],
                                       results.heading};
    const glm::dvec3 offset = item.offset();
    const bool is_deep = item.effect().axes == 3;
    const bool is_projected = is_deep && !item.plan().graph.lies_flat;

    alignas(64) std::array<BlockOf<Word>, Frame>
        screen;  // NOLINT(*-member-init): the kernel's output
    if (is_projected) {
        kernels.project(view_.lens(offset), sprites,
                        {screen[X].data(), screen[Y].data(), screen[Depth].data(),
                         screen[Width].data(), screen[Height].data(), screen[Rotation].data()},
                        keep.bytes(), count);
        for (std::size_t channel = 0; channel < screen.size(); ++channel)
            floats[channel] = {screen[channel].data(), 1};
    } else if (const auto window = view_.window(offset); window && !is_deep) {
        kernels.cull(*window, sprites, keep.bytes(), count);
    }

    const std::size_t kept = pack(results, keep.bytes(), count);
    for (const Channel axis : {X, Y}) {
        if (is_deep || offset[axis] == 0) continue;
        for (float& place : std::span(sheet_.floats[axis] + next_, kept))
            place = static_cast<float>(place + offset[axis]);
    }
    next_ += kept;
}

std::size_t Pen::pack(const Results& results, const machine::Mask* keep, std::size_t count) const {
    const machine::Kernels& kernels = workspace_.machine.kernels();
    std::array<machine::Packing<float>, channel_count> floats;
    std::size_t streams = 0;
    for (std::size_t channel = 0; channel < channel_count; ++channel) {
        if (float* stream = sheet_.floats[channel])
            floats[streams++] = {results.floats[channel], stream + next_};
    }
    const machine::Packing<Word> colors{results.colors,
                                        sheet_.colors != nullptr ? sheet_.colors + next_ : nullptr};
    if (next_ + count + machine::group <= limit_)
        return kernels.pack({floats.data(), streams}, {&colors, colors.to != nullptr ? 1U : 0U},
                            keep, count);

    // Packing scribbles a little beyond its end, where another thread's part may lie.
    std::size_t kept = 0;
    for (const machine::Packing<float>& stream : std::span(floats).first(streams)) {
        BlockOf<float> spare;  // NOLINT(*-member-init): the kernel's output
        kept = kernels.pack(std::array{machine::Packing<float>{stream.from, spare.data()}}, {},
                            keep, count);
        std::copy_n(spare.begin(), kept, stream.to);
    }
    if (colors.to != nullptr) {
        BlockOf<Word> spare;  // NOLINT(*-member-init)
        kernels.pack({}, std::array{machine::Packing<Word>{colors.from, spare.data()}}, keep,
                     count);
        std::copy_n(spare.begin(), kept, colors.to);
    }
    return kept;
}

}  // namespace mote::drawing
