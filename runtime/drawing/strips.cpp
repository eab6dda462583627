#include "runtime/drawing/strips.hpp"

#include "runtime/simulation/inputs.hpp"
#include "runtime/simulation/trails.hpp"

namespace mote::drawing {

using graph::Sink;
using simulation::Particles;

Batch Strips::draw(const Item& item, const Canvas& canvas, Quads& quads) {
    const simulation::Zone zone(canvas.workspace, Profiler::Work::Collect, *item.instance->plan(),
                                item.plan());
    const simulation::Context context = item.instance->context(*item.emitter, canvas.workspace);
    const Particles& particles = item.emitter->particles();
    samples_.clear();
    run_lanes(item.strip->whole, context, item.instance->now(), particles, 0, particles.size(),
              [&](std::size_t /*first*/, std::size_t count) {
                  read_samples(context.machine(), count, samples_);
              });

    quads.begin(item, canvas.view);
    Band band(quads, *item.texture, item.strip->whole.mixed.find(Sink::Across) != nullptr);
    switch (item.strip->graph.kind) {
        case graph::StripKind::Trail: draw_trails(item, context, band); break;
        case graph::StripKind::Ribbon: draw_ribbon(particles, band); break;
        case graph::StripKind::Springs: draw_springs(item, band); break;
    }
    return quads.finish(canvas.arenas);
}

void Strips::read_samples(const machine::Machine& machine, std::size_t count,
                          Array<Sample>& samples) {
    const std::size_t first = samples.size();
    samples.resize(first + count);
    for (const machine::OutputPort& port : machine.routine().outputs) {
        const machine::Lanes lanes = machine.read(port.from);
        const auto fill = [&](auto field_of) {
            for (std::size_t i = 0; i < count; ++i) {
                auto& field = field_of(samples[first + i]);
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
            case Sink::Tile: fill([](Sample& s) -> float& { return s.tile; }); break;
            case Sink::Scroll: fill([](Sample& s) -> float& { return s.scroll; }); break;
            case Sink::Strand: fill([](Sample& s) -> graph::Word& { return s.strand; }); break;
            default: break;
        }
    }
}

// The image's +x points to the head, as a sprite's does along its velocity.
void Strips::draw_line(std::span<const Sample> line, bool by_length, Band& band) {
    const auto length_before = [&](std::size_t i) {
        return i > 0 ? glm::distance(line[i - 1].knot.place, line[i].knot.place) : 0;
    };
    while (!line.empty()) {
        std::size_t count = 1;
        float total = 0;
        for (; count < line.size() && !line[count].begins; ++count)
            total += by_length ? length_before(count) : 0;

        const Sample& head = line.front();
        float distance = 0;
        for (std::size_t i = 0; i < count; ++i) {
            if (by_length || head.tile > 0) distance += length_before(i);
            Knot knot = line[i].knot;
            knot.u = 1 + head.scroll -
                     (head.tile > 0            ? distance / head.tile
                      : by_length && total > 0 ? distance / total
                                               : knot.u);
            band.add(knot);
        }
        band.end();
        line = line.subspan(count);
    }
}

void Strips::draw_trails(const Item& item, const simulation::Context& context, Band& band) {
    const Particles& particles = item.emitter->particles();
    const simulation::Layout& layout = item.plan().layout;
    const simulation::Moment now = item.instance->now();
    simulation::Tray& tray = context.workspace.tray;
    const auto draw_tray = [&] {
        run_block(context, tray.block());
        line_.clear();
        read_samples(context.machine(), tray.size(), line_);
        for (std::size_t i = 0; i < line_.size(); ++i) {
            line_[i].knot.place = points_[i].place;
            line_[i].knot.u = points_[i].along;
            line_[i].begins = points_[i].after_jump;
        }
        draw_line(line_, false, band);
        points_.clear();
        tray.begin(layout, item.strip->profile);
    };

    begin(item.strip->profile, context, now);
    tray.begin(layout, item.strip->profile);
    Array<simulation::TrailPoint>& trail = context.workspace.trail;
    for (std::size_t lane = 0; lane < particles.size(); ++lane) {
        const bool is_alive = particles.is_alive(lane);
        if (!is_alive && !particles.lingers(lane)) continue;
        const graph::Flicks span = std::min(graph::to_flicks(graph::intended(samples_[lane].span)),
                                            item.plan().graph.trail_time);
        trace_trail(context, particles, lane, now.time, samples_[lane].knot.place, span, trail);
        if (trail.size() < 2) continue;
        if (trail.size() > tray.room()) draw_tray();
        trail.front().after_jump = true;
        // The dead keep the age that they had.
        const graph::Flicks then =
            now.time - (is_alive ? 0 : particles.since(layout.trail->death, lane, now.time));
        for (const simulation::TrailPoint& point : trail) {
            tray.add(particles, lane, then, machine::lane_seconds(now.step_elapsed),
                     glm::vec3(point.along));
            points_.push_back(point);
        }
    }
    if (tray.size() > 0) draw_tray();
}

void Strips::draw_ribbon(const Particles& particles, Band& band) {
    line_.clear();
    for (std::size_t lane = particles.size(); lane-- > 0;) {
        if (!particles.is_alive(lane)) continue;
        samples_[lane].begins = line_.empty() || line_.back().strand != samples_[lane].strand;
        line_.push_back(samples_[lane]);
    }
    draw_line(line_, true, band);
}

void Strips::draw_springs(const Item& item, Band& band) {
    const Particles& particles = item.emitter->particles();
    particles.for_each_living([&](std::size_t lane) {
        const std::size_t other = *particles.column(*item.plan().layout.link, lane);
        if (other >= particles.size() || !particles.is_alive(other)) return;
        draw_line(std::array{samples_[lane], samples_[other]}, true, band);
    });
}

}  // namespace mote::drawing
