// Reading a snapshot of any version, with the effects that it was taken with or with later ones.
#include <algorithm>
#include <cstring>

#include "runtime/graph/envelope.hpp"
#include "runtime/world/effect_finder.hpp"
#include "runtime/world/snapshot_format.hpp"

namespace mote {
namespace {

using memory::Reader;
using world::SharedPlan;

// Gives a reader of its content.
Result<Reader> open_snapshot(std::span<const std::byte> bytes) {
    std::uint32_t mark = 0;
    std::uint32_t version = 0;
    std::uint64_t sum = 0;
    Reader header(bytes);
    header(mark, version);
    if (mark != world::snapshot_mark) return Error{ErrorCode::Damaged, "this is not a snapshot"};
    if (version > memory::snapshot_version) {
        return Error{ErrorCode::NewerFormat, "the snapshot has version " + std::to_string(version) +
                                                 ", and this Mote reads up to version " +
                                                 std::to_string(memory::snapshot_version)};
    }
    if (version > 0 && header.rest().size() >= sizeof sum) {
        std::memcpy(&sum, &bytes[bytes.size() - sizeof sum], sizeof sum);
        if (sum == graph::wide_digest(bytes.first(bytes.size() - sizeof sum)))
            return Reader(header.rest().first(header.rest().size() - sizeof sum), version);
    }
    return Error{ErrorCode::Damaged, "the snapshot is truncated or damaged: its checksum is wrong"};
}

std::string_view read_text(Reader& reader) {
    const std::span<const std::byte> run = reader.read_run();
    return {reinterpret_cast<const char*>(run.data()), run.size()};
}

// An effect that the snapshot names, and what stands for it.
struct Match {
    std::string_view key{};
    std::size_t instances = 0;
    std::optional<Error> refusal{};  // if nothing does
    SharedPlan plan{};               // after a refusal, an effect with no emitters
    // Version 1 has no outlines, so its instances are read as their own effect, if that is there,
    // and then reloaded. If not, only their clocks and places can be read.
    SharedPlan original{};
    std::optional<simulation::Edit> edit{};  // unless they can be read as they were written

    const SharedPlan& read_as() const { return original ? original : plan; }
};

class ContentReader {
public:
    ContentReader(Reader reader, const world::EffectFinder& finder, world::State& state)
        : content(state.units, &state.pool),
          matches(&state.pool),
          reader_(reader),
          finder_(finder),
          state_(state) {}

    // Whether the snapshot is sound.
    bool read() {
        if (reader_.version() > 1) read_effects();
        Array<world::SavedGroup> groups(&state_.pool);
        reader_(content.quality, content.next_seed, groups, content.shared);
        if (reader_.version() > 1)
            reader_(content.light.direction, content.light.color, content.light.ambient);
        reader_.require(content.quality >= 0 && content.quality <= 1 &&
                        world::is_sound(content.light));
        for (const world::SavedGroup& saved : groups) content.groups[saved.group] = saved.tempo;
        read_events();
        content.instances.transfer(
            reader_,
            [this](std::uint64_t id) {
                const Match* found = match(id);
                return found != nullptr ? found->read_as() : nullptr;
            },
            [this](simulation::Instance& instance, std::uint64_t id, bool is_last) {
                if (reader_.is_sound()) read_instance(instance, *match(id), is_last);
            });
        if (!has_lost_the_end_) read_totals();
        return reader_.is_sound() && reader_.at_end();
    }

    world::Content content;
    std::pmr::map<std::uint64_t, Match> matches;

private:
    Match& add_match(std::uint64_t id, std::string_view key) {
        Match& match = matches[id] = {key};
        Result<SharedPlan> found = finder_.find(id, key);
        if (!found) match.refusal = found.error();
        match.plan =
            found ? *std::move(found) : std::make_shared<simulation::EffectPlan>(graph::Effect());
        return match;
    }

    void read_effects() {
        for (std::size_t left = reader_.count(0, 24); left > 0 && reader_.is_sound(); --left) {
            std::uint64_t id = 0;
            reader_(id);
            Match& match = add_match(id, read_text(reader_));
            const std::span<const std::byte> stored = reader_.read_run();
            if (match.plan->id == id && std::ranges::equal(stored, match.plan->stored_outline))
                continue;
            Reader of_outline(stored);
            simulation::EffectOutline outline;
            of_outline(outline);
            reader_.require(of_outline.is_sound() && of_outline.at_end());
            if (reader_.is_sound()) match.edit.emplace(outline, *match.plan);
        }
    }

    // Null if the snapshot should have listed it.
    Match* match(std::uint64_t id) {
        if (const auto known = matches.find(id); known != matches.end()) return &known->second;
        if (reader_.version() > 1) return nullptr;
        Match& match = add_match(id, {});
        match.original = finder_.find_identical(id);
        if (!match.original) match.edit.emplace(simulation::EffectOutline(), *match.plan);
        return &match;
    }

