#include "tests/support/scene.hpp"

#include <algorithm>
#include <stdexcept>

#include "runtime/graph/envelope.hpp"

namespace mote::test {
namespace {

template <class... Values>
void append_bytes(std::string& bytes, const Values&... values) {
    (bytes.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
}

}  // namespace

std::vector<Effect> fixture_effects() {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(MOTE_FIXTURES_DIR)) {
        if (entry.path().extension() == ".mfx") files.push_back(entry.path());
    }
    if (files.empty()) throw std::runtime_error("there are no fixtures");
    std::ranges::sort(files);
    std::vector<Effect> effects;
    for (const std::filesystem::path& file : files) {
        Result<Effect> effect = Effect::load(file);
        if (!effect) throw std::runtime_error(effect.error().message);
        effects.push_back(*std::move(effect));
    }
    return effects;
}

void set_scene(World& world, std::span<const Effect> effects) {
    world.set("Pull", glm::vec3(0, 100, 0));
    world.set_time_scale(Group{1}, 0.5);
    for (std::size_t i = 0; i < effects.size(); ++i)
        world.spawn(effects[i], {.seed = 1, .group = Group{1}, .user_data = i});
    const Handle doomed = world.spawn(effects.front());
    world.update(0.98);
    world.shift_origin({1000, 0, 0});
    world.kill(doomed);
}

void Floor::cast(std::span<const Segment> segments, std::span<SegmentHit> hits) {
    for (std::size_t i = 0; i < segments.size(); ++i) {
        const float from = segments[i].from.y;
        const float to = segments[i].to.y;
        if (from <= 25 && to > 25) hits[i] = {(25 - from) / (to - from), {0, -1, 0}};
    }
}

std::string drawn_bytes(const World& world, const CollectOptions& options) {
    DrawList list;
    world.collect(list, options);
    std::string bytes;
    for (const Batch& batch : list.batches()) {
        append_bytes(bytes, batch.size, batch.layer, batch.texture->id);
        for (std::size_t i = 0; i < batch.size; ++i) {
            append_bytes(bytes, batch[i], batch.depth[i], batch.order[i]);
            if (batch.primitive == Primitive::Quads) append_bytes(bytes, batch.quads[i]);
            if (batch.primitive != Primitive::Meshes) continue;
            for (const Stream<float>& part : batch.orientation) append_bytes(bytes, part[i]);
        }
    }
    return bytes;
}

std::string event_bytes(const World& world) {
    std::string bytes;
    for (const Event& e : world.events()) {
        append_bytes(bytes, e.kind, e.instance, e.user_data, e.time, e.position, e.emitter,
                     e.particle, e.velocity, e.normal);
        bytes += e.name;
    }
    return bytes;
}

std::vector<std::byte> snapshot_of(const World& world) {
    std::vector<std::byte> bytes;
    world.snapshot(bytes);
    return bytes;
}

std::vector<std::byte> seal_snapshot(std::span<const std::byte> content) {
    const auto sum = std::bit_cast<std::array<std::byte, 8>>(graph::wide_digest(content));
    std::vector<std::byte> bytes(content.size() + sum.size());
    std::ranges::copy(sum, std::ranges::copy(content, bytes.begin()).out);
    return bytes;
}

}  // namespace mote::test
