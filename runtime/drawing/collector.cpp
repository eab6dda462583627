#include "runtime/drawing/collector.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "runtime/drawing/sprites.hpp"
#include "runtime/drawing/strips.hpp"

namespace mote::drawing {
namespace {

bool adds_light_unsorted(const Item& item) {
    return item.material.blend.mode == BlendMode::Add && !is_sorted(item.sort);
}

bool look_alike(const Item& a, const Item& b) {
    return a.material == b.material && a.texture().id == b.texture().id &&
           (a.strip == nullptr) == (b.strip == nullptr);
}

// Light adds up the same in any order, so neighbours that add it can be grouped by material. A flat
// list then has fewer batches.
void group_lights(std::span<Item> items) {
    for (auto first = items.begin();
         (first = std::find_if(first, items.end(), adds_light_unsorted)) != items.end();) {
        const auto end = std::find_if_not(first, items.end(), adds_light_unsorted);
        // Keeps the search short, however many materials there are.
        std::array<const Item*, 32> kinds{};
        std::size_t known = 0;
        for (Item& item : std::span(first, end)) {
            const auto seen = std::span(kinds).first(known);
            const auto kind = std::ranges::find_if(
                seen, [&](const Item* other) { return look_alike(*other, item); });
            item.part = kind != seen.end() ? (*kind)->place : item.place;
            if (kind == seen.end() && known < kinds.size()) kinds[known++] = &item;
        }
        const auto order = [](const Item& item) { return std::pair(item.part, item.place); };
        if (!std::ranges::is_sorted(first, end, {}, order))
            std::ranges::sort(first, end, {}, order);
        first = end;
    }
}

// The plans' alignment leaves room for the mirrors.
std::uintptr_t plan_and_mirrors_of(const Item& item) {
    const std::uintptr_t plan = item.strip != nullptr
                                    ? reinterpret_cast<std::uintptr_t>(item.strip)
                                    : reinterpret_cast<std::uintptr_t>(item.drawing);
    return plan + (item.material.mirror_x ? 1 : 0) + (item.material.mirror_y ? 2 : 0);
}

}  // namespace

void Collector::clear() {
    items_.clear();
    batches_.clear();
    rings_.clear();
    texture_owners_.clear();
}

void Collector::look(const CollectOptions& options, const Light& light, glm::dvec2 to_world) {
    view_ = View(options, light, to_world);
    form_ = options.form;
    reads_back_ = options.reads_back || form_ == DrawForm::Flat;
}

void Collector::add(const simulation::Instance& instance, int layer, Color tint) {
    if (texture_owners_.empty() || texture_owners_.back() != instance.plan())
        texture_owners_.push_back(instance.plan());
    if (!instance.has_plays()) return add_items(instance, instance, layer, tint);
    const std::size_t first = items_.size();
    instance.for_each_play(
        [&](const simulation::Instance& play) { add_items(instance, play, layer, tint); });
    const std::span added = std::span(items_).subspan(first);
    std::ranges::sort(added, {},
                      [](const Item& item) { return std::pair(item.plan().number, item.place); });
    for (std::size_t i = 0; i < added.size(); ++i)
        added[i].place = static_cast<std::uint32_t>(first + i);
}

void Collector::add_items(const simulation::Instance& instance, const simulation::Instance& play,
                          int layer, Color tint) {
    const graph::Effect& effect = play.plan()->graph;
    const glm::vec3 scale = play.controls().scale;
    for (std::size_t number = 0; const simulation::Emitter& own : play.emitters()) {
        if (play.is_finished(number++) || own.particles().kept() + own.state().on_gpu == 0 ||
            !(&play == &instance ? own : instance.emitters()[own.plan().number]).visible)
            continue;
        // Both kinds at once are there only in the frame in which the card has failed.
        const bool is_read_back =
            own.state().on_gpu > 0 && (reads_back_ || own.particles().kept() > 0);
        const simulation::Emitter& emitter =
            is_read_back ? copies_.emplace_back(own.read_back(play.clock())) : own;
        const bool is_on_gpu = emitter.state().on_gpu > 0;
        if (is_on_gpu) rings_.push_back(emitter.gpu()->ring());
        const simulation::Particles& particles = emitter.particles();
        const auto add_item = [&](const graph::Drawing& placed_as, const Material& material,
                                  const simulation::DrawingPlan* drawing,
                                  const simulation::StripPlan* strip) -> Material& {
            const auto own_layer = static_cast<int>(std::clamp<std::int64_t>(
                std::int64_t{layer} + placed_as.layer, INT32_MIN, INT32_MAX));
            items_.push_back({own_layer, static_cast<std::uint32_t>(items_.size()), placed_as.sort,
                              material, &play, &emitter, drawing, strip,
                              static_cast<std::uint32_t>(particles.size()),
                              static_cast<std::uint32_t>(particles.living()), tint, is_on_gpu});
            if (tint.a < 255) items_.back().material.opaque = false;
            return items_.back().material;
        };
        for (const simulation::StripPlan& strip : emitter.plan().strips) {
            Material& material = add_item(emitter.plan().graph.drawings.front(),
                                          strip.graph.material, nullptr, &strip);
            // A mirror swaps a strip's left and right. A blade's Across is mirrored itself.
            if ((scale.x < 0) != (scale.y < 0) && !effect.is_drawn_in_3d() &&
                strip.graph.look.find(graph::Sink::Across) == nullptr)
                material.mirror_y = !material.mirror_y;
        }
        for (const simulation::DrawingPlan& drawing : emitter.plan().drawings) {
            if (!drawing.graph.texture || emitter.state().living() == 0) continue;
            Material& material = add_item(drawing.graph, drawing.graph.material, &drawing, nullptr);
            if (drawing.graph.is_text) continue;
            material.mirror_x ^= scale.x < 0;
            material.mirror_y ^= scale.y < 0;
        }
    }
}

std::span<const Batch> Collector::finish(simulation::Workspace& workspace) {
    const DrawContext drawing{view_, workspace, arenas_};
    const auto order = [](const Item& item) { return std::pair(item.layer, item.place); };
    if (!std::ranges::is_sorted(items_, {}, order)) std::ranges::sort(items_, {}, order);
    for (auto first = items_.begin(); first != items_.end();) {
        const std::span<Item> layer(
            first, std::ranges::upper_bound(items_, first->layer, {}, &Item::layer));
        if (form_ == DrawForm::Flat) group_lights(layer);
        ordering_.arrange(layer, write_parts(layer, drawing), batches_);
        first += std::ssize(layer);
    }
    copies_.clear();
    return batches_;
}

std::span<const Batch> Collector::write_parts(std::span<Item> items, const DrawContext& drawing) {
    groups_.clear();
    group_ends_.clear();
    std::size_t part_count = 0;
    for (Item& item : items) {
        const auto next = static_cast<std::uint32_t>(group_ends_.size());
        const bool is_large = item.lanes >= Ordering::long_run || item.is_on_gpu;
        item.part =
            is_large
                ? next
                : groups_.try_emplace({plan_and_mirrors_of(item), item.tint}, next).first->second;
        if (item.part == next) {
            group_ends_.push_back(0);
            part_count += item.looks();
        }
        ++group_ends_[item.part];
    }
    std::exclusive_scan(group_ends_.begin(), group_ends_.end(), group_ends_.begin(), 0U);
    grouped_.resize(items.size());
    for (Item& item : items) grouped_[group_ends_[item.part]++] = &item;

    const std::span parts(arenas_.parts.take(part_count), part_count);
    std::uint32_t part = 0;
    std::uint32_t first = 0;
    for (const std::uint32_t end : group_ends_) {
        const Siblings siblings = std::span(grouped_).first(end).subspan(std::exchange(first, end));
        for (Item* item : siblings) item->part = part;
        for (std::size_t look = 0; look < siblings.front()->looks(); ++look) {
            parts[part++] = siblings.front()->strip != nullptr ? write_strips(siblings, drawing)
                            : siblings.front()->is_on_gpu
                                ? write_gpu_sprites(*siblings.front(), drawing)
                                : write_sprites(siblings, look, drawing);
        }
    }
    return parts;
}

}  // namespace mote::drawing
