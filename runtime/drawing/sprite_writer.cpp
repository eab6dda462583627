#include "runtime/drawing/sprite_writer.hpp"

#include <algorithm>
#include <utility>

#include "runtime/simulation/programs/execution.hpp"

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

void SpriteStreams::move(std::size_t first, std::size_t end, std::size_t to) const {
    for (float* stream : floats) {
        if (stream != nullptr) std::copy(stream + first, stream + end, stream + to);
    }
    if (colors != nullptr) std::copy(colors + first, colors + end, colors + to);
}

SpriteWriter::Ports::Ports(const machine::Routine& look) : routine(&look) {
    for (const machine::OutputPort& port : look.outputs) {
        switch (port.sink) {
            case Sink::Position: floats[X + port.index] = port.from; break;
            case Sink::Size: floats[Width + port.index] = port.from; break;
            case Sink::Rotation: floats[Rotation] = port.from; break;
            case Sink::Frame: floats[Frame] = port.from; break;
            case Sink::Orientation: floats[TurnX + port.index] = port.from; break;
            case Sink::Color: color = port.from; break;
            case Sink::Heading:
                (heading ? *heading : heading.emplace())[port.index] = port.from;
                break;
            default: break;
        }
    }
}

SpriteWriter::SpriteWriter(const SpriteStreams& streams, std::size_t look, const View& view,
                           simulation::Workspace& workspace, std::size_t first, std::size_t limit)
    : out_(streams), look_(look), view_(view), workspace_(workspace), next_(first), limit_(limit) {
    for (std::size_t channel = 0; channel < channel_count; ++channel) {
        if (streams.floats[channel] != nullptr)
            channels_[streams_++] = static_cast<Channel>(channel);
    }
}

void SpriteWriter::prefetch(const Item& item) {
    const simulation::Particles& particles = item.emitter->particles();
    if (particles.size() > most_lanes_to_gather) return;
    mote::prefetch(particles.alive_bytes());
    for (const std::uint32_t column : item.plan().looks.front().mixed.columns) {
        mote::prefetch(particles.column(column, 0), particles.size());
    }
}

void SpriteWriter::draw(const Item& item, std::size_t first, std::size_t end) {
    const simulation::Particles& particles = item.emitter->particles();
    if (first == 0 && end == particles.size() && gather(item)) return;
    run_gathered();
    const simulation::Zone zone(workspace_, Profiler::Work::Collect, *item.instance->plan(),
                                item.plan());
    const simulation::Variants& look = item.plan().looks[look_];
    Ports ports(look.settled);
    run_lanes(look, item.instance->context(*item.emitter, workspace_), item.instance->now(),
              particles, first, end,
              [&](const simulation::Execution& variant, std::size_t lane, std::size_t count) {
                  if (ports.routine != &variant.routine()) ports = Ports(variant.routine());
                  write(item, ports, particles.alive_block(lane, count).bytes(), count);
                  if (particles.size() > machine::lanes_in_cache) expect_next_block();
              });
}

void SpriteWriter::expect_next_block() const {
    if (next_ + machine::block > limit_) return;
    for (const Channel channel : std::span(channels_).first(streams_))
        workspace_.machine.expect(out_.floats[channel] + next_);
    if (out_.colors != nullptr) workspace_.machine.expect(out_.colors + next_);
}

std::size_t SpriteWriter::finish() {
    run_gathered();
    return next_;
}

bool SpriteWriter::gather(const Item& item) {
    const simulation::Particles& particles = item.emitter->particles();
    const machine::Routine& routine = item.plan().looks[look_].mixed;
    const std::size_t ports = routine.uniform_inputs.size();
    if (particles.size() > most_lanes_to_gather || item.plan().layout.wide ||
        ports > inputs_.size())
        return false;

    const simulation::Context context = item.instance->context(*item.emitter, workspace_);
    const simulation::Moment now = item.instance->now();
    bool joins = gathered_ != nullptr && &gathered_->plan() == &item.plan() &&
                 gathered_->offset() == item.offset() &&
                 particles.living() <= workspace_.gather_block.room();
    for (std::size_t i = 0; i < ports; ++i) {
        const std::uint64_t bits = uniform_input(routine.uniform_inputs[i].from, context, now);
        joins = std::exchange(inputs_[i], bits) == bits && joins;
    }
    if (!joins) {
        run_gathered();
        gathered_ = &item;
        workspace_.gather_block.begin(item.plan().layout, routine);
    }
    workspace_.gather_block.add_living(particles, now.time, machine::lane_seconds(now.step_elapsed),
                                       context.kernels());
    return true;
}

