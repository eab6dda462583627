#include "runtime/drawing/sprite_writer.hpp"

#include <algorithm>
#include <utility>

namespace mote::drawing {
namespace {

using graph::Sink;
using graph::Word;
using machine::Lanes;
using simulation::BlockMask;
using simulation::Execution;
using simulation::SharedBlock;

template <class T>
using BlockOf = std::array<T, machine::block + 16>;

}  // namespace

void SpriteStreams::move(std::size_t first, std::size_t end, std::size_t to) const {
    for (float* stream : floats) {
        if (stream != nullptr) std::copy(stream + first, stream + end, stream + to);
    }
    if (colors != nullptr) std::copy(colors + first, colors + end, colors + to);
}

SpritePorts::SpritePorts(const machine::Routine& look, bool is_mesh) : routine(&look) {
    for (const machine::OutputPort& port : look.outputs) {
        switch (port.sink) {
            case Sink::Position: floats[X + port.index] = port.from; break;
            case Sink::Size: floats[Width + port.index] = port.from; break;
            case Sink::Rotation: floats[Rotation] = port.from; break;
            case Sink::Frame: floats[Frame] = port.from; break;
            case Sink::Opacity: floats[Opacity] = port.from; break;
            case Sink::Heading: floats[DirectionX + port.index] = port.from; break;
            case Sink::Orientation: floats[TurnX + port.index] = port.from; break;
            case Sink::Passed: floats[channel_count + port.index] = port.from; break;
            case Sink::Pivot:
                floats[PivotX + port.index] = port.from;
                has_pivot = true;
                break;
            case Sink::Color: color = port.from; break;
            default: break;
        }
    }
    // Before format 3 a mesh had one size.
    if (is_mesh && look.find(Sink::Size, 2) == nullptr)
        floats[Height] = floats[Thickness] = floats[Width];
}

SpriteWriter::SpriteWriter(const SpriteStreams& out, std::size_t look, const DrawContext& drawing,
                           std::size_t first, std::size_t limit)
    : out_(out), look_(look), drawing_(drawing), next_(first), limit_(limit) {
    for (std::uint8_t channel = 0; channel < stream_count; ++channel) {
        if (out.floats[channel] != nullptr) channels_[streams_++] = channel;
    }
}

void SpriteWriter::write_lanes(const Item& item, std::size_t first, std::size_t end) {
    const simulation::Particles& particles = item.emitter->particles();
    const simulation::Variants& variants = item.drawing->looks[look_];
    const bool is_mesh = item.drawing->graph.mesh.has_value();
    SpritePorts ports(variants.settled, is_mesh);
    run_lanes(variants, drawing_.context_of(item), item.instance->now(), particles, first, end,
              [&](const Execution& look, std::size_t lane, std::size_t count) {
                  if (ports.routine != &look.routine())
                      ports = SpritePorts(look.routine(), is_mesh);
                  BlockMask keep = particles.alive_block(lane, count);
                  write(item, look, ports, keep, count);
                  if (particles.size() > machine::lanes_in_cache) expect_next_block();
              });
}

void SpriteWriter::write_whole(Siblings items) {
    if (items.empty()) return;
    const simulation::EmitterPlan& plan = items.front()->plan();
    const simulation::SharedRoutine& routine = items.front()->drawing->looks[look_].shared;
    const SpritePorts ports(routine.lanes, items.front()->drawing->graph.mesh.has_value());
    SharedBlock block(plan, drawing_.workspace);
    glm::dvec3 offset(0);  // of all in the block
    const auto flush = [&] {
        if (block.size() == 0) return;
        BlockMask keep = block.alive();
        write(*items[block.members().front().number], block.run(routine), ports, keep,
              block.size());
        for (const SharedBlock::Member& member : block.members())
            items[member.number]->count =
                static_cast<std::uint32_t>(keep.count(member.offset, member.offset + member.count));
        block.clear();
    };
    for_each_ahead(items, routine, [&](Item& item, std::size_t number) {
        const simulation::Particles& particles = item.emitter->particles();
        const bool is_small = particles.size() <= SharedBlock::worth_copying;
        if (!is_small || particles.size() > block.room() || item.offset() != offset) flush();
        offset = item.offset();
        if (is_small)
            return block.add(routine, drawing_.context_of(item), item.instance->now(), particles, 0,
                             particles.size(), number);
        const std::size_t before = next_;
        write_lanes(item, 0, particles.size());
        item.count = static_cast<std::uint32_t>(next_ - before);
    });
    flush();
}

void SpriteWriter::expect_next_block() const {
    if (next_ + machine::block > limit_) return;
    machine::Machine& machine = drawing_.workspace.machine;
    for (const std::size_t channel : std::span(channels_).first(streams_))
        machine.expect(out_.floats[channel] + next_);
    if (out_.colors != nullptr) machine.expect(out_.colors + next_);
}

void SpriteWriter::write(const Item& item, const Execution& look, const SpritePorts& ports,
                         BlockMask& keep, std::size_t count) {
    const machine::Kernels& kernels = drawing_.workspace.machine.kernels();
    const auto read = [&](std::size_t channel) { return look.read(ports.floats[channel]); };
    const machine::SpriteLanes sprites{read(X),      read(Y),         read(Z), read(Width),
                                       read(Height), read(Thickness), {}};
    const std::uint32_t axes = item.effect().axes;
    // The kernels take a sprite to be centred.
    if (item.effect().is_drawn_in_3d() && !ports.has_pivot) {
        kernels.cull_in_3d(drawing_.view.frustum(item.offset()), sprites, keep.bytes(), count);
    } else if (const auto window = drawing_.view.window(item.offset());
               window && !ports.has_pivot) {
        kernels.cull(*window, sprites, keep.bytes(), count);
    }

    for (std::size_t i = 0; i < streams_; ++i)
        packings_[i] = {read(channels_[i]), out_.floats[channels_[i]] + next_};
    const std::size_t kept = pack(look.read(ports.color), keep.bytes(), count);
    const glm::dvec3 shift = drawing_.shift_of(item);
    for (int axis = 0; axis < static_cast<int>(axes); ++axis) {
        if (shift[axis] == 0) continue;
        for (float& place : std::span(out_.floats[static_cast<std::size_t>(axis)] + next_, kept))
            place = static_cast<float>(place + shift[axis]);
    }
    next_ += kept;
}

std::size_t SpriteWriter::pack(Lanes colors, const machine::Mask* keep, std::size_t count) const {
    const machine::Kernels& kernels = drawing_.workspace.machine.kernels();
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
