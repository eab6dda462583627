#include "runtime/simulation/links/tracer.hpp"

namespace mote::simulation {
namespace {

using graph::Input;
using graph::Sink;
using machine::Lanes;

float float_seconds(Flicks time) {
    return static_cast<float>(time) * (1.0F / graph::flicks_per_second);
}

}  // namespace

// NOLINTNEXTLINE(*-member-init): its arrays are written as it traces
Tracer::Tracer(const EmitterPlan& plan, const StripPlan& strip, Workspace& workspace,
               Receiver& receiver)
    : strip_(strip),
      layout_(*plan.layout.trail),
      workspace_(workspace),
      receiver_(receiver),
      block_(plan, workspace) {
    sample_seconds_.fill(0);
}

void Tracer::add(const Context& context, const Moment& now, const Particles& particles,
                 std::size_t number) {
    block_.add_all(strip_.whole, context, now, particles, number, [this] { finish(); });
}

void Tracer::finish() {
    if (block_.size() == 0) return;
    // The dead keep the age that they had.
    for (const SharedBlock::Member& member : block_.members()) {
        const Particles& particles = *member.particles;
        const Flicks now = member.moment.time;
        for_each_bit(particles.lingering_words(member.first, member.count), [&](std::size_t i) {
            const std::size_t lane = member.first + i;
            block_.set_age(member.offset + i,
                           particles.age(lane, now) - particles.since(layout_.death, lane, now));
        });
    }
    const Execution heads = block_.run(strip_.whole);
    const graph::Effect& effect = block_.members().front().context.effect;
    axes_ = effect.axes;
    workspace_.point_machine.load(strip_.points, effect.tables);
    workspace_.point_machine.run_once();
    for (const machine::InputPort& port : strip_.points.varying_inputs) {
        if (port.from.input != Input::Held)
            (port.from.input == Input::Ago ? ago_ : along_) =
                workspace_.point_machine.lanes(port.to);
    }
    for (const SharedBlock::Member& member : block_.members()) trace(member, heads);
    deliver(heads);
    block_.clear();
}

void Tracer::prepare_samples(const SharedBlock::Member& member) {
    const Flicks latest = std::max<Flicks>(member.moment.time - 1, 0) / layout_.interval;
    latest_ = member.moment.time - latest * layout_.interval;
    std::uint32_t place = layout_.place_in_ring(latest);
    const std::size_t ring = layout_.places ? layout_.places->ring : 0;
    for (std::uint32_t sample = 0; sample < layout_.samples; ++sample) {
        sample_seconds_[layout_.samples - 1 - sample] = float_seconds(time_of(sample));
        sample_words_[layout_.samples - 1 - sample] =
            (ring + std::size_t{place} * axes_) * member.particles->pitch();
        place = (place > 0 ? place : layout_.samples) - 1;
    }
}

// How many are later than that time. The one after them is in the ring too.
std::uint32_t Tracer::samples_after(Flicks time) const {
    if (time <= latest_) return 0;
    return static_cast<std::uint32_t>(
        std::min<Flicks>((time - latest_ - 1) / layout_.interval + 1, layout_.samples - 1));
}

void Tracer::trace(const SharedBlock::Member& member, const Execution& heads) {
    prepare_samples(member);
    const Particles& particles = *member.particles;
    const graph::Emitter& emitter = member.context.plan.graph;
    const Flicks now = member.moment.time;
    const Lanes spans = heads.read(Sink::Span);
    const VectorLanes places = heads.vector(Sink::Position);
    const bool has_jumped =
        emitter.carried && now - member.context.controls.jumps[0] <= time_of(layout_.samples);

    // Most trails have the span of the one before, and the same times.
    float seconds = 0;
    Path whole{};
    bool has_whole_times = false;
    const machine::FlickLanes births =
        member.context.plan.layout.lives(block_.column(0, 0), SharedBlock::pitch).birth;
    for (std::size_t i = 0; i < member.count; ++i) {
        const std::size_t lane = member.first + i;
        const std::size_t source = member.offset + i;
        const bool is_alive = block_.alive()[source];
        if (!is_alive && !particles.lingers(lane)) continue;
        if (spans.as_float(source) != seconds) {
            seconds = spans.as_finite(source);
            const Flicks span =
                std::min(graph::to_flicks(graph::intended(seconds)), emitter.trail_time);
            whole = {0, span, 0, samples_after(span), float_seconds(span)};
            has_whole_times = false;
        }
        const Flicks age =
            std::min(is_alive && !births.wide() ? Flicks{0U - births.low.words[source]}
                                                : particles.age(lane, now),
                     now);
        const bool is_whole = is_alive && age >= whole.tail;
        Path path = whole;
        if (!is_whole) {
            if (age < whole.tail) path = {0, age, 0, samples_after(age), whole.span};
            if (!is_alive) path.head = particles.since(layout_.death, lane, now);
            path.first = std::min(samples_after(path.head + (is_alive ? 0 : 1)), path.end);
        }
        if (path.head >= path.tail) continue;

        if (size_ + path.points() > machine::block) deliver(heads);
        if (!std::exchange(has_whole_times, is_whole) || !is_whole) work_out_times(path);
        put_times(path.points());
        if (layout_.places) {
            put_places(
                particles, lane, path,
                is_alive ? places[source] : particles.vector(layout_.places->death, axes_, lane),
                age);
        }
        has_jumped ? end_lines_at_jumps(member, i, path, age)
                   : end_line(source, member.number, path.points());
    }
}

void Tracer::work_out_times(const Path& path) {
    const float head = float_seconds(path.head);
    const float tail = float_seconds(path.tail);
    const float per_second = 1 / path.span;
    const float* const samples = &sample_seconds_[layout_.samples - path.end];
    const std::size_t last = path.points() - 1;
    for (std::size_t i = 1; i < last; ++i) {
        times_.along[i] = samples[i - 1] * per_second;
        times_.ago[i] = samples[i - 1] - head;
    }
    times_.along[0] = tail / path.span;
    times_.ago[0] = tail - head;
    times_.along[last] = head * per_second;
    times_.ago[last] = 0;
}

// By whole groups, which takes a few vector instructions.
void Tracer::put_times(std::size_t points) {
    for (std::size_t i = 0; i < points; i += machine::group) {
        std::memcpy(&along_[size_ + i], &times_.along[i], machine::group * sizeof(float));
        if (ago_ != nullptr)
            std::memcpy(&ago_[size_ + i], &times_.ago[i], machine::group * sizeof(float));
    }
}

void Tracer::put_places(const Particles& particles, std::size_t lane, const Path& path,
                        glm::vec3 head, Flicks age) {
    const std::size_t* samples = &sample_words_[layout_.samples - path.end];
    const std::size_t count = path.end - path.first;
    // The tail lies between the point that follows it, and the last place that is known before it.
    const Flicks later = count > 0 ? time_of(path.end - 1) : path.head;
    const Flicks earlier = std::min(time_of(path.end), age);
    const std::size_t known =
        earlier == age ? layout_.places->birth * particles.pitch() : samples[-1];
    const float share = static_cast<float>(path.tail - later) / static_cast<float>(earlier - later);
    for (std::uint32_t axis = 0; axis < axes_; ++axis) {
        const Word* own = particles.column(axis, lane);
        Word* out = &places_[axis][size_];
        for (std::size_t i = 0; i < count; ++i) out[i + 1] = own[samples[i]];
        out[count + 1] = std::bit_cast<Word>(head[static_cast<int>(axis)]);
        const auto next = std::bit_cast<float>(out[1]);
        out[0] =
            path.tail >= earlier
                ? own[known]
                : std::bit_cast<Word>(next + (std::bit_cast<float>(own[known]) - next) * share);
    }
}

void Tracer::end_line(std::size_t source, std::uint32_t owner, std::size_t points) {
    size_ += points;
    lines_[line_count_] = {static_cast<std::uint32_t>(source), static_cast<std::uint32_t>(size_)};
    owners_[line_count_++] = owner;
}

// A trail breaks at the last teleport, and ends at the one before.
void Tracer::end_lines_at_jumps(const SharedBlock::Member& member, std::size_t i, const Path& path,
                                Flicks age) {
    const auto [last_jump, earlier_jump] = member.context.controls.jumps;
    const Flicks now = member.moment.time;
    const std::size_t points = path.points();
    // How many of its points, from the tail on, were taken before a jump. A living head has jumped
    // already, though no time may have passed since.
    const auto before = [&](Flicks jump) {
        if (now - path.head <= jump && !block_.alive()[member.offset + i]) return points;
        std::size_t count = 0;
        while (count + 1 < points &&
               now - std::min(time_of(path.end - static_cast<std::uint32_t>(count)), age) <= jump)
            ++count;
        return count;
    };
    const std::size_t first = size_;
    const std::array<std::size_t, 3> cuts{before(earlier_jump), before(last_jump), points};
    for (std::size_t line = 0; line < 2; ++line) {
        if (cuts[line + 1] < cuts[line] + 2) continue;
        const std::size_t count = cuts[line + 1] - cuts[line];
        const auto move = [&](auto& lanes) {
            std::memmove(&lanes[size_], &lanes[first + cuts[line]], count * sizeof(Word));
        };
        move(along_);
        if (ago_ != nullptr) move(ago_);
        std::ranges::for_each(places_, move);
        end_line(member.offset + i, member.number, count);
    }
}

void Tracer::deliver(const Execution& heads) {
    if (line_count_ == 0) return;
    machine::Machine& machine = workspace_.point_machine;
    const std::span lines = std::span(lines_).first(std::exchange(line_count_, 0));
    const std::size_t count = std::exchange(size_, 0);
    for (const machine::InputPort& port : strip_.points.varying_inputs) {
        if (port.from.input == Input::Held) {
            const machine::OutputPort& held = strip_.held[port.from.index];
            const bool is_same = !held.varies && owners_[0] == owners_[lines.size() - 1];
            machine.spread(port, heads.read(held.from), is_same ? lines.last(1) : lines);
        }
    }
    machine.run_each(count);
    const auto place = [&](std::uint32_t axis) {
        return layout_.places && axis < axes_ ? Lanes{places_[axis].data(), 1}
                                              : machine.read(Sink::Position, axis);
    };
    receiver_.receive(
        {lines,
         owners_.data(),
         heads,
         {place(0), place(1), place(2), machine.read(Sink::Size), machine.read(Sink::Held)},
         machine});
}

}  // namespace mote::simulation
