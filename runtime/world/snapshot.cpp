// A snapshot is "MOTS", a 32-bit version, the world's Content and a 64-bit checksum of all that.
#include <algorithm>
#include <cstring>

#include "runtime/graph/envelope.hpp"
#include "runtime/memory/archive.hpp"
#include "runtime/world/state.hpp"

namespace mote {
namespace {

using SharedPlan = std::shared_ptr<const simulation::EffectPlan>;

constexpr std::uint32_t snapshot_mark = 0x53544F4D;
constexpr std::uint32_t snapshot_version = 1;

template <class Archive, class FindPlan>
void transfer(Archive& archive, world::Content& content, FindPlan find_plan) {
    archive(content.quality, content.next_seed, content.groups, content.shared);
    archive.require(content.quality >= 0 && content.quality <= 1);
    content.events.transfer(archive, find_plan);
    content.roster.transfer(archive, find_plan);

    // Whether anything was drawn leaves no trace.
    Array<world::Tally> tallies(content.tallies, content.tallies.get_allocator());
    std::erase_if(tallies, [](const world::Tally& tally) { return !tally.has_history(); });
    std::ranges::sort(tallies, {}, &world::Tally::effect);
    archive(tallies);
    if (Archive::reads) content.tallies = tallies;
}

Result<std::span<const std::byte>> open_snapshot(std::span<const std::byte> bytes) {
    std::uint32_t mark = 0;
    std::uint32_t version = 0;
    std::uint64_t sum = 0;
    memory::Reader reader(bytes);
    reader(mark, version);
    if (mark != snapshot_mark) return Error{ErrorCode::Damaged, "this is not a snapshot"};
    if (version > snapshot_version) {
        return Error{ErrorCode::NewerFormat, "the snapshot has version " + std::to_string(version) +
                                                 ", and this Mote reads up to version " +
                                                 std::to_string(snapshot_version)};
    }
    constexpr std::size_t header = sizeof mark + sizeof version;
    if (version > 0 && bytes.size() >= header + sizeof sum) {
        std::memcpy(&sum, &bytes[bytes.size() - sizeof sum], sizeof sum);
        bytes = bytes.first(bytes.size() - sizeof sum);
        if (sum == graph::wide_digest(bytes)) return bytes.subspan(header);
    }
    return Error{ErrorCode::Damaged, "the snapshot is truncated or damaged: its checksum is wrong"};
}

}  // namespace

void World::snapshot(std::vector<std::byte>& bytes) const {
    bytes.clear();
    bytes.reserve(statistics().particle_bytes + 4096);
    memory::Writer writer(bytes);
    std::uint32_t mark = snapshot_mark;
    std::uint32_t version = snapshot_version;
    writer(mark, version);
    transfer(writer, state_->content, [](std::uint64_t /*id*/) { return SharedPlan(); });
    std::uint64_t sum = graph::wide_digest(bytes);
    writer(sum);
}

Status World::restore(std::span<const std::byte> bytes, std::span<const Effect> effects) {
    const machine::FloatMode mode;
    const auto body = open_snapshot(bytes);
    if (!body) return body.error();

    Array<SharedPlan> known(&state_->pool);
    const auto find_known = [&known](std::uint64_t id) {
        return std::ranges::find_if(
            known, [id](const SharedPlan& plan) { return plan && plan->id == id; });
    };
    for (const Effect& effect : effects) known.push_back(effect.plan_);
    state_->content.roster.for_each([&](const world::Playing& playing) {
        if (find_known(playing.instance.plan()->id) == known.end())
            known.push_back(playing.instance.plan());
    });

    bool lacks_effect = false;
    world::Content content(&state_->pool);
    memory::Reader reader(*body);
    transfer(reader, content, [&](std::uint64_t id) {
        const auto found = find_known(id);
        lacks_effect = lacks_effect || (found == known.end() && reader.is_sound());
        return found != known.end() ? *found : nullptr;
    });
    if (lacks_effect) {
        return Error{ErrorCode::MissingEffect,
                     "the snapshot plays an effect that is neither playing nor given; it must be "
                     "the very same compiled file"};
    }
    if (!reader.is_sound() || !reader.at_end())
        return Error{ErrorCode::Damaged, "the snapshot is damaged: its content is invalid"};

    state_->content = std::move(content);
    state_->ledger.clear();
    state_->content.roster.for_each([this](const world::Playing& playing) {
        state_->ledger.add(playing.priority, playing.instance.living());
    });
    state_->shed_excess();
    return {};
}

}  // namespace mote
