#include "runtime/drawing/strips.hpp"

#include <cmath>
#include <glm/geometric.hpp>

namespace mote::drawing {

using graph::Sink;
using simulation::Particles;

Batch Strips::write(Siblings items, const DrawContext& drawing) {
    const graph::Program& look = items.front()->strip->graph.look;
    is_blade_ = look.find(Sink::Across) != nullptr;
    // One point before the first and two after the last can be read, and are joined to none.
    constexpr Point apart{.width = -0.0F};
    points_.assign(1, apart);
    for (Item* item : items) {
        item->first = static_cast<std::uint32_t>(points_.size() - 1);
        add(*item, drawing);
        item->count = static_cast<std::uint32_t>(points_.size() - 1) - item->first;
    }
    points_.insert(points_.end(), 2, apart);

    Batch batch = drawing.empty_batch(*items.front(), Primitive::Strips);
    batch.size = points_.size() - 3;
    batch.facing = is_blade_ ? Facing::Direction : Facing::Camera;
    batch.is_faint = look.find(Sink::Opacity) != nullptr;
    const auto stream = [&]<class T>(StreamArena<T>& arena, auto field_of) {
        T* values = arena.take(points_.size());
        std::ranges::transform(points_, values, field_of);
        return Stream<T>{values + 1, 1};
    };
    StreamArena<float>& floats = drawing.arenas.floats;
    for (int axis = 0; axis < batch.space->dimensions; ++axis) {
        stream_of(batch, static_cast<Channel>(X + axis)) =
            stream(floats, [axis](const Point& p) { return p.place[axis]; });
        if (is_blade_)
            stream_of(batch, static_cast<Channel>(DirectionX + axis)) =
                stream(floats, [axis](const Point& p) { return p.across[axis]; });
    }
    batch.width = stream(floats, &Point::width);
    batch.along = stream(floats, &Point::along);
    if (batch.is_faint) batch.opacity = stream(floats, &Point::opacity);
    batch.color = stream(drawing.arenas.words, &Point::color);
    return batch;
}

void Strips::add(const Item& item, const DrawContext& drawing) {
    const simulation::Zone zone(drawing.workspace, Profiler::Work::Collect, *item.instance->plan(),
                                item.plan());
    const simulation::Context context = item.instance->context(*item.emitter, drawing.workspace);
    const Particles& particles = item.emitter->particles();
    samples_.clear();
    run_lanes(item.strip->whole, context, item.instance->now(), particles, 0, particles.size(),
              [&](const simulation::Execution& look, std::size_t /*first*/, std::size_t count) {
                  read_samples(look, count);
              });
    const std::size_t first = points_.size();
    switch (item.strip->graph.kind) {
        case graph::StripKind::Trail: add_trails(item, context); break;
        case graph::StripKind::Ribbon: add_ribbons(particles); break;
        case graph::StripKind::Springs: add_springs(item); break;
    }
    if (const glm::dvec3 shift = drawing.shift_of(item); shift != glm::dvec3(0)) {
        for (Point& point : std::span(points_).subspan(first))
            point.place = glm::dvec3(point.place) + shift;
    }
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
                    field = lanes.bits(i);
                }
            }
        };
        const auto axis = static_cast<int>(port.index);
        switch (port.sink) {
            case Sink::Position:
                fill([axis](Sample& s) -> float& { return s.point.place[axis]; });
                break;
            case Sink::Across:
                fill([axis](Sample& s) -> float& { return s.point.across[axis]; });
                break;
            case Sink::Size: fill([](Sample& s) -> float& { return s.point.width; }); break;
            case Sink::Color: fill([](Sample& s) -> graph::Word& { return s.point.color; }); break;
            case Sink::Opacity: fill([](Sample& s) -> float& { return s.point.opacity; }); break;
            case Sink::Span: fill([](Sample& s) -> float& { return s.span; }); break;
            case Sink::Tile: fill([](Sample& s) -> float& { return s.wrap.tile; }); break;
            case Sink::Scroll: fill([](Sample& s) -> float& { return s.wrap.scroll; }); break;
            case Sink::Strand: fill([](Sample& s) -> graph::Word& { return s.strand; }); break;
            default: break;
        }
    }
}

