#include "runtime/simulation/gpu/gpu_particles.hpp"

#include "runtime/simulation/collision/collisions.hpp"
#include "runtime/simulation/emission/spawner.hpp"
#include "runtime/simulation/motion/rescale.hpp"
#include "runtime/simulation/motion/stepping.hpp"
#include "runtime/simulation/programs/execution.hpp"

namespace mote::simulation {
namespace {

constexpr std::size_t usual_sample = 512;
constexpr std::size_t records_at_a_time = 2048;  // which stay in the cache

}  // namespace

GpuParticles::GpuParticles(const Context& context, const GpuPlan& gpu,
                           std::shared_ptr<GpuRing> ring, Allocator memory)
    : plan_(context.plan),
      gpu_(gpu),
      step_length_(context.effect.step),
      workspace_(context.workspace),
      ring_(std::move(ring)),
      ledger_(plan_, memory),
      sampled_(plan_, memory),
      sample_(plan_, memory) {
    sample_.particles.clear_and_shrink();
}

template <class Use>
void GpuParticles::pack_all(const EmitterState& state, Flicks now, Use use) const {
    const RecordFormat format = format_at(now);
    const UnclearedArray<Word> records(records_at_a_time * gpu_.layout.words, &workspace_.scratch);
    std::array<std::uint32_t, records_at_a_time> all_lanes;  // NOLINT(*-member-init): filled below
    for (std::size_t first = 0; first < state.particles.size(); first += records_at_a_time) {
        const std::size_t words =
            (std::min(records_at_a_time, state.particles.size() - first) + 63) / 64;
        std::size_t count = 0;
        for_each_bit({state.particles.alive_words(first), words}, [&](std::size_t i) {
            all_lanes[count++] = static_cast<std::uint32_t>(first + i);
        });
        const std::span lanes = std::span(all_lanes).first(count);
        format.pack(state, lanes, records.data());
        use(lanes, std::span(records.data(), count * gpu_.layout.words));
    }
}

void GpuParticles::take(EmitterState& state, Flicks now) {
    if (const std::size_t count = state.particles.living(); count > 0) {
        if (!ring_->make_room(count)) return;
        const RecordFormat format = format_at(now);
        const float share = usual_sample / static_cast<float>(living() + count);
        has_left_out_ = (has_left_out_ && living() > 0) || share < 1;
        pack_all(state, now,
                 [&](std::span<const std::uint32_t> lanes, std::span<const Word> records) {
                     ring_->add(records);
                     ledger_.add(state.particles, lanes);
                     for (std::size_t i = 0; i < lanes.size(); ++i) {
                         const Word* const record = &records[i * gpu_.layout.words];
                         if (!survives(record[Layout::id], share)) continue;
                         format.unpack(record, sample_, workspace_);
                         if (gpu_.layout.ends) sampled_.add(state.particles, lanes.subspan(i, 1));
                     }
                 });
    }
    state.particles.clear_and_shrink();
    state.schedule.clear();
}

Status GpuParticles::read(const EmitterState& state, Flicks now, EmitterState& to) const {
    const RecordFormat format = format_at(now);
    const std::size_t words = gpu_.layout.words,
                      at_a_time = std::min(32 * records_at_a_time, ledger_.size());
    Array<Word> records(at_a_time * words, &workspace_.scratch);
    for (std::size_t first = 0; first < ledger_.size(); first += at_a_time) {
        const std::size_t count = std::min(at_a_time, ledger_.size() - first);
        if (Status read = ring_->read(first, std::span(records).first(count * words)); !read)
            return read;
        for (std::size_t i = 0; i < count; ++i) {
            if (ledger_.is_alive(first + i)) format.unpack(&records[i * words], to, workspace_);
        }
    }
    pack_all(state, now, [&](std::span<const std::uint32_t> /*lanes*/, std::span<const Word> own) {
        for (std::size_t i = 0; i < own.size(); i += words) format.unpack(&own[i], to, workspace_);
    });
    return {};
}

// Its particles are counted nowhere.
template <class Act>
void GpuParticles::on_sample(const Interval& interval, Act act) {
    ParticleBudget none;
    act({interval.context, sample_, none, interval.cascade_room, interval.results, interval.from,
         interval.to});
}

void GpuParticles::enter_step(const Interval& interval, const Moment& moment) {
    if (!gpu_.step) return;
    update(*gpu_.step, interval.context, moment);
    sample_.schedule.clear();
    sample_.particles.compact_if_needed(workspace_);
    on_sample(interval, [&moment](const Interval& own) { run_step(own, moment); });
}

void GpuParticles::end_lives(const Interval& interval, Array<Death>& deaths) {
    const std::size_t before = living();
    ledger_.end_lives(interval, deaths);
    interval.budget.give_back(before - living());
    Array<Death> uncounted(deaths.get_allocator());
    sampled_.end_lives(interval, uncounted);
    sampled_.drop_oldest_dead();
    if (!gpu_.step) sample_.particles.compact_if_needed(workspace_);
    on_sample(interval, [](const Interval& own) {
        simulation::end_lives(own);
        follow_paths(own);
    });
    drop_the_dead();
}

void GpuParticles::evict(std::size_t count, Flicks now, Array<Death>& deaths) {
    ledger_.evict(count, now, deaths);
    has_left_out_ = true;
    drop_the_dead();
}

void GpuParticles::drop_the_dead() {
    ring_->drop_oldest(ledger_.drop_oldest_dead());
    if (living() > 0) return;
    sample_.particles.clear();
    sample_.schedule.clear();
}

void GpuParticles::add_fall_to_launch(const Context& context, const Moment& now, float sign) {
    if (!gpu_.rescale) return;
    update(*gpu_.rescale + (sign < 0 ? 1 : 0), context, now);
    simulation::add_fall_to_launch(context, now, sample_.particles, sign);
}

void GpuParticles::update(std::size_t which, const Context& context, const Moment& moment) {
    if (ledger_.size() == 0) return;
    Array<Word> given(gpu_.for_updates[which].words, &workspace_.scratch);
    find_given(gpu_.for_updates[which], context, moment, glm::vec3(0), given.data());
    ring_->update(gpu_.emitter.updates[which], given);
}

void find_given(const GivenPlan& plan, const Context& context, const Moment& moment,
                glm::vec3 shift, Word* given) {
    using shading::Given;
    given[Given::now] = static_cast<Word>(moment.time);
    given[Given::now + 1] = static_cast<Word>(moment.time >> 32);
    given[Given::step_elapsed] = std::bit_cast<Word>(machine::lane_seconds(moment.step_elapsed));
    given[Given::step_length] = std::bit_cast<Word>(machine::lane_seconds(context.effect.step));
    for (std::uint32_t axis = 0; axis < 3; ++axis)
        given[Given::shift + axis] = std::bit_cast<Word>(shift[static_cast<int>(axis)]);
    for (const machine::Routine& routine : plan.routines) {
        const Execution execution(routine, context, moment);
        for (const machine::OutputPort& port : routine.outputs)
            given[port.index] = execution.read(port.from).bits(0);
    }
}

}  // namespace mote::simulation
