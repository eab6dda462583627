#include "runtime/simulation/edits/edit.hpp"

#include "runtime/simulation/links/trails.hpp"
#include "runtime/simulation/programs/execution.hpp"

namespace mote::simulation {
namespace {

class ParticleConverter {
public:
    ParticleConverter(const Particles& from, Particles& to, const EmitterEdit& edit,
                      const Context& context, const Moment& now)
        : from_(from),
          to_(to),
          edit_(edit),
          was_(edit.storage.layout),
          layout_(context.plan.layout),
          context_(context),
          now_(now) {}

    void convert() {
        to_.append(from_.size(), context_.workspace);
        copy_lives();
        copy(Layout::id, Layout::id, 1);
        if (layout_.link) copy(*was_.link, *layout_.link, 1);
        copy(was_.shortfalls, layout_.shortfalls, edit_.was.contents.life_events);
        run_conversion();
        if (!layout_.trail) return;
        if (!was_.trail || (layout_.trail->places && !was_.trail->places))
            return begin_trails(context_, to_, now_);
        copy_lingering(*was_.trail, *layout_.trail);
        if (layout_.trail->places) copy_past_places(*was_.trail, *layout_.trail);
    }

private:
    void copy(std::uint32_t source, std::uint32_t target, std::uint32_t columns) {
        for (std::uint32_t i = 0; i < columns; ++i)
            std::copy_n(from_.column(source + i, 0), from_.size(), to_.column(target + i, 0));
    }

    // The age of one that is long dead may have wrapped around.
    Flicks time_in(std::uint32_t column, std::size_t lane) const {
        return std::clamp<Flicks>(now_.time - from_.since(column, lane, now_.time), 0, now_.time);
    }

    void copy_lives() {
        for (std::size_t lane = 0; lane < from_.size(); ++lane) {
            to_.set_time(Layout::birth, lane, time_in(Layout::birth, lane));
            if (layout_.span) to_.set_time(*layout_.span, lane, from_.span(lane));
            if (from_.is_alive(lane)) to_.bring_to_life(lane);
        }
    }

    // Those that were born at one moment are taken to be one burst.
    Array<Birth> recall_births(const float* parent) const {
        const EmitterPlan& plan = context_.plan;
        const auto group = [&](std::size_t lane) { return from_.id(lane) / plan.members; };
        const std::uint32_t slots = plan.graph.population;
        Array<Birth> births(context_.scratch());
        births.reserve(from_.size());
        for (std::size_t first = 0, end = 0; first < from_.size(); first = end) {
            const Flicks time = time_in(Layout::birth, first);
            while (end < from_.size() && time_in(Layout::birth, end) == time) ++end;
            for (std::size_t lane = first; lane < end; ++lane) {
                births.push_back({time, from_.id(lane),
                                  slots > 0 ? group(lane) % slots : group(lane) - group(first),
                                  slots > 0 ? slots : group(end - 1) - group(first) + 1,
                                  group(lane), from_.id(lane) % plan.members, Layout::no_link,
                                  context_.strand(), parent});
            }
        }
        return births;
    }

    void run_conversion() {
        const Allocator memory = context_.scratch();
        Array<float> parent(memory);
        make_plain_parent(context_.plan, context_.controls.placement.now().place, glm::vec3(0),
                          parent);
        const Array<Birth> births = recall_births(parent.data());
        const auto columns = static_cast<std::uint32_t>(context_.plan.graph.columns.size());
        constexpr std::size_t pitch = machine::block + machine::group;
        Array<Word> words(pitch * (was_.columns + columns), memory);
        const Execution conversion(*edit_.conversion, context_, now_);
        for (std::size_t first = 0; first < from_.size(); first += machine::block) {
            Block block{words.data(), pitch, std::min(machine::block, from_.size() - first)};
            block.births = &births[first];
            for (std::uint32_t i = 0; i < was_.shortfalls; ++i)
                std::copy_n(from_.column(i, first), block.count, &words[i * pitch]);
            conversion.run(block);
            for (std::uint32_t i = 0; i < columns; ++i) {
                std::copy_n(&words[(was_.columns + i) * pitch], block.count,
                            to_.column(layout_.first_of_programs + i, first));
            }
        }
    }

    void copy_lingering(const TrailLayout& was, const TrailLayout& trail) {
        from_.for_each_lingering([&](std::size_t lane) {
            const Flicks death = time_in(was.death, lane);
            if (now_.time - death >= context_.plan.graph.trail_time + context_.effect.step) return;
            to_.set_time(trail.death, lane, death);
            to_.set_lingering(lane, true);
        });
    }

    // A longer trail reaches back only as far as the earlier one did.
    void copy_past_places(const TrailLayout& was, const TrailLayout& trail) {
        const std::uint32_t axes = context_.effect.axes;
        copy(was.places->birth, trail.places->birth, axes);
        copy(was.places->death, trail.places->death, axes);
        const Flicks newest = now_.time / trail.interval;
        const Flicks oldest_known = now_.time / was.interval - was.samples + 1;
        for (Flicks sample = std::max<Flicks>(newest - trail.samples + 1, 0); sample <= newest;
             ++sample) {
            const Flicks known = std::max(sample * trail.interval / was.interval, oldest_known);
            for (std::size_t lane = 0; lane < from_.size(); ++lane) {
                const bool was_born = known * was.interval >= time_in(Layout::birth, lane);
                const std::uint32_t source =
                    was_born ? was.places->ring + was.place_in_ring(known) * axes
                             : was.places->birth;
                to_.set_vector(trail.places->ring + trail.place_in_ring(sample) * axes, axes, lane,
                               from_.vector(source, axes, lane));
            }
        }
    }

    const Particles& from_;
    Particles& to_;
    const EmitterEdit& edit_;
    const Layout& was_;
    const Layout& layout_;
    const Context& context_;
    Moment now_;
};

}  // namespace

void convert_particles(const Particles& from, Particles& to, const EmitterEdit& edit,
                       const Context& context, const Moment& now) {
    if (from.size() > 0) ParticleConverter(from, to, edit, context, now).convert();
}

}  // namespace mote::simulation