// The image's +x points to the head, as a sprite's does along its velocity.
void Strips::end_line(Wrap wrap, bool by_length) {
    float whole = 1;
    if (by_length || wrap.tile > 0) {
        float distance = 0;
        for (std::size_t i = 0; i < line_.size(); ++i) {
            distance += i > 0 ? glm::distance(line_[i - 1].place, line_[i].place) : 0;
            line_[i].along = distance;
        }
        whole = wrap.tile > 0 ? wrap.tile : distance > 0 ? distance : 1;
    }
    std::size_t kept = 0;
    for (Point point : line_) {
        point.along = 1 + wrap.scroll - point.along / whole;
        point.width = std::fabs(point.width);
        if (!(std::fabs(point.along) < 1e6F)) break;
        if (!is_blade_ && kept > 0) {
            // So short a piece has no direction to speak of.
            const Point& last = line_[kept - 1];
            const glm::vec3 way = point.place - last.place;
            const float least = std::max(last.width, point.width) * 0.01F;
            if (!(glm::dot(way, way) > least * least)) continue;
        }
        line_[kept++] = point;
    }
    if (kept > 1) {
        line_.front().width = -line_.front().width;
        points_.insert(points_.end(), line_.rend() - static_cast<std::ptrdiff_t>(kept),
                       line_.rend());
    }
    line_.clear();
}

void Strips::add_trails(const Item& item, const simulation::Context& context) {
    const Particles& particles = item.emitter->particles();
    const simulation::Moment now = item.instance->now();
    simulation::Tracer tracer(context, item.strip->profile, particles, now);
    for (std::size_t lane = 0; lane < particles.size(); ++lane) {
        if (tracer.is_full()) add_traced(tracer.run(), tracer.looks());
        tracer.add(lane, samples_[lane].point.place, samples_[lane].span);
    }
    add_traced(tracer.run(), tracer.looks());
}

void Strips::add_traced(std::span<const simulation::TrailPoint> points,
                        const simulation::Execution& looks) {
    const machine::Lanes widths = looks.read(Sink::Size);
    const machine::Lanes colors = looks.read(Sink::Color);
    const machine::Lanes opacities = looks.read(Sink::Opacity);
    const machine::Lanes tiles = looks.read(Sink::Tile);
    const machine::Lanes scrolls = looks.read(Sink::Scroll);
    for (std::size_t head = 0, i = 0; head < points.size(); head = i) {
        do {
            line_.emplace_back() = {points[i].place,        glm::vec3(0),   widths.as_finite(i),
                                    opacities.as_finite(i), colors.bits(i), points[i].along};
        } while (++i < points.size() && !points[i].begins);
        end_line({tiles.as_finite(head), scrolls.as_finite(head)}, false);
    }
}

// One for each strand, from its youngest particle on.
void Strips::add_ribbons(const Particles& particles) {
    by_strand_.clear();
    particles.for_each_living([this](std::size_t lane) {
        by_strand_.emplace_back(samples_[lane].strand, static_cast<std::uint32_t>(lane));
    });
    if (!std::ranges::is_sorted(by_strand_)) std::ranges::sort(by_strand_);
    const Sample* head = nullptr;
    for (std::size_t i = by_strand_.size(); i-- > 0;) {
        const Sample& sample = samples_[by_strand_[i].second];
        if (head != nullptr && head->strand != sample.strand) end_line(head->wrap, true);
        if (line_.empty()) head = &sample;
        line_.push_back(sample.point);
    }
    if (head != nullptr) end_line(head->wrap, true);
}

void Strips::add_springs(const Item& item) {
    const Particles& particles = item.emitter->particles();
    particles.for_each_living([&](std::size_t lane) {
        const std::size_t other = *particles.column(*item.plan().layout.link, lane);
        if (other >= particles.size() || !particles.is_alive(other)) return;
        line_ = {samples_[lane].point, samples_[other].point};
        end_line(samples_[lane].wrap, true);
    });
}

}  // namespace mote::drawing
