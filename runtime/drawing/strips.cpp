#include "runtime/drawing/strips.hpp"

#include "runtime/drawing/lines.hpp"
#include "runtime/simulation/links/tracer.hpp"

namespace mote::drawing {
namespace {

using graph::Sink;
using graph::StripKind;
using graph::Word;
using machine::Lanes;
using simulation::BlockMask;
using simulation::Particles;
using simulation::SharedBlock;

class TrailWriter final : simulation::Tracer::Receiver {
public:
    TrailWriter(Siblings items, Lines& lines, const DrawContext& drawing)
        : items_(items), lines_(lines), drawing_(drawing) {}

    void write() {
        const Item& model = *items_.front();
        simulation::Tracer tracer(model.plan(), *model.strip, drawing_.workspace, *this);
        for_each_ahead(items_, model.strip->whole, [&](const Item& item, std::size_t number) {
            tracer.add(drawing_.context_of(item), item.instance->now(), item.emitter->particles(),
                       number);
        });
        tracer.finish();
    }

private:
    void receive(const simulation::Traced& traced) override {
        const machine::Kernels& kernels = drawing_.workspace.machine.kernels();
        const std::size_t start =
            std::exchange(lines_.batch.size, lines_.batch.size + traced.size());
        const auto stream = [&](Channel channel) {
            return lines_.floats[channel] != nullptr ? lines_.floats[channel] + start : nullptr;
        };
        BlockMask is_close;
        kernels.copy_points(traced.points,
                            {stream(X), stream(Y), stream(Z), stream(Width), stream(Along)},
                            is_close.bytes(), traced.size());
        const BlockMask all = BlockMask::of_first(traced.size());
        const machine::Packing<float> opacities{traced.looks.read(Sink::Opacity), stream(Opacity)};
        const machine::Packing<Word> colors{traced.looks.read(Sink::Color), lines_.colors + start};
        kernels.pack({&opacities, lines_.batch.is_faint ? 1U : 0U}, {&colors, 1}, all.bytes(),
                     traced.size());
        for (std::uint32_t i = 0; i < lines_.passed.size(); ++i) {
            const machine::Packing<float> passed{traced.looks.read(Sink::Passed, i),
                                                 lines_.passed[i] + start};
            kernels.pack({&passed, 1}, {}, all.bytes(), traced.size());
        }

        const Lanes tiles = traced.heads.read(Sink::Tile);
        const Lanes scrolls = traced.heads.read(Sink::Scroll);
        float* const widths = stream(Width);
        const bool wraps = traced.heads.routine().find(Sink::Tile) != nullptr ||
                           traced.heads.routine().find(Sink::Scroll) != nullptr;
        std::uint32_t first = 0;
        std::uint32_t counted = 0;
        for (std::size_t i = 0; i < traced.lines.size(); ++i) {
            const auto [source, end] = traced.lines[i];
            if (wraps || is_close.any(first, end - 1)) {
                lines_.end_line(start + first, start + end,
                                {tiles.as_finite(source), scrolls.as_finite(source)});
            } else {
                widths[end - 1] = -widths[end - 1];
            }
            first = end;
            if (i + 1 == traced.lines.size() || traced.owners[i + 1] != traced.owners[i])
                items_[traced.owners[i]]->count += end - std::exchange(counted, end);
        }
    }

    Siblings items_;
    Lines& lines_;
    const DrawContext& drawing_;
};

// Writes strips that run through the particles themselves: ribbons and springs.
class JoinWriter {
public:
    JoinWriter(Siblings items, Lines& lines, const DrawContext& drawing)
        : items_(items), lines_(lines), drawing_(drawing), routine_(items.front()->strip->whole) {}

    void write() {
        SharedBlock block(items_.front()->plan(), drawing_.workspace);
        for_each_ahead(items_, routine_, [&](const Item& item, std::size_t number) {
            block.add_all(routine_, drawing_.context_of(item), item.instance->now(),
                          item.emitter->particles(), number, [&] { run(block); });
        });
        run(block);
    }

private:
    // What the strip's look gives for a particle.
    struct Sample {
        std::array<Word, 3> place, across;
        Word width, opacity, color, tile, scroll, strand;
    };

