#include "viewer/rendering/costs.hpp"

#include <algorithm>
#include <atomic>
#include <glm/common.hpp>
#include <mote/triangles.hpp>

#include "viewer/platform/stopwatch.hpp"
#include "viewer/playback/hidden_gpu.hpp"

namespace mote::viewer {
namespace {

// Sums the time of all threads.
class EmitterClock final : public Profiler {
public:
    explicit EmitterClock(std::size_t emitters) : seconds_(2 * emitters) {}

    void enter(Work work, std::uint64_t /*effect*/, std::uint32_t emitter) override {
        zone() = {slot_of(work, emitter), {}};
    }
    void leave() override { seconds_[zone().slot] += zone().stopwatch.seconds(); }

    // Since the last call.
    double take(Work work, std::size_t emitter) {
        return seconds_[slot_of(work, emitter)].exchange(0);
    }

private:
    struct OpenZone {
        std::size_t slot = 0;
        Stopwatch stopwatch;
    };

    static std::size_t slot_of(Work work, std::size_t emitter) {
        return 2 * emitter + static_cast<std::size_t>(work);
    }
    static OpenZone& zone() {
        thread_local OpenZone open;
        return open;
    }

    std::vector<std::atomic<double>> seconds_;
};

// Of a triangle, within the square from 0 to 1.
double area_in_square(const std::array<glm::dvec2, 3>& triangle) {
    // Each side of the square adds at most one corner.
    std::array<glm::dvec2, 8> corners{triangle[0], triangle[1], triangle[2]};
    std::size_t count = 3;
    for (int side = 0; side < 4; ++side) {
        const auto inside_by = [side](glm::dvec2 p) {
            return side < 2 ? p[side] : 1 - p[side - 2];
        };
        const std::array<glm::dvec2, 8> before = corners;
        std::size_t kept = 0;
        for (std::size_t i = 0; i < count && kept + 2 <= corners.size(); ++i) {
            const glm::dvec2 next = before[i + 1 < count ? i + 1 : 0];
            const double from = inside_by(before[i]);
            const double to = inside_by(next);
            if (from >= 0) corners[kept++] = before[i];
            if ((from >= 0) != (to >= 0))
                corners[kept++] = glm::mix(before[i], next, from / (from - to));
        }
        count = kept;
    }
    double twice = 0;
    for (std::size_t i = 2; i < count; ++i) {
        const glm::dvec2 a = corners[i - 1] - corners[0];
        const glm::dvec2 b = corners[i] - corners[0];
        twice += a.x * b.y - a.y * b.x;
    }
    return std::abs(twice) / 2;
}

void raise_to(auto& peak, auto value) { peak = std::max(peak, value); }

void measure_drawing(const Playback& playback, const Viewpoint& viewpoint, DrawList& list,
                     Cost& cost) {
    playback.world().collect(list, viewpoint.collect_options(DrawForm::Flat));
    raise_to(cost.batches, list.batches().size());
    raise_to(cost.overdraw, overdraw_of(list, viewpoint));
}

// All but the times. Returns how many frames there were.
std::uint32_t count_peaks(const Scene& scene, HiddenGpu& gpu, const Viewpoint& viewpoint,
                          std::uint32_t frames, Costs& costs) {
    Playback playback(scene, gpu.simulator());
    DrawList list;
    std::uint32_t frame = 0;
    std::size_t next_drawn = 0;
    const std::size_t emitters = costs.emitters.size();
    do {
        playback.advance_to_frame(++frame);
        const Statistics all = playback.world().statistics();
        raise_to(costs.whole.particles, all.particles);
        raise_to(costs.whole.bytes, all.particle_bytes);
        costs.mean_particles += static_cast<double>(all.particles);
        costs.dropped_births = all.dropped_births;
        for (std::size_t i = 0; i < emitters; ++i) {
            raise_to(costs.emitters[i].particles, playback.statistics(i).particles);
            raise_to(costs.emitters[i].bytes, playback.statistics(i).particle_bytes);
        }
        if (frame < next_drawn) continue;
        // Summing areas is slow, so a crowd is looked at less often.
        next_drawn = frame + all.particles / 5000;
        measure_drawing(playback, viewpoint, list, costs.whole);
        for (std::size_t i = 0; i < emitters; ++i) playback.set_visible(i, false);
        for (std::size_t i = 0; i < emitters; ++i) {
            playback.set_visible(i, true);
            measure_drawing(playback, viewpoint, list, costs.emitters[i]);
            playback.set_visible(i, false);
        }
        for (std::size_t i = 0; i < emitters; ++i) playback.set_visible(i, true);
    } while (frame < frames && !playback.finished());
    costs.mean_particles /= frame;
    return frame;
}

// The seconds of a frame's update and collect: the whole's, and then each emitter's.
using FrameSeconds = std::vector<std::array<double, 2>>;

Status time_run(const Scene& scene, HiddenGpu& gpu, const Viewpoint& viewpoint,
                std::span<FrameSeconds> least) {
    const std::size_t emitters = scene.effect.emitter_count();
    EmitterClock clock(emitters);
    Playback playback(scene, gpu.simulator(), &clock);
    // A prewarm is not a frame's.
    for (std::size_t i = 0; i < emitters; ++i) clock.take(Profiler::Work::Update, i);
    DrawList list;
    std::uint32_t frame = 0;
    for (FrameSeconds& times : least) {
        Stopwatch stopwatch;
        playback.advance_to_frame(++frame);
        const double update = stopwatch.restart();
        playback.world().collect(list, viewpoint.collect_options());
        FrameSeconds now{{update, stopwatch.seconds()}};
        for (std::size_t i = 0; i < emitters; ++i) {
            now.push_back(
                {clock.take(Profiler::Work::Update, i), clock.take(Profiler::Work::Collect, i)});
        }
        if (times.empty() || now[0][0] + now[0][1] < times[0][0] + times[0][1]) times = now;
    }
    return check_gpu(playback);
}

}  // namespace

double overdraw_of(const DrawList& list, const Viewpoint& viewpoint) {
    const Region picture =
        viewpoint.region() ? *viewpoint.region() : Region{{0, 0}, viewpoint.picture()};
    const auto share = [&picture](const Vertex& vertex) {
        return (glm::dvec2(vertex.x, vertex.y) - glm::dvec2(picture.corner)) /
               glm::dvec2(picture.size);
    };
    std::vector<Vertex> vertices;
    double area = 0;
    for (const Batch& batch : list.batches()) {
        const std::size_t each = vertices_per_item(batch);
        vertices.resize(each * std::min(batch.size, 1 + 4096 / each));
        for (std::size_t first = 0; first < batch.size;) {
            const std::size_t items = expand_to_triangles(batch, vertices, first);
            for (std::size_t i = 0; i < items * each; i += 3)
                area += area_in_square(
                    {share(vertices[i]), share(vertices[i + 1]), share(vertices[i + 2])});
            first += items;
        }
    }
    return area;
}

Result<Costs> measure_costs(const Scene& scene, const Viewpoint& viewpoint, std::uint32_t frames) {
    HiddenGpu gpu;
    if (const Status opened = gpu.open(scene.options); !opened) return opened.error();
    Costs costs;
    costs.emitters.resize(scene.effect.emitter_count());
    for (const Effect::Look& look : scene.effect.looks()) {
        for (Cost* cost : {&costs.emitters[look.emitter], &costs.whole})
            raise_to(cost->pixel_operations, look.pixels != nullptr ? look.pixels->operations : 0);
    }
    costs.frames = count_peaks(scene, gpu, viewpoint, frames, costs);

    // Every run does the same work, so a frame's quickest is the one that was least disturbed.
    constexpr int runs = 3;
    std::vector<FrameSeconds> least(costs.frames);
    for (int run = 0; run < runs; ++run) {
        if (const Status timed = time_run(scene, gpu, viewpoint, least); !timed)
            return timed.error();
    }
    for (const FrameSeconds& times : least) {
        raise_to(costs.slowest_frame, times[0][0] + times[0][1]);
        for (std::size_t i = 0; i < times.size(); ++i) {
            Cost& cost = i == 0 ? costs.whole : costs.emitters[i - 1];
            cost.update += times[i][0] / costs.frames;
            cost.collect += times[i][1] / costs.frames;
        }
    }
    return costs;
}

}  // namespace mote::viewer
