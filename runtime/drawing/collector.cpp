#include "runtime/drawing/collector.hpp"

#include <algorithm>
#include <utility>

#include "runtime/drawing/sprites.hpp"

namespace mote::drawing {
namespace {

using graph::Sort;

bool is_sorted(const Item& item) { return item.sort == Sort::Y || item.sort == Sort::Depth; }

bool adds_light(const Item& item) {
    return item.material.blend.mode == BlendMode::Add && !is_sorted(item);
}

bool look_alike(const Item& a, const Item& b) {
    return a.material == b.material && (a.texture == b.texture || a.texture->id == b.texture->id) &&
           a.primitive == b.primitive && a.sort == b.sort;
}

bool can_share_batches(const Item& a, const Item& b) {
    if (!look_alike(a, b) || a.sort == Sort::Newest || a.primitive == Primitive::Quads)
        return false;
    if (&a.plan() == &b.plan()) return true;
    return a.primitive == Primitive::Sprites && a.effect().axes == 2 && b.effect().axes == 2 &&
           a.plan().looks.size() == 1 && b.plan().looks.size() == 1;
}

// Quads that lie one after the other in memory become one batch.
void append(const Batch& batch, Array<Batch>& batches) {
    if (batch.size == 0) return;
    if (batch.primitive == Primitive::Quads && batch.depth.stride == 0 && !batches.empty()) {
        Batch& last = batches.back();
        if (last.primitive == Primitive::Quads && last.quads + last.size == batch.quads &&
            !last.sorted && last.depth.stride == 0 && last.y.stride == 0 &&
            last.layer == batch.layer && last.material == batch.material &&
            last.texture->id == batch.texture->id) {
            last.size += batch.size;
            return;
        }
    }
    batches.push_back(batch);
}

}  // namespace

void Collector::reserve(std::size_t items) {
    // Sorting copies each stream once more, and there is a batch wherever the material changes.
    arenas_.floats.reserve(items * 16 + 4096);
    arenas_.words.reserve(items * 2 + 1024);
    arenas_.quads.reserve(items);
    ordering_.reserve(items);
    batches_.reserve(items / 4);
    pool_.reserve((std::size_t{1} << 20) + items * 128);
}

void Collector::begin() {
    items_.clear();
    batches_.clear();
    texture_owners_.clear();
    arenas_.floats.reset();
    arenas_.words.reset();
    arenas_.quads.reset();
}

void Collector::add(const simulation::Instance& instance, int layer) {
    if (texture_owners_.empty() || texture_owners_.back() != instance.plan())
        texture_owners_.push_back(instance.plan());
    const graph::Effect& effect = instance.plan()->graph;
    for (const simulation::Emitter& emitter : instance.emitters()) {
        if (!emitter.visible || emitter.particles().kept() == 0) continue;
        const graph::Emitter& graph = emitter.plan().graph;
        const auto own_layer = static_cast<int>(
            std::clamp<std::int64_t>(std::int64_t{layer} + graph.layer, INT32_MIN, INT32_MAX));
        const auto add_item = [&](Primitive primitive, const Material& material,
                                  std::uint32_t texture,
                                  const simulation::StripPlan* strip) -> Item& {
            const auto place = static_cast<std::uint32_t>(items_.size());
            items_.push_back({own_layer, place, place, graph.sort, primitive, material,
                              &effect.textures[texture], &instance, &emitter, strip});
            return items_.back();
        };
        for (const simulation::StripPlan& strip : emitter.plan().strips)
            add_item(Primitive::Quads, strip.graph.material, strip.graph.texture, &strip);
        if (!graph.texture || emitter.particles().living() == 0) continue;
        const Primitive primitive = graph.mesh        ? Primitive::Meshes
                                    : graph.lies_flat ? Primitive::Quads
                                                      : Primitive::Sprites;
        Material& material = add_item(primitive, graph.material, *graph.texture, nullptr).material;
        material.mirror_x ^= instance.controls().scale.x < 0;
        material.mirror_y ^= instance.controls().scale.y < 0;
    }
}

void Collector::finish(const CollectOptions& options, simulation::Workspace& workspace) {
    const View view(options);
    const DrawContext drawing{view, workspace, arenas_};
    const auto order = [](const Item& item) { return std::pair(item.layer, item.place); };
    if (!std::ranges::is_sorted(items_, {}, order)) std::ranges::sort(items_, {}, order);
    for (auto first = items_.begin(); first != items_.end();) {
        const auto end = std::ranges::upper_bound(items_, first->layer, {}, &Item::layer);
        group_lights({first, end});
        draw_layer({first, end}, drawing);
        first = end;
    }
}

void Collector::group_lights(std::span<Item> items) {
    for (auto first = items.begin();
         (first = std::find_if(first, items.end(), adds_light)) != items.end();) {
        const auto end = std::find_if_not(first, items.end(), adds_light);
        // Keeps the search short, however many materials there are.
        std::array<const Item*, 32> kinds{};
        std::size_t known = 0;
        for (Item& item : std::span(first, end)) {
            const auto seen = std::span(kinds).first(known);
            const auto kind = std::ranges::find_if(
                seen, [&](const Item* other) { return look_alike(*other, item); });
            if (kind != seen.end()) item.rank = (*kind)->place;
            if (kind == seen.end() && known < kinds.size()) kinds[known++] = &item;
        }
        const auto order = [](const Item& item) { return std::pair(item.rank, item.place); };
        if (!std::ranges::is_sorted(first, end, {}, order))
            std::ranges::sort(first, end, {}, order);
        first = end;
    }
}

void Collector::draw_layer(std::span<const Item> items, const DrawContext& drawing) {
    bool by_y = false;
    bool by_depth = false;
    while (!items.empty()) {
        const Sort sort = items.front().sort;
        if (is_sorted(items.front())) {
            if (!std::exchange(sort == Sort::Y ? by_y : by_depth, true))
                draw_sorted(items, sort, drawing);
            items = items.subspan(1);
            continue;
        }
        items = items.subspan(draw_looks(items, drawing));
        if (sort == Sort::Oldest && looks_.size() == 1) {
            append(looks_.front(), batches_);
        } else {
            ordering_.add(looks_, sort);
            ordering_.flush(arenas_, batches_);
        }
    }
}

void Collector::draw_sorted(std::span<const Item> items, Sort sort, const DrawContext& drawing) {
    while (!items.empty()) {
        const bool belongs = items.front().sort == sort;
        items = items.subspan(belongs ? draw_looks(items, drawing) : 1);
        if (belongs) ordering_.add(looks_, sort);
    }
    ordering_.sort();
    ordering_.flush(arenas_, batches_);
}

std::size_t Collector::draw_looks(std::span<const Item> items, const DrawContext& drawing) {
    const Item& first = items.front();
    looks_.clear();
    if (first.strip != nullptr) {
        looks_.push_back(strips_.draw(first, drawing));
        return 1;
    }
    std::size_t count = 1;
    while (count < items.size() && can_share_batches(first, items[count])) ++count;
    for (std::size_t look = 0; look < first.plan().looks.size(); ++look) {
        const Batch sprites = draw_sprites(items.first(count), look, drawing);
        looks_.push_back(first.primitive == Primitive::Quads ? lay_flat(first, sprites, drawing)
                                                             : sprites);
    }
    return count;
}

}  // namespace mote::drawing
