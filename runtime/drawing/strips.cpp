#include "runtime/drawing/strips.hpp"

namespace mote::drawing {

using graph::Sink;
using simulation::Particles;

Batch Strips::draw(const Item& item, const DrawContext& drawing) {
    const simulation::Zone zone(drawing.workspace, Profiler::Work::Collect, *item.instance->plan(),
                                item.plan());
    const simulation::Context context = item.instance->context(*item.emitter, drawing.workspace);
    const Particles& particles = item.emitter->particles();
    samples_.clear();
    run_lanes(item.strip->whole, context, item.instance->now(), particles, 0, particles.size(),
              [&](const simulation::Execution& look, std::size_t /*first*/, std::size_t count) {
                  read_samples(look, count);
              });

    Quads quads(item, drawing);
    band_.begin(quads, *item.texture, item.strip->whole.mixed.find(Sink::Across) != nullptr);
    switch (item.strip->graph.kind) {
        case graph::StripKind::Trail: draw_trails(item, context); break;
        case graph::StripKind::Ribbon: draw_ribbons(particles); break;
        case graph::StripKind::Springs: draw_springs(item); break;
    }
    return quads.finish();
}

void Strips::read_samples(const simulation::Execution& look, std::size_t count) {
    const std::size_t first = samples_.size();
    samples_.resize(first + count);
    for (const machine::OutputPort& port : look.routine().outputs) {
        const machine::Lanes lanes = look.read(port.from);
        const auto fill = [&](auto field_of) {
            for (std::size_t i = 0; i < count; ++i) {
                auto& field = field_of(samples_[first + i]);
                using Field = std::remove_reference_t<decltype(field)>;
                if constexpr (std::is_same_v<Field, float>) {
                    field = lanes.as_finite(i);
                } else {
                    field = std::bit_cast<Field>(lanes.bits(i));
                }
            }
        };
        const auto axis = static_cast<int>(port.index);
        switch (port.sink) {
            case Sink::Position:
                fill([axis](Sample& s) -> float& { return s.knot.place[axis]; });
                break;
            case Sink::Across:
                fill([axis](Sample& s) -> float& { return s.knot.across[axis]; });
                break;
            case Sink::Size: fill([](Sample& s) -> float& { return s.knot.width; }); break;
            case Sink::Color: fill([](Sample& s) -> Color& { return s.knot.color; }); break;
            case Sink::Span: fill([](Sample& s) -> float& { return s.span; }); break;
            case Sink::Tile: fill([](Sample& s) -> float& { return s.wrap.tile; }); break;
            case Sink::Scroll: fill([](Sample& s) -> float& { return s.wrap.scroll; }); break;
            case Sink::Strand: fill([](Sample& s) -> graph::Word& { return s.strand; }); break;
            default: break;
        }
    }
}

// The image's +x points to the head, as a sprite's does along its velocity.
void Strips::draw_line(Wrap wrap, bool by_length) {
    float whole = 1;
    if (by_length || wrap.tile > 0) {
        float distance = 0;
        for (std::size_t i = 0; i < line_.size(); ++i) {
            distance += i > 0 ? glm::distance(line_[i - 1].place, line_[i].place) : 0;
            line_[i].u = distance;
        }
        whole = wrap.tile > 0 ? wrap.tile : distance > 0 ? distance : 1;
    }
    for (Knot& knot : line_) knot.u = 1 + wrap.scroll - knot.u / whole;
    band_.draw(line_);
    line_.clear();
}

void Strips::draw_trails(const Item& item, const simulation::Context& context) {
    const Particles& particles = item.emitter->particles();
    const simulation::Moment now = item.instance->now();
    simulation::Tracer tracer(context, item.strip->profile, particles, now);
    for (std::size_t lane = 0; lane < particles.size(); ++lane) {
        if (tracer.is_full()) draw_points(tracer.run(), tracer.looks());
        tracer.add(lane, samples_[lane].knot.place, samples_[lane].span);
    }
    draw_points(tracer.run(), tracer.looks());
}

void Strips::draw_points(std::span<const simulation::TrailPoint> points,
                         const simulation::Execution& looks) {
    const machine::Lanes widths = looks.read(Sink::Size);
    const machine::Lanes colors = looks.read(Sink::Color);
    const machine::Lanes tiles = looks.read(Sink::Tile);
    const machine::Lanes scrolls = looks.read(Sink::Scroll);
    for (std::size_t head = 0, i = 0; head < points.size(); head = i) {
        do {
            line_.emplace_back() = {points[i].place, glm::vec3(0), widths.as_finite(i),
                                    std::bit_cast<Color>(colors.bits(i)), points[i].along};
        } while (++i < points.size() && !points[i].begins);
        draw_line({tiles.as_finite(head), scrolls.as_finite(head)}, false);
    }
}

// One for each strand, from its youngest particle on.
void Strips::draw_ribbons(const Particles& particles) {
    by_strand_.clear();
    particles.for_each_living([this](std::size_t lane) {
        by_strand_.emplace_back(samples_[lane].strand, static_cast<std::uint32_t>(lane));
    });
    if (!std::ranges::is_sorted(by_strand_)) std::ranges::sort(by_strand_);
    const Sample* head = nullptr;
    for (std::size_t i = by_strand_.size(); i-- > 0;) {
        const Sample& sample = samples_[by_strand_[i].second];
        if (head != nullptr && head->strand != sample.strand) draw_line(head->wrap, true);
        if (line_.empty()) head = &sample;
        line_.push_back(sample.knot);
    }
    if (head != nullptr) draw_line(head->wrap, true);
}

void Strips::draw_springs(const Item& item) {
    const Particles& particles = item.emitter->particles();
    particles.for_each_living([&](std::size_t lane) {
        const std::size_t other = *particles.column(*item.plan().layout.link, lane);
        if (other >= particles.size() || !particles.is_alive(other)) return;
        line_ = {samples_[lane].knot, samples_[other].knot};
        draw_line(samples_[lane].wrap, true);
    });
}

}  // namespace mote::drawing
