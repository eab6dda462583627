// Included effects that play on clocks of their own.
#include <algorithm>
#include <cmath>

#include "runtime/simulation/instance/instance.hpp"

namespace mote::simulation {
namespace {

using graph::Cause;
using NestStart = graph::Nest::Start;

constexpr std::size_t cascade_cost_of_a_play = 16;

void put_vector(std::span<double> causes, std::size_t first, glm::dvec3 v) {
    std::ranges::copy(std::array{v.x, v.y, v.z}, &causes[first]);
}

}  // namespace

Instance::Instance(const Instance& owner, std::uint32_t nest)
    : plan_(owner.plan_),
      emitters_(owner.emitters_.get_allocator()),
      outbox_(emitters_.get_allocator()),
      nested_(emitters_.get_allocator()),
      controls_(owner.controls_.copy(emitters_.get_allocator())),
      given_(plan_->parameters.size(), emitters_.get_allocator()),
      persistent_(false),
      nesting_{nest} {
    controls_.strand = 0;
    controls_.jumps = {-1, -1};
    controls_.causes.resize(plan_->graph.causes_of(nest));
    emitters_ = new_emitters();
}

Instance* Instance::add_play(std::uint32_t nest, Flicks start, Word seed, UpdateContext& update) {
    if (update.plays >= Nesting::most_plays || cascade_room_ < cascade_cost_of_a_play) {
        ++dropped_before_;
        return nullptr;
    }
    ++update.plays;
    cascade_room_ -= cascade_cost_of_a_play;
    Instance& play = nested_.emplace_back(*this, nest);
    play.nesting_.start = std::min(start + play.nest().delay, graph::forever);
    play.nesting_.is_carried = true;
    const std::uint32_t first = play.nest_plan().first_cause;
    play.controls_.causes[first + Cause::seed] = seed;
    play.controls_.causes[first + Cause::start] = graph::to_seconds(play.nesting_.start);
    return &play;
}

void Instance::add_lasting_plays(UpdateContext& update) {
    const Word seed = nesting_.nest == 0
                          ? controls_.seed
                          : whole_cause(controls_.cause(nest_plan().first_cause + Cause::seed));
    for (const std::uint32_t inner : nest_plan().inner) {
        if (plan_->graph.nests[inner].start == NestStart::Owner) add_play(inner, 0, seed, update);
    }
}

void Instance::add_triggered_plays(std::uint32_t name, const std::optional<Pose>& pose,
                                   UpdateContext& update) {
    for (const std::uint32_t inner : nest_plan().inner) {
        const graph::Nest& own = plan_->graph.nests[inner];
        if (own.start != NestStart::Trigger || own.trigger != name) continue;
        Instance* play =
            add_play(inner, clock_, controls_.seed + ++triggered_ * 0x85EBCA6B, update);
        if (play == nullptr || !pose) continue;
        play->nesting_.is_carried = false;
        play->controls_.placement = Placement::fixed(*pose, controls_.placement.velocity());
    }
}

void Instance::add_plays_of_events(const EventResults& results, UpdateContext& update) {
    Array<ChildBurst> bursts(&update.workspace.scratch);
    std::ranges::copy_if(results.children, std::back_inserter(bursts), &ChildBurst::is_nest);
    std::ranges::sort(bursts, {}, [](const ChildBurst& b) {
        return std::tuple(b.time - b.delay, b.parent, b.parent_id, b.event, b.key);
    });
    for (const ChildBurst& burst : bursts) {
        const float* const parent = &results.inherited[burst.values];
        const Flicks occurred = burst.time - burst.delay;
        const Track track{Track::name_of(burst.parent, burst.parent_id),
                          false,
                          occurred,
                          {parent[0], parent[1], parent[2]},
                          {parent[3], parent[4], parent[5]}};
        for (std::uint32_t i = 0; i < burst.count; ++i) {
            Instance* play = add_play(burst.child, burst.time, burst.key + i * 0x9E3779B9, update);
            if (play == nullptr) {
                dropped_before_ += burst.count - i - 1;
                break;
            }
            const graph::Nest& own = play->nest();
            play->nesting_.is_carried = false;
            play->nesting_.thinned = burst.thinned;
            if (own.follows) play->nesting_.leader = track.leader;
            play->controls_.placement =
                Placement::fixed(controls_.placement.at(occurred),
                                 track.velocity / static_cast<float>(own.time_scale));
            std::copy_n(
                parent, own.inherited,
                play->controls_.causes.data() + play->nest_plan().first_cause + Cause::inherited);
            play->stand_at(track);
        }
    }
}

// One that follows goes straight on from there, until the step ends or its leader dies.
void Instance::stand_at(const Track& track) {
    if (track.has_died) nesting_.leader.reset();
    const std::span causes = std::span(controls_.causes).subspan(nest_plan().first_cause);
    put_vector(causes, Cause::place, track.place);
    put_vector(causes, Cause::velocity,
               nesting_.leader ? glm::dvec3(track.velocity) / nest().time_scale : glm::dvec3(0));
    causes[Cause::since] = graph::to_seconds(track.time - nesting_.start) * nest().time_scale;
}

void Instance::run_plays(Flicks to, UpdateContext& update, const EventResults& results,
                         std::optional<Flicks> in_full) {
    for (Instance& play : nested_) {
        const Track* track =
            play.nesting_.leader ? results.find_track(*play.nesting_.leader) : nullptr;
        if (track != nullptr && track->has_died) {
            run_play(play, track->time, update, results.outbox, in_full);
            play.stand_at(*track);
        }
        run_play(play, to, update, results.outbox, in_full);
        // A replay has no tracks, so a leader is looked for after it.
        if (!play.nesting_.leader || in_full || to % plan_->graph.step != 0) continue;
        if (track != nullptr) {
            play.stand_at(*track);
        } else {
            // The budget or an edit has taken its leader.
            put_vector(play.controls_.causes, play.nest_plan().first_cause + Cause::velocity,
                       glm::dvec3(0));
            play.nesting_.leader.reset();
        }
        play.share_controls();
    }
}

void Instance::run_play(Instance& play, Flicks to, UpdateContext& update, Array<Message>* outbox,
                        std::optional<Flicks> in_full) {
    if (to < play.nesting_.start) return;
    const graph::Nest& own = play.nest();
    const std::size_t sent = outbox != nullptr ? outbox->size() : 0;
    const float quality =
        std::exchange(update.budget.quality, play.nesting_.thinned ? 1 : update.budget.quality);
    play.take_controls(*this);
    play.cascade_room_ = cascade_room_;
    const auto run_to = [&](Flicks end) {
        in_full&& end > play.clock_
            ? play.replay_until(end, *in_full, update)
            : play.run(std::max(end, play.clock_), update, {outbox, &update.workspace.scratch});
    };
    if (!std::exchange(play.nesting_.has_begun, true)) {
        if (stopped_at_ && play.stops_with_owner()) play.stop();
        play.add_lasting_plays(update);
        run_to(0);
    }
    const Flicks end = time_on_clock(to, play.nesting_.start, own.time_scale);
    if (!play.stopped_at_ && end >= own.duration - 1) {
        run_to(own.duration - 1);
        play.stop();
    }
    run_to(end);
    cascade_room_ = std::min(cascade_room_, play.cascade_room_);
    update.budget.quality = quality;
    for (std::size_t i = sent; outbox != nullptr && i < outbox->size(); ++i) {
        Message& message = (*outbox)[i];
        message.time = play.nesting_.start + time_on_clock(message.time, 0, 1 / own.time_scale);
        message.velocity *= static_cast<float>(own.time_scale);
    }
}

// One that begins with its owner stays, in case that is started again.
void Instance::remove_finished_plays(UpdateContext& update) {
    const auto is_gone = [](const Instance& play) {
        return play.nest().start != NestStart::Owner && play.nesting_.has_begun && play.finished();
    };
    for (const Instance& play : nested_) {
        if (!is_gone(play)) continue;
        dropped_before_ += play.dropped_births();
        update.plays -= std::min(update.plays, 1 + play.count_plays());
    }
    std::erase_if(nested_, is_gone);
}

bool Instance::are_plays_spent() const {
    const auto awaits_trigger = [this](std::uint32_t inner) {
        return plan_->graph.nests[inner].start == NestStart::Trigger;
    };
    if (!stopped_at_ && nest_plan().is_lasting &&
        std::ranges::any_of(nest_plan().inner, awaits_trigger))
        return false;
    return std::ranges::all_of(nested_, [this](const Instance& play) {
        return play.nesting_.has_begun ? play.finished() : stopped_at_ && play.stops_with_owner();
    });
}

std::size_t Instance::count_plays() const {
    std::size_t count = nested_.size();
    for (const Instance& play : nested_) count += play.count_plays();
    return count;
}

void Instance::share_controls() {
    for (Instance& play : nested_) {
        play.take_controls(*this);
        play.share_controls();
    }
}

void Instance::take_controls(const Instance& owner) {
    const Controls& given = owner.controls_;
    controls_.offset = given.offset;
    controls_.parameters = given.parameters;
    if (controls_.shapes != given.shapes) controls_.shapes = given.shapes;
    if (!nesting_.is_carried) return;
    std::ranges::copy(given.causes, controls_.causes.begin());
    controls_.placement = given.placement.on_clock(nesting_.start, nest().time_scale);
}

void Instance::transfer_plays(memory::Writer& writer) {
    writer.count(nested_.size(), 1);
    for (Instance& play : nested_) {
        writer(play.nesting_.nest);
        writer.section([&] {
            writer(play.nesting_, play);
            writer.numbers(std::span(play.controls_.causes));
            play.transfer_content(writer);
        });
    }
}

void Instance::transfer_plays(memory::Reader& reader) {
    nested_ = read_plays(reader, nullptr, [&reader](Instance& play, std::uint32_t /*nest*/) {
        play.transfer_content(reader);
    });
    share_controls();
}

Array<Instance> Instance::read_plays(
    memory::Reader& reader, const Edit* edit,
    const std::function<void(Instance&, std::uint32_t)>& read_content) {
    Array<Instance> all(emitters_.get_allocator());
    for (std::size_t left = reader.count(0, 12); left > 0 && reader.is_sound(); --left) {
        std::uint32_t earlier = 0;
        reader(earlier);
        const std::optional<std::uint32_t> number = edit == nullptr ? earlier
                                                    : earlier < edit->nests.size()
                                                        ? edit->nests[earlier]
                                                        : std::nullopt;
        if (!number || !std::ranges::binary_search(nest_plan().inner, *number)) {
            reader.require(edit != nullptr);
            reader.read_run();
            continue;
        }
        Instance& play = all.emplace_back(*this, *number);
        reader.section([&] {
            reader(play.nesting_, play);
            reader.numbers(std::span(play.controls_.causes));
            // One that had fallen behind would take without end to catch up.
            reader.require(
                play.warmed_ == 0 &&
                play.clock_ ==
                    std::max<Flicks>(
                        time_on_clock(clock_, play.nesting_.start, play.nest().time_scale), 0));
            if (reader.is_sound()) read_content(play, earlier);
        });
    }
    return all;
}

}  // namespace mote::simulation
