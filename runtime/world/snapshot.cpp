// Writing a snapshot.
#include <algorithm>

#include "runtime/graph/envelope.hpp"
#include "runtime/world/snapshot_format.hpp"

namespace mote {
namespace {

using memory::Writer;

void write_effects(Writer& writer, world::Content& content, Allocator memory) {
    std::pmr::map<std::uint64_t, const simulation::EffectPlan*> effects(memory);
    content.instances.for_each([&](const world::Playing& playing) {
        effects.try_emplace(playing.instance.plan()->id, playing.instance.plan().get());
    });
    for (const world::EventQueue::Entry& entry : content.events.pending()) {
        if (entry.effect) effects.try_emplace(entry.effect->id, entry.effect.get());
    }
    writer.count(effects.size(), 1);
    for (const auto& [effect, plan] : effects) {
        std::uint64_t id = effect;
        writer(id);
        writer.write_run(std::as_bytes(std::span(plan->graph.key)));
        writer.write_run(plan->stored_outline);
    }
}

void write_events(Writer& writer, std::span<world::EventQueue::Entry> pending) {
    writer.count(pending.size(), 1);
    for (world::EventQueue::Entry& entry : pending) {
        auto effect = entry.effect ? std::optional(entry.effect->id) : std::nullopt;
        const std::string_view name =
            entry.effect ? std::string_view(entry.effect->graph.events[entry.name]) : "";
        writer(effect);
        writer.write_run(std::as_bytes(std::span(name)));
        world::transfer_event(writer, entry.event);
    }
}

void write_content(Writer& writer, world::Content& content, Allocator memory) {
    write_effects(writer, content, memory);
    Array<world::SavedGroup> groups(memory);
    for (const auto& [group, tempo] : content.groups) groups.push_back({group, tempo});
    writer(content.quality, content.next_seed, groups, content.shared);
    writer(content.light.direction, content.light.color, content.light.ambient);
    write_events(writer, content.events.pending());
    content.instances.transfer(
        writer, [](std::uint64_t /*id*/) { return world::SharedPlan(); },
        [&writer](simulation::Instance& instance, std::uint64_t /*id*/, bool /*is_last*/) {
            instance.transfer_content(writer);
        });

    // Whether anything was drawn leaves no trace.
    Array<world::EffectTotals> totals(content.totals, memory);
    std::erase_if(totals, [](const world::EffectTotals& own) { return !own.has_history(); });
    std::ranges::sort(totals, {}, &world::EffectTotals::effect);
    writer(totals);
}

}  // namespace

void World::snapshot(std::vector<std::byte>& bytes) const {
    state_->check_simulator();
    bytes.clear();
    bytes.reserve(statistics().particle_bytes + 4096);
    Writer writer(bytes);
    std::uint32_t mark = world::snapshot_mark;
    std::uint32_t version = memory::snapshot_version;
    writer(mark, version);
    write_content(writer, state_->content, &state_->pool);
    std::uint64_t sum = graph::wide_digest(bytes);
    writer(sum);
}

}  // namespace mote