void SpriteWriter::run_gathered() {
    if (gathered_ == nullptr) return;
    const Item& item = *std::exchange(gathered_, nullptr);
    const simulation::Zone zone(workspace_, Profiler::Work::Collect, *item.instance->plan(),
                                item.plan());
    const simulation::Context context = item.instance->context(*item.emitter, workspace_);
    const simulation::Execution look(item.plan().looks[look_].mixed, context, item.instance->now());
    look.run(workspace_.gather_block.block());
    const std::size_t count = workspace_.gather_block.size();
    write(item, Ports(look.routine()), BlockMask::of_first(count).bytes(), count);
}

machine::SpriteLanes SpriteWriter::read_sprites(const Ports& ports) const {
    const auto read = [&](Channel channel) {
        return workspace_.machine.read(ports.floats[channel]);
    };
    machine::SpriteLanes sprites{read(X),     read(Y),      read(Depth),
                                 read(Width), read(Height), read(Rotation)};
    for (std::size_t axis = 0; ports.heading && axis < sprites.heading.size(); ++axis)
        sprites.heading[axis] = workspace_.machine.read((*ports.heading)[axis]);
    return sprites;
}

void SpriteWriter::write(const Item& item, const Ports& ports, machine::Mask* keep,
                         std::size_t count) {
    const machine::Machine& machine = workspace_.machine;
    const glm::dvec3 offset = item.offset();
    const bool is_deep = item.effect().axes == 3;
    const bool is_projected = is_deep && !item.plan().graph.lies_flat;

    alignas(64) std::array<BlockOf<Word>, Frame> screen;  // NOLINT(*-member-init): an output
    if (is_projected) {
        const auto lanes = [&](Channel channel) {
            return out_.floats[channel] != nullptr ? screen[channel].data() : nullptr;
        };
        machine.kernels().project(
            view_.lens(offset), read_sprites(ports),
            {lanes(X), lanes(Y), lanes(Depth), lanes(Width), lanes(Height), lanes(Rotation)}, keep,
            count);
    } else if (const auto window = view_.window(offset); window && !is_deep) {
        machine.kernels().cull(*window, read_sprites(ports), keep, count);
    }

    for (std::size_t i = 0; i < streams_; ++i) {
        const Channel channel = channels_[i];
        packings_[i] = {is_projected && channel < screen.size()
                            ? Lanes{screen[channel].data(), 1}
                            : machine.read(ports.floats[channel]),
                        out_.floats[channel] + next_};
    }
    const std::size_t kept = pack(machine.read(ports.color), keep, count);
    for (const Channel axis : {X, Y}) {
        if (is_deep || offset[axis] == 0) continue;
        for (float& place : std::span(out_.floats[axis] + next_, kept))
            place = static_cast<float>(place + offset[axis]);
    }
    next_ += kept;
}

std::size_t SpriteWriter::pack(Lanes colors, const machine::Mask* keep, std::size_t count) const {
    const machine::Kernels& kernels = workspace_.machine.kernels();
    const auto floats = std::span(packings_).first(streams_);
    const machine::Packing<Word> words{colors,
                                       out_.colors != nullptr ? out_.colors + next_ : nullptr};
    if (next_ + count + machine::group <= limit_)
        return kernels.pack(floats, {&words, words.to != nullptr ? 1U : 0U}, keep, count);

    // Packing scribbles a little beyond its end, where another thread's part may lie.
    std::size_t kept = 0;
    for (const machine::Packing<float>& stream : floats) {
        BlockOf<float> spare;  // NOLINT(*-member-init): the kernel's output
        kept = kernels.pack(std::array{machine::Packing<float>{stream.from, spare.data()}}, {},
                            keep, count);
        std::copy_n(spare.begin(), kept, stream.to);
    }
    if (words.to != nullptr) {
        BlockOf<Word> spare;  // NOLINT(*-member-init)
        kernels.pack({}, std::array{machine::Packing<Word>{colors, spare.data()}}, keep, count);
        std::copy_n(spare.begin(), kept, words.to);
    }
    return kept;
}

}  // namespace mote::drawing