    // An event is left out if the effect that stands for its own has none of that name.
    void read_events() {
        for (std::size_t left = reader_.count(0, sizeof(Event) / 2); left > 0; --left) {
            world::EventQueue::Entry entry;
            std::optional<std::uint64_t> id;
            reader_(id);
            const Match* found = id && reader_.is_sound() ? match(*id) : nullptr;
            reader_.require(!id || found != nullptr);
            const std::optional<std::string_view> name = read_event_name(found);
            world::transfer_event(reader_, entry.event);
            if (found != nullptr) {
                const std::vector<std::string>& names = found->plan->graph.events;
                const auto place = name ? std::ranges::find(names, *name) : names.end();
                if (place == names.end()) continue;
                entry.effect = found->plan;
                entry.name = static_cast<std::uint32_t>(place - names.begin());
            }
            content.events.pending().push_back(std::move(entry));
        }
    }

    std::optional<std::string_view> read_event_name(const Match* effect) {
        if (reader_.version() > 1) return read_text(reader_);
        std::uint32_t number = 0;
        reader_(number);
        if (effect == nullptr || !effect->original) return std::nullopt;
        const std::vector<std::string>& names = effect->original->graph.events;
        reader_.require(number < names.size());
        return number < names.size() ? std::optional<std::string_view>(names[number])
                                     : std::nullopt;
    }

    void read_instance(simulation::Instance& instance, Match& match, bool is_last) {
        ++match.instances;
        if (!match.edit) return instance.transfer_content(reader_);
        if (reader_.version() == 1) skip_content_of_version_1(is_last);
        const auto room = static_cast<std::int64_t>(state_.max_particles -
                                                    std::min(replayed_, state_.max_particles));
        simulation::UpdateContext update{state_.workspace(), {room, 0, content.quality, room}};
        content.take_over(instance, reader_, *match.edit, update);
        replayed_ += instance.living();
    }

    void skip_content_of_version_1(bool is_last) {
        const std::optional<std::size_t> size =
            is_last ? reader_.rest().size()
                    : world::find_next_instance_of_version_1(reader_.rest());
        reader_.require(size.has_value());
        reader_.skip(size.value_or(0));
        has_lost_the_end_ = is_last;
    }

    void read_totals() {
        reader_(content.totals);
        for (world::EffectTotals& own : content.totals) {
            if (const auto found = matches.find(own.effect); found != matches.end())
                own.effect = found->second.plan->id;
        }
    }

    Reader reader_;
    const world::EffectFinder& finder_;
    world::State& state_;
    std::size_t replayed_ = 0;       // particles of edited effects so far
    bool has_lost_the_end_ = false;  // which has only statistics
};

Error invalid_content() {
    return {ErrorCode::Damaged, "the snapshot is damaged: its content is invalid"};
}

// The first effect that is missing or ambiguous.
Status check_matches(const std::pmr::map<std::uint64_t, Match>& matches) {
    const auto is_refused = [](const auto& entry) { return entry.second.refusal.has_value(); };
    const auto count = std::ranges::count_if(matches, is_refused);
    if (count == 0) return {};
    Error error = *std::ranges::find_if(matches, is_refused)->second.refusal;
    if (count > 1) error.message += " (it is one of " + std::to_string(count) + " such effects)";
    return error;
}

void put_in_place(ContentReader& read, world::State& state) {
    state.content = std::move(read.content);
    state.priorities.clear();
    state.content.instances.for_each([&](world::Playing& playing) {
        state.priorities.enter(playing.handle, playing.priority, playing.instance.live_count());
    });
    for (const auto& [id, match] : read.matches) {
        if (match.original && match.original != match.plan)
            state.reload(*match.original, match.plan);
        if (!match.refusal) continue;
        state.content.instances.for_each([&, &missing = match.plan](world::Playing& playing) {
            if (playing.instance.plan() == missing) state.retire(playing);
        });
    }
    state.shed_excess();
}

}  // namespace

Status World::restore(std::span<const std::byte> bytes, std::span<const Effect> effects,
                      const RestoreOptions& options) {
    const system::FloatMode mode;
    const Result<Reader> reader = open_snapshot(bytes);
    if (!reader) return reader.error();
    state_->check_simulator();

    world::EffectFinder finder(&state_->pool);
    for (const Effect& effect : effects) {
        if (effect.plan_) finder.add_given(effect.plan_);
    }
    for (const Substitute& substitute : options.substitutes) {
        if (!substitute.effect.plan_) return world::moved_from();
        finder.add_substitute(substitute.saved_id, substitute.effect.plan_);
    }
    state_->content.instances.for_each(
        [&finder](const world::Playing& playing) { finder.add_playing(playing.instance.plan()); });

    ContentReader read(*reader, finder, *state_);
    if (!read.read()) return invalid_content();
    if (Status complete = check_matches(read.matches); !complete && !options.skip_missing)
        return complete;
    put_in_place(read, *state_);
    return {};
}

Result<std::vector<SavedEffect>> World::saved_effects(std::span<const std::byte> bytes) {
    const system::FloatMode mode;
    const Result<Reader> reader = open_snapshot(bytes);
    if (!reader) return reader.error();
    world::State scratch{WorldOptions()};
    const world::EffectFinder finds_nothing(&scratch.pool);
    ContentReader read(*reader, finds_nothing, scratch);
    if (!read.read()) return invalid_content();
    std::vector<SavedEffect> saved;
    for (const auto& [id, match] : read.matches)
        saved.push_back({id, std::string(match.key), match.instances});
    return saved;
}

}  // namespace mote