    void run(SharedBlock& block) {
        const simulation::Execution look = block.run(routine_);
        const simulation::VectorLanes place = look.vector(Sink::Position);
        const simulation::VectorLanes across = look.vector(Sink::Across);
        const std::array rest{look.read(Sink::Size),   look.read(Sink::Opacity),
                              look.read(Sink::Color),  look.read(Sink::Tile),
                              look.read(Sink::Scroll), look.read(Sink::Strand)};
        std::array<Lanes, PixelStage::most_passed> passed;
        for (std::uint32_t k = 0; k < lines_.passed.size(); ++k)
            passed[k] = look.read(Sink::Passed, k);
        for (const SharedBlock::Member& member : block.members()) {
            if (member.first == 0) {
                samples_.clear();
                passed_.clear();
            }
            for (std::size_t i = member.offset; i < member.offset + member.count; ++i) {
                const auto bits = [i](const simulation::VectorLanes& v) {
                    return std::array{v.axes[0].bits(i), v.axes[1].bits(i), v.axes[2].bits(i)};
                };
                for (std::size_t k = 0; k < lines_.passed.size(); ++k)
                    passed_.push_back(passed[k].as_finite(i));
                samples_.push_back({bits(place), bits(across), rest[0].bits(i), rest[1].bits(i),
                                    rest[2].bits(i), rest[3].bits(i), rest[4].bits(i),
                                    rest[5].bits(i)});
            }
            if (samples_.size() < member.particles->size()) continue;
            Item& item = *items_[member.number];
            const std::size_t before = lines_.batch.size;
            item.strip->graph.kind == StripKind::Ribbon ? add_ribbons(*member.particles)
                                                        : add_springs(item);
            item.count = static_cast<std::uint32_t>(lines_.batch.size - before);
        }
    }

    static float finite(Word bits) { return Lanes{&bits}.as_finite(0); }

    void add_point(std::size_t lane) {
        const Sample& sample = samples_[lane];
        const std::size_t i = lines_.batch.size++;
        for (std::size_t k = 0; k < lines_.passed.size(); ++k)
            lines_.passed[k][i] = passed_[lane * lines_.passed.size() + k];
        const auto put = [&](std::size_t channel, Word bits) {
            if (lines_.floats[channel] != nullptr) lines_.floats[channel][i] = finite(bits);
        };
        for (std::size_t axis = 0; axis < 3; ++axis) {
            put(X + axis, sample.place[axis]);
            put(DirectionX + axis, sample.across[axis]);
        }
        put(Opacity, sample.opacity);
        lines_.floats[Width][i] = std::fabs(finite(sample.width));
        lines_.colors[i] = sample.color;
    }

    void end_line(std::size_t first, const Sample& head) {
        lines_.end_line(first, lines_.batch.size, {finite(head.tile), finite(head.scroll), true});
    }

    // One for each strand, the latest first, with its youngest particle as the head.
    void add_ribbons(const Particles& particles) {
        by_strand_.clear();
        particles.for_each_living([this](std::size_t lane) {
            by_strand_.emplace_back(samples_[lane].strand, static_cast<std::uint32_t>(lane));
        });
        if (!std::ranges::is_sorted(by_strand_)) std::ranges::sort(by_strand_);
        for (std::size_t end = by_strand_.size(), first = end; end > 0; end = first) {
            while (first > 0 && by_strand_[first - 1].first == by_strand_[end - 1].first) --first;
            if (end - first < 2) continue;
            for (std::size_t i = first; i < end; ++i) add_point(by_strand_[i].second);
            end_line(lines_.batch.size - (end - first), samples_[by_strand_[end - 1].second]);
        }
    }

    void add_springs(const Item& item) {
        const Particles& particles = item.emitter->particles();
        particles.for_each_living([&](std::size_t lane) {
            const std::size_t other = *particles.column(*item.plan().layout.link, lane);
            if (other >= particles.size() || !particles.is_alive(other)) return;
            add_point(other);
            add_point(lane);
            end_line(lines_.batch.size - 2, samples_[lane]);
        });
    }

    Siblings items_;
    Lines& lines_;
    const DrawContext& drawing_;
    const simulation::SharedRoutine& routine_;
    Array<Sample> samples_{&drawing_.workspace.scratch};  // for each lane of an item
    Array<float> passed_{&drawing_.workspace.scratch};    // likewise
    Array<std::pair<Word, std::uint32_t>> by_strand_{
        &drawing_.workspace.scratch};  // strands and lanes
};

}  // namespace

Batch write_strips(Siblings items, const DrawContext& drawing) {
    const Item& model = *items.front();
    const simulation::Zone zone(drawing.workspace, Profiler::Work::Collect, *model.instance->plan(),
                                model.plan());
    const StripKind kind = model.strip->graph.kind;
    std::size_t kept = 0;
    for (const Item* item : items) kept += item->emitter->particles().kept();
    const std::size_t points_each = kind == StripKind::Trail
                                        ? model.plan().layout.trail->samples + 1
                                    : kind == StripKind::Springs ? 2
                                                                 : 1;
    Lines lines(model, kept * points_each, drawing);
    kind == StripKind::Trail ? TrailWriter(items, lines, drawing).write()
                             : JoinWriter(items, lines, drawing).write();
    std::uint32_t first = 0;
    for (Item* item : items) {
        item->first = std::exchange(first, first + item->count);
        lines.shift(item->first, first, drawing.shift_of(*item));
    }
    return lines.finish();
}

}  // namespace mote::drawing
